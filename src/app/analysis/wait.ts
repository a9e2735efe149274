import { momentOrNull } from '../../core/dates.js'
import { GateError, Interrupted, TransientError } from '../../core/errors.js'
import { ABOUT_UPLOADS, RUN_AGAIN } from '../../core/gate/missing-reports.js'
import { isAbsent, orNull } from '../../core/lookup.js'
import type { Build, Checks, Progress } from '../../core/model/analysis.js'
import type { Submission } from '../../core/model/result.js'
import {
  freshnessOf,
  freshnessOfChecks,
  MAX_DOUBTS,
  NEW_WATCH,
  nextStep,
  pollIntervalMs,
  type Expectation,
} from '../../core/storage/freshness.js'
import { describeBuild, describeRef, type VersionRef } from '../../core/versions/names.js'
import type { World } from '../../ports/world.js'
import { formatDuration } from '../../render/units.js'
import type { Shown } from '../item.js'
import { isStillRescanning } from './slow-rescan.js'

export type Waiter = Pick<World, 'portal' | 'poller' | 'clock' | 'log' | 'deadline' | 'cancellation'>

const HEARTBEAT_MS = 60_000
/** Results can lag behind the status, but "not ready" can also last for good. */
const RESULT_PATIENCE_MS = 180_000

/** Another run has replaced or deleted the version, so nothing that the service says about it is ours. */
export class VersionLost extends GateError {
  constructor(ref: VersionRef, how: 'taken' | 'gone') {
    super(
      how === 'taken'
        ? `${describeRef(ref)} now holds other bytes than this run's: another run took the version.`
        : `${describeRef(ref)} is not in the Portal: it was deleted, or never stored.`,
      how === 'taken'
        ? 'Run again. If runs overlap, give each its own `package` or `version`, or a `concurrency` group.'
        : 'A full package or `cleanup` may have removed it. Run `scan` again, or `submit` and then `collect`.',
    )
  }
}

/**
 * Asks until `look` gives an answer. Transient faults are sat out, since the deadline bounds the wait. `look` reports
 * what it saw to `saw`, so that a timeout can say where things stood.
 */
export async function pollUntil<T>(
  { poller, clock, log, cancellation }: Waiter,
  subject: string,
  look: (saw: (state: string) => void) => Promise<T | undefined>,
): Promise<T> {
  const start = clock.now()
  let state = 'no answer yet'
  let fault: TransientError | undefined
  let toldAt = start
  try {
    for (let delay = 0; ; delay = pollIntervalMs(clock.now() - start)) {
      await poller.turn(delay)
      try {
        const answer = await look((seen) => (state = seen))
        fault = undefined
        if (answer !== undefined) {
          poller.hurry()
          return answer
        }
      } catch (error) {
        if (!(error instanceof TransientError)) throw error
        state = error.message
        fault ??= error
      }
      if (clock.now() - toldAt < HEARTBEAT_MS) continue
      toldAt = clock.now()
      log.info(`Waiting for ${subject}, ${formatDuration(toldAt - start)} so far: ${state}`)
    }
  } catch (error) {
    if (!(error instanceof Interrupted) || cancellation.aborted) throw error
    throw new Interrupted(
      `${error.message} It was still waiting for ${subject}: ${state}`,
      `Raise \`timeout\`, or run again${ABOUT_UPLOADS}.`,
      { cause: fault ?? error },
    )
  }
}

export async function awaitAnalysis(
  waiter: Waiter,
  ref: VersionRef,
  wanted: Expectation,
  build: Build = 'version',
): Promise<Progress> {
  const subject = `the analysis of ${describeBuild(ref, build)}`
  let watch = NEW_WATCH
  return pollUntil(waiter, subject, async (saw) => {
    const progress = orNull(await waiter.portal.progress(ref, build))
    const next = nextStep(progress, wanted, watch)
    watch = next.watch
    saw(
      progress?.state === 'done'
        ? 'the Portal still shows the earlier analysis.'
        : `its status is ${progress?.label ?? 'absent'}.`,
    )
    if (next.step === 'taken' || next.step === 'gone') throw new VersionLost(ref, next.step)
    if (next.step === 'failed') {
      throw new GateError(
        `The service could not finish ${subject} (ERROR), and gives no reason.`,
        'Check that the file is whole, or that an import can be fetched, and run again. If it recurs, ask its support.',
      )
    }
    if (next.step !== 'ready' || !progress) return undefined
    const hasNotMoved = !watch.sawRunning && freshnessOf(progress, wanted) === 'unchanged'
    if (!hasNotMoved || !(await isStillRescanning(waiter.portal, ref))) return progress
    watch = NEW_WATCH
    return undefined
  })
}

