import type { SourcedPolicy } from '../../core/gate/record.js'
import { isAbsent } from '../../core/lookup.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { describeRef } from '../../core/versions/names.js'
import type { Portal } from '../../ports/portal.js'
import { advance, type Item } from '../item.js'
import { endingOf, type Ending } from '../result.js'
import { pastOf, policyOf, type Run } from '../run.js'
import type { Target } from '../store/targets.js'
import type { Conclusion } from './conclude.js'
import { capacityReport, openStore, readTargets, type Submitted } from './submit.js'

/** How another command differs from `scan`. */
export interface Variation {
  /** Changes the policy for this run's own verdict, and not for the choice of its baseline. */
  adapt?: (policy: SourcedPolicy) => SourcedPolicy
  /** Can refuse the targets before anything is stored. */
  vet?: (targets: readonly Target[]) => Promise<void>
}

/** Store, analysis, judge, release. Each artifact goes through the first three at its own pace. */
export async function scan(run: Run, { adapt = (policy) => policy, vet }: Variation = {}): Promise<Ending> {
  const policy = policyOf(run)
  const past = pastOf(run, policy)
  const targets = await readTargets(run, past)
  await vet?.(targets)
  const refs = targets.map(({ ref }) => ref)
  const [conclusion, store] = await Promise.all([
    policy().then(async () => (await import('./conclude.js')).openConclusion(run, past, policy().then(adapt), refs)),
    openStore(run, past, targets),
  ])
  const stored = targets.map(store)
  const reportCapacity = Promise.all(stored).then((all) => capacityReport(run, all))

  const judge = async (target: Target, index: number): ReturnType<Conclusion['judge']> => {
    const item = await (stored[index] as Promise<Item<Submitted>>)
    const judged = await conclusion.judge(item, index)
    if (item.state === null || !(await wasDeleted(run.portal, judged.result))) return judged
    const again = await advance(await store(target), (_, notes) =>
      notes.notice(`${describeRef(target.ref)} was deleted during its analysis, so it was uploaded again.`),
    )
    return conclusion.judge(
      { ...again, result: { ...again.result, notes: [...item.result.notes, ...again.result.notes] } },
      index,
    )
  }
  const ending = run.options.dryRun
    ? endingOf(await Promise.all(stored))
    : await conclusion.release(await Promise.all(targets.map(judge)))
  await (
    await reportCapacity
  )()
  return ending
}

/** A full package can take a preview away before its run has read the reports. */
async function wasDeleted(portal: Portal, result: ArtifactResult): Promise<boolean> {
  if (result.error === null && result.findingsComplete) return false
  return portal.progress(result).then(isAbsent, () => false)
}
