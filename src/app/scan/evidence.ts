import { join } from 'node:path'
import { baselineDiff } from '../../core/model/analysis.js'
import { GateError, survivable } from '../../core/errors.js'
import { mayHoldKeys, reportFileName, type EvidenceType } from '../../core/model/report-types.js'
import type { LocalFile } from '../../ports/files.js'
import { earnsEvidence } from '../release/attach.js'
import { notice, warn, type Run } from '../run.js'
import type { Examined } from './examine.js'
import { fetchDigest, untilExported } from './fetch.js'
import { confirmOurs } from './wait.js'

/** Saves the requested reports in `folder` under `report-dir`. `attaching` says that they are meant for a release. */
export async function saveEvidence(
  run: Run,
  examined: Examined,
  folder: string,
  attaching: boolean,
): Promise<LocalFile[]> {
  const { options, files } = run
  const { ref, artifact } = examined
  const wanted: EvidenceType[] = [...(options.archive || attaching ? ['archive' as const] : []), ...options.reports]
  if (wanted.length === 0) return []

  const { danger, reportPath } = await keyDanger(run, examined, wanted)
  const downloaded = new Map<EvidenceType, string>()
  for (const type of wanted.filter((each) => danger === null || !mayHoldKeys(each))) {
    const atHand = type === 'json' ? reportPath : type === 'diff' ? examined.diffPath : null
    const path = atHand ?? (await download(run, examined, type))
    if (path !== null) downloaded.set(type, path)
  }
  // Most of these files do not say whose they are, so the version must still be ours after the last of them.
  await confirmOurs(run, ref, artifact.sha256)

  const saved: LocalFile[] = []
  for (const [type, path] of downloaded) {
    const name = reportFileName(type, options.purlType)
    saved.push(await files.write(join(await files.reportDir(), folder, name), files.read(path)))
    artifact.reports.push(`${folder}/${name}`)
    await files.remove(path)
  }
  if (danger !== null) withheld(run, examined, danger, attaching)
  return saved
}

async function download(run: Run, { ref, artifact, checks }: Examined, type: EvidenceType): Promise<string | null> {
  if (type === 'diff' && !baselineDiff(checks)) {
    notice(artifact, 'There is no diff report to save, since this version was compared with none.')
    return null
  }
  const path = await run.files.scratchPath(type)
  await untilExported(run, ref, type, artifact.sha256, () => run.portal.download(ref, type, path))
  return path
}

/** Why the files that can hold private keys must not be saved, or null. */
async function keyDanger(
  run: Run,
  { ref, artifact, checks, report }: Examined,
  wanted: EvidenceType[],
): Promise<{ danger: string | null; reportPath: string | null }> {
  const reportPath = report?.path ?? null
  if (!wanted.some(mayHoldKeys) || run.options.allowPublicSecrets || !(await isPublic(run)))
    return { danger: null, reportPath }
  const isClean = [checks.assessments.secrets, artifact.assessments.find(({ name }) => name === 'secrets')].every(
    (assessment) => assessment?.status === 'pass',
  )
  if (!isClean) return { danger: 'the secrets assessment is not `pass`', reportPath }
  const { value, path } = report ?? (await fetchDigest(run, ref, artifact.sha256, 'subject'))
  return { danger: value.holdsPrivateKey ? 'the report holds a private key' : null, reportPath: path }
}

/**
 * A repository counts as public unless GitHub says that it is not. A re-run gets its first attempt's event, so that
 * event's "private" can be out of date. A folder outside a workflow is the user's own.
 */
async function isPublic({ event, forge, log }: Run): Promise<boolean> {
  if (event.repository === null) return false
  if (event.isPublic) return true
  const fallback = event.isPublic ?? true
  try {
    return (await forge?.isPublic()) ?? fallback
  } catch (error) {
    log.info(`Taking the repository for ${fallback ? 'public' : 'private, as the event says'}. ${survivable(error)}`)
    return fallback
  }
}

function withheld({ options }: Run, { artifact }: Examined, danger: string, attaching: boolean): void {
  const message = `The archive and the \`json\` report are withheld: they can hold private keys, this repository is public, and ${danger}.`
  const remedy = 'Remove the secrets from the artifact, or set `allow-public-secrets: true` if they are harmless.'
  if (attaching && earnsEvidence(artifact.verdict, options.warnOnly)) {
    throw new GateError(`${message} So nothing is attached to the release.`, remedy)
  }
  warn(artifact, `${message} ${remedy}`)
}
