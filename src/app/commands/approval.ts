import type { ApprovalMove } from '../../core/model/analysis.js'
import { isPreview } from '../../core/versions/names.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { InputCheck } from '../inputs.js'
import { moveApproval } from '../release/approval.js'
import { attempt, dryRun, newArtifact, type Run } from '../run.js'
import { nameTargets, subjectOfFile } from '../targets.js'

/** `approve`, `reject` and `revoke`. `artifacts` serves only to name the packages. */
export async function changeApproval(run: Run, move: ApprovalMove): Promise<ArtifactResult[]> {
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

  const artifacts: ArtifactResult[] = []
  for (const ref of refs) {
    const artifact = newArtifact({ ...ref, verdict: options.dryRun ? 'skipped' : 'pass' })
    artifacts.push(artifact)
    await attempt(artifact, () => moveApproval(run, ref, move, artifact))
  }
  if (options.dryRun) throw dryRun(artifacts)
  return artifacts
}
