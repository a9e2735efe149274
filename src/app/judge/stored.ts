import { Missing, present, UNNEEDED } from '../../core/gate/missing-reports.js'
import { needsFullReport } from '../../core/gate/policy.js'
import type { Reports, Terms } from '../../core/gate/reports.js'
import { orNull } from '../../core/lookup.js'
import { baselineDiff } from '../../core/model/analysis.js'
import { basePreviewOf, type RunEvent } from '../../core/model/event.js'
import type { Diff } from '../../core/model/report.js'
import type { Submission } from '../../core/model/result.js'
import type { Notes } from '../../core/notes.js'
import type { Options } from '../../core/options/read.js'
import { liftsOf, otherBaseWarning } from '../../core/versions/baseline.js'
import { isPreview, type VersionRef } from '../../core/versions/names.js'
import { isWithdrawn } from '../../core/versions/standing.js'
import type { StoredVersion } from '../../ports/portal.js'
import type { Downloader } from '../analysis/download.js'
import { loadEarlier, loadReports, orMissing, type Loaded } from '../analysis/load.js'
import type { Analysis } from '../analysis/wait.js'
import type { Inspector } from '../history/acceptance.js'
import type { ChosenBaseline } from '../history/baseline.js'
import type { Judge, Verdicted } from './index.js'

/** A version that the Portal has analysed, with what the store stage knew of its package. */
export interface Analysed {
  ref: VersionRef
  analysis: Analysis
  baseline: ChosenBaseline
  listing: StoredVersion[]
  submission: Submission | null
  /** This very run created the version, so its diff is with the baseline and nobody has turned it down. */
  isFresh: boolean
}

type Settings = Pick<Options, 'diffWith' | 'approveOnPass' | 'markReleased'>

/** Loads all that the verdict on a stored version rests on, and has it judged. */
export class StoredJudge {
  constructor(
    private readonly world: Downloader,
    private readonly judge: Judge,
    private readonly inspector: Inspector,
    private readonly event: RunEvent,
    private readonly settings: Settings,
  ) {}

  async run(
    analysed: Analysed,
    artifactFile: string,
    notes: Notes,
  ): Promise<Verdicted & Pick<Loaded, 'copies'> & { holdsPrivateKey: boolean | undefined }> {
    const { ref, analysis, baseline, listing, submission, isFresh } = analysed
    const { diffWith, approveOnPass, markReleased } = this.settings
    const [{ reports, copies }, standing] = await Promise.all([
      loadReports(
        this.world,
        ref,
        analysis,
        { ...baseline, wasCompared: isFresh && baseline.version !== null },
        notes,
        needsFullReport(this.judge.policy),
      ),
      isFresh ? null : this.world.portal.standing(ref).then(orNull),
    ])
    await this.checkBase(analysed, present(reports.diff), notes)
    const preview = basePreviewOf(this.event, ref.version)
    const isHeld = listing.some(({ name }) => name === preview)
    const isToBePromoted = (approveOnPass || markReleased) && !isPreview(ref.version)
    const terms: Terms = {
      subject: { package: ref.package, sha256: analysis.sha256 },
      lifts: liftsOf(baseline, isHeld),
      withdrawn: standing && isWithdrawn(standing) ? { approval: standing.approval, isToBePromoted } : undefined,
      diff: diffWith === 'required' ? 'required' : baseline.version === null ? 'unwanted' : 'wanted',
      wantsRepro: Boolean(submission?.reproSha256),
    }
    const base =
      preview === null ? UNNEEDED : await this.loadBase({ ...ref, version: preview }, isHeld, reports, terms, notes)
    const holdsPrivateKey = present(reports.report)?.holdsPrivateKey
    return { copies, holdsPrivateKey, ...(await this.judge.judge({ ...reports, base }, terms, artifactFile)) }
  }

  /** An earlier upload, by `submit` or by another run, chose the base of the diff. */
  private async checkBase(
    { ref, analysis, baseline, listing, isFresh }: Analysed,
    diff: Diff | null,
    notes: Notes,
  ): Promise<void> {
    const check = baselineDiff(analysis.checks)
    const names = [diff?.changes.from, check?.reference].filter(Boolean)
    const held = listing.find(({ name, id }) => names.includes(name) || names.includes(id))?.name
    const base = held ?? names[0] ?? null
    if (base === baseline.version || (isFresh && !diff?.changes.from) || (base === null && check)) return
    if (held) await this.inspector.assertBase(ref, baseline, held, listing)
    notes.warn(otherBaseWarning(ref, baseline, base))
  }

  /** The base branch's findings. Its running analysis is waited for only where they could turn the verdict. */
  private async loadBase(
    ref: VersionRef,
    isHeld: boolean,
    reports: Reports,
    terms: Terms,
    notes: Notes,
  ): Promise<NonNullable<Reports['base']>> {
    const own = present(reports.report)
    if (!own?.observations.length) return UNNEEDED
    const { findings } = this.judge.preview(reports, terms)
    const unexplained = findings.filter(
      ({ state, liftedBy }) => state === 'new' || (state === 'existing' && terms.lifts !== 'baseline' && !liftedBy),
    )
    const matters =
      this.judge.policy.onlyNew && unexplained.some(({ blocking, assessment }) => blocking && assessment !== 'malware')
    if (matters && !isHeld) {
      notes.notice(
        `The package has no ${ref.version}, so a finding that is already on the base branch counts as new. To get one, run this step on pushes to \`${this.event.base?.branch}\` too.`,
      )
    }
    if (!isHeld || unexplained.length === 0) return UNNEEDED
    const progress = await orMissing(this.world.portal.progress(ref).then(orNull))
    if (progress instanceof Missing) return matters ? progress : UNNEEDED
    if (progress?.state === 'failed') return new Missing('refused', `The analysis of ${ref.version} has failed.`)
    if (progress?.state !== 'done' && !matters) return UNNEEDED
    const report = await loadEarlier(this.world, ref, own.engine, notes)
    return report instanceof Missing ? report : { version: ref.version, report }
  }
}
