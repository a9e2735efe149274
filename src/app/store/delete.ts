import type { DeleteCause } from '../../core/storage/plan.js'
import { describeRef, type VersionRef } from '../../core/versions/names.js'
import type { World } from '../../ports/world.js'
import type { Notes } from '../notes.js'

const CAUSES: Record<DeleteCause | 'closed', string> = {
  descendant: 'a preview that was compared with the replaced version',
  room: 'an idle preview, to make room',
  'keep-releases': 'as `keep-releases` asks',
  closed: 'since its pull request is closed',
}

/** Every delete that the gate makes. */
export async function deleteVersion(
  { portal, log }: Pick<World, 'portal' | 'log'>,
  ref: VersionRef,
  cause: keyof typeof CAUSES,
  notes: Notes,
): Promise<void> {
  const message = `Deleted ${describeRef(ref)}, ${CAUSES[cause]}.`
  await portal.deleteVersion(ref)
  // Logged at once too, since a killed job prints no result.
  log.info(message)
  notes.notice(message)
}
