import type { Result } from '../../core/model/result.js'
import type { Forge } from '../../ports/forge.js'
import { renderCheckAnnotations } from '../../render/annotations.js'
import { clip } from '../../render/escape.js'
import { CHECK_SUMMARY_BYTES } from '../../render/limits.js'
import { renderMarkdown } from '../../render/markdown.js'
import { splitSarif, type SarifLog } from '../../render/sarif.js'
import { renderHeadline } from '../../render/terminal.js'
import type { Run } from '../run.js'

const MAX_NAME_LENGTH = 200

export async function publishCheckRun({ options, event, log }: Run, forge: Forge, result: Result): Promise<void> {
  if (!options.checkRun || event.commit === null) return
  const { verdict, warnOnly, artifacts, id } = result
  // Of two check runs with one name, GitHub shows only the later, so a pass could hide a failure.
  const subject =
    options.commentKey ??
    artifacts
      .map((artifact) => artifact.package)
      .sort()
      .join(', ')
  await forge.createCheckRun({
    id,
    name: clip(subject === '' ? 'artifact-gate' : `artifact-gate: ${subject}`, MAX_NAME_LENGTH),
    commit: event.commit,
    conclusion: verdict === 'pass' ? 'success' : verdict === 'fail' && warnOnly ? 'neutral' : 'failure',
    title: renderHeadline(result),
    summary: renderMarkdown(result, CHECK_SUMMARY_BYTES),
    annotations: renderCheckAnnotations(result).flatMap(({ file, line = null, ...text }) =>
      file ? [{ ...text, file, line }] : [],
    ),
  })
  log.info('Created the check run.')
}

export async function publishSarif({ options, job, log }: Run, forge: Forge, sarif: SarifLog): Promise<void> {
  if (!options.uploadSarif) return
  if (job.analysed === null)
    return log.info("The SARIF file is not uploaded: this run's ref does not last, as in a merge queue.")
  for (const part of splitSarif(sarif)) {
    await forge.uploadSarif(JSON.stringify(part), job.analysed)
    log.info('Sent the findings to code scanning.')
  }
}
