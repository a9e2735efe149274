import { GateError } from '../../core/errors.js'
import { required } from '../../core/lookup.js'
import type { Notes } from '../../core/notes.js'
import type { Options } from '../../core/options/read.js'
import { promotionProblem } from '../../core/versions/approval.js'
import { describeRef, isPreview } from '../../core/versions/names.js'
import { isWithdrawn } from '../../core/versions/standing.js'
import type { Downloader } from '../analysis/download.js'
import { diffBaseOf } from '../history/diff-base.js'
import type { Past } from '../history/index.js'
import type { Analysed } from './stored.js'

/** For a dry run of `scan`: what the judge would hold against a stored version, whatever its findings. */
export async function foreseeReuse(
  world: Downloader & { options: Pick<Options, 'command' | 'approveOnPass' | 'markReleased'> },
  { inspector }: Past,
  { ref, baseline, listing, isReused }: Pick<Analysed, 'ref' | 'baseline' | 'listing'> & { isReused: boolean },
  notes: Notes,
): Promise<void> {
  const { command, approveOnPass, markReleased } = world.options
  if (!isReused || command !== 'scan') return
  const base = baseline.isAccepted ? await diffBaseOf(world, ref, listing) : undefined
  if (typeof base === 'object') await inspector.assertBase(ref, baseline, base.name, listing)

  const standing = required(await world.portal.standing(ref))
  if (!isWithdrawn(standing)) return
  if (isPreview(ref.version) || !(approveOnPass || markReleased)) {
    return notes.warn(`The scan would fail, since ${describeRef(ref)} is ${standing.approval}.`)
  }
  const { message, remedy } = promotionProblem(standing.approval, false)
  throw new GateError(message, remedy)
}
