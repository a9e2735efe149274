import type { Progress } from '../model/analysis.js'
import { isPreview } from '../versions/names.js'
import { compareVersions } from '../versions/order.js'
import { readReleases } from '../versions/releases.js'
import { hasShipped, isWithdrawn, mayHaveShipped, type Standing } from '../versions/standing.js'
import type { TagVersion } from '../versions/tags.js'

// What is deleted from a package, and in which order. Lists of versions start with the newest upload.

export const WARN_FROM_RELEASES = 12

/**
 * How long a finished preview is left for its run to read. It can be short, since that run would upload it again.
 * A release waits less than a preview does, and so is served first.
 */
export function graceMs(forVersion: string): number {
  return isPreview(forVersion) ? 30_000 : 10_000
}

/** When a preview may go, at the earliest. */
export function idleFrom({ state, timestamp }: Progress, grace: number, now: number): number {
  return state === 'running' ? now + grace : Math.min(timestamp ?? -Infinity, now) + grace
}

/**
 * The order in which a full package loses previews: those of closed pull requests and merge queues, then the oldest.
 * Those of the branches in `bases` come last, since pull requests are compared with them.
 */
export function evictionOrder(
  stored: readonly string[],
  closed: ReadonlySet<string>,
  bases: readonly string[],
): string[] {
  const rank = (name: string): number => (closed.has(name) || name.startsWith('commit-') ? 0 : 2 + bases.indexOf(name))
  return stored
    .filter(isPreview)
    .reverse()
    .sort((a, b) => rank(a) - rank(b))
}

/** A release of the package, besides the one that is scanned. */
export interface HeldRelease {
  version: string
  standing: Standing
  /** The service's own verdict is `fail`, or its analysis ended in an error. */
  hasFailed: boolean
  isRunning: boolean
}

export interface Retention {
  /** The release that is scanned. */
  version: string
  baseline: string | null
  /** The accepted releases that runs in progress are compared with. */
  inUse?: readonly string[]
  keep: number
  /** The repository's tags, which show that a dated release is a nightly. */
  tags: readonly string[]
}

export interface Surplus {
  version: string
  /** It is a failed release or a prerelease that never shipped, so it may go even without a pass. */
  isExpendable: boolean
}

/** The releases beyond `keep`, in the order in which they go. */
export function surplusReleases(
  others: readonly HeldRelease[],
  { version, baseline, inUse = [], keep, tags }: Retention,
): Surplus[] {
  if (isPreview(version)) return []
  const read = readReleases([version, ...others.map((each) => each.version)], tags)
  const numbersOf = (name: string): TagVersion | null => read.get(name)?.version ?? null
  const isDud = ({ hasFailed, standing }: HeldRelease): boolean => hasFailed && !mayHaveShipped(standing)
  const isFinal = (name: string): boolean => read.get(name)?.isFinal === true
  const sound = others.filter((each) => !isDud(each) && !isWithdrawn(each.standing))
  const finals = [version, ...sound.map((each) => each.version)].filter(isFinal)
  const isSuperseded = (own: TagVersion | null): boolean =>
    finals
      .map(numbersOf)
      .some((other) => own && other && other.numbers[0] === own.numbers[0] && compareVersions(other, own) > 0)
  const rankOf = (each: HeldRelease): number =>
    isDud(each) ? 1 : !isFinal(each.version) ? 2 : isSuperseded(numbersOf(each.version)) ? 3 : 4

  /** The highest of some releases, below `limit` if there is one. Of names that are no versions, the latest upload. */
  const highest = (among: readonly HeldRelease[], limit: TagVersion | null = null): (string | undefined)[] => {
    const versions = among.flatMap(({ version: name }) => {
      const numbers = numbersOf(name)
      return numbers && (!limit || compareVersions(numbers, limit) < 0) ? [{ name, numbers }] : []
    })
    const [top] = versions.sort((a, b) => compareVersions(b.numbers, a.numbers))
    return [top?.name, among.find((each) => numbersOf(each.version) === null)?.version]
  }
  const finished = sound.filter(({ isRunning }) => !isRunning)
  const soundFinals = finished.filter((each) => isFinal(each.version))
  const shipped = soundFinals.filter(({ standing }) => hasShipped(standing))
  const needed = new Set([
    baseline,
    ...inUse,
    ...[others.filter((each) => isFinal(each.version) && hasShipped(each.standing)), shipped].flatMap((among) =>
      highest(among),
    ),
    ...highest(soundFinals.filter(({ standing }) => mayHaveShipped(standing))),
    // Previews are compared with the highest final, whether or not it has shipped.
    ...highest(soundFinals),
    // Another run is waiting for a running analysis, and its policy may give it another baseline than ours does.
    ...others.flatMap((each) =>
      each.isRunning
        ? [
            each.version,
            ...[finished, soundFinals, shipped].flatMap((among) => highest(among, numbersOf(each.version))),
          ]
        : [],
    ),
  ])
  return others
    .filter((each) => !needed.has(each.version))
    .reverse()
    .sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, Math.max(0, others.length + 1 - keep))
    .map((each) => ({ version: each.version, isExpendable: rankOf(each) <= 2 && !mayHaveShipped(each.standing) }))
}
