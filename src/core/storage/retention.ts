import type { Progress } from '../model/analysis.js'
import { isPreview } from '../versions/names.js'
import { compareVersions } from '../versions/order.js'
import { isDisposable, type Standing } from '../versions/standing.js'
import { parseTag } from '../versions/tags.js'

// What may be deleted from a package, and in which order. `stored` always lists its versions newest first.

export const WARN_FROM_RELEASES = 12

/** Another run may still be reading a preview that has just finished. */
const GRACE_MS = 5 * 60_000

export type PreviewState = 'kept' | 'busy' | 'idle'

export function previewState(version: string, standing: Standing, progress: Progress, now: number): PreviewState {
  if (!isDisposable(version, standing)) return 'kept'
  const isFresh = progress.timestamp !== null && now - progress.timestamp < GRACE_MS
  return progress.state === 'running' || isFresh ? 'busy' : 'idle'
}

/** The releases that `keep-releases` deletes once `version` is stored, oldest first. A preview deletes none. */
export function surplusReleases(
  stored: readonly string[],
  version: string,
  baseline: string | null,
  keep: number | undefined,
): string[] {
  if (keep === undefined || isPreview(version)) return []
  const others = stored.filter((name) => !isPreview(name) && name !== version)
  const surplus = Math.max(0, others.length + 1 - keep)
  return oldestFirst(others)
    .filter((name) => name !== baseline)
    .slice(0, surplus)
}

/** By version where all are versions, else by the order of upload. */
function oldestFirst(releases: string[]): string[] {
  const versions = releases.flatMap((name) => {
    const version = parseTag(name)
    return version ? [{ name, version }] : []
  })
  if (versions.length < releases.length) return releases.toReversed()
  return versions.sort((a, b) => compareVersions(a.version, b.version)).map(({ name }) => name)
}
