import { groupBy } from '../maps.js'
import { PRERELEASE, wordsOf } from './name-words.js'
import { isPreview } from './names.js'
import { isFinal } from './order.js'
import { NIGHTLY, parseTag, storedNamesOf, versionOfTag, type TagVersion } from './tags.js'

const USUAL_WORD = new RegExp(`(?:^| )(?:${PRERELEASE}|test|edge)(?: |$)`)
const USUAL_MARK = new RegExp(`${USUAL_WORD.source}|^[abm] \\d+$`)

/** For a tag that is no version, such as `r28-beta1`. */
export function hasPrereleaseWord(tag: string): boolean {
  return USUAL_WORD.test(wordsOf(tag).join(' '))
}

/**
 * Reads names of one series together. Where none is a plain final release, as with `1.5.7-15` or `2.55.0.windows.5`,
 * the suffix is how the series counts, and only the usual words mark a prerelease.
 */
export function readSeries<Entry extends { version: TagVersion }>(series: readonly Entry[]): Entry[] {
  // A floating tag such as `v2` is no release of its own.
  const isDotted = series.some(({ version }) => version.numbers.length > 1)
  const isPlain = ({ version }: Entry): boolean =>
    isFinal(version) && version.patch.length === 0 && version.numbers.length > Number(isDotted)
  if (series.some(isPlain)) return [...series]
  return series.map((entry) => {
    const { patch, prerelease } = entry.version
    if (USUAL_MARK.test(prerelease.join(' '))) return entry
    return { ...entry, version: { ...entry.version, patch: [...patch, ...prerelease], prerelease: [] } }
  })
}

export interface Release {
  version: TagVersion | null
  isFinal: boolean
}

/**
 * Reads the names of a package's releases. A name loses its tag's prefix when it is stored, so only `tags` can show
 * that `2030-01-15` was `nightly-2030-01-15`.
 */
export function readReleases(names: readonly string[], tags: readonly string[] = []): Map<string, Release> {
  const tagged = groupBy(tags, (tag) => versionOfTag(tag))
  const versions = names.flatMap((name) => {
    const sources = tagged.get(name)?.flatMap((tag) => parseTag(tag) ?? []) ?? []
    const version = sources.find(isFinal) ?? sources[0] ?? parseTag(name)
    return version ? [{ name, version }] : []
  })
  const read = new Map(readSeries(versions).map(({ name, version }) => [name, version]))
  return new Map(
    names.map((name) => {
      const version = read.get(name) ?? null
      return [name, { version, isFinal: version ? isFinal(version) : !NIGHTLY.test(name) }]
    }),
  )
}

/** The name under which a package holds what a user typed: a version with or without its `v`, or a whole tag. */
export function heldVersionOf(typed: string, held: readonly string[]): string | null {
  if (isPreview(typed)) return held.find((name) => name === typed) ?? null
  const tag = typed.replace(/^refs\/tags\//, '')
  const spellings = [typed, tag, ...storedNamesOf(tag, parseTag(tag))]
  const found = spellings.find((name) => held.includes(name))
  if (found !== undefined) return found
  // The package may hold it under its whole tag, or in another letter case.
  const bare = (name: string): string => name.toLowerCase().replace(/^v(?=\d)/, '')
  const [only = null, ...others] = held.filter(
    (name) => !isPreview(name) && [name, parseTag(name)?.text ?? name].map(bare).includes(bare(tag)),
  )
  return others.length === 0 ? only : null
}
