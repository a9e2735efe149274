import { compareText } from '../model/finding.js'
import { PATCH, wordsOf } from './name-words.js'

export interface Version {
  numbers: bigint[]
  /** The words and numbers of a patch mark, which sorts after its base: `3.7a`, `1.9.17p1`, `1.0.post1`. */
  patch: string[]
  /** The words and numbers of a prerelease mark; empty for a final release. */
  prerelease: string[]
  /** Build metadata, which orders otherwise equal versions. */
  build: string[]
}

const PATCH_MARK = new RegExp(
  `^(?:[a-z]$|[-._]?(?:(?:${PATCH}|lts)(?![a-z])|[pru](?=[-._]?\\d))(?:[-._]?\\d+(?![a-z\\d]))*)`,
)

const DATE = /^(?:19|20)\d\d(?:[-._](?:0?[1-9]|1[0-2])(?:[-._][0-3]?\d)?|(?:0[1-9]|1[0-2])(?:[0-3]\d)?)$/
/** A date cannot be raised for a second release on its day, so a number is added. npm's first prerelease is `-0`. */
const RESPIN = /^[-._]0*[1-9]\d*(?![a-z\d])/

/** `suffix` is all that follows the numbers, such as `-rc.1+5`. */
export function readVersion(numbers: string, suffix: string): Version {
  const [mark = '', ...build] = suffix.toLowerCase().split('+')
  const patch = (PATCH_MARK.exec(mark) ?? (DATE.test(numbers) ? RESPIN.exec(mark) : null))?.[0] ?? ''
  return {
    numbers: numbers.split(/[-._]/).map(BigInt),
    patch: wordsOf(patch),
    prerelease: wordsOf(mark.slice(patch.length).replace(/^[-._]?(?:final|release|ga|stable)$/, '')),
    build: wordsOf(build.join('.')),
  }
}

export function isFinal({ prerelease }: Version): boolean {
  return prerelease.length === 0
}

/** Negative when `a` is the lower version. */
export function compareVersions(a: Version, b: Version): number {
  return (
    compareNumbers(a.numbers, b.numbers) ||
    compareWords(a.patch, b.patch) ||
    Number(isFinal(a)) - Number(isFinal(b)) ||
    compareWords(a.prerelease, b.prerelease) ||
    compareWords(a.build, b.build)
  )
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
