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

/** Null for a tag that is no version. `prefix` settles a tag that could be split in more than one place. */
export function parseTag(tag: string, prefix = ''): TagVersion | null {
  if (tag.length > MAX_TAG_LENGTH) return null
  const at = (index: number, pattern: RegExp): TagVersion | null => {
    const [text = '', numbers, suffix = ''] = pattern.exec(tag.slice(index)) ?? []
    return numbers === undefined ? null : { prefix: tag.slice(0, index), text, ...readVersion(numbers, suffix) }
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
  return legalName(parseTag(tag, withoutV(prefix))?.text ?? tag)
}

/** The names under which a package may hold a tag, likeliest first. */
export function storedNamesOf(tag: string, version: TagVersion | null): string[] {
  if (version === null) return [legalName(tag)]
  const { text } = version
  return [text, tag, /^v/i.test(text) ? text.slice(1) : `v${text}`]
}
