import { GateError } from '../../core/errors.js'
import { orNull, type Lookup } from '../../core/lookup.js'
import type { DependencyChange } from '../../ports/forge.js'
import type { Run } from '../run.js'
import type { NamedLocks } from './named-locks.js'
import { atCommit, onDisk, overlaid, type Snapshot } from './snapshot.js'

/** The repository before and after a change. */
export interface Sides {
  changed: ReadonlySet<string>
  /** The change. A second one has the named files that an earlier step has written. */
  heads: [Snapshot, ...Snapshot[]]
  /** Where the change left its base, and the base itself if it has moved on. */
  bases: Snapshot[]
}

/** `comparison` is GitHub's, and null where it is not asked. */
export async function openSides(
  { tree, repository, forge, event, notes }: Pick<Run, 'tree' | 'repository' | 'forge' | 'event' | 'notes'>,
  base: string,
  named: NamedLocks | null,
): Promise<{ sides: Sides; comparison: Lookup<DependencyChange[]> | null }> {
  const state = await tree.state()
  // A pull request's checkout is a merge, or the base itself. Anywhere else, the disk is what the user means.
  const isOfEvent = event.base !== null
  const commit = isOfEvent ? event.commit : (state?.commit ?? event.commit)
  if (base === '' || commit === null)
    throw new GateError('There are no commits to compare.', 'Run it in a git clone, or set `purls` or `sbom`.')
  const { base: tip, common, isGuess, paths } = await repository.compare(base, commit)
  if (isGuess)
    notes.notice(
      `The clone does not show where this change left ${base}, so all that differs from it counts. \`git fetch --unshallow\` shows it.`,
    )
  const comparison = named || !forge ? null : await forge.dependencyChanges(tip, commit)

  const committed = atCommit(repository, commit)
  const disk = onDisk(tree, state, committed)
  const tracked = new Set(state ? (await tree.files()).map((path) => state.prefix + path) : [])
  const edited = state?.edited ?? new Set<string>()
  const written = (named?.paths ?? []).filter((path) => edited.has(path) || !tracked.has(path))
  const inCommits = new Set([...paths, ...(orNull(comparison) ?? []).map(({ manifest }) => manifest)])
  const changed = new Set([...inCommits, ...written, ...(isOfEvent ? [] : edited)])
  if (common === commit && changed.size === 0) notes.notice(`${base} already has this commit, so it adds nothing.`)

  const outside = named?.outside ?? new Set<string>()
  const readDisk: Snapshot['read'] = (path) => (named && outside.has(path) ? named.readOutside(path) : disk.read(path))
  const readCommitted: Snapshot['read'] = async (path) =>
    (outside.has(path) ? null : await committed.read(path)) ?? readDisk(path)
  // What the change leaves alone is read from the disk, which costs no request.
  const unchanged = overlaid(isOfEvent ? edited : new Set(), (path) => committed.read(path), disk)
  const head = overlaid(changed, isOfEvent ? readCommitted : readDisk, unchanged)
  const baseAt = (ref: string): Snapshot => {
    const snapshot = atCommit(repository, ref)
    return overlaid(changed, async (path) => (outside.has(path) ? null : snapshot.read(path)), unchanged)
  }
  const heads: Sides['heads'] =
    isOfEvent && written.length > 0 ? [head, overlaid(new Set(written), readDisk, head)] : [head]
  return { sides: { changed, heads, bases: [...new Set([common, tip])].map(baseAt) }, comparison }
}
