import { FormatError, GateError } from '../../core/errors.js'
import { legProblems, type Leg } from '../../core/storage/submissions.js'
import { describeRef } from '../../core/versions/names.js'
import { missingInputs } from '../../core/options/read.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { MAX_RESULT_BYTES, parseResultFile } from '../../formats/result-file.js'
import type { LocalFile } from '../../ports/files.js'
import { InputCheck } from '../inputs.js'
import { headGuard } from '../pull-request.js'
import { attempt, dryRun, newArtifact, notice, type Run } from '../run.js'
import { BaselineFinder } from '../scan/baseline.js'
import { conclude, prepareConclusion } from '../scan/conclude.js'
import type { Pending } from '../scan/examine.js'
import { versionTemplate } from '../targets.js'

/** The second half of a scan, for the artifacts of any number of `submit` runs. */
export async function collect(run: Run): Promise<ArtifactResult[]> {
  const check = new InputCheck(run)
  check.requirePortal()
  check.add(...missingInputs(run.inputs, 'from', 'expectedCount'))
  const files = await check.files('from', run.options.from)
  check.finish()

  // Only names and hashes are taken from a result file. The verdict, the baseline and all addresses are this run's own.
  const artifacts = (await readLegs(run, files))
    .flatMap(({ result }) => result.artifacts)
    .map(({ file, sha256, size, project, package: name, version, upload, submission }) =>
      newArtifact({ file, sha256, size, project, package: name, version, upload, submission }),
    )
  const [terms] = await Promise.all([
    prepareConclusion(run, artifacts),
    headGuard(run)(),
    // After a dry `submit` a missing package is no fault, and a missing group looks the same.
    run.options.dryRun && run.portal.listProjects(),
  ])

  const baselines = new BaselineFinder(run)
  const find = async (artifact: ArtifactResult): Promise<Pending> => {
    const ref = { project: artifact.project, package: artifact.package, version: artifact.version }
    const stored = (await run.portal.listVersions(ref)) ?? []
    if (artifact.submission !== null && !stored.some(({ name }) => name === ref.version)) {
      throw new GateError(
        `${describeRef(ref)} is not in this group.`,
        'Give `submit` and `collect` the same Portal and group.',
      )
    }
    return { ref, artifact, baseline: await baselines.choose(ref, stored, artifact) }
  }
  const items = artifacts.map((artifact) => ({ artifact, stored: attempt(artifact, () => find(artifact)) }))
  if (!run.options.dryRun) return conclude(run, terms, items).then(() => artifacts)

  for (const { artifact, stored } of items) {
    if ((await stored) === null) continue
    notice(artifact, `Would wait for ${describeRef(artifact)}, and judge it.`)
    artifact.verdict = 'skipped'
  }
  throw dryRun(artifacts)
}

async function readLegs(run: Run, files: LocalFile[]): Promise<Leg[]> {
  const { options, event } = run
  const legs: Leg[] = []
  const problems: string[] = []
  for (const { path, shownAs } of files) {
    try {
      const result = parseResultFile((await run.files.readSmall(path, MAX_RESULT_BYTES)) ?? new Uint8Array())
      if (result) legs.push({ file: shownAs, result })
    } catch (error) {
      if (!(error instanceof FormatError)) throw error
      problems.push(`${shownAs} is no usable result file. ${error.message}`)
    }
  }
  const terms = {
    expectedCount: options.expectedCount ?? 0,
    repository: event.repository,
    commit: event.commit,
    version: expectedVersion(run),
    project: options.project ?? null,
    dryRun: options.dryRun,
  }
  if (problems.length === 0) problems.push(...legProblems(legs, terms))
  if (problems.length === 0) return legs
  throw new GateError(
    problems.join('\n'),
    "Pass exactly one result file from each `submit` of this commit, give each leg its own `package`, and give `collect` the legs' `version` and `tag`.",
  )
}

/** On a branch the legs may have had a `tag` that this run lacks. Even so, no file may choose what gets promoted. */
function expectedVersion(run: Run): string | null {
  const { options, event, tag } = run
  if (options.version?.includes('{version}')) return null
  const isKnown = options.version !== undefined || tag !== null || event.pullRequest !== null
  return isKnown || options.approveOnPass || options.markReleased ? versionTemplate(run) : null
}
