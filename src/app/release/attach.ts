import { GateError } from '../../core/errors.js'
import { assetName } from '../../core/publishing/evidence-names.js'
import type { ArtifactResult } from '../../core/model/result.js'
import type { Verdict } from '../../core/model/status.js'
import type { LocalFile } from '../../ports/files.js'
import type { Release, Releases } from '../../ports/forge.js'
import { formatBytes } from '../../render/units.js'
import { buildResult, resultJson } from '../result.js'
import type { Run } from '../run.js'
import { Content } from '../scan/content.js'

const MAX_ASSET_BYTES = 2 * 1024 ** 3
const DRAFT_FIRST = 'Create the release as a draft, run the gate, and publish the release afterwards.'

export interface Destination {
  tag: string
  release: Release
  releases: Releases
}

/** One artifact's saved reports, and its name among the run's evidence. */
export interface Evidence {
  artifact: ArtifactResult
  name: string
  files: LocalFile[]
}

export function earnsEvidence(verdict: Verdict, warnOnly: boolean): boolean {
  return verdict === 'pass' || (verdict === 'fail' && warnOnly)
}

/** Finds the release that takes the evidence. It runs before any upload, so that a hopeless run costs nothing. */
export async function findDestination({ tag, forge }: Run): Promise<Destination> {
  if (tag === null) throw new GateError('`attach-to-release` needs a tag, and this run has none.', 'Set `tag`.')
  if (forge === null) {
    throw new GateError(
      '`attach-to-release` needs GitHub.',
      'Set `GITHUB_API_URL`, `GITHUB_REPOSITORY` and a GitHub token.',
    )
  }
  const [release, ...others] = await forge.releases.find(tag)
  if (release === undefined) {
    const remedy = `${DRAFT_FIRST} A draft is visible only with the permission \`contents: write\`.`
    throw new GateError(`There is no release for the tag ${tag} to attach the evidence to.`, remedy)
  }
  if (others.length > 0) {
    const message = `${others.length + 1} draft releases name the tag ${tag}, so it is ambiguous which takes the evidence.`
    throw new GateError(message, 'Delete all but one of the drafts.')
  }
  if (release.immutable && !release.draft) {
    throw new GateError(`The release of ${tag} is published and immutable, so nothing can be attached.`, DRAFT_FIRST)
  }
  return { tag, release, releases: forge.releases }
}

/** Attaches one artifact's files, and last its result, which lists them. `verdict` is that of the whole run. */
export async function attachEvidence(
  run: Run,
  { release, releases, tag }: Destination,
  { artifact, name, files }: Evidence,
  verdict: Verdict,
): Promise<void> {
  const project = artifact.project === run.repositoryName ? null : artifact.project
  const attach = async (file: LocalFile, asset: string): Promise<void> => {
    const content = new Content(run, { ...file, name: asset })
    await releases.attach(release, asset, content, await content.sha256())
    artifact.attached.push(asset)
    run.log.info(`Attached ${asset} to the release of ${tag}.`)
  }
  const oversized = files.find(({ size }) => size >= MAX_ASSET_BYTES)
  if (oversized) {
    throw new GateError(
      `${oversized.name} has ${formatBytes(oversized.size)}, and a release asset must be under 2 GiB.`,
      'It is saved in `report-dir`. Keep it elsewhere, and use `archive` instead of `attach-to-release`.',
    )
  }
  for (const file of files) {
    // GitHub refuses an empty asset, and a CSV report with no rows can be one.
    const filled = file.size > 0 ? file : await run.files.write(await run.files.scratchPath(file.name), '\n')
    await attach(filled, assetName(project, name, artifact.version, file.name))
  }

  const resultName = assetName(project, name, artifact.version, 'result.json')
  const result = buildResult(run, verdict, [{ ...artifact, attached: [...artifact.attached, resultName] }], null)
  await attach(await run.files.write(await run.files.scratchPath('result.json'), resultJson(result)), resultName)
}
