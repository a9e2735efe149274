import { GateError } from '../../core/errors.js'
import { orNull, required } from '../../core/lookup.js'
import type { Wish } from '../../core/storage/plan.js'
import { surplusReleases, type HeldRelease, type Surplus } from '../../core/storage/retention.js'
import { describeRef, isPreview } from '../../core/versions/names.js'
import { mayHaveShipped } from '../../core/versions/standing.js'
import type { Portal } from '../../ports/portal.js'
import type { ReleaseHistory } from './releases.js'

/** The releases that `keep-releases` asks to delete once `ref` is stored. It reads nothing unless there are too many. */
export async function findSurplus(
  portal: Portal,
  history: ReleaseHistory,
  { ref, baseline, keepReleases: keep }: Pick<Wish, 'ref' | 'baseline' | 'keepReleases'>,
  stored: readonly string[],
): Promise<Surplus[]> {
  const names = stored.filter((name) => !isPreview(name) && name !== ref.version)
  if (keep === undefined || isPreview(ref.version) || names.length < keep) return []
  const read = async (version: string): Promise<HeldRelease> => {
    const [standing, progress] = await Promise.all([
      history.standing({ ...ref, version }),
      portal.progress({ ...ref, version }).then(orNull),
    ])
    // Without one of them, the highest shipped release could be taken for another.
    if (!standing || !progress)
      throw new GateError(`${describeRef({ ...ref, version })} was listed, but cannot be read.`, 'Run again.')
    const isRunning = progress.state === 'running'
    // The status leaves out the diff and the second build, which only the checks cover.
    const checks =
      progress.state === 'done' && !mayHaveShipped(standing) ? required(await portal.checks({ ...ref, version })) : null
    return { version, standing, isRunning, hasFailed: progress.state === 'failed' || checks?.scanStatus === 'fail' }
  }
  const others = await Promise.all(names.map(read))
  return surplusReleases(others, { version: ref.version, baseline, keep, tags: (await history.tags()) ?? [] })
}
