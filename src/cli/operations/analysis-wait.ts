import { awaitAnalysis, limitNotReady } from '../../app/analysis/wait.js'
import { GateError } from '../../core/errors.js'
import type { Build, Progress } from '../../core/model/analysis.js'
import { pollIntervalMs, showsEffect } from '../../core/storage/freshness.js'
import { describeBuild, type VersionRef } from '../../core/versions/names.js'
import { toggle } from '../inputs.js'
import type { Session } from '../session.js'

export const wait = toggle('wait for the analysis to finish')

export function analysisFailed(ref: VersionRef, build: Build): GateError {
  return new GateError(
    `The analysis of ${describeBuild(ref, build)} ended in ERROR. The service gives no reason.`,
    'Try `artifact-gate version rescan`, or upload it again.',
  )
}

type Wanted = { ref: VersionRef; build: Build; wait: boolean; sha256?: string | null | undefined }

/**
 * Gives what `fetch` gives for the finished analysis, or null to be asked again. Any one answer can lag behind a
 * replace, so it counts only when the status is the same before and after it.
 */
export async function whenAnalysed<T>(
  { versions, world }: Session,
  { ref, build, wait, sha256 = null }: Wanted,
  fetch: (progress: Progress) => Promise<T | null>,
): Promise<T> {
  const status = async (): Promise<Progress> => (await versions.status(ref, build)).progress
  const notReady = limitNotReady(world, ref, build)
  for (let progress = await status(); ; await world.poller.turn(pollIntervalMs(0))) {
    if (progress.state === 'failed') throw analysisFailed(ref, build)
    const isReady = progress.state === 'done' && progress.sha256 === (sha256 ?? progress.sha256)
    if (!isReady && (wait || progress.state === 'done')) {
      progress = await awaitAnalysis(world, ref, { sha256, previousTimestamp: null }, build)
    }
    const result = progress.state === 'done' ? await fetch(progress) : null
    if (result === null && !wait) {
      throw new GateError(`${describeBuild(ref, build)} has no result yet (${progress.label}).`, 'Add --wait.')
    }
    if (result === null) await notReady()
    const before = progress
    progress = await status()
    if (result !== null && !showsEffect(before, progress, null)) return result
  }
}
