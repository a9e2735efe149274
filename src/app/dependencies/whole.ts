import { GateError } from '../../core/errors.js'
import { lockFormatOf, whyUnchecked } from '../../formats/locks/index.js'
import type { Run } from '../run.js'
import { describeRead, refuseUnreadable, type Intake } from './intake.js'
import { loadLocks } from './load-locks.js'
import type { NamedLocks } from './named-locks.js'
import { atCommit, NOTHING, onDisk, overlaid } from './snapshot.js'
import { skipOutdated } from './unlocked.js'

/** Takes up all that the lock files hold: those named, or else those of the checkout. */
export async function takeWhole(
  run: Pick<Run, 'tree' | 'repository' | 'forge' | 'event' | 'log'>,
  intake: Intake,
  named: NamedLocks | null,
  scopeCounts: boolean,
): Promise<void> {
  const { tree, repository, forge, event, log } = run
  const state = await tree.state()
  const commit = state ? state.commit : forge && event.commit
  const disk = onDisk(tree, state, commit ? atCommit(repository, commit) : NOTHING)
  const prefix = state?.prefix ?? ''
  const listed = async (): Promise<string[]> => {
    const own = [...(await tree.files()).map((path) => prefix + path), ...(state?.edited ?? [])]
    const hasCheckout = state !== null || own.some((path) => lockFormatOf(path) ?? whyUnchecked(path))
    const all = hasCheckout || !commit ? own : [...(await repository.listFiles(commit)).keys()]
    return [...new Set(all)].filter((path) => path.startsWith(prefix))
  }
  const paths = named?.paths ?? (await listed())
  const { files, unreadable, partial } = await loadLocks(
    named ? overlaid(named.outside, named.readOutside, disk) : disk,
    paths.filter((path) => (named ? !whyUnchecked(path) : lockFormatOf(path))),
    scopeCounts,
  )
  refuseUnreadable(unreadable)
  if (files.length === 0) {
    const other = paths.find(whyUnchecked)
    throw new GateError(
      `There is no lock file to check.${other ? ` ${other} does not count, since ${whyUnchecked(other)}.` : ''}`,
      'Check the repository out and commit its lock files, or set `lockfiles`, `sbom` or `purls`.',
    )
  }
  log.info(describeRead(files.map(({ path }) => path)))
  intake.skipOtherKinds(paths)
  intake.skipPartial(partial)
  await skipOutdated(intake, files)
  await intake.addEntries((await Promise.all(files.map((file) => file.entries()))).flat())
}
