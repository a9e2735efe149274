import { dayOf } from '../../core/dates.js'
import { judgeDependencies } from '../../core/dependencies/judge.js'
import { GateError, toProblem } from '../../core/errors.js'
import { mightHavePassed, Missing, present, UNNEEDED } from '../../core/gate/missing-reports.js'
import { needsFullReport, type Policy, type UsedWaivers } from '../../core/gate/policy.js'
import { digestOf, judgeReports, type Digest } from '../../core/gate/reports.js'
import type { Judgement } from '../../core/gate/verdict.js'
import { waiverNotes } from '../../core/gate/waiver-notes.js'
import { required } from '../../core/lookup.js'
import type { Finding } from '../../core/model/finding.js'
import type { Report } from '../../core/model/report.js'
import type { ArtifactResult, Problem } from '../../core/model/result.js'
import { withListed } from '../../core/monitor/listed.js'
import { withLookUp } from '../../core/monitor/merge.js'
import { isDismissed, packagesIn, type Packages } from '../../core/monitor/packages.js'
import type { Notes } from '../../core/notes.js'
import type { VersionRef } from '../../core/versions/names.js'
import type { World } from '../../ports/world.js'
import { fetchFromReport, type Downloader } from '../analysis/download.js'
import { hasFindings, orMissing } from '../analysis/load.js'
import type { Analysis } from '../analysis/wait.js'
import type { ReleaseHistory } from '../history/releases.js'
import type { Shown } from '../item.js'
import { judgeWithAliases } from '../judge/aliases.js'
import { listedFindings } from './attached-result.js'
import type { Answers } from './look-up.js'

export interface Release {
  ref: VersionRef
  analysis: Analysis
  /** Why it has not been read in full. */
  doubts: Problem[]
}

/** What a release's first verdict leaves for its second. The report itself is let go. */
export interface Watched {
  /** Null where they were not wanted, or the report could not be read. */
  packages: Packages | null
  /** Undefined until the attached result is needed. */
  listed: Finding[] | Error | undefined
  usedWaivers: UsedWaivers[]
  doubts: Problem[]
}

interface Contents {
  digest: Digest
  packages: Packages
}

type Revise = (findings: readonly Finding[]) => Finding[]

/** The judge stage for a shipped release. Its attached result stands where a scan has its baseline. */
export class ReleaseJudge {
  readonly today: string

  constructor(
    private readonly world: Downloader & Pick<World, 'forge'>,
    private readonly history: ReleaseHistory,
    private readonly policy: Policy,
  ) {
    this.today = dayOf(world.clock.now())
  }

  /** It takes one export at most. The diff report is about what the release changed, which was judged at the time. */
  async byAnalysis(release: Release, wantsPackages: boolean, notes: Notes): Promise<Watched & Shown> {
    const { checks, sha256 } = release.analysis
    const isNeeded = wantsPackages || hasFindings(checks) || needsFullReport(this.policy)
    const contents = isNeeded ? await orMissing(this.read(release)) : UNNEEDED
    const report = contents instanceof Missing ? contents : contents.digest
    const reports = { checks, report, baseline: UNNEEDED, diff: UNNEEDED }
    const subject = { package: release.ref.package, sha256 }
    const { judged, listed } = await this.judge(release, undefined, notes, (policy, revise) =>
      judgeReports(
        reports,
        { subject, lifts: 'baseline', diff: 'unwanted', wantsRepro: false, revise },
        policy,
        this.today,
      ),
    )
    const { usedWaivers, ...shown } = judged
    const packages = wantsPackages ? (present(contents)?.packages ?? null) : null
    const flaw = packages ? packages.lacks && `incomplete: it lacks ${packages.lacks}` : wantsPackages && 'missing'
    const message = `Not all packages of ${release.ref.version} could be looked up, since its full report is ${flaw}.`
    const doubts = [...release.doubts, ...(flaw ? [{ message, remedy: 'Run again.' }] : [])]
    return { packages, listed, usedWaivers: [usedWaivers], doubts, shown }
  }

  /** The dependency gate, for the release's packages. */
  async byCatalogue(
    release: Release & Watched,
    { checked, gaps, doubt }: Answers,
    notes: Notes,
    result: ArtifactResult,
  ): Promise<Pick<Watched, 'usedWaivers' | 'doubts'> & Shown> {
    const subject = { package: release.ref.package, sha256: release.analysis.sha256 }
    const isOpen = (finding: Finding): boolean => !isDismissed(finding, release.packages)
    const { judged } = await this.judge(release, release.listed, notes, (policy, revise) =>
      judgeDependencies(checked, gaps, policy, this.today, {
        subject,
        lifts: 'baseline',
        revise: (findings) => revise(findings.filter(isOpen).map((each) => ({ ...each, lookedUp: true }))),
      }),
    )
    const isFresh = ({ message }: { message: string }): boolean =>
      !result.notes.some((each) => each.message === message)
    const shown = { ...withLookUp(result, judged), notes: judged.notes.filter(isFresh) }
    if (judged.error && !shown.error) notes.warn(`The look-up gave no verdict. ${judged.error.message}`)
    const doubts = [...release.doubts, ...(doubt ? [doubt] : [])]
    return { usedWaivers: [...release.usedWaivers, judged.usedWaivers], doubts, shown }
  }

  private async read({ ref, analysis }: Release): Promise<Contents> {
    const keep = (report: Report): Contents => ({ digest: digestOf(report, 'baseline'), packages: packagesIn(report) })
    const { value, path } = required(await fetchFromReport(this.world, ref, analysis.sha256, keep, analysis.supersedes))
    await this.world.files.remove(path)
    return value
  }

  /** The attached result is read only where it could lift something. */
  private async judge<Judged extends Judgement>(
    { ref, analysis }: Release,
    known: Watched['listed'],
    notes: Notes,
    decide: (policy: Policy, revise: Revise) => Judged,
  ): Promise<{ judged: Judged; listed: Watched['listed'] }> {
    const { forge } = this.world
    const isLiftable = ({ blocking, assessment }: Finding): boolean => blocking && assessment !== 'malware'
    const matters = this.policy.onlyNew && decide(this.policy, (findings) => [...findings]).findings.some(isLiftable)
    const listed =
      known ??
      (matters
        ? await listedFindings(forge, this.history, ref, analysis.sha256, notes).catch((error: unknown) => {
            if (error instanceof GateError) return error
            throw error
          })
        : undefined)
    const judged = await judgeWithAliases(forge, this.policy, (policy) =>
      decide(policy, (findings) => withListed(findings, Array.isArray(listed) ? listed : [])),
    )
    judged.notes.push(...waiverNotes([...judged.usedWaivers.keys()], null, this.today))
    if (!matters || !(listed instanceof Error)) return { judged, listed }

    const { message: cause, remedy } = toProblem(listed)
    const message = `The result file of ${ref.version} could not be read, so it is unknown what \`only-new\` lifts. ${cause}`
    if (mightHavePassed(judged.blocks, { onlyNew: true, waivers: false }))
      return { judged: { ...judged, error: judged.error ?? { message, remedy } }, listed }
    notes.warn(`${message} ${remedy}`.trim())
    return { judged, listed }
  }
}
