import type { PublicWords } from '../../core/doctor/public-words.js'
import { GateError, survivable, toProblem } from '../../core/errors.js'
import type { Observation, PublicStep, Step } from '../../core/model/diagnosis.js'
import type { Problem } from '../../core/model/result.js'
import type { Notes } from '../../core/notes.js'
import type { World } from '../../ports/world.js'
import { stepLine } from '../../render/doctor.js'

/** A failure that belongs to the named step, whichever step met it. Its `cause` is the Portal's answer. */
export class StepFailure extends GateError {
  constructor(
    readonly step: string,
    { message, remedy }: Problem,
    cause: unknown,
  ) {
    super(message, remedy, { cause })
  }
}

/** The record of one run of `doctor`. Each step is told as it ends. */
export class Checkup {
  readonly steps: Step[] = []
  readonly publicSteps: PublicStep[] = []
  readonly observations: Observation[] = []
  /** The first reason why a scan would not work. */
  problem: Problem | null = null
  private lastStepAt: number

  constructor(
    private readonly world: Pick<World, 'log' | 'clock'>,
    private readonly notes: Notes,
    readonly words: PublicWords,
  ) {
    this.lastStepAt = world.clock.now()
  }

  ok(name: string, detail: string): void {
    this.record({ name, outcome: 'ok', detail })
  }

  skip(name: string, detail: string): void {
    this.record({ name, outcome: 'skipped', detail })
  }

  warn(name: string, detail: string, cause?: unknown): void {
    this.record({ name, outcome: 'warning', detail }, cause)
    this.notes.warn(detail)
  }

  fail(step: string, error: unknown): void {
    const [name, cause] = error instanceof StepFailure ? [error.step, error.cause] : [step, error]
    const problem = toProblem(error)
    this.problem ??= problem
    this.record({ name, outcome: 'failed', detail: `${problem.message} ${problem.remedy}`.trim() }, cause)
  }

  /** Runs a step that a scan needs. It records its own success. False when it has failed. */
  async need(name: string, work: () => Promise<void>): Promise<boolean> {
    try {
      await work()
      return true
    } catch (error) {
      this.fail(name, error)
      return false
    }
  }

  /** Runs a step that only some users need, so that its failure warns. */
  async want(name: string, consequence: string, work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => this.warn(name, `${consequence} ${survivable(error)}`, error))
  }

  observe(question: string, answer: string): void {
    this.observations.push({ question, answer })
  }

  private record(step: Step, cause?: unknown): void {
    const { log, clock } = this.world
    const { name, outcome } = step
    const ms = clock.now() - this.lastStepAt
    this.lastStepAt += ms
    this.steps.push(step)
    this.publicSteps.push({ name, outcome, ms, cause: cause === undefined ? '' : this.words.failure(cause) })
    log.info(stepLine(step))
  }
}
