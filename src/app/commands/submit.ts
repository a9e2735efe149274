import pLimit from 'p-limit'
import { combinePolicy, type Policy } from '../../core/gate/policy.js'
import { orNull } from '../../core/lookup.js'
import { publicAddress } from '../../core/options/addresses.js'
import { branchVersion, type VersionRef } from '../../core/versions/names.js'
import { newPackageWarning } from '../../core/versions/naming.js'
import type { StoredVersion } from '../../ports/portal.js'
import type { ChosenBaseline } from '../history/baseline.js'
import type { Past } from '../history/index.js'
import { InputCheck } from '../inputs.js'
import { advance, newItem, type Item } from '../item.js'
import { loadPolicy } from '../judge/policy.js'
import { headGuard } from '../pull-request.js'
import { endingOf, type Ending } from '../result.js'
import { pastOf, type Run } from '../run.js'
import { watchCapacity } from '../store/capacity.js'
import { Store, type Stored } from '../store/index.js'
import { resolveTargets, type Target } from '../store/targets.js'

/** Artifacts are prepared only a little ahead of their upload, so that the first uploads start at once. */
const PARALLEL_PREPARATIONS = 8

export type Submitted = Stored & { ref: VersionRef; baseline: ChosenBaseline; listing: StoredVersion[] }

/** The store stage alone. */
export async function submit(run: Run): Promise<Ending> {
  const { options, notes } = run
  let policy: Promise<Policy> | undefined
  // `collect` checks the choice of baseline by its own policy, so a job that cannot read the file can go on.
  const load = async (): Promise<Policy> =>
    (await notes.orWarn(
      'The baseline is chosen without the policy file.',
      loadPolicy(run, run.event, options, notes),
    )) ?? combinePolicy(options, {})
  const past = pastOf(run, () => (policy ??= load()))
  const targets = await readTargets(run, past)
  const items = await Promise.all(targets.map(await openStore(run, past, targets)))
  await capacityReport(run, items)()
  return endingOf(items)
}

export function readTargets(run: Run, { history }: Past): Promise<Target[]> {
  const check = new InputCheck(run)
  check.requirePortal()
  return resolveTargets(run, history, check)
}

/** Gives the function that finds an artifact's baseline and stores it. */
export async function openStore(
  run: Run,
  past: Past,
  targets: readonly Target[],
): Promise<(target: Target) => Promise<Item<Submitted>>> {
  const { options, event, portal } = run
  const { history, baselines } = past
  const assertHead = headGuard(event, run)
  // A missing package and a missing group look alike, and only an upload would tell them apart.
  await Promise.all([assertHead(), options.dryRun && portal.listProjects()])
  const basePreviews = [...new Set([event.defaultBranch, event.base?.branch])]
    .flatMap((branch) => (branch ? branchVersion(branch) : []))
    .reverse()
  const store = new Store(run, past, { ...options, basePreviews }, assertHead)
  const preparations = pLimit(PARALLEL_PREPARATIONS)
  const packages = targets.map(({ ref }) => ref.package)

  return (target) =>
    preparations(async () => {
      const { ref, source } = target
      const origin =
        'file' in source
          ? { file: source.file.shownAs, size: source.file.size }
          : { file: publicAddress(source.import.address) }
      const compared = await advance(newItem({ ...ref, ...origin }, { ref }), async (_, notes) => {
        const listing = orNull(await portal.listVersions(ref))
        const warning =
          listing === null && newPackageWarning(ref, origin.file, await history.packages(ref.project), packages)
        if (warning) notes.warn(warning)
        return { listing: listing ?? [], ...(await baselines.find(ref, listing ?? [], notes)) }
      })
      const stored = await advance(compared, ({ baseline, listing }, notes) =>
        store.put(target, baseline.version, listing, notes),
      )
      if (!options.dryRun) return stored
      const { foreseeReuse } = await import('../judge/foresee.js')
      const { retireReleases } = await import('../release/retire.js')
      const foreseen = await advance(stored, (state, notes) => foreseeReuse(run, past, state, notes))
      return advance(foreseen, ({ baseline, listing, doomed }, notes) =>
        retireReleases(
          run,
          past,
          { ref, baseline: baseline.version, keepReleases: options.keepReleases, listing, doomed },
          'dry-run',
          notes,
        ),
      )
    })
}

/** Starts reading the usage, and gives the function that reports it. */
export function capacityReport(run: Run, items: readonly Item<Stored>[]): () => Promise<void> {
  const spent = items.flatMap(({ state }) => state?.spent ?? [])
  const report =
    spent.length > 0 &&
    watchCapacity(
      run,
      run.options,
      spent.reduce((sum, bytes) => sum + bytes),
    )
  return async () => void (report && (await report(run.notes)))
}
