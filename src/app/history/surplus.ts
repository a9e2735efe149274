import { GateError } from '../../core/errors.js'
import { orNull, required } from '../../core/lookup.js'
import { remember } from '../../core/maps.js'
import type { Wish } from '../../core/storage/plan.js'
import { surplusReleases, type HeldRelease, type Surplus } from '../../core/storage/retention.js'
import { describeRef, isPreview, type VersionRef } from '../../core/versions/names.js'
import { mayHaveShipped } from '../../core/versions/standing.js'
import type { Portal } from '../../ports/portal.js'
import type { Inspector } from './acceptance.js'
import type { ReleaseHistory } from './releases.js'

export type Keeping = Pick<Wish, 'ref' | 'baseline' | 'keepReleases'>

/** The releases that `keep-releases` asks to delete once `ref` is stored. It reads nothing unless there are too many. */
export async function findSurplus(
  portal: Portal,
  history: ReleaseHistory,
  inspector: Inspector,
  { ref, baseline, keepReleases: keep }: Keeping,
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
  const retention = { version: ref.version, baseline, keep, tags: (await history.tags()) ?? [] }
  if (surplusReleases(others, retention).length === 0) return []

  const isRunning = async (version: string): Promise<boolean> =>
    isPreview(version)
      ? orNull(await portal.progress({ ...ref, version }))?.state === 'running'
      : others.some((each) => each.version === version && each.isRunning)
  const answers = await Promise.all(stored.map(isRunning))
  const running = stored.filter((_, index) => answers[index])
  const inUse = await baselinesOf(running, ref, stored, history, inspector)
  return surplusReleases(others, { ...retention, inUse })
}

/** The service does not say what a running analysis is compared with, so each run's choice is made again. */
async function baselinesOf(
  running: readonly string[],
  ref: VersionRef,
  stored: readonly string[],
  history: ReleaseHistory,
  inspector: Inspector,
): Promise<string[]> {
  const accepted = new Map<string, Promise<boolean>>()
  const isAccepted = (version: string): Promise<boolean> =>
    remember(accepted, version, async () => (await inspector.inspect({ ...ref, version }, stored)).obstacle === null)
  const baselines: string[] = []
  for (const version of running) {
    const earlier = stored.slice(stored.indexOf(version) + 1)
    for (const { stored: candidate } of (await history.rank({ ...ref, version }, earlier)).candidates) {
      if (candidate === null || !(await isAccepted(candidate))) continue
      baselines.push(candidate)
      break
    }
  }
  return baselines
}
