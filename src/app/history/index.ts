import type { Policy } from '../../core/gate/policy.js'
import type { RunEvent } from '../../core/model/event.js'
import type { Notes } from '../../core/notes.js'
import type { Options } from '../../core/options/read.js'
import type { Surplus } from '../../core/storage/retention.js'
import type { World } from '../../ports/world.js'
import type { Downloader } from '../analysis/download.js'
import { Inspector } from './acceptance.js'
import { BaselineFinder } from './baseline.js'
import { ReleaseHistory, type TagScope } from './releases.js'
import { findSurplus, type Keeping } from './surplus.js'

/** The readers of history that the stages of one run share. */
export interface Past {
  history: ReleaseHistory
  inspector: Inspector
  baselines: BaselineFinder
  /** The releases that `keep-releases` asks to delete. `stored` lists the package's versions, newest first. */
  surplus: (keeping: Keeping, stored: readonly string[]) => Promise<Surplus[]>
}

export function openPast(
  world: Downloader & Pick<World, 'repository' | 'forge'>,
  scope: TagScope & Pick<Options, 'diffWith'> & { event: RunEvent },
  policy: () => Promise<Policy>,
  notes: Notes,
): Past {
  const history = new ReleaseHistory(world, scope, notes)
  const inspector = new Inspector(world, history, policy)
  const surplus: Past['surplus'] = (keeping, stored) => {
    // Others may have tagged and published while this run waited, so a delete rests on no remembered answer.
    const latest = new ReleaseHistory(world, scope, notes)
    return findSurplus(world.portal, latest, new Inspector(world, latest, policy), keeping, stored)
  }
  return { history, inspector, surplus, baselines: new BaselineFinder(world, history, inspector, scope) }
}
