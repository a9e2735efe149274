import { GateError } from '../../core/errors.js'
import { orNull } from '../../core/lookup.js'
import { missingInputs } from '../../core/options/read.js'
import { submissionProblems, type SubmitResult } from '../../core/storage/submissions.js'
import { describeRef, isPreview, type VersionRef } from '../../core/versions/names.js'
import { newPackageWarning } from '../../core/versions/naming.js'
import { MAX_RESULT_BYTES } from '../../formats/result-file.js'
import type { LocalFile } from '../../ports/files.js'
import { InputCheck } from '../inputs.js'
import { advance, newItem, type Item } from '../item.js'
import { headGuard } from '../pull-request.js'
import { readResultFiles } from '../result-files.js'
import { endingOf, type Ending } from '../result.js'
import { pastOf, policyOf, Skip, type Run } from '../run.js'
import { versionTemplate } from '../store/targets.js'
import { openConclusion } from './conclude.js'

/** Analysis, judge and release, for the artifacts of any number of `submit` runs. */
export async function collect(run: Run): Promise<Ending> {
  const { options, event, portal } = run
  const check = new InputCheck(run)
  check.requirePortal()
  check.add(...missingInputs(run.inputs, 'from', 'expectedCount'))
  const files = await check.files('from', options.from)
  check.finish()

  const results = await readSubmissions(run, files)
  if (results.every(({ result }) => result.skippedFor === 'no-files'))
    throw new Skip({ level: 'notice', message: 'Nothing was scanned, since no `submit` found a file.' }, 'no-files')
  const submitted = results.flatMap(({ result }) => (result.skippedFor ? [] : result.artifacts))
  const unsent = results.filter(({ result }) => result.skippedFor === 'outage').map((each) => unsentItem(run, each))
  const policy = policyOf(run)
  const past = pastOf(run, policy)
  const [conclusion] = await Promise.all([
    openConclusion(run, past, policy(), submitted),
    headGuard(event, run)(),
    // After a dry `submit` a missing package is no fault, and a missing group looks the same.
    options.dryRun && portal.listProjects(),
  ])
  const packages = submitted.map((artifact) => artifact.package)

  // Only names, hashes and two inputs come from a result file. The verdict, the baseline and all addresses are our own.
  const found = submitted.map(({ file, sha256, size, project, package: name, version, upload, submission }) => {
    const ref = { project, package: name, version }
    const state = { ref, sha256, submission, isFresh: false }
    return advance(newItem({ ...ref, file, sha256, size, upload, submission }, state), async (_, notes) => {
      const listed = orNull(await portal.listVersions(ref))
      const listing = listed ?? []
      if (submission !== null && !listing.some((held) => held.name === version)) throw notStored(ref, listed !== null)
      if (upload === 'uploaded' && listing.length === 1) {
        const others = (await past.history.packages(project)).filter((held) => !packages.includes(held))
        const warning = newPackageWarning(ref, file, others, [name])
        if (warning) notes.warn(warning)
      }
      const { baseline, shown } = await past.baselines.find(ref, listing, notes)
      if (options.dryRun) notes.notice(`Would wait for ${describeRef(ref)}, and judge it.`)
      return { baseline, listing, shown: options.dryRun ? { ...shown, verdict: 'skipped' as const } : shown }
    })
  })
  if (options.dryRun) return endingOf([...(await Promise.all(found)), ...unsent])
  const judged = await Promise.all(found.map(async (item, index) => conclusion.judge(await item, index)))
  return conclusion.release([...judged, ...unsent])
}

/** Stands for all that a `submit` left unsent under `on-outage: skip`. */
function unsentItem(run: Run, { file, result }: SubmitResult): Item<never> {
  const { project = '', package: name = '', version = versionTemplate(run) ?? '' } = result.artifacts[0] ?? {}
  const message = `${file} did not submit its artifacts, because of an outage.`
  const error = { message, remedy: 'Run `submit` again, and then `collect`.', outage: true }
  return { result: newItem({ file, project, package: name, version, error }, null).result, state: null }
}

function notStored(ref: VersionRef, hasPackage: boolean): GateError {
  if (hasPackage && isPreview(ref.version)) {
    const message = `${describeRef(ref)} was deleted after \`submit\`: a full package evicts its finished previews, and \`cleanup\` those of closed pull requests.`
    return new GateError(message, 'Run `submit` again, and then `collect`.')
  }
  return new GateError(
    `${describeRef(ref)} is not in this group.`,
    'Give `submit` and `collect` the same Portal and group. If it was deleted, run `submit` again.',
  )
}

async function readSubmissions(run: Run, files: LocalFile[]): Promise<SubmitResult[]> {
  const { options, event } = run
  const { results, problems } = await readResultFiles(run.files, files, MAX_RESULT_BYTES)
  const terms = {
    expectedCount: options.expectedCount ?? 0,
    repository: event.repository,
    commit: event.commit,
    version: options.version?.includes('{version}') ? null : versionTemplate(run),
    project: options.project ?? null,
    dryRun: options.dryRun,
  }
  if (problems.length === 0) problems.push(...submissionProblems(results, terms))
  if (problems.length === 0) return results
  throw new GateError(
    problems.join('\n'),
    'Pass exactly one result file from each `submit` of this commit, give each `submit` its own `package`, and give `collect` their `version` and `tag`.',
  )
}
