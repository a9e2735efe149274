import { capacityOf, type Usage } from '../../core/storage/capacity.js'
import { messageOf } from '../../core/errors.js'
import { formatBytes, formatDuration } from '../../render/units.js'
import { notice, warn, type Run } from '../run.js'

/** The verdict does not wait longer than this for a figure that is only shown. */
const PATIENCE_MS = 1000
/** To a dry run the figure is one of the checks. */
const DRY_RUN_PATIENCE_MS = 15_000

/** Starts reading the usage. The function that it gives has the answer, or null when there is none in time. */
export function requestUsage({ portal, log, clock, deadline, options }: Run): () => Promise<Usage | null> {
  const usage = portal.usage().catch((error: unknown) => {
    log.info(`The capacity is unknown. ${messageOf(error)}`)
    return null
  })
  const patience = options.dryRun ? DRY_RUN_PATIENCE_MS : PATIENCE_MS
  const timeUp = (): null => null
  return () => Promise.race([usage, clock.sleep(patience, deadline.signal).then(timeUp, timeUp)])
}

/** `bytes` is what the run spent, or in a dry run would spend. */
export function reportCapacity(run: Run, usage: Usage | null, bytes: number): void {
  const { dryRun, importFrom } = run.options
  const amount = importFrom === undefined ? formatBytes(bytes) : 'the size of the import'
  const spending = `This run ${dryRun ? 'would spend' : 'spent'} ${amount} of analysis capacity.`
  if (usage === null) return dryRun ? notice(run, `${spending} What is left is unknown.`) : run.log.info(spending)

  const { owner, leftBytes, totalBytes, isLow } = capacityOf(usage, bytes)
  const left = `The ${owner} has ${formatBytes(leftBytes)} of ${formatBytes(totalBytes)} left this month`
  if (isLow) {
    const state = dryRun && leftBytes < bytes ? 'not enough' : 'nearly gone'
    warn(run, `${spending} ${left}, so its capacity is ${state}. It is renewed in ${formatDuration(usage.resetsInMs)}.`)
  } else if (dryRun) notice(run, `${spending} ${left}.`)
  else run.log.info(`${spending} ${left}.`)
}
