import { randomUUID } from 'node:crypto'
import { toProblem } from '../core/errors.js'
import { NO_EVENT, NO_JOB } from '../core/model/event.js'
import type { Inputs } from '../core/options/read.js'
import type { ArtifactResult, Command, Result } from '../core/model/result.js'
import { worstVerdict } from '../core/model/status.js'
import type { World } from '../ports/world.js'
import { changeApproval } from './commands/approval.js'
import { cleanUp } from './commands/cleanup.js'
import { collect } from './commands/collect.js'
import { checkDependencies } from './commands/dependencies.js'
import { evaluate } from './commands/evaluate.js'
import { scan } from './commands/scan.js'
import { InputCheck } from './inputs.js'
import { Poller } from './poller.js'
import { publish, type Published } from './publish/index.js'
import { withNamedPullRequest } from './pull-request.js'
import { buildResult } from './result.js'
import { Skip, type Run } from './run.js'

const COMMANDS: Record<Command, (run: Run) => Promise<ArtifactResult[]>> = {
  scan,
  submit: scan,
  collect,
  evaluate,
  dependencies: checkDependencies,
  approve: (run) => changeApproval(run, 'approve'),
  reject: (run) => changeApproval(run, 'reject'),
  revoke: (run) => changeApproval(run, 'revoke'),
  cleanup: cleanUp,
}

/** Runs one command and publishes its result. Whatever goes wrong is in that result. */
export async function execute(world: World, inputs: Inputs): Promise<Published & { result: Result }> {
  const run: Run = {
    ...world,
    event: NO_EVENT,
    job: NO_JOB,
    repositoryName: null,
    id: randomUUID(),
    inputs,
    options: inputs.options,
    tag: null,
    poller: new Poller(world.clock, world.deadline.signal),
    notes: inputs.ignored.map((message) => ({ level: 'warning', message })),
  }
  const result = await decide(run)
  return { result, ...(await publish(run, result)) }
}

async function decide(run: Run): Promise<Result> {
  const { options, inputs } = run
  try {
    Object.assign(run, await run.origin())
    run.tag = options.tag ?? run.event.tag
    // With a misspelt command, what the default command lacks is beside the point.
    if (inputs.given.has('command') && options.command === 'scan') new InputCheck(run).finish()
    if (inputs.problems.length === 0) run.event = await withNamedPullRequest(run.event, run.forge)
    const artifacts = await COMMANDS[options.command](run)
    run.cancellation.throwIfAborted()
    // Only a clean-up can rightly have had nothing to do.
    const verdicts = [
      ...artifacts.map(({ verdict }) => verdict),
      ...(options.command === 'cleanup' ? ['pass' as const] : []),
    ]
    return buildResult(run, worstVerdict(verdicts), artifacts, null)
  } catch (error) {
    const cause: unknown = run.cancellation.aborted ? run.deadline.signal.reason : error
    if (!(cause instanceof Skip)) return buildResult(run, 'error', [], toProblem(cause))
    run.notes.unshift(cause.note)
    return buildResult(
      run,
      worstVerdict(['skipped', ...cause.artifacts.map(({ verdict }) => verdict)]),
      cause.artifacts,
      null,
    )
  }
}
