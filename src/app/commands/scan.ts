import type { Item } from '../item.js'
import type { Run } from '../run.js'
import { openConclusion } from './conclude.js'
import { capacityReport, openStore, readTargets } from './submit.js'

/** Store, analysis, judge, release. Each artifact goes through the first three at its own pace. */
export async function scan(run: Run): Promise<Item<unknown>[]> {
  const targets = await readTargets(run)
  const [conclusion, store] = await Promise.all([
    openConclusion(
      run,
      targets.map(({ ref }) => ref),
    ),
    openStore(run),
  ])
  const stored = targets.map(store)
  const reportCapacity = Promise.all(stored).then((all) => capacityReport(run, all))
  const items = run.options.dryRun
    ? await Promise.all(stored)
    : await conclusion.release(
        await Promise.all(stored.map(async (item, index) => conclusion.judge(await item, index))),
      )
  await (
    await reportCapacity
  )()
  return items
}
