import { timeOf } from '../../core/dates.js'
import { GateError, isSurvivable, refusalReason, survivable, toProblem } from '../../core/errors.js'
import { orNull, required } from '../../core/lookup.js'
import type { Progress } from '../../core/model/analysis.js'
import type { Problem, Submission } from '../../core/model/result.js'
import type { Notes } from '../../core/notes.js'
import { RATE_SPAN_MS, RateWindow } from '../../core/rate-window.js'
import type { VersionRef } from '../../core/versions/names.js'
import { rescan } from '../analysis/lag.js'
import type { Analysis, Waiter } from '../analysis/wait.js'

/** A release's analysis where it is up to date, and else what to wait for. */
export interface Refreshed {
  sha256: string | null
  submission: Submission | null
  current?: Analysis
  /** Set where a rescan may be due, and could not be asked for. */
  doubts: Problem[]
}

/** As many as the Portal exports reports of. More would finish no sooner, and their polls would crowd the exports out. */
const RESCANS_PER_MINUTE = 30
/** After so many in a row, the time is better spent on the stored analyses. */
const MAX_FAILURES = 4

/** Asks for the free rescans of a run. */
export class Refresher {
  private isForbidden = false
  private failures: Problem[] = []
  private readonly started = new RateWindow(RESCANS_PER_MINUTE, RATE_SPAN_MS)

  constructor(
    private readonly waiter: Waiter,
    private readonly notes: Notes,
  ) {}

  async refresh(ref: VersionRef): Promise<Refreshed> {
    const { portal } = this.waiter
    const before = required(await portal.progress(ref))
    const { sha256, timestamp, reportUrl } = before
    const outcome = await this.ask(ref, before)
    if (outcome === true) {
      const previousTimestamp = before.state === 'running' ? null : timeOf(timestamp)
      const submission = { previousSha256: sha256, previousTimestamp, reproSha256: null, previousReproSha256: null }
      await this.pace()
      return { sha256, submission, doubts: [] }
    }
    // Nothing has changed since the status, and a second one for each release would cost a minute of the rate limit.
    const checks = before.state === 'done' ? orNull(await portal.checks(ref)) : null
    const isSettled =
      checks && sha256 && checks.artifact.sha256 === sha256 && (checks.timestamp ?? 0) >= (timestamp ?? 0)
    const doubts = outcome
      ? [{ ...outcome, message: `It was not rescanned, so a newer engine or policy may fail it. ${outcome.message}` }]
      : []
    return { sha256, submission: null, doubts, ...(isSettled && { current: { sha256, checks, reportUrl } }) }
  }

  /** Whether a rescan has started, or why that is unknown. */
  private async ask(ref: VersionRef, before: Progress): Promise<boolean | Problem> {
    if (this.isForbidden) return false
    const last = this.failures[MAX_FAILURES - 1]
    if (last) return last
    try {
      const hasStarted = await rescan(this.waiter, ref, before)
      this.failures = []
      return hasStarted
    } catch (error) {
      if (!isSurvivable(error)) throw error
      if (refusalReason(error) === 'forbidden') return this.forgive(error)
      this.failures.push(toProblem(error))
      return toProblem(error)
    }
  }

  private async pace(): Promise<void> {
    const { clock, deadline } = this.waiter
    const wait = this.started.waitAt(clock.now())
    this.started.record(clock.now() + wait)
    if (wait > 0) await clock.sleep(wait, deadline.signal)
  }

  private forgive(error: GateError): false {
    if (!this.isForbidden)
      this.notes.warn(
        `The releases were not rescanned, so a newer engine or policy is not applied. ${survivable(error)}`,
      )
    this.isForbidden = true
    return false
  }
}
