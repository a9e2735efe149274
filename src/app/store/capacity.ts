import { messageOf } from '../../core/errors.js'
import type { Notes } from '../../core/notes.js'
import type { Options } from '../../core/options/read.js'
import { capacityOf } from '../../core/storage/capacity.js'
import { formatBytes, formatDuration } from '../../render/units.js'
import type { Waiter } from '../analysis/wait.js'
import { within } from '../patience.js'

/** The verdict does not wait longer than this for a figure that is only shown. */
const PATIENCE_MS = 1000
/** To a dry run the figure is one of the checks. */
const DRY_RUN_PATIENCE_MS = 15_000

/** Starts reading the usage. The function that it gives says what the run spent, or in a dry run would spend. */
export function watchCapacity(
  { portal, log, clock, deadline }: Waiter,
  { dryRun, importFrom }: Pick<Options, 'dryRun' | 'importFrom'>,
  bytes: number,
): (notes: Notes) => Promise<void> {
  const reading = portal.usage().catch((error: unknown) => log.info(`The capacity is unknown. ${messageOf(error)}`))
  return async (notes) => {
    const usage = await within(clock, dryRun ? DRY_RUN_PATIENCE_MS : PATIENCE_MS, deadline.signal, reading)
    const amount = importFrom === undefined ? formatBytes(bytes) : 'the size of the import'
    const spending = `This run ${dryRun ? 'would spend' : 'spent'} ${amount} of analysis capacity.`
    if (!usage) return dryRun ? notes.notice(`${spending} What is left is unknown.`) : log.info(spending)

    const { owner, leftBytes, totalBytes, isLow } = capacityOf(usage, bytes)
    const left = `${spending} The ${owner} has ${formatBytes(leftBytes)} of ${formatBytes(totalBytes)} left this month`
    if (!isLow) return dryRun ? notes.notice(`${left}.`) : log.info(`${left}.`)
    const state = dryRun && leftBytes < bytes ? 'not enough' : 'nearly gone'
    notes.warn(`${left}, so its capacity is ${state}. It is renewed in ${formatDuration(usage.resetsInMs)}.`)
  }
}
