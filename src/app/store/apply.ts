import { GateError, refusalReason } from '../../core/errors.js'
import { orNull } from '../../core/lookup.js'
import type { Progress } from '../../core/model/analysis.js'
import { planStore, type Wish } from '../../core/storage/plan.js'
import { describeBuild } from '../../core/versions/names.js'
import { hasShipped } from '../../core/versions/standing.js'
import type { StoredVersion } from '../../ports/portal.js'
import type { Downloader } from '../analysis/download.js'
import { rescan } from '../analysis/lag.js'
import { pollUntil } from '../analysis/wait.js'
import type { Notes } from '../notes.js'
import { deleteVersion } from './delete.js'
import type { Surveyor } from './survey.js'

/** What applying a plan needs. */
export interface Applier {
  world: Downloader
  surveyor: Surveyor
  notes: Notes
  /** Uploads the build, over the one that has the status `before`. */
  send: (before: Progress | null) => Promise<void>
}

export interface Applied {
  action: 'reuse' | 'upload' | 'replace'
  /** The analysis that the coming one supersedes. */
  previous: Progress | null
  doomed?: string[]
}

/** Surveys, plans and applies, and starts again after a wait or a conflict. `listing` is the package's latest. */
export async function applyUntilStored(applier: Applier, wish: Wish, listing: StoredVersion[]): Promise<Applied> {
  const { world, surveyor, notes, send } = applier
  const { ref, build } = wish
  for (; ; listing = await surveyor.list()) {
    const survey = await surveyor.survey(listing)
    const before = survey.occupant?.progress ?? null
    let held = listing.length
    for (const step of planStore(wish, survey)) {
      if (step.action === 'delete') {
        await deleteVersion(world, { ...ref, version: step.version }, step.cause, notes)
        held--
      } else if (step.action === 'await-analysis') await awaitEnd(applier, wish, step.version)
      else if (step.action === 'await-room') await surveyor.room.pause()
      else if (step.action === 'reuse') {
        world.log.info(`${describeBuild(ref, build)} already holds these bytes, so nothing is uploaded.`)
        const isCurrent = build === 'version' && !(await rescan(world, ref, before))
        return { action: 'reuse', previous: isCurrent ? null : before }
      } else {
        try {
          await send(before)
          if (survey.occupant?.standing && !hasShipped(survey.occupant.standing)) await assertUnshipped(world, wish)
          return { action: step.action, previous: before }
        } catch (error) {
          const reason = refusalReason(error)
          // Others may have filled the package since it was listed.
          if (reason === 'full') held = Math.max(held, (await surveyor.list()).length)
          if (!surveyor.learn(reason, held)) throw error
        }
      }
    }
  }
}

/** The service has no conditional write, so a version can ship between the survey and its replace. */
async function assertUnshipped({ portal }: Downloader, { ref, build }: Wish): Promise<void> {
  const standing = orNull(await portal.standing(ref))
  if (standing === null || !hasShipped(standing)) return
  throw new GateError(
    `${describeBuild(ref, build)} shipped while this run was replacing it, so it now holds bytes that were not let through.`,
    'Scan the file that shipped again, with `replace: true`. Give release runs a `concurrency` group.',
  )
}

async function awaitEnd({ world, surveyor }: Applier, { ref: own, build }: Wish, version: string): Promise<void> {
  const ref = { ...own, version }
  world.log.info(`${describeBuild(ref, build)} is being analysed. Waiting to see what it holds.`)
  await pollUntil(world, `the earlier analysis of ${describeBuild(ref, build)}`, async (saw) => {
    const progress = orNull(await world.portal.progress(ref, build))
    saw(`its status is ${progress?.label}.`)
    return progress?.state === 'running' && (version !== own.version || surveyor.isPatient) ? undefined : true
  })
}
