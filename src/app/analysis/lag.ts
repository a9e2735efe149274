import { isAbsent, orNull } from '../../core/lookup.js'
import type { Build, Checks, Progress } from '../../core/model/analysis.js'
import {
  isSameAnalysis,
  MAX_DOUBTS,
  MAX_RESULT_DOUBTS,
  pollIntervalMs,
  showsEffect,
} from '../../core/storage/freshness.js'
import type { VersionRef } from '../../core/versions/names.js'
import { hasShipped } from '../../core/versions/standing.js'
import type { Waiter } from './wait.js'

// The service's answers can lag behind a write, so "nothing has changed" is believed only when it is repeated.

/** How long to wait for a version that another upload has made the service rescan. */
const RESCAN_PATIENCE_MS = 30_000

/** The first status that shows an upload of `sha256`, an import or a rescan since `before`, or else the last one. */
export async function statusAfterWrite(
  { portal, poller }: Waiter,
  ref: VersionRef,
  build: Build,
  before: Progress | null,
  sha256: string | null,
): Promise<Progress | null> {
  for (let doubts = 1; ; doubts++) {
    const now = orNull(await portal.progress(ref, build))
    if (showsEffect(before, now, sha256) || before === null || doubts >= MAX_DOUBTS) return now
    await poller.turn(pollIntervalMs(0))
  }
}

export async function hasTakenEffect(
  waiter: Waiter,
  ref: VersionRef,
  build: Build,
  before: Progress | null,
  sha256: string | null,
): Promise<boolean> {
  return showsEffect(before, await statusAfterWrite(waiter, ref, build, before, sha256), sha256)
}

/** Asks for the free rescan. False when the stored analysis is up to date. */
export function rescan(waiter: Waiter, ref: VersionRef, before: Progress | null): Promise<boolean> {
  // A running analysis shows no sign of a second request, and is as good as a new one.
  const hasStarted = async (): Promise<boolean> =>
    before?.state === 'running' || hasTakenEffect(waiter, ref, 'version', before, null)
  return waiter.portal.rescan(ref, hasStarted)
}

/**
 * The checks of a version that an earlier run stored. Null when it has no finished analysis. The status says whether
 * it has, since the checks of an earlier one may go on being served.
 */
export async function storedChecks(
  { portal, poller, clock, deadline }: Waiter,
  ref: VersionRef,
): Promise<Checks | null> {
  await poller.firstLook()
  const start = clock.now()
  const share = (deadline.at - start) / 4
  let isShipped: boolean | undefined
  for (let doubts = 0; ;) {
    const [checks, progress] = await Promise.all([portal.checks(ref).then(orNull), portal.progress(ref).then(orNull)])
    if (progress === null || progress.state === 'failed') return null
    const isDone = progress.state === 'done'
    if (isDone && checks !== null && isSameAnalysis(checks, progress)) return checks

    // To pass over a release that has shipped would make an older one the baseline, and with it flaws fixed since.
    isShipped ??= await portal.standing(ref).then((standing) => !isAbsent(standing) && hasShipped(standing))
    const isPromising = isDone
      ? ++doubts < MAX_RESULT_DOUBTS
      : (progress.quality ?? progress.timestamp ?? checks) !== null
    const patience = isShipped ? share : isPromising ? Math.min(RESCAN_PATIENCE_MS, share) : 0
    if (clock.now() - start >= patience) return isDone ? null : checks
    await poller.turn(pollIntervalMs(clock.now() - start))
  }
}
