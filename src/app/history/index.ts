import type { Policy } from '../../core/gate/policy.js'
import type { RunEvent } from '../../core/model/event.js'
import type { Options } from '../../core/options/read.js'
import type { World } from '../../ports/world.js'
import type { Downloader } from '../analysis/download.js'
import type { Notes } from '../notes.js'
import { Inspector } from './acceptance.js'
import { BaselineFinder } from './baseline.js'
import { ReleaseHistory, type TagScope } from './releases.js'

/** The readers of history that the stages of one run share. */
export interface Past {
  history: ReleaseHistory
  inspector: Inspector
  baselines: BaselineFinder
}

export function openPast(
  world: Downloader & Pick<World, 'repository' | 'forge'>,
  scope: TagScope & Pick<Options, 'diffWith'> & { event: RunEvent },
  policy: () => Promise<Policy>,
  notes: Notes,
): Past {
  const history = new ReleaseHistory(world, scope, notes)
  const inspector = new Inspector(world, history, policy)
  return { history, inspector, baselines: new BaselineFinder(world, history, inspector, scope) }
}
