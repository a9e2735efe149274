import { shippedInPortal, type Progress, type Standing } from '../model/analysis.js'
import { isPreview } from '../versions/names.js'
import { compareVersions } from '../versions/order.js'
import { parseTag } from '../versions/tags.js'

// What may be replaced or deleted in a package. `stored` always lists its versions newest first.

export const REPLACE_CHOICES = ['auto', 'true', 'false'] as const
export type ReplaceChoice = (typeof REPLACE_CHOICES)[number]

/** The documented size of a package. It is used for forecasts only: the service's refusal decides. */
export const USUAL_VERSION_CAP = 16
export const WARN_FROM_RELEASES = 12
export const MAX_UPLOAD_BYTES = 50 * 1024 ** 3

/** Another run may still be reading a preview that has just finished. */
const SETTLING_MS = 5 * 60_000

export interface Occupant {
  version: string
  standing: Standing
  /** Whether its tag has a published GitHub release; null when GitHub could not say. */
  published: boolean | null
  stored: readonly string[]
}

/** Why a stored version must keep its bytes, or null when it may be replaced. */
export function protectionOf({ version, standing, published, stored }: Occupant, choice: ReplaceChoice): string | null {
  if (choice !== 'auto') return choice === 'true' ? null : '`replace` is `false`'
  if (isPreview(version)) return null
  if (shippedInPortal(standing)) return `it is ${standing.released ? 'released' : 'approved'} in the Portal`
  if (standing.approval === 'revoked') return 'it was approved and then revoked'
  if (published === null) return 'GitHub could not say whether its release is published'
  if (published) return 'its GitHub release is published'
  const later = stored.slice(0, stored.indexOf(version)).find((name) => !isPreview(name))
  return later === undefined ? null : `the release ${later} was stored after it`
}

export function previewState(standing: Standing, progress: Progress, now: number): 'kept' | 'busy' | 'idle' {
  if (shippedInPortal(standing)) return 'kept'
  const isFresh = progress.timestamp !== null && now - progress.timestamp < SETTLING_MS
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
