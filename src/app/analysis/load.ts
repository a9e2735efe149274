import { GateError, Refusal, survivable } from '../../core/errors.js'
import { Missing, present, UNNEEDED } from '../../core/gate/missing-reports.js'
import type { Digest, Reports } from '../../core/gate/reports.js'
import { baselineDiff, listsRisks, type Checks } from '../../core/model/analysis.js'
import type { VersionRef } from '../../core/versions/names.js'
import type { Notes } from '../notes.js'
import { fetchDiff, fetchDigest, type Downloader } from './download.js'
import { rescan } from './lag.js'
import { awaitAnalysis, VersionLost, type Analysis } from './wait.js'

export interface Loaded {
  reports: Reports
  /** The scratch copies, from which the evidence is saved. */
  copies: { json: string | undefined; diff: string | undefined }
}

/** Fetches those reports that can change the verdict or add a finding. Exports are limited to 30 a minute. */
export async function loadReports(
  world: Downloader,
  ref: VersionRef,
  { checks, sha256 }: Analysis,
  baseline: { version: string | null; checks: Checks | null },
  notes: Notes,
): Promise<Loaded> {
  const hasFindings = (of: Checks | null): boolean => of === null || listsRisks(of.assessments) || of.artifact.malicious
  const needsReport = hasFindings(checks) || (baseline.version !== null && hasFindings(baseline.checks))
  const needsDiff = baselineDiff(checks) !== undefined || baseline.version !== null
  const [full, changes] = await Promise.all([
    needsReport ? orMissing(fetchDigest(world, ref, sha256, 'subject')) : UNNEEDED,
    needsDiff ? orMissing(fetchDiff(world, ref, sha256).then((found) => found ?? UNNEEDED)) : UNNEEDED,
  ])
  const report = full instanceof Missing ? full : full.value
  const earlier =
    report instanceof Missing || baseline.version === null
      ? UNNEEDED
      : await orMissing(comparableDigest(world, { ...ref, version: baseline.version }, report.engine, notes))
  return {
    reports: { checks, report, baseline: earlier, diff: changes instanceof Missing ? changes : changes.value },
    copies: { json: present(full)?.path, diff: present(changes)?.path },
  }
}

export async function orMissing<T>(work: Promise<T>): Promise<T | Missing> {
  try {
    return await work
  } catch (error) {
    if (error instanceof VersionLost) throw error
    return new Missing(
      error instanceof Refusal && error.reason !== 'rate-limit' ? 'refused' : 'outage',
      survivable(error),
    )
  }
}

/** The baseline's report from the same engine and catalogue as ours, if the service can make one. */
async function comparableDigest(world: Downloader, ref: VersionRef, engine: string, notes: Notes): Promise<Digest> {
  const fetch = async (): Promise<Digest> => {
    const { value, path } = await fetchDigest(world, ref, null, 'baseline')
    await world.files.remove(path)
    return value
  }
  const stored = await fetch()
  if (stored.engine === engine) return stored

  world.log.info(`The baseline ${ref.version} was analysed by another engine or catalogue. Asking for its free rescan.`)
  const before = await world.portal.progress(ref)
  if (await rescan(world, ref, before)) {
    await awaitAnalysis(world, ref, { sha256: null, previousTimestamp: before?.timestamp ?? null }).catch(
      (error: unknown) => {
        throw error instanceof VersionLost ? new GateError(error.message) : error
      },
    )
  }
  const rescanned = await fetch()
  if (rescanned.engine !== engine) {
    notes.notice('The baseline was analysed by another engine or catalogue, so some old findings may show as new.')
  }
  return rescanned
}
