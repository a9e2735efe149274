import { baselineDiff, listsRisks, type Checks } from '../../core/model/analysis.js'
import { momentOrNull } from '../../core/dates.js'
import { GateError } from '../../core/errors.js'
import type { Expectation } from '../../core/storage/freshness.js'
import { assess, type Digest } from '../../core/gate/assess.js'
import type { Policy, Waiver } from '../../core/gate/policy.js'
import type { VersionRef } from '../../core/versions/names.js'
import type { Diff } from '../../core/model/report.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { notice, today, warn, type Run } from '../run.js'
import type { ChosenBaseline } from './baseline.js'
import { fetchDiff, fetchDigest, type Fetched } from './fetch.js'
import { Missing, orMissing, valueOf, withoutDiff, withoutFindings } from './missing.js'
import { awaitAnalysis, awaitChecks, VersionLost, type Analysis } from './wait.js'

/** An artifact that the Portal holds, and that waits for its verdict. */
export interface Pending {
  ref: VersionRef
  artifact: ArtifactResult
  baseline: ChosenBaseline
}

export interface Examined extends Pending {
  checks: Checks
  /** Null where the verdict did not need it, or it could not be had. */
  report: Fetched<Pick<Digest, 'holdsPrivateKey'>> | null
  diffPath: string | null
  usedWaivers: ReadonlySet<Waiver>
}

export function awaitVerdict(run: Run, { ref, artifact: { sha256, submission } }: Pending): Promise<Analysis> {
  const { previousSha256 = null, previousTimestamp, reproSha256 = null, previousReproSha256 = null } = submission ?? {}
  const first: Expectation = { sha256, previousSha256, previousTimestamp: momentOrNull(previousTimestamp) }
  const second = { sha256: reproSha256, previousSha256: previousReproSha256, previousTimestamp: null }
  return awaitChecks(run, ref, first, reproSha256 === null ? null : second)
}

/** Fetches the reports that the result needs, and judges the artifact. */
export async function examine(run: Run, pending: Pending, analysis: Analysis, policy: Policy): Promise<Examined> {
  const { ref, artifact, baseline } = pending
  const { checks, sha256, reportUrl } = analysis
  Object.assign(artifact, { sha256, reportUrl, size: artifact.size ?? checks.artifact.size })

  const hasFindings = (of: Checks | null): boolean => of === null || listsRisks(of.assessments) || of.artifact.malicious
  const needsReports = hasFindings(checks) || (baseline.version !== null && hasFindings(baseline.checks))
  const needsDiff = baselineDiff(checks) !== undefined || baseline.version !== null
  const [report, diff] = await Promise.all([
    needsReports ? orMissing(fetchDigest(run, ref, sha256, 'subject')) : null,
    needsDiff ? orMissing(fetchDiff(run, ref, sha256)) : null,
  ])
  const digest = valueOf(report)
  const earlier =
    digest && baseline.version !== null ? await orMissing(baselineDigest(run, pending, digest.value)) : null
  if (report instanceof Missing) warn(artifact, `The findings are unknown, so nothing is lifted. ${report.cause}`)
  if (earlier instanceof Missing) {
    warn(
      artifact,
      `The baseline's findings are unknown, so all count as new and \`only-new\` lifts nothing. ${earlier.cause}`,
    )
  }

  const reports = {
    checks,
    report: digest?.value ?? null,
    baseline: valueOf(earlier),
    diff: valueOf(diff)?.value ?? null,
  }
  const { usedWaivers, notes, ...assessed } = assess(
    reports,
    {
      subject: { package: ref.package, sha256 },
      findingsComplete: !(report instanceof Missing),
      baselineLifts: baseline.lifts,
      diff: run.options.diffWith === 'required' ? 'required' : baseline.version === null ? 'unwanted' : 'wanted',
      wantsRepro: Boolean(artifact.submission?.reproSha256),
    },
    policy,
    today(run),
  )
  Object.assign(artifact, assessed)
  artifact.notes.push(...notes)
  noteOtherBase(pending, checks, reports.diff)
  if (diff instanceof Missing) withoutDiff(artifact, diff.cause, policy)
  const onlyNew = policy.onlyNew && baseline.lifts
  if (report instanceof Missing) withoutFindings(artifact, report, { onlyNew, waivers: policy.waivers.length > 0 })
  if (earlier instanceof Missing) withoutFindings(artifact, earlier, { onlyNew, waivers: false })
  const kept = digest && { path: digest.path, value: { holdsPrivateKey: digest.value.holdsPrivateKey } }
  return { ...pending, checks, report: kept, diffPath: valueOf(diff)?.path ?? null, usedWaivers }
}

/** The baseline's report from the same engine and catalogue as ours, if the service can make one. */
async function baselineDigest(run: Run, { ref: own, baseline, artifact }: Pending, ours: Digest): Promise<Digest> {
  const ref = { ...own, version: baseline.version ?? '' }
  const fetch = async (): Promise<Digest> => {
    const { value, path } = await fetchDigest(run, ref, null, 'baseline')
    await run.files.remove(path)
    return value
  }
  const stored = await fetch()
  if (stored.engine === ours.engine) return stored

  run.log.info(`The baseline ${ref.version} was analysed by another engine or catalogue. Asking for its free rescan.`)
  const before = await run.portal.progress(ref)
  if (await run.portal.rescan(ref, async () => (await run.portal.progress(ref))?.state === 'running')) {
    const expectation = { sha256: null, previousSha256: null, previousTimestamp: before?.timestamp ?? null }
    await awaitAnalysis(run, ref, expectation).catch((error: unknown) => {
      throw error instanceof VersionLost ? new GateError(error.message) : error
    })
  }
  const rescanned = await fetch()
  if (rescanned.engine !== ours.engine) {
    notice(artifact, 'The baseline was analysed by another engine or catalogue, so some old findings may show as new.')
  }
  return rescanned
}

/** A version is compared when it is uploaded, so one that was stored earlier can have another base. */
function noteOtherBase({ artifact, baseline }: Pending, checks: Checks, diff: Diff | null): void {
  const check = baselineDiff(checks)
  const base = diff?.changes.from || check?.reference
  const isOurs = [diff?.changes.from, check?.reference].some(
    (name) => name && [baseline.version, baseline.id].includes(name),
  )
  const isEarlier = artifact.upload === 'reused' || artifact.upload === null || Boolean(diff?.changes.from)
  if (isOurs || !isEarlier) return
  const wanted =
    baseline.version === null ? 'though there is no baseline now' : `not with the baseline ${baseline.version}`
  if (base) warn(artifact, `The stored version was diffed with ${base}, ${wanted}.`)
  else if (baseline.version !== null && !check)
    warn(artifact, `The stored version was diffed with no version, ${wanted}.`)
}