/** Gives a function to call on each "not ready" for a finished analysis. It throws once that has gone on too long. */
export function limitNotReady(
  { portal, clock }: Pick<Waiter, 'portal' | 'clock'>,
  ref: VersionRef,
  build: Build = 'version',
): () => Promise<void> {
  let since: number | undefined
  return async () => {
    since ??= clock.now()
    if (clock.now() - since < RESULT_PATIENCE_MS) return
    since = undefined
    if (orNull(await portal.progress(ref, build))?.state === 'running') return
    throw new GateError(
      `The analysis of ${describeBuild(ref, build)} has ended, but the Portal has given no result for ${formatDuration(RESULT_PATIENCE_MS)}.`,
      RUN_AGAIN,
    )
  }
}

export interface Analysis {
  sha256: string
  checks: Checks
  reportUrl: string | null
  /** When the analysis before it was made. A report that is no newer is that one's. */
  supersedes?: number | undefined
}

/** Waits for both builds, then reads the checks and confirms that they are about our bytes. */
export async function awaitChecks(
  waiter: Waiter,
  ref: VersionRef,
  ours: string | null,
  submission: Submission | null,
): Promise<Analysis> {
  const { previousSha256 = null, previousTimestamp, reproSha256: repro = null, previousReproSha256 } = submission ?? {}
  const wanted = { sha256: ours, previousSha256, previousTimestamp: momentOrNull(previousTimestamp) }
  const wantedRepro =
    repro === null ? null : { sha256: repro, previousSha256: previousReproSha256, previousTimestamp: null }
  const progress = await awaitAnalysis(waiter, ref, wanted)
  const second = wantedRepro && (await awaitAnalysis(waiter, ref, wantedRepro, 'repro'))
  let doubts = 0
  const notReady = limitNotReady(waiter, ref)
  const look = async (saw: (state: string) => void): Promise<Analysis | undefined> => {
    const checks = await waiter.portal.checks(ref)
    if (isAbsent(checks)) throw new VersionLost(ref, 'gone')
    saw(
      checks === null
        ? 'the Portal answers that they are not ready (202).'
        : 'the Portal still shows the earlier ones.',
    )
    if (checks === null) return void (await notReady())
    const reproSha256 = checks.repro?.sha256 ?? second?.sha256 ?? null
    const states = [
      freshnessOfChecks(checks, progress, wanted),
      wantedRepro && freshnessOf({ sha256: reproSha256, timestamp: null }, wantedRepro),
    ]
    if (states.includes('taken')) throw new VersionLost(ref, 'taken')
    if (states.includes('stale') || states.includes('unchanged')) return undefined
    const lacksRepro = wantedRepro !== null && !checks.checks.some(({ kind }) => kind === 'repro')
    if (lacksRepro && ++doubts < MAX_DOUBTS) return undefined

    // Where the checks name no hash, the status vouches for them only if it is the same after them.
    const after = checks.artifact.sha256 === null ? await confirmOurs(waiter, ref, progress.sha256) : null
    const sha256 = checks.artifact.sha256 ?? after
    if (sha256 === null || (wantedRepro !== null && reproSha256 === null)) {
      throw new GateError(
        `The Portal names no SHA-256 for ${describeRef(ref)}, so its verdict cannot be tied to this artifact.`,
        'Run again. If it recurs, report it to artifact-gate with the debug log.',
      )
    }
    const earlier = wanted.previousTimestamp ?? Infinity
    const supersedes = (progress.timestamp ?? 0) > earlier ? earlier : undefined
    return { sha256, checks, reportUrl: progress.reportUrl, supersedes }
  }
  // The first look is no poll: the analysis has just ended.
  return (await look(() => undefined)) ?? pollUntil(waiter, `the checks of ${describeRef(ref)}`, look)
}

/** The value of the analysis stage. `size` is that of the file, where the run has it. */
export function showAnalysis(analysis: Analysis, size: number | null = null): { analysis: Analysis } & Shown {
  const { sha256, reportUrl, checks } = analysis
  return { analysis, shown: { sha256, reportUrl, size: size ?? checks.artifact.size } }
}

/** Throws when the version no longer holds these bytes. Gives the hash that the status names. */
export async function confirmOurs(waiter: Waiter, ref: VersionRef, sha256: string | null): Promise<string | null> {
  const progress = orNull(await waiter.portal.progress(ref))
  if (progress?.state === 'done' && progress.sha256 === sha256) return sha256
  // That answer may lag, or the version may be under a rescan. The next finished analysis settles it.
  return (await awaitAnalysis(waiter, ref, { sha256, previousTimestamp: null })).sha256
}
