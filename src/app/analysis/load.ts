import { GateError, Refusal, survivable } from '../../core/errors.js'
import { Missing, present, UNNEEDED } from '../../core/gate/missing-reports.js'
import { digestOf, type Digest, type Reports } from '../../core/gate/reports.js'
import { isAbsent, orNull, required, type Lookup } from '../../core/lookup.js'
import { baselineDiff, listsRisks, type Checks } from '../../core/model/analysis.js'
import type { Diff } from '../../core/model/report.js'
import type { Notes } from '../../core/notes.js'
import { MAX_DOUBTS, pollIntervalMs } from '../../core/storage/freshness.js'
import { describeRef, type VersionRef } from '../../core/versions/names.js'
import { readFullReport } from '../../formats/full-report.js'
import { fetchDiff, fetchDigest, type Downloader, type Fetched } from './download.js'
import { rescan } from './lag.js'
import { awaitAnalysis, confirmOurs, VersionLost, type Analysis } from './wait.js'

export interface Loaded<Among extends keyof Reports = keyof Reports> {
  reports: Pick<Reports, Among>
  /** The scratch copies, from which the evidence is saved. */
  copies: { json: string | undefined; diff: string | undefined }
}

interface Earlier {
  version: string | null
  checks: Checks | null
  copy?: string | undefined
  /** This run asked for the diff with it, so there is one, whatever the checks list. */
  wasCompared: boolean
}

export function hasFindings(checks: Checks | null): boolean {
  return checks === null || listsRisks(checks.assessments) || checks.artifact.malicious
}

/** Fetches the reports that the checks call for, and those in `also`. Exports are limited to 30 a minute. */
export async function loadOwnReports(
  world: Downloader,
  ref: VersionRef,
  { checks, sha256, supersedes }: Pick<Analysis, 'checks' | 'supersedes'> & { sha256: string | null },
  also: { report?: boolean; diff?: boolean; wasCompared?: boolean },
): Promise<Loaded<'checks' | 'report' | 'diff'>> {
  const isCompared = baselineDiff(checks) !== undefined || also.wasCompared === true
  /** A report that has to exist is asked for again. A deleted version has none either, and is told apart. */
  const fetchOwn = async <T>(fetch: () => Promise<Lookup<T>>, mustExist: boolean): Promise<Lookup<T>> => {
    for (let tries = 1; ; tries++) {
      const found = await fetch()
      if (!isAbsent(found)) return found
      await confirmOurs(world, ref, sha256)
      if (!mustExist || tries >= MAX_DOUBTS) return found
      await world.clock.sleep((tries - 1) * 500, world.deadline.signal)
    }
  }
  const loadDiff = async (): Promise<Fetched<Diff> | Missing> => {
    const found = await fetchOwn(() => fetchDiff(world, ref, sha256), isCompared)
    if (!isAbsent(found)) return found
    return isCompared ? new Missing('refused', 'The version has a diff, but the Portal has no report of it.') : UNNEEDED
  }
  const loadFull = async (): Promise<Fetched<Digest>> =>
    required(await fetchOwn(() => fetchDigest(world, ref, sha256, 'subject', supersedes), true))
  const [full, changes] = await Promise.all([
    also.report || hasFindings(checks) ? orMissing(loadFull()) : UNNEEDED,
    also.diff || isCompared ? orMissing(loadDiff()) : UNNEEDED,
  ])
  return {
    reports: {
      checks,
      report: full instanceof Missing ? full : full.value,
      diff: changes instanceof Missing ? changes : changes.value,
    },
    copies: { json: present(full)?.path, diff: present(changes)?.path },
  }
}

/** A version's own reports, and the baseline's where there are findings to compare. */
export async function loadReports(
  world: Downloader,
  ref: VersionRef,
  analysis: Analysis,
  baseline: Earlier,
  notes: Notes,
  needsReport: boolean,
): Promise<Loaded> {
  const { version } = baseline
  const { reports, copies } = await loadOwnReports(world, ref, analysis, {
    report: needsReport || (version !== null && hasFindings(baseline.checks)),
    diff: version !== null,
    wasCompared: baseline.wasCompared,
  })
  const own = present(reports.report)
  if (own === null || version === null) return { reports: { ...reports, baseline: UNNEEDED }, copies }
  const earlier =
    (await readCopy(world, { ...ref, version }, baseline, own.engine)) ??
    (await loadEarlier(world, { ...ref, version }, own.engine, notes))
  return { reports: { ...reports, baseline: earlier }, copies }
}

/** The report that was read when the baseline was chosen, unless our upload has made the service rescan it since. */
async function readCopy(
  { portal, files }: Downloader,
  ref: VersionRef,
  { checks, copy }: Earlier,
  engine: string,
): Promise<Digest | null> {
  if (copy === undefined || !checks?.timestamp) return null
  const progress = present(await orMissing(portal.progress(ref).then(orNull)))
  if (progress?.state !== 'done' || progress.timestamp !== checks.timestamp) return null
  const digest = digestOf(await readFullReport(files.read(copy, 'parsing')), 'baseline')
  return digest.engine === engine ? digest : null
}

/** The findings of a version to compare with. If it was deleted just now, another run would not need it. */
export async function loadEarlier(
  world: Downloader,
  ref: VersionRef,
  engine: string,
  notes: Notes,
): Promise<Digest | Missing> {
  const found = orNull(await orMissing(comparableDigest(world, ref, engine, notes)))
  return found ?? new Missing('outage', `${describeRef(ref)} has been deleted.`)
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

/** A report from the same engine and catalogue as ours, if the service can make one. */
async function comparableDigest(
  world: Downloader,
  ref: VersionRef,
  engine: string,
  notes: Notes,
): Promise<Lookup<Digest>> {
  const fetch = async (): Promise<Lookup<Digest>> => {
    const found = await fetchDigest(world, ref, null, 'baseline')
    if (isAbsent(found)) return found
    await world.files.remove(found.path)
    return found.value
  }
  const lags = async (report: Lookup<Digest>): Promise<boolean> =>
    !isAbsent(report) &&
    report.engine !== engine &&
    (orNull(await world.portal.progress(ref))?.timestamp ?? 0) > (report.timestamp ?? Infinity)
  const stored = await fetch()
  if (isAbsent(stored) || stored.engine === engine) return stored

  world.log.info(`${ref.version} was analysed by another engine or catalogue. Asking for its free rescan.`)
  const before = orNull(await world.portal.progress(ref))
  if (await rescan(world, ref, before)) {
    const sha256 = before?.sha256 ?? null
    await awaitAnalysis(world, ref, {
      sha256,
      previousSha256: sha256,
      previousTimestamp: before?.timestamp ?? null,
    }).catch((error: unknown) => {
      throw error instanceof VersionLost ? new GateError(error.message) : error
    })
  }
  let rescanned = await fetch()
  // The report can lag behind the status.
  for (let doubts = 1; doubts < MAX_DOUBTS && (await lags(rescanned)); doubts++) {
    await world.poller.turn(pollIntervalMs(0))
    rescanned = await fetch()
  }
  if (!isAbsent(rescanned) && rescanned.engine !== engine) {
    notes.notice(`${ref.version} was analysed by another engine or catalogue, so some old findings may show as new.`)
  }
  return rescanned
}
