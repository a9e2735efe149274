const BYTE_UNITS = ['B', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB']

/** With commas between thousands, in every locale. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')
}

export function formatBytes(bytes: number): string {
  let value = bytes
  let unit = 0
  // Just under 1024, a value would be rounded up to it.
  for (; Math.abs(value) >= 1023.95 && unit < BYTE_UNITS.length - 1; unit++) value /= 1024
  return `${Number(value.toFixed(1))} ${BYTE_UNITS[unit]}`
}

/** The two largest units, such as "1m 30s"; under a second, milliseconds. */
export function formatDuration(ms: number): string {
  if (Math.round(ms) < 1000) return `${Math.max(0, Math.round(ms))}ms`
  const seconds = Math.round(ms / 1000)
  if (seconds < 60) return `${seconds}s`
  if (seconds < 3600) return inSixtieths(seconds, 'm', 's')
  return inSixtieths(Math.round(seconds / 60), 'h', 'm')
}

function inSixtieths(count: number, large: string, small: string): string {
  const whole = `${Math.floor(count / 60)}${large}`
  return count % 60 === 0 ? whole : `${whole} ${count % 60}${small}`
}

/** "1 file", "2 files", "3 advisories". Pass `many` for an irregular noun. */
export function plural(count: number, noun: string, many = regularPlural(noun)): string {
  return `${formatCount(count)} ${count === 1 ? noun : many}`
}

function regularPlural(noun: string): string {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`
  return /(?:s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`
}
