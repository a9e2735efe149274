import { join } from 'node:path'
import { toProblem } from '../../core/errors.js'
import { scansAnotherVersion } from '../../core/model/event.js'
import type { Result } from '../../core/model/result.js'
import { JUDGES, type Outputs } from '../../core/options/table.js'
import { identify } from '../../core/publishing/identity.js'
import { jsonPieces } from '../../formats/json-pieces.js'
import { SUMMARY_BYTES } from '../../render/limits.js'
import { renderMarkdown } from '../../render/markdown.js'
import { renderSarif, renderSarifUploads } from '../../render/sarif.js'
import { resultJson } from '../result.js'
import type { Run } from '../run.js'
import { checkRunOf, chooseCheckName } from './checks.js'
import { publishComment } from './comment.js'
import { chooseNames } from './names.js'

export interface Published {
  outputs: Outputs
  /** One for each publisher that failed. */
  warnings: string[]
}

/** Sends one result to every surface. A publisher that fails changes neither the verdict nor the others. */
export async function publish(run: Run, result: Result): Promise<Published> {
  const { files, runner, options, event, job, log } = run
  const warnings: string[] = []
  const guarded = async <T>(what: string, publisher: () => Promise<T>): Promise<T | undefined> => {
    try {
      return await publisher()
    } catch (error) {
      const { message, remedy } = toProblem(error)
      warnings.push(run.secrets.redact(`${what} is missing. ${message} ${remedy}`.trim()))
      return undefined
    }
  }

  const hasNews = JUDGES.includes(result.command) && result.verdict !== 'skipped' && !options.dryRun
  const forge = hasNews && !run.cancellation.aborted ? run.publishingForge() : undefined
  const own = identify(options, job, event.commit, result.artifacts)
  const check =
    forge && options.checkRun && event.commit !== null
      ? await guarded('The check run', () => chooseCheckName(forge, result, own, options.commentKey))
      : undefined
  const { stem, qualifiers } = await chooseNames(run, result, own, check?.isPlain === false)
  // The alerts of a release that is scanned from a branch must not replace that branch's own.
  const isAside = job.analysed?.ref.startsWith('refs/heads/') && scansAnotherVersion(event, options)

  const folder = await guarded('The report folder', () => files.reportDir())
  const save = async (name: string, content: Iterable<string>): Promise<string> =>
    (folder && (await guarded(name, () => files.write(join(folder, name), content)))?.path) ?? ''
  const category = isAside ? [...qualifiers, 'release'] : qualifiers
  const sarif = renderSarif(result, category)
  // GitHub refuses a file without a run, and a partial one must not pass for the whole.
  const hasSarif = result.verdict !== 'error' && sarif.runs.length > 0
  const [first] = result.artifacts
  const outputs: Outputs = {
    verdict: result.verdict,
    'scan-status': result.scanStatus ?? '',
    version: first?.version ?? '',
    baseline: first?.baseline ?? '',
    'report-url': first?.reportUrl ?? '',
    sha256: first?.sha256 ?? '',
    'report-dir': folder ?? '',
    'result-file': await save(`${stem}.json`, resultJson(result)),
    'sarif-file': hasSarif ? await save(`${stem}.sarif`, jsonPieces(sarif)) : '',
  }
  await guarded('An output', () => Promise.resolve(runner.setOutputs(outputs)))
  await guarded('The job summary', async () => runner.writeSummary?.(renderMarkdown(result, SUMMARY_BYTES)))

  if (forge === null && (options.checkRun || options.uploadSarif)) {
    warnings.push('`check-run` and `upload-sarif` need `GITHUB_API_URL`, `GITHUB_REPOSITORY` and a GitHub token.')
  }
  if (!forge) return { outputs, warnings }

  const commenting = { event, own, onlyOnFailure: options.comment === 'on-failure' }
  await Promise.all([
    options.comment !== 'never' && guarded('The comment', () => publishComment(run, forge, commenting, result)),
    check &&
      guarded('The check run', () =>
        forge.createCheckRun(checkRunOf(result, check)).then(() => log.info('Created the check run.')),
      ),
    options.uploadSarif &&
      guarded('The code scanning upload', async () => {
        if (job.analysed === null)
          return log.info("The SARIF file is not uploaded: this run's ref does not last, as in a merge queue.")
        for (const part of renderSarifUploads(result, category))
          await forge.uploadSarif(JSON.stringify(part), job.analysed)
        if (sarif.runs.length > 0) log.info('Sent the findings to code scanning.')
      }),
  ])
  return { outputs, warnings }
}
