import { join } from 'node:path'
import { toProblem } from '../../core/errors.js'
import { shortHash } from '../../core/hash.js'
import { OPTIONS, type Outputs } from '../../core/options/table.js'
import type { Command, Result } from '../../core/model/result.js'
import { jsonPieces } from '../../formats/json-pieces.js'
import { SUMMARY_BYTES } from '../../render/limits.js'
import { renderMarkdown } from '../../render/markdown.js'
import { renderSarif } from '../../render/sarif.js'
import { resultJson } from '../result.js'
import type { Run } from '../run.js'
import { publishCheckRun, publishSarif } from './checks.js'
import { publishComment } from './comment.js'

export interface Published {
  outputs: Outputs
  /** One for each publisher that failed. */
  warnings: string[]
}

const JUDGES: readonly Command[] = OPTIONS.comment.for

/** Sends one result to every surface. A publisher that fails changes neither the verdict nor the others. */
export async function publish(run: Run, result: Result): Promise<Published> {
  const { files, runner, options } = run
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

  // Runs that share a `report-dir`, such as the legs of a matrix, must not overwrite each other's result.
  const stem = `result-${shortHash(8, result.command, ...result.artifacts.map((each) => `${each.project}/${each.package}`))}`
  const folder = await guarded('The report folder', () => files.reportDir())
  const save = async (name: string, content: Iterable<string>): Promise<string> =>
    (folder && (await guarded(name, () => files.write(join(folder, name), content)))?.path) ?? ''
  const sarif = renderSarif(result)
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
    'sarif-file': await save(`${stem}.sarif`, jsonPieces(sarif)),
  }
  await guarded('An output', () => Promise.resolve(runner.setOutputs(outputs)))
  await guarded('The job summary', async () => runner.writeSummary?.(renderMarkdown(result, SUMMARY_BYTES)))

  const hasNews = JUDGES.includes(result.command) && result.verdict !== 'skipped' && !options.dryRun
  const forge = hasNews && !run.cancellation.aborted ? run.publishingForge() : undefined
  if (forge === null && (options.checkRun || options.uploadSarif)) {
    warnings.push('`check-run` and `upload-sarif` need `GITHUB_API_URL`, `GITHUB_REPOSITORY` and a GitHub token.')
  }
  if (forge) {
    await Promise.all([
      guarded('The comment', () => publishComment(run, forge, result)),
      guarded('The check run', () => publishCheckRun(run, forge, result)),
      guarded('The code scanning upload', () => publishSarif(run, forge, sarif)),
    ])
  }
  return { outputs, warnings }
}
