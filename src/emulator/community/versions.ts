export function compareVersions(a: string, b: string): number {
  return a.localeCompare(b, 'en', { numeric: true })
}

export function matchesGlob(version: string, glob: string): boolean {
  const source = glob
    .replace(/[^\w*?]/g, '\\$&')
    .replace(/\*+/g, '.*')
    .replaceAll('?', '.')
  return new RegExp(`^${source}$`).test(version)
}

/** Plain comparisons, `^` and `~`, which most ecosystems share. Undefined for any other syntax. */
export function rangeTest(expression: string): ((version: string) => boolean) | undefined {
  const terms = expression
    .replace(/([<>=^~])\s+/g, '$1')
    .trim()
    .split(/[\s,]+/)
  const tests: ((version: string) => boolean)[] = []
  for (const term of terms) {
    const [, operator = '=', bound] = /^([<>]=?|==?|[\^~])?(\d[\w.+-]*)$/.exec(term) ?? []
    if (!bound) return undefined
    const fixedParts = operator === '~' || bound.startsWith('0.') ? 2 : 1
    const series = `${bound.split('.').slice(0, fixedParts).join('.')}.`
    tests.push((version) => {
      const order = compareVersions(version, bound)
      if ('^~'.includes(operator)) return order >= 0 && `${version}.`.startsWith(series)
      return operator.includes(order < 0 ? '<' : order > 0 ? '>' : '=')
    })
  }
  return (version) => tests.every((test) => test(version))
}
