import { orNull } from '../../core/lookup.js'
import type { Build, Checks, Progress } from '../../core/model/analysis.js'
import { MAX_DOUBTS, pollIntervalMs, showsEffect } from '../../core/storage/freshness.js'
import type { VersionRef } from '../../core/versions/names.js'
import type { Waiter } from './wait.js'

// The service's answers can lag behind a write, so "nothing has changed" is believed only when it is repeated.

/** How long to wait for a version that another upload has made the service rescan. */
const RESCAN_PATIENCE_MS = 30_000

/** Whether an upload of `sha256`, an import or a rescan has taken effect since the status was `before`. */
export async function hasTakenEffect(
  { portal, poller }: Waiter,
  ref: VersionRef,
  build: Build,
  before: Progress | null,
  sha256: string | null,
): Promise<boolean> {
  for (let doubts = 1; !showsEffect(before, orNull(await portal.progress(ref, build)), sha256); doubts++) {
    if (before === null || doubts >= MAX_DOUBTS) return false
    await poller.turn(pollIntervalMs(0))
  }
  return true
}

/** Asks for the free rescan. False when the stored analysis is up to date. */
export function rescan(waiter: Waiter, ref: VersionRef, before: Progress | null): Promise<boolean> {
  // A running analysis shows no sign of a second request, and is as good as a new one.
  const hasStarted = async (): Promise<boolean> =>
    before?.state === 'running' || hasTakenEffect(waiter, ref, 'version', before, null)
  return waiter.portal.rescan(ref, hasStarted)
}

/** The checks of a version that an earlier run stored. Null when it has no finished analysis. */
export async function storedChecks(
  { portal, poller, clock, deadline }: Waiter,
  ref: VersionRef,
): Promise<Checks | null> {
  const start = clock.now()
  const patience = Math.min(RESCAN_PATIENCE_MS, (deadline.at - start) / 4)
  for (let doubts = 0; doubts < MAX_DOUBTS && clock.now() - start < patience;) {
    const checks = orNull(await portal.checks(ref))
    const progress = checks === null ? orNull(await portal.progress(ref)) : null
    const isRescanning = progress?.state === 'running' && progress.quality !== null
    if (progress?.state !== 'done' && !isRescanning) return checks
    if (!isRescanning) doubts++
    await poller.turn(pollIntervalMs(clock.now() - start))
  }
  return null
}
