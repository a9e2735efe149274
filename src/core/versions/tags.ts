import { legalName } from './names.js'
import { readVersion, type Version } from './order.js'

/** A tag or a version name, read as a version. */
export interface TagVersion extends Version {
  /** What stands before the version, as in `api/` or `rel-`. A `v` belongs to the version. */
  prefix: string
  /** The tag without its prefix. */
  text: string
}

/** Git allows more, but no version is this long, and the bound keeps matching quick. */
const MAX_TAG_LENGTH = 255
const MARK = '([-._~+a-z][-._~+a-z0-9]*)?$'
const DOTTED = new RegExp(`^v?(\\d+(?:\\.\\d+)+|\\d+(?:_\\d+)+|\\d{4}(?:-\\d\\d){2})(?!\\d)${MARK}`, 'i')
const SINGLE = /^v?(\d+)([-.+][-._+a-z0-9]+)?$/i

export const NIGHTLY = /nightl(?:y|ies)/i
const PRERELEASE_PREFIX = /^(rc|alpha|beta|preview|snapshot|canary|daily|weekly)[-_/]$/i

/** The mark can also stand before the numbers (`rc-8_22_0`), and a nightly's anywhere (`1.2.0+nightly.5`). */
function withOuterMark(version: TagVersion): TagVersion {
  const { prefix, text, prerelease } = version
  const mark = NIGHTLY.test(prefix + text) ? 'nightly' : PRERELEASE_PREFIX.exec(prefix)?.[1]?.toLowerCase()
  return mark === undefined || prerelease.includes(mark) ? version : { ...version, prerelease: [mark, ...prerelease] }
}

/** Null for a tag that is no version. `prefix` settles a tag that could be split in more than one place. */
export function parseTag(tag: string, prefix = ''): TagVersion | null {
  const version = splitTag(tag, prefix)
  // `REL7_4_1` is 7.4.1, although it is stored as `4_1`.
  const word = version && version.prefix !== prefix ? /^([a-z]+)\d+_\d+_\d/i.exec(tag)?.[1] : undefined
  const whole = word === undefined || /^v$/i.test(word) ? null : splitTag(tag.slice(word.length), '')
  return whole && word ? withOuterMark({ ...whole, prefix: word }) : version
}

/** Stored names rest on where this splits a tag, so that must not change. */
function splitTag(tag: string, prefix: string): TagVersion | null {
  if (tag.length > MAX_TAG_LENGTH) return null
  const at = (index: number, pattern: RegExp): TagVersion | null => {
    const [text = '', numbers, suffix = ''] = pattern.exec(tag.slice(index)) ?? []
    if (numbers === undefined) return null
    return withOuterMark({ prefix: tag.slice(0, index), text, ...readVersion(numbers, suffix) })
  }
  const named = /[-_/@]$/.test(prefix) && tag.startsWith(prefix) ? at(prefix.length, DOTTED) : null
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

/**
 * Reads `tag-prefix` as people copy it from a workflow's filter: `v*`, `"v"` or `refs/tags/v`.
 * Text that leaves no prefix stays as it is, and so fits no tag.
 */
export function tagPrefix(given: string): string {
  const unquoted = given.replace(/^(["'])(.*)\1$/s, '$2')
  return unquoted.replace(/^refs\/tags\//, '').replace(/[*?[].*/s, '') || given
}

/** A `v` belongs to the version, so `api-v` and `api-` are one prefix, and so are `v` and none. */
export function withoutV(prefix: string): string {
  return prefix.replace(/(^|[-_/@.])v$/i, '$1')
}

/** A typed prefix may leave out its separator (`api`), or reach into the version (`v1.`). */
export function hasPrefix(tag: string, { prefix }: TagVersion, typed: string): boolean {
  const wanted = withoutV(typed)
  if (prefix === wanted || (wanted !== '' && prefix.replace(/[-_/@.]$/, '') === wanted)) return true
  return wanted.length > prefix.length && tag.startsWith(wanted)
}

/** The name under which the Portal stores a tag. */
export function versionOfTag(tag: string, prefix = ''): string {
  return legalName(splitTag(tag, withoutV(prefix))?.text ?? tag)
}

/** The names under which a package may hold a tag, likeliest first. */
export function storedNamesOf(tag: string, version: TagVersion | null): string[] {
  if (version === null) return [legalName(tag)]
  const { text } = version
  // The last differs from the first only for a tag that can be split in more than one place.
  return [text, tag, /^v/i.test(text) ? text.slice(1) : `v${text}`, versionOfTag(tag)]
}

/** The tag with and without its `v`, or null when `version` is not named after it. */
export function spellingsOf(tag: string, version: string): string[] | null {
  const parsed = parseTag(tag)
  if (parsed === null || !storedNamesOf(tag, parsed).includes(version)) return null
  const bare = parsed.text.replace(/^v/i, '')
  return [...new Set([tag, parsed.prefix + bare, `${parsed.prefix}v${bare}`])]
}
