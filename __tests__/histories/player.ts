import type { Result } from '../../src/core/model/result.js'
import type { Event } from '../support/events.js'
import type { History, Run, Step } from './generator.js'
import { announcedSteps, checkDryRun, checkLosses, checkVerdict, find, isRelease } from './oracle.js'
import type { Answer, InProgress, State, Violation } from './oracle.js'
import { STATES, type Moment } from './reached.js'
import { pathOf, Stage, type Driver, type Inputs } from './stage.js'

function answerOf(result: Result): Answer {
  const [artifact] = result.artifacts
  const lifted = artifact?.findings.filter(({ liftedBy }) => liftedBy !== null) ?? []
  return {
    verdict: result.verdict,
    baseline: artifact?.baseline ?? null,
    lifted: lifted.map(({ id }) => id),
    liftsMalware: lifted.some(({ assessment }) => assessment === 'malware'),
    notes: [...result.notes, ...(artifact?.notes ?? [])].map(({ message }) => message),
    error: (result.error ?? artifact?.error)?.message ?? '',
  }
}

function signal(): { promise: Promise<null>; send: () => void } {
  let send = () => {}
  return { promise: new Promise((resolve) => (send = () => resolve(null))), send }
}

function describeRun({ version, how, promote, build: { content, flaws, ...traits } }: Run): string {
  const words = [
    ...Object.entries(flaws).map((flaw) => flaw.join('=')),
    ...Object.keys(traits).filter((key) => traits[key]),
  ]
  return [how, version, `(${[content, ...words].join(', ')})`, promote ?? ''].join(' ').trim()
}

/** Plays one history, asks the oracle after each step, and throws with the story so far at the first violation. */
export class Player {
  private readonly stage: Stage
  private readonly story: string[] = []
  /** Oldest first. `resume` gives the verdict once the analysis has ended. */
  private readonly inProgress: (InProgress & { resume: () => Promise<Result> })[] = []

  constructor(
    private readonly driver: Driver,
    private readonly history: History,
    /** Counts the runs that reach each of `STATES`. */
    private readonly reached: Record<string, number>,
  ) {
    this.stage = new Stage(driver, history.settings)
  }

  async play(): Promise<void> {
    for (const { version, build, decision } of this.history.stored) {
      this.story.push(
        `held: ${describeRun({ kind: 'run', how: 'scan', promote: null, version, build })} ${decision ?? ''}`,
      )
      this.stage.seed(version, build)
      if (decision) this.stage.decide(decision, version)
    }
    for (const step of this.history.steps) await this.take(step)
    await this.finishAll()
  }

  private async take(step: Step): Promise<void> {
    if (step.kind === 'run') return this.begin(step)
    if (step.kind === 'finish') return this.finish()
    this.story.push(Object.values(step).join(' '))
    if (step.kind === 'waive') this.stage.waive(step.advisory, step.days)
    else if (step.kind === 'wait') this.stage.passDays(step.days)
    else this.stage.decide(step.kind, step.version)
  }

  /** Each run is first made as a dry run. */
  private async begin(run: Run): Promise<void> {
    const { driver, stage } = this
    const occupant = find(stage.state(), run.version)
    // The service does not say what a running analysis is compared with, so no dry run could name the steps of these.
    const replacesRelease = occupant && isRelease(run.version) && occupant.build !== run.build
    if (occupant?.state === 'running' || replacesRelease) await this.finishAll()
    await this.finishBaseOf(run)

    this.story.push(describeRun(run))
    const event = stage.push(run)
    const before = stage.state()
    const inputs = this.inputsOf(run, run.how === 'submit' ? 'submit' : 'scan')
    const dry = answerOf(await driver.run({ ...inputs, 'dry-run': true }, event))
    if (JSON.stringify(stage.state()) !== JSON.stringify(before)) this.check([['dry-run', 'it changes the package']])
    stage.prepareAnalysis(run, find(before, dry.baseline))

    // Nothing ends the analysis that such a run waits for.
    if (announcedSteps(dry).includes('wait')) inputs.timeout = '5s'
    const answer = await this.start(run, inputs, event, before)
    const after = stage.state()
    this.judge({ run, answer, before, after }, before)
    this.check(checkDryRun(dry, answer?.verdict, before, after))
  }

