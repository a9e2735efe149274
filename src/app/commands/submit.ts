import pLimit from 'p-limit'
import { publicAddress } from '../../core/options/addresses.js'
import type { VersionRef } from '../../core/versions/names.js'
import { BaselineFinder, type ChosenBaseline } from '../history/baseline.js'
import { ReleaseHistory } from '../history/releases.js'
import { InputCheck } from '../inputs.js'
import { advance, newItem, type Item } from '../item.js'
import { headGuard } from '../pull-request.js'
import { retireReleases } from '../release/retire.js'
import type { Run } from '../run.js'
import { watchCapacity } from '../store/capacity.js'
import { Store, type Stored } from '../store/index.js'
import { resolveTargets, type Target } from '../store/targets.js'

/** Artifacts are prepared only a little ahead of their upload, so that the first uploads start at once. */
const PARALLEL_PREPARATIONS = 8

export type Submitted = Stored & { ref: VersionRef; baseline: ChosenBaseline }

/** The store stage alone. */
export async function submit(run: Run): Promise<Item<unknown>[]> {
  const targets = await readTargets(run)
  const items = await Promise.all(targets.map(await openStore(run)))
  await capacityReport(run, items)()
  return items
}

export function readTargets(run: Run): Promise<Target[]> {
  const check = new InputCheck(run)
  check.requirePortal()
  return resolveTargets(run, check)
}

/** Gives the function that finds an artifact's baseline and stores it. */
export async function openStore(run: Run): Promise<(target: Target) => Promise<Item<Submitted>>> {
  const { options, event, portal } = run
  const assertHead = headGuard(event, run)
  // A missing package and a missing group look alike, and only an upload would tell them apart.
  await Promise.all([assertHead(), options.dryRun && portal.listProjects()])
  const history = new ReleaseHistory(run, { ...options, tag: run.tag }, run.notes)
  const baselines = new BaselineFinder(run, history, event, options.diffWith)
  const store = new Store(run, history, options, assertHead)
  const preparations = pLimit(PARALLEL_PREPARATIONS)

  return (target) =>
    preparations(async () => {
      const { ref, source } = target
      const origin =
        'file' in source
          ? { file: source.file.shownAs, size: source.file.size }
          : { file: publicAddress(source.import.address) }
      const compared = await advance(newItem({ ...ref, ...origin }, { ref }), async (_, notes) => {
        const listing = (await portal.listVersions(ref)) ?? []
        return { listing, ...(await baselines.find(ref, listing, notes)) }
      })
      const stored = await advance(compared, ({ baseline, listing }, notes) =>
        store.put(target, baseline.version, listing, notes),
      )
      return advance(stored, ({ baseline, others }, notes) =>
        retireReleases(run, options, { ref, baseline: baseline.version, known: others }, notes),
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
