import { GateError } from '../errors.js'
import type { Build, Progress } from '../model/analysis.js'
import { describeRef, type VersionRef } from '../versions/names.js'
import { isDisposable, protectionOf, type Standing } from '../versions/standing.js'
import type { Surplus } from './retention.js'

export const REPLACE_CHOICES = ['auto', 'true', 'false'] as const
export type ReplaceChoice = (typeof REPLACE_CHOICES)[number]

/** The documented size of a package. Only a dry run goes by it: a real one waits for the service's refusal. */
export const USUAL_VERSION_CAP = 16
export const MAX_UPLOAD_BYTES = 50 * 1024 ** 3

/** What a run wants the package to hold. */
export interface Wish {
  ref: VersionRef
  build: Build
  replace: ReplaceChoice
  baseline: string | null
  keepReleases: number | undefined
  /** The previews that pull requests are compared with, the most needed last. */
  basePreviews: string[]
}

/** What the package holds, as far as that bears on the wish. */
export interface Survey {
  /** The names of its versions, newest first. */
  stored: string[]
  /** What already has the wanted name. */
  occupant: { progress: Progress; standing: Standing | null; hasOurBytes: boolean; isWorthAwaiting: boolean } | null
  /** Another run created the version under our hands. Replacing it would take that run's verdict away. */
  lostRace: boolean
  /** The versions that were compared with the occupant. One that is still being analysed does not say yet. */
  descendants: { version: string; standing: Standing | null; isRunning: boolean }[]
  isFull: boolean
  /** Of a full package, in the order in which they would go. */
  previews: { version: string; state: 'kept' | 'busy' | 'idle' }[]
  /** Of a full package without an idle preview, the releases beyond `keep-releases`. */
  surplus: Surplus[]
}

export type DeleteCause = 'descendant' | 'room' | 'keep-releases'

export type Step =
  | { action: 'reuse' | 'upload' | 'replace' | 'await-room' }
  | { action: 'await-analysis'; version: string }
  | { action: 'delete'; version: string; cause: DeleteCause }

/**
 * The steps that bring the wish about. After one that waits, the package is surveyed and planned for again.
 * Throws when the wish must be refused.
 */
export function planStore(wish: Wish, survey: Survey): Step[] {
  const { occupant } = survey
  if (occupant === null) return survey.isFull ? makeRoom(wish, survey) : [{ action: 'upload' }]
  const { progress, hasOurBytes, isWorthAwaiting } = occupant
  // Only a finished analysis says which bytes a version holds.
  if (progress.state === 'running' && isWorthAwaiting) return [{ action: 'await-analysis', version: wish.ref.version }]
  // A rescan restarts a failed analysis of the version, but is not known to do so for its second build.
  if (hasOurBytes && (wish.build === 'version' || progress.state === 'done')) return [{ action: 'reuse' }]
  assertReplaceable(wish, survey)
  return removeDescendants(wish.ref, survey.descendants)
}

function assertReplaceable({ ref, build, replace }: Wish, { occupant, lostRace, stored }: Survey): void {
  const protection = lostRace
    ? 'another run has just stored it'
    : replace === 'false'
      ? '`replace` is `false`'
      : replace === 'auto' && occupant?.standing && protectionOf(ref.version, occupant.standing, stored)
  if (!protection) return
  throw new GateError(
    `${describeRef(ref)} already exists with another ${build === 'repro' ? 'second build' : 'artifact'}, and is not replaced because ${protection}.`,
    'Scan the artifact as a new version, or set `replace: true` to overwrite the stored one.',
  )
}

/** The service replaces no version that others were compared with. */
function removeDescendants(ref: VersionRef, descendants: Survey['descendants']): Step[] {
  const kept = descendants.find(({ version, standing, isRunning }) => !isRunning && !isDisposable(version, standing))
  if (kept) {
    throw new GateError(
      `${describeRef(ref)} cannot be replaced: ${kept.version} was compared with it, and is no preview that may go.`,
      `Scan the artifact as a new version, or delete ${kept.version} in the Portal first.`,
    )
  }
  const running = descendants.find(({ isRunning }) => isRunning)
  if (running) return [{ action: 'await-analysis', version: running.version }]
  const deletes = descendants.map(({ version }): Step => ({ action: 'delete', version, cause: 'descendant' }))
  return [...deletes, { action: 'replace' }]
}

/** Previews go first. A release that has shipped goes only when there is no other way. */
function makeRoom({ ref, basePreviews }: Wish, { stored, previews, surplus }: Survey): Step[] {
  const remove = (version: string, cause: DeleteCause): Step[] => [
    { action: 'delete', version, cause },
    { action: 'upload' },
  ]
  const idle = previews.find(({ state }) => state === 'idle')
  const isAnyBusy = previews.some(({ state }) => state === 'busy')
  // The run of a busy preview may be about to read that of its base branch.
  if (idle && !(isAnyBusy && basePreviews.includes(idle.version))) return remove(idle.version, 'room')
  const release = isAnyBusy ? surplus.find(({ isExpendable }) => isExpendable) : surplus[0]
  if (release) return remove(release.version, 'keep-releases')
  if (isAnyBusy) return [{ action: 'await-room' }]

  const kept = previews.map(({ version }) => version)
  const cause =
    kept.length === 0
      ? 'All are releases.'
      : `Its previews are kept, since they are released or were approved by a person: ${kept.join(', ')}.`
  // The advice is for whichever takes the room: kept previews, or releases.
  const remedy =
    kept.length * 4 > stored.length
      ? 'Delete those that are no longer needed in the Portal, or with `artifact-gate version delete`.'
      : 'Set `keep-releases` on release runs to a lower number, or delete old versions in the Portal.'
  throw new GateError(`${ref.project}/${ref.package} is full with ${stored.length} versions. ${cause}`, remedy)
}
