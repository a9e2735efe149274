import { refusalReason } from '../../core/errors.js'
import type { Notes } from '../../core/notes.js'
import type { DeleteCause } from '../../core/storage/plan.js'
import { describeRef, type VersionRef } from '../../core/versions/names.js'
import type { World } from '../../ports/world.js'

const CAUSES: Record<DeleteCause | 'closed', string> = {
  descendant: 'a preview that was compared with the replaced version',
  'own-place': 'to upload it anew, since the Portal would not replace it',
  room: 'an idle preview, to make room',
  'keep-releases': 'as `keep-releases` asks',
  closed: 'since its pull request is closed',
}

/** Every delete that the gate makes. False when the service keeps the version for those that were compared with it. */
export async function deleteVersion(
  { portal, log }: Pick<World, 'portal' | 'log'>,
  ref: VersionRef,
  cause: keyof typeof CAUSES,
  notes: Notes,
): Promise<boolean> {
  const message = `Deleted ${describeRef(ref)}, ${CAUSES[cause]}.`
  try {
    await portal.deleteVersion(ref)
  } catch (error) {
    if (refusalReason(error) !== 'has-descendants') throw error
    notes.warn(`${describeRef(ref)} was kept: the Portal deletes no version that others were compared with.`)
    return false
  }
  // Logged at once too, since a killed job prints no result.
  log.info(message)
  notes.notice(message)
  return true
}
