import { compareText } from '../model/finding.js'

export interface Version {
  numbers: bigint[]
  /** The words and numbers of a prerelease mark; empty for a final release. */
  prerelease: string[]
  /** A post-release or build mark, which orders otherwise equal versions. */
  build: string[]
}

/** `suffix` is all that follows the numbers, such as `-rc.1+5`. */
export function readVersion(numbers: string, suffix: string): Version {
  const [mark = '', ...build] = suffix.toLowerCase().split('+')
  const words = (part: string): string[] => part.match(/\d+|[a-z]+/g) ?? []
  const isLater = /^[-._]?(?:post|sp)[-._]?\d*$/.test(mark)
  return {
    numbers: numbers.split(/[-._]/).map(BigInt),
    prerelease: isLater || /^[-._]?(?:final|release|ga)$/.test(mark) ? [] : words(mark),
    build: words([isLater ? mark : '', ...build].join('.')),
  }
}

export function isFinal({ prerelease }: Version): boolean {
  return prerelease.length === 0
}

/** Negative when `a` is the lower version. */
export function compareVersions(a: Version, b: Version): number {
  const order = compareNumbers(a.numbers, b.numbers) || Number(isFinal(a)) - Number(isFinal(b))
  return order || compareWords(a.prerelease, b.prerelease) || compareWords(a.build, b.build)
}

/** A missing number counts as 0. */
export function compareNumbers(a: readonly (number | bigint)[], b: readonly (number | bigint)[]): number {
  for (let at = 0; at < a.length || at < b.length; at++) {
    const [x, y] = [a[at] ?? 0, b[at] ?? 0]
    if (x < y || x > y) return x < y ? -1 : 1
  }
  return 0
}

function compareWords(a: string[], b: string[]): number {
  for (const [index, word] of a.entries()) {
    const other = b[index] ?? ''
    const bothNumbers = /^\d/.test(word) && /^\d/.test(other)
    const order = bothNumbers ? compareNumbers([BigInt(word)], [BigInt(other)]) : compareText(word, other)
    if (order !== 0) return order
  }
  return a.length === b.length ? 0 : -1
}
