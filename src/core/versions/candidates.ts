import { isPreview } from './names.js'
import { compareVersions, isFinal } from './order.js'
import { hasPrefix, parseTag, storedNamesOf, withoutV, type TagVersion } from './tags.js'

export interface BaselineQuestion {
  version: string
  /** The tag that `version` stands for. */
  tag: string | null
  tagPrefix: string | undefined
  /** The repository's tags; null when they cannot be read. */
  tags: readonly string[] | null
  /** The package's versions, newest first. */
  stored: readonly string[]
}

export interface Candidate {
  tag: string
  /** Null when the package does not hold the tag. */
  stored: string | null
}

export interface Ranking {
  /** `ancestry` is for a release that is no version: its candidates still have to be ordered by distance. */
  by: 'preview' | 'version' | 'ancestry'
  /** The likeliest first, held or not. */
  candidates: Candidate[]
  /** The tags under which the scanned version itself may have been published. */
  ownTags: string[]
}

interface ParsedTag extends Candidate {
  version: TagVersion | null
}
type VersionTag = ParsedTag & { version: TagVersion }

/** Orders the tags that could be the baseline, by their names alone. */
export function rankCandidates(question: BaselineQuestion): Ranking {
  const { version, tag, tagPrefix, stored } = question
  const hint = withoutV(tagPrefix ?? '')
  const releases = stored.filter((name) => !isPreview(name))
  const held = new Set(releases)
  const tags = (question.tags ?? releases).map((name): ParsedTag => {
    const parsed = parseTag(name, hint)
    const names = question.tags === null ? [name] : storedNamesOf(name, parsed)
    return { tag: name, version: parsed, stored: names.find((spelling) => held.has(spelling)) ?? null }
  })

  const own = isPreview(version) ? null : parseTag(version, hint)
  const versions = tags.filter((each): each is VersionTag => each.version !== null)
  const prefix = tagPrefix ?? (tag === null ? own?.prefix || undefined : parseTag(tag)?.prefix) ?? heldPrefix(versions)
  // A package stores its versions without their prefix, so where they stand in for tags, bare ones belong to it.
  const withPrefix = versions.filter(
    (each) => hasPrefix(each.tag, each.version, prefix) || (question.tags === null && each.version.prefix === ''),
  )
  const isOwn = (each: ParsedTag): boolean =>
    each.tag === tag || each.stored === version || storedNamesOf(each.tag, each.version).includes(version)
  const ownTags = [...new Set([tag ?? version, ...(own ? withPrefix : tags).filter(isOwn).map((each) => each.tag)])]
  const plain = (ranked: ParsedTag[]): Candidate[] => ranked.map((each) => ({ tag: each.tag, stored: each.stored }))

  if (isPreview(version)) {
    return { by: 'preview', candidates: plain(highestFirst(withPrefix, (other) => isFinal(other))), ownTags: [] }
  }
  if (own === null) {
    const others = tags.filter((each) => each.stored !== null && !isOwn(each) && each.tag.startsWith(tagPrefix ?? ''))
    const newestFirst = others.sort((a, b) => releases.indexOf(a.stored ?? '') - releases.indexOf(b.stored ?? ''))
    return { by: 'ancestry', candidates: plain(newestFirst), ownTags }
  }
  const isBelow = (other: TagVersion): boolean => compareVersions(other, own) < 0 && (isFinal(other) || !isFinal(own))
  const others = withPrefix.filter((each) => !isOwn(each))
  return { by: 'version', candidates: plain(highestFirst(others, isBelow)), ownTags }
}

/** A floating tag such as `v2` names whichever release it was last moved to, so every full tag comes before it. */
function highestFirst(tags: VersionTag[], counts: (version: TagVersion) => boolean): VersionTag[] {
  const stems = new Set(
    tags.flatMap(({ version: { numbers } }) => numbers.slice(1, 3).map((_, end) => numbers.slice(0, end + 1).join())),
  )
  const floats = ({ version }: VersionTag): number => Number(isFinal(version) && stems.has(version.numbers.join()))
  const isBare = ({ version }: VersionTag): number => Number(version.numbers.length === 1)
  return tags
    .filter(({ version }) => counts(version))
    .sort((a, b) => isBare(a) - isBare(b) || floats(a) - floats(b) || compareVersions(b.version, a.version))
}

/** The prefix with the most tags in the package. In a tie, the one that it holds most completely. */
function heldPrefix(tags: VersionTag[]): string {
  const prefixes = new Map<string, { held: number; all: number }>()
  for (const { version, stored } of tags) {
    const { held, all } = prefixes.get(version.prefix) ?? { held: 0, all: 0 }
    prefixes.set(version.prefix, { held: held + Number(stored !== null), all: all + 1 })
  }
  const [best] = [...prefixes].sort(([a, x], [b, y]) => y.held - x.held || x.all - y.all || a.length - b.length)
  return best !== undefined && best[1].held > 0 ? best[0] : ''
}
