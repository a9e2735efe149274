import pLimit from 'p-limit'
import { joinNearMisses, noFindings, type Findings, type Hit, type Unread } from '../../core/affected/answer.js'
import { matchArtifact, matchReport, type Match } from '../../core/affected/match.js'
import type { Query } from '../../core/affected/queries.js'
import { timeOf } from '../../core/dates.js'
import { GateError, refusalReason, toProblem } from '../../core/errors.js'
import { unlistedIn } from '../../core/findings/inventory.js'
import { required } from '../../core/lookup.js'
import type { Progress } from '../../core/model/analysis.js'
import { isPreview, type PackageRef, type VersionRef } from '../../core/versions/names.js'
import { nearestName } from '../../core/versions/nearest-name.js'
import type { Standing } from '../../core/versions/standing.js'
import { fetchFromReport, type Downloader } from '../analysis/download.js'

/** Enough to use the limit of exports. Each holds a report in memory. */
const AT_ONCE = 4
/** A rescan that starts between the status and the export is waited for this long. */
const RESCAN_PATIENCE_MS = 120_000
/** After so many releases or lists in a row, the Portal is taken to be out of reach. */
const MAX_OUTAGES = 8

/** An empty list narrows nothing. */
export interface Scope {
  projects: readonly string[]
  packages: readonly string[]
  previews: boolean
}

export interface Searcher extends Downloader {
  standing(ref: VersionRef): Promise<Standing | null>
  /** Called once all packages are listed, and after each release from then on. */
  onProgress(done: number, findings: Findings): void
  onHit(hit: Hit): void
}

/** Reads the full report of every release in scope. Whatever stops it from reading one ends up in `unread`. */
export class Search {
  private readonly findings: Findings = noFindings()
  private outages = 0

  constructor(
    private readonly world: Searcher,
    private readonly queries: readonly Query[],
  ) {}

  /** Each package's newest release comes first, then each one's second, and previews last. */
  async run(scope: Scope): Promise<Findings> {
    const packages = await this.listPackages(scope)
    const reading = pLimit(AT_ONCE)
    const work: Promise<void>[] = []
    const later: { ref: VersionRef; rank: number }[] = []
    let [done, isListed] = [0, false]
    const start = (ref: VersionRef): void => {
      const read = async (): Promise<void> => {
        await this.attempt(ref, () => this.read(ref))
        done++
        if (isListed) this.world.onProgress(done, this.findings)
      }
      work.push(reading(read))
    }
    // Exports are the scarce thing, so they start while a large group is still being listed.
    await pLimit(AT_ONCE).map(packages, async (ref) => {
      const versions = await this.attempt(ref, () => this.listVersions(ref, scope))
      for (const [rank, each] of (versions ?? []).entries()) {
        if (rank === 0 && !isPreview(each.version)) start(each)
        else later.push({ ref: each, rank })
      }
    })
    isListed = true
    this.world.onProgress(done, this.findings)
    for (const { ref } of later.sort((a, b) => previewsLast(a.ref, b.ref) || a.rank - b.rank)) start(ref)
    await Promise.all(work)
    return this.findings
  }

  private async listPackages({ projects, packages }: Scope): Promise<PackageRef[]> {
    const { portal } = this.world
    const lists = await pLimit(AT_ONCE).map(
      chosen('project', projects, await portal.listProjects()),
      async (project) => {
        const names = await this.attempt({ project }, async () => required(await portal.listPackages(project)))
        return (names ?? []).map((name) => ({ project, package: name }))
      },
    )
    const all = lists.flat()
    // A name that is missing may be in a project that could not be listed.
    if (this.findings.unread.length === 0)
      chosen(
        'package',
        packages,
        all.map((ref) => ref.package),
      )
    return all.filter((ref) => packages.length === 0 || packages.includes(ref.package))
  }