  /** Null when the run is left waiting for its analysis. */
  private async start(run: Run, inputs: Inputs, event: Event, began: State): Promise<Answer | null> {
    const { driver } = this
    const isAnalysing = () => find(this.stage.state(), run.version)?.state === 'running'
    const [waiting, resumed] = [signal(), signal()]
    const wait = async () => {
      if (!isAnalysing()) return
      waiting.send()
      await resumed.promise
    }
    const running = driver.run(inputs, event, run.how === 'slow-scan' ? wait : undefined)
    const result = await Promise.race([running, waiting.promise])
    if (result && result.verdict !== 'submitted') return answerOf(result)

    const resume = () => {
      resumed.send()
      if (result === null) return running
      driver.write('submitted.json', JSON.stringify(result))
      return driver.run(this.inputsOf(run, 'collect'), event)
    }
    if (!isAnalysing()) return answerOf(await resume())
    this.inProgress.push({ run, began, resume })
    return null
  }

  private async finish(waiting = this.inProgress.at(0)): Promise<void> {
    if (!waiting) return
    const { run, began, resume } = waiting
    await this.finishBaseOf(run)
    this.inProgress.splice(this.inProgress.indexOf(waiting), 1)
    this.story.push(`finish ${run.version}`)
    const before = this.stage.state()
    this.stage.endAnalysis(run.version)
    const answer = answerOf(await resume())
    this.judge({ run, answer, before, after: this.stage.state() }, run.how === 'submit' ? before : began)
  }

  /** A pull request waits for the analysis of its base branch. */
  private async finishBaseOf({ version }: Run): Promise<void> {
    const base = this.inProgress.find(({ run }) => run.version === 'branch-main')
    if (base && version.startsWith('pr-')) await this.finish(base)
  }

  private async finishAll(): Promise<void> {
    while (this.inProgress.length > 0) await this.finish()
  }

  private judge(moment: Moment, chosenIn: State): void {
    const { run, answer, before, after } = moment
    const outcome = answer ? `${answer.verdict} against ${answer.baseline} ${answer.error}` : 'in progress'
    this.story.push(`  => ${outcome}; holds ${after.held.map(({ version }) => version).join(' ')}`)
    const others = this.inProgress.filter((each) => each.run !== run)
    // A slow scan deletes by the policy that it read at its start.
    this.check(checkLosses(run, answer, others, { ...before, waivers: chosenIn.waivers }, after))
    if (answer) this.check(checkVerdict(run, answer, chosenIn, after))
    for (const [name, isReached] of Object.entries(STATES))
      this.reached[name] = (this.reached[name] ?? 0) + (isReached(moment) ? 1 : 0)
  }

  private check(violations: Iterable<Violation>): void {
    const { name, settings } = this.history
    for (const [invariant, detail] of violations) {
      const heading = `History ${name} breaks the invariant "${invariant}": ${detail}.`
      throw new Error([heading, JSON.stringify(settings), ...this.story].join('\n'))
    }
  }

  private inputsOf({ build, promote }: Run, command: 'scan' | 'submit' | 'collect'): Inputs {
    const { failOn, onlyNew, keepReleases } = this.history.settings
    return {
      command,
      comment: 'never',
      timeout: '5m',
      'fail-on': failOn,
      'only-new': onlyNew,
      ...(command === 'collect'
        ? { artifacts: '', from: 'submitted.json', 'expected-count': 1 }
        : { artifacts: pathOf(build), 'keep-releases': keepReleases }),
      ...(command !== 'submit' && promote && { [promote]: true }),
    }
  }
}
