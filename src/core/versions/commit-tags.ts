import { namesPackage } from './monorepo.js'
import { isFinal } from './order.js'
import { parseTag, type TagVersion } from './tags.js'

/** Of the tags on one commit, those that may say which release it is. More than one leaves that open. */
export function releaseTagsAmong(tags: readonly string[]): string[] {
  // A full version says more than a floating one, and that more than a name such as `latest`.
  const detailOf = (version: TagVersion | null): number => Math.min(version?.numbers.length ?? 0, 3)
  const parsed = tags.map((tag) => ({ tag, version: parseTag(tag) }))
  const most = Math.max(...parsed.map(({ version }) => detailOf(version)))
  const fullest = parsed.filter(({ version }) => detailOf(version) === most)
  const finals = fullest.flatMap(({ version }) => (version && isFinal(version) ? [version.prefix] : []))
  // In a monorepo, one package's final release says nothing of another's prerelease.
  const isPromoted = (version: TagVersion): boolean =>
    !isFinal(version) &&
    finals.some((prefix) => prefix === version.prefix || ![prefix, version.prefix].some(namesPackage))
  return fullest.filter(({ version }) => version === null || !isPromoted(version)).map(({ tag }) => tag)
}