  private async listVersions(ref: PackageRef, { previews }: Scope): Promise<VersionRef[]> {
    const stored = required(await this.world.portal.listVersions(ref)).map(({ name }) => ({ ...ref, version: name }))
    const wanted = stored.filter(({ version }) => previews || !isPreview(version))
    this.outages = 0
    this.findings.counts.listed += wanted.length
    this.findings.counts.previewsLeftOut += stored.length - wanted.length
    return wanted.sort(previewsLast)
  }

  private async read(ref: VersionRef): Promise<void> {
    // The status costs no export, and tells a failed analysis from a running one.
    const progress = required(await this.world.portal.progress(ref))
    this.outages = 0
    let matches = matchArtifact(progress.sha256, this.queries)
    try {
      if (progress.state === 'failed') throw new GateError('Its analysis failed.')
      if (progress.state === 'running') throw new GateError('Its analysis is still running.')
      const report = await this.readReport(ref, progress)
      matches = report.matches
      if (report.lacks) throw new GateError(`Its report is incomplete: it lacks ${report.lacks}.`)
      this.findings.counts.read++
    } finally {
      if (matches.length > 0) await this.addHit(ref, progress, matches)
    }
  }

  private async readReport(ref: VersionRef, progress: Progress): Promise<{ matches: Match[]; lacks: string | null }> {
    const { world, findings } = this
    const deadline = { ...world.deadline, at: Math.min(world.deadline.at, world.clock.now() + RESCAN_PATIENCE_MS) }
    const { value, path } = required(
      await fetchFromReport({ ...world, deadline }, ref, progress.sha256, (report) => ({
        ...matchReport(report, this.queries),
        // A report lists at least the artifact itself.
        lacks: report.files.size === 0 ? 'files' : unlistedIn(report),
        unexamined: report.unexamined,
        timestamp: report.timestamp,
      })),
    )
    await world.files.remove(path)
    findings.nearMisses = joinNearMisses([...findings.nearMisses, ...value.nearMisses])
    if (value.unexamined) findings.unexamined.push({ ...ref, ...value.unexamined })
    const time = timeOf(progress.timestamp ?? value.timestamp)
    if (time !== null) {
      const { oldest = time, newest = time } = findings.analyses ?? {}
      findings.analyses = { oldest: time < oldest ? time : oldest, newest: time > newest ? time : newest }
    }
    return value
  }

  private async addHit(ref: VersionRef, { sha256, timestamp, reportUrl }: Progress, matches: Match[]): Promise<void> {
    const known = await this.attempt(ref, () => this.world.standing(ref), 'Its standing is unknown. ')
    const { released = false, approval = 'pending', isAutomatic = false, published = null } = known ?? {}
    const standing = known && { released, approval, isAutomatic, published }
    const hit = { ...ref, sha256, analysed: timeOf(timestamp), reportUrl, standing, matches }
    this.findings.hits.push(hit)
    this.world.onHit(hit)
  }

  /** Null when the work fails, or cannot be started any more. Then `subject` is unread. */
  private async attempt<T>(subject: Omit<Unread, 'reason'>, work: () => Promise<T>, prefix = ''): Promise<T | null> {
    try {
      this.world.deadline.signal.throwIfAborted()
      if (this.outages >= MAX_OUTAGES) throw new GateError('It was not tried, since the Portal kept failing.')
      return await work()
    } catch (error) {
      const { message, remedy, outage } = toProblem(error)
      if (outage || refusalReason(error) === 'bad-token') this.outages++
      this.findings.unread.push({ ...subject, reason: `${prefix}${message} ${remedy}`.trim() })
      return null
    }
  }
}

/** The wanted names, or all. One that is not held would look like a clean bill, so it is an error. */
function chosen(kind: string, wanted: readonly string[], held: readonly string[]): readonly string[] {
  const missing = wanted.find((name) => !held.includes(name))
  if (missing === undefined) return wanted.length > 0 ? [...new Set(wanted)] : held
  const nearest = nearestName(missing, held)
  throw new GateError(`There is no ${kind} "${missing}" to search.`, nearest ? `The nearest name is "${nearest}".` : '')
}

function previewsLast(a: VersionRef, b: VersionRef): number {
  return Number(isPreview(a.version)) - Number(isPreview(b.version))
}
