import { compareText } from '../model/finding.js'
import { legalName } from './names.js'

/** A tag or a version name, read as a version. */
export interface TagVersion {
  /** What stands before the version, as in `api/` or `rel-`. A `v` belongs to the version. */
  family: string
  /** The tag without its family. */
  text: string
  numbers: bigint[]
  /** The words and numbers of a prerelease mark; empty for a final release. */
  prerelease: string[]
  /** A post-release or build mark, which orders otherwise equal versions. */
  build: string[]
}

/** Git allows more, but no version is this long, and the bound keeps matching quick. */
const MAX_TAG_LENGTH = 255
const MARK = '([-._~+a-z][-._~+a-z0-9]*)?$'
const DOTTED = new RegExp(`^v?(\\d+(?:\\.\\d+)+|\\d+(?:_\\d+)+|\\d{4}(?:-\\d\\d){2})(?!\\d)${MARK}`, 'i')
const SINGLE = /^v?(\d+)([-.+][-._+a-z0-9]+)?$/i

function readVersion(family: string, text: string, pattern: RegExp): TagVersion | null {
  const [, numbers, mark = ''] = pattern.exec(text) ?? []
  if (numbers === undefined) return null
  const [suffix = '', ...build] = mark.toLowerCase().split('+')
  const words = (part: string): string[] => part.match(/\d+|[a-z]+/g) ?? []
  const isFinal = /^[-._]?(?:final|release|ga|post[-._]?\d*)$/.test(suffix)
  return {
    family,
    text,
    numbers: numbers.split(/[-._]/).map(BigInt),
    prerelease: isFinal ? [] : words(suffix),
    build: words([suffix.includes('post') ? suffix : '', ...build].join('.')),
  }
}

/** Null for a tag that is no version. `family` settles a tag that could be split in more than one place. */
export function parseTag(tag: string, family = ''): TagVersion | null {
  if (tag.length > MAX_TAG_LENGTH) return null
  const at = (index: number, pattern: RegExp): TagVersion | null =>
    readVersion(tag.slice(0, index), tag.slice(index), pattern)
  const named = /[-_/@]$/.test(family) && tag.startsWith(family) ? at(family.length, DOTTED) : null
  if (named) return named

  const afterSeparator = [...tag.matchAll(/(?<=^|[-_/@]|[a-z]\.)v?\d/gi)].map(({ index }) => index)
  const afterWord = [...tag.matchAll(/(?<=[a-z])\d/gi)].map(({ index }) => index)
  const attempts = [
    [afterSeparator, DOTTED],
    [afterWord, DOTTED],
    [afterSeparator, SINGLE],
  ] as const
  for (const [starts, pattern] of attempts) {
    for (const start of starts) {
      const version = at(start, pattern)
      if (version) return version
    }
  }
  return null
}

/** The family that a `tag-prefix` names: `api-v` and `api-` are one family, and so are `v` and none. */
export function familyOfPrefix(prefix: string): string {
  return prefix.replace(/(^|[-_/@.])v$/i, '$1')
}

/** A prefix may leave out its separator (`api`), or reach into the version (`v1.`). */
export function isInFamily(tag: string, { family }: TagVersion, prefix: string): boolean {
  const wanted = familyOfPrefix(prefix)
  if (family === wanted || (wanted !== '' && family.replace(/[-_/@.]$/, '') === wanted)) return true
  return wanted.length > family.length && tag.startsWith(wanted)
}

/** The name under which the Portal stores a tag. */
export function versionOfTag(tag: string, prefix = ''): string {
  return legalName(parseTag(tag, familyOfPrefix(prefix))?.text ?? tag)
}

/** The names under which a package may hold a tag, likeliest first. */
export function storedNamesOf(tag: string, version: TagVersion | null): string[] {
  if (version === null) return [legalName(tag)]
  const { text } = version
  return [text, tag, /^v/i.test(text) ? text.slice(1) : `v${text}`]
}

export function isFinal({ prerelease }: TagVersion): boolean {
  return prerelease.length === 0
}

/** Negative when `a` is the lower version. Families are not compared. */
export function compareVersions(a: TagVersion, b: TagVersion): number {
  for (let index = 0; index < Math.max(a.numbers.length, b.numbers.length); index++) {
    const difference = (a.numbers[index] ?? 0n) - (b.numbers[index] ?? 0n)
    if (difference !== 0n) return difference < 0n ? -1 : 1
  }
  return (
    Number(isFinal(a)) - Number(isFinal(b)) ||
    compareWords(a.prerelease, b.prerelease) ||
    compareWords(a.build, b.build)
  )
}

function compareWords(a: string[], b: string[]): number {
  for (const [index, word] of a.entries()) {
    const other = b[index]
    if (other === undefined) return 1
    const bothNumbers = /^\d/.test(word) && /^\d/.test(other)
    const order = bothNumbers ? Math.sign(Number(BigInt(word) - BigInt(other))) : compareText(word, other)
    if (order !== 0) return order
  }
  return a.length === b.length ? 0 : -1
}
