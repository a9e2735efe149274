import { GateError } from './errors.js'

const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const TIME = /[T ]([01]?\d|2[0-4]):([0-5]\d)(?::([0-5]\d|60)(\.\d+)?)? ?(Z|UTC|[+-]\d{2}(?::?\d{2})?)?$/i

function monthNumber(word: string): number {
  return MONTHS.findIndex((month) => word.length >= 3 && month.startsWith(word.toLowerCase())) + 1
}

function dayOrMonth(word: string): number {
  return Number(/^(\d{1,2})(?:st|nd|rd|th)?$/i.exec(word)?.[1])
}

function dayParts(text: string): number[] {
  const yearFirst = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$/.exec(text) ?? /^(\d{4})(\d{2})(\d{2})$/.exec(text)
  if (yearFirst) return yearFirst.slice(1).map(Number)

  const [, first = '', second = '', year] = /^(\w{1,9})[-/., ]+(\w{1,9})[-/., ]+(\d{4})$/.exec(text) ?? []
  if (year === undefined) return []
  const [a, b] = [dayOrMonth(first), dayOrMonth(second)]
  if (Number.isNaN(a)) return [Number(year), monthNumber(first), b]
  if (Number.isNaN(b)) return [Number(year), monthNumber(second), a]
  if (/[a-z]/i.test(first + second)) return []
  if (a !== b && a <= 12 && b <= 12) throw new GateError('could be day first or month first; write it as YYYY-MM-DD')
  return [Number(year), Math.min(a, b), Math.max(a, b)]
}

/** A day in any spelling that has one meaning, as YYYY-MM-DD. A time after it is dropped. */
export function parseDay(text: string): string {
  const [year = NaN, month = NaN, day = NaN] = dayParts(text.trim().replace(TIME, ''))
  const date = new Date(Date.UTC(year, month - 1, day))
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) {
    throw new GateError('is not a date; write it as YYYY-MM-DD')
  }
  return dayOf(date.getTime())
}

/** A day with an optional time and offset, in milliseconds since the epoch. Without an offset it is UTC. */
export function parseMoment(text: string): number {
  const [, hours = '0', minutes = '00', seconds = '00', fraction = '', zone = 'Z'] = TIME.exec(text.trim()) ?? []
  const offset = /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}` : 'Z'
  const moment = Date.parse(`${parseDay(text)}T${hours.padStart(2, '0')}:${minutes}:${seconds}${fraction}${offset}`)
  if (Number.isNaN(moment)) throw new GateError('is not a time; write it as YYYY-MM-DDThh:mm:ssZ')
  return moment
}

/** For timestamps in answers, where an unreadable one is the same as none. */
export function momentOrNull(text: string | null | undefined): number | null {
  try {
    return parseMoment(text ?? '')
  } catch {
    return null
  }
}

export function timeOf(moment: number | null): string | null {
  return moment === null ? null : new Date(moment).toISOString()
}

export function dayOf(moment: number): string {
  return new Date(moment).toISOString().slice(0, 10)
}

export const DAY_MS = 86_400_000

/** Both are YYYY-MM-DD. Negative when `to` is the earlier. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS
}

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: DAY_MS, w: 7 * DAY_MS }

/** `90s`, `30m`, `1h30m`, `7d`; a bare number is minutes. */
export function parseDuration(text: string): number {
  const compact = text.toLowerCase().replaceAll(' ', '')
  const parts = [
    ...(/^[\d.]+$/.test(compact) ? `${compact}m` : compact).matchAll(/(\d{1,9}(?:\.\d{1,9})?)(ms|[smhdw])|./gs),
  ]
  const total = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_MS[unit] ?? NaN), 0)
  if (!(total > 0)) throw new GateError('is not a duration such as `90s`, `30m` or `2h`')
  return Math.ceil(total)
}
