import { randomUUID } from 'node:crypto'
import { toProblem } from '../core/errors.js'
import { NO_EVENT, NO_JOB } from '../core/model/event.js'
import type { Command, Result } from '../core/model/result.js'
import { areFilesAwaited, type Inputs } from '../core/options/read.js'
import { JUDGES } from '../core/options/table.js'
import { withAnalysisAge } from '../core/publishing/analysis-age.js'
import type { Origin, World } from '../ports/world.js'
import { scan } from './commands/scan.js'
import { submit } from './commands/submit.js'
import { InputCheck } from './inputs.js'
import { heedingOutage } from './outage.js'
import type { Published } from './publish/hand-over.js'
import { markReportFilesUnfinished } from './publish/report-files.js'
import { withNamedPullRequest } from './pull-request.js'
import { buildResult, type Ending } from './result.js'
import { Skip, type Run } from './run.js'

/** What a scan does not need for its first request is imported on use, here and in its stages. */
const COMMANDS: Record<Command, (run: Run) => Promise<Ending>> = {
  scan: heedingOutage(scan),
  submit: heedingOutage(submit),
  collect: heedingOutage(async (run) => (await import('./commands/collect.js')).collect(run)),
  evaluate: async (run) => (await import('./commands/evaluate.js')).evaluate(run),
  approve: async (run) => (await import('./commands/approval.js')).changeApproval(run, 'approve'),
  reject: async (run) => (await import('./commands/approval.js')).changeApproval(run, 'reject'),
  revoke: async (run) => (await import('./commands/approval.js')).changeApproval(run, 'revoke'),
  cleanup: async (run) => (await import('./commands/cleanup.js')).cleanUp(run),
  adopt: async (run) => (await import('./commands/adopt.js')).adopt(run),
  explain: async (run) => (await import('./commands/explain.js')).explain(run),
  dependencies: async (run) => (await import('./commands/dependencies.js')).checkDependencies(run),
  verify: async (run) => (await import('./commands/verify.js')).verify(run),
  monitor: async (run) => (await import('./commands/monitor.js')).monitor(run),
  doctor: async (run) => (await import('./commands/doctor.js')).doctor(run),
}

const OWN_POLICY =
  "This change is judged by its own policy, since `tag` or `version` is set. To have its base's judge it, add `--policy-ref base`."

/** Runs one command and publishes its result. Whatever goes wrong is in that result. */
export async function execute(world: World, inputs: Inputs): Promise<Published> {
  const { options } = inputs
  const { notes } = world
  for (const message of inputs.warnings) notes.warn(message)
  const origin: Origin = { event: NO_EVENT, job: NO_JOB, repositoryName: null }
  let run: Run = { ...world, ...origin, id: randomUUID(), inputs, options, tag: null }
  let result: Result
  try {
    await markReportFilesUnfinished(run)
    run = { ...run, ...(await world.origin()) }
    if (run.isUnheededChange && JUDGES.includes(options.command) && options.policyRef === 'base')
      notes.notice(OWN_POLICY)
    // With a misspelt command, what the default command lacks is beside the point.
    if (inputs.given.has('command') && options.command === 'scan') new InputCheck(run).finish()
    if (inputs.problems.length === 0) run = { ...run, ...(await withNamedPullRequest(run)) }
    run = { ...run, tag: options.tag ?? tagOfEvent(run) }
    // Found now, a bad folder costs no upload, and leaves nothing promoted by a run that then fails.
    if (areFilesAwaited(options)) await run.files.reportDir()
    const ending = await COMMANDS[options.command](run)
    const dated = ending.artifacts.map((artifact) => withAnalysisAge(artifact, run.clock.now()))
    const { withFixVersions } = await import('./publish/fixes.js')
    // The debug log would name the advisories.
    const artifacts = await withFixVersions(ending.monitor?.isPublic ? null : run.forge, dated)
    run.cancellation.throwIfAborted()
    if (options.dryRun) notes.all.unshift({ level: 'notice', message: 'This is a dry run, so nothing was changed.' })
    result = buildResult(run, { ...ending, artifacts })
  } catch (error) {
    const cause: unknown = run.cancellation.aborted ? run.deadline.signal.reason : error
    if (cause instanceof Skip) notes.all.unshift(cause.note)
    result = buildResult(
      run,
      cause instanceof Skip
        ? { verdict: 'skipped', skippedFor: cause.skippedFor, artifacts: [] }
        : { verdict: 'error', artifacts: [], error: toProblem(cause) },
    )
  }
  return (await import('./publish/index.js')).publish(run, result)
}

/** An edited checkout does not build the release that its tag names, and must not overwrite it. */
function tagOfEvent({ event, isEdited, rivalTags = [], options, notes }: Run): string | null {
  if (options.version !== undefined || !['scan', 'submit', 'collect', 'adopt'].includes(options.command))
    return event.tag
  if (rivalTags.length > 0)
    notes.warn(
      `The commit has the tags ${rivalTags.join(', ')}, so this is a preview. To scan it as one of them, set \`tag\`.`,
    )
  if (!isEdited) return event.tag
  notes.notice(
    `The checkout has uncommitted changes, so this is a preview and not the release ${event.tag}. To scan it as that, set \`tag\`.`,
  )
  return null
}
