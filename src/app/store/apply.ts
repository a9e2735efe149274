import { GateError } from '../../core/errors.js'
import { orNull } from '../../core/lookup.js'
import type { Progress } from '../../core/model/analysis.js'
import type { Notes } from '../../core/notes.js'
import { planStore, type Wish } from '../../core/storage/plan.js'
import { describeBuild, isPreview } from '../../core/versions/names.js'
import { hasShipped, type Standing } from '../../core/versions/standing.js'
import type { StoredVersion } from '../../ports/portal.js'
import type { Downloader } from '../analysis/download.js'
import { hasTakenEffect, rescan } from '../analysis/lag.js'
import { pollUntil } from '../analysis/wait.js'
import { deleteVersion } from './delete.js'
import type { Surveyor } from './survey.js'

const STUCK = ' If an upload that broke off has left it so, delete it with `artifact-gate version delete`.'

/** What applying a plan needs. */
export interface Applier {
  world: Downloader
  surveyor: Surveyor
  notes: Notes
  /** Uploads the build, over the one that has the status `before`. Gives the status that it superseded. */
  send: (before: Progress | null) => Promise<Progress | null>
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
        if (await deleteVersion(world, { ...ref, version: step.version }, step.cause, notes)) held--
        else {
          surveyor.keep(step.version)
          break
        }
      } else if (step.action === 'await-analysis') {
        if (!step.restarts || (await restart(applier, wish, before))) await awaitEnd(applier, wish, step.version)
      } else if (step.action === 'await-room') await surveyor.room.pause()
      else if (step.action === 'reuse') {
        world.log.info(`${describeBuild(ref, build)} already holds these bytes, so nothing is uploaded.`)
        const isCurrent = build === 'version' && !(await rescan(world, ref, before))
        return { action: 'reuse', previous: isCurrent ? null : before }
      } else {
        const wasReplace = step.action === 'replace'
        let superseded: Progress | null
        try {
          superseded = await send(wasReplace ? before : null)
        } catch (error) {
          if (await surveyor.learn(error, { held, hasDeleted: held < listing.length, wasReplace })) break
          throw error
        }
        if (wasReplace) await reviewReplace(applier, wish, survey.occupant?.standing ?? null)
        return { action: before ? 'replace' : 'upload', previous: superseded ?? before }
      }
    }
  }
}

/** Asks for the rescan of a failed analysis. False when the service has started none. */
async function restart({ world, surveyor }: Applier, { ref, build }: Wish, before: Progress | null): Promise<boolean> {
  surveyor.wasRestarted = true
  world.log.info(`The analysis of ${describeBuild(ref, build)} has failed. Asking for its free rescan.`)
  return (await rescan(world, ref, before)) && hasTakenEffect(world, ref, build, before, null)
}

/** `earlier` is the standing that allowed the replace, and null where none was needed. */
async function reviewReplace({ world, notes }: Applier, { ref, build }: Wish, earlier: Standing | null): Promise<void> {
  if (earlier === null && (isPreview(ref.version) || build === 'repro')) return
  const standing = orNull(await world.portal.standing(ref))
  if (standing === null || !hasShipped(standing)) return
  // The service has no conditional write, so a version can ship between the survey and its replace.
  if (earlier !== null && !hasShipped(earlier)) {
    throw new GateError(
      `${describeBuild(ref, build)} shipped while this run was replacing it, so it now holds bytes that were not let through.`,
      'Scan the file that shipped again, with `replace: true`. Give release runs a `concurrency` group.',
    )
  }
  if (standing.approval === 'approved' && !standing.isAutomatic) {
    notes.warn(`The Portal has kept the approval of ${describeBuild(ref, build)}, which was given for other bytes.`)
  }
}

async function awaitEnd({ world, surveyor }: Applier, { ref: own, build }: Wish, version: string): Promise<void> {
  const ref = { ...own, version }
  world.log.info(`${describeBuild(ref, build)} is being analysed. Waiting to see what it holds.`)
  await pollUntil(world, `the earlier analysis of ${describeBuild(ref, build)}`, async (saw) => {
    const progress = orNull(await world.portal.progress(ref, build))
    saw(`its status is ${progress?.label}.${progress?.label === 'SECURING' ? STUCK : ''}`)
    return progress?.state === 'running' && (version !== own.version || surveyor.isPatient) ? undefined : true
  })
}
