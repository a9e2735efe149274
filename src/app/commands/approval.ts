import type { ApprovalMove } from '../../core/model/analysis.js'
import { isPreview } from '../../core/versions/names.js'
import { InputCheck } from '../inputs.js'
import { advance, newItem, type Item } from '../item.js'
import { moveApproval, reasonOf } from '../release/approval.js'
import type { Run } from '../run.js'
import { nameTargets, subjectOfFile } from '../store/targets.js'

/** `approve`, `reject` and `revoke`. `artifacts` serves only to name the packages. */
export async function changeApproval(run: Run, move: ApprovalMove): Promise<Item<unknown>[]> {
  const { options } = run
  const check = new InputCheck(run)
  check.requirePortal()
  const needsFiles = options.package.includes('{name}') || Boolean(options.version?.includes('{version}'))
  const fromFiles = needsFiles && options.bundle === undefined
  if (fromFiles && options.artifacts === undefined) check.add('`package` is required, or `artifacts` to take it from.')
  const files = fromFiles
    ? await check.files('artifacts', options.artifacts)
    : [{ name: options.bundle ?? options.package }]
  const refs = nameTargets(run, check, files.map(subjectOfFile))
  const preview = refs.find(({ version }) => isPreview(version) && options.version === undefined)
  if (preview) check.add(`This event gives the preview ${preview.version}. Set \`version\` or \`tag\`.`)
  check.finish()

  const request = { move, reason: reasonOf(options, run.job, run.secrets), sha256: null, dryRun: options.dryRun }
  const items: Item<unknown>[] = []
  for (const ref of refs) {
    const item = newItem({ ...ref, verdict: options.dryRun ? 'skipped' : 'pass' }, {})
    items.push(await advance(item, async (_, notes) => void (await moveApproval(run, ref, request, notes))))
  }
  return items
}
