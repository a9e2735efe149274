import pLimit from 'p-limit'
import { present } from '../../core/gate/missing-reports.js'
import type { Terms } from '../../core/gate/reports.js'
import { baselineDiff } from '../../core/model/analysis.js'
import type { Submission } from '../../core/model/result.js'
import { evidenceNames } from '../../core/publishing/evidence-names.js'
import { otherBaseWarning } from '../../core/versions/baseline.js'
import { isPreview, type VersionRef } from '../../core/versions/names.js'
import { loadReports } from '../analysis/load.js'
import { awaitChecks } from '../analysis/wait.js'
import { advance, type Item } from '../item.js'
import { Judge, type Verdicted } from '../judge/index.js'
import { loadPolicy } from '../judge/policy.js'
import { reasonOf } from '../release/approval.js'
import { findDestination, type Releasable } from '../release/attach.js'
import { EvidenceSaver } from '../release/evidence.js'
import { previewRelease, release, type ReleaseTerms } from '../release/index.js'
import { buildResult } from '../result.js'
import type { Run } from '../run.js'
import type { Submitted } from './submit.js'

/** Each can hold two large reports in memory. */
const PARALLEL_JUDGEMENTS = 4

type Pending = Pick<Submitted, 'ref' | 'baseline' | 'sha256'> & { submission: Submission | null }
type Concluded = Releasable & Verdicted

/** The stages that `scan` and `collect` share. */
export interface Conclusion {
  /** Analysis and judge, for the artifact at `index` of the run. */
  judge(item: Item<Pending>, index: number): Promise<Item<Concluded>>
  release(items: Item<Concluded>[]): Promise<Item<unknown>[]>
}

/** Reads the policy and finds the release first, so that a hopeless run costs nothing. */
export async function openConclusion(run: Run, refs: VersionRef[]): Promise<Conclusion> {
  const { options, event } = run
  const hasRelease = refs.some(({ version }) => !isPreview(version))
  const [policy, destination] = await Promise.all([
    loadPolicy(run, event, options),
    options.attachToRelease && hasRelease ? findDestination(run.forge, run.tag) : null,
  ])
  previewRelease(options, hasRelease, destination?.tag, run.notes)
  const judge = new Judge(run, policy)
  const evidence = new EvidenceSaver(run, event, options, destination !== null)
  const names = evidenceNames(refs)
  const limit = pLimit(PARALLEL_JUDGEMENTS)

  return {
    async judge(item, index) {
      const analysed = await advance(item, async ({ ref, sha256, submission }, _, { size }) => {
        const analysis = await awaitChecks(run, ref, sha256, submission)
        return {
          analysis,
          shown: {
            sha256: analysis.sha256,
            reportUrl: analysis.reportUrl,
            size: size ?? analysis.checks.artifact.size,
          },
        }
      })
      const judged = await limit(() =>
        advance(analysed, async ({ ref, analysis, baseline, submission }, notes, { file, upload }) => {
          const { reports, copies } = await loadReports(run, ref, analysis, baseline, notes)
          const from = present(reports.diff)?.changes.from
          const warning =
            (from || upload === 'reused') && otherBaseWarning(baseline, baselineDiff(analysis.checks), from)
          if (warning) notes.warn(warning)
          const terms: Terms = {
            subject: { package: ref.package, sha256: analysis.sha256 },
            baselineLifts: baseline.lifts,
            diff: options.diffWith === 'required' ? 'required' : baseline.version === null ? 'unwanted' : 'wanted',
            wantsRepro: Boolean(submission?.reproSha256),
          }
          const holdsPrivateKey = present(reports.report)?.holdsPrivateKey
          return { name: names[index] ?? '', copies, holdsPrivateKey, ...(await judge.judge(reports, terms, file)) }
        }),
      )
      return advance(judged, (subject, notes, result) => evidence.save(subject, notes, result))
    },

    release(items) {
      run.notes.all.push(...judge.reviewWaivers(items))
      const terms: ReleaseTerms = {
        destination,
        reason: reasonOf(options, run.job, run.secrets),
        ownProject: run.repositoryName,
        resultOf: (verdict, artifact) => buildResult(run, verdict, [artifact], null),
      }
      return release(run, options, terms, items)
    },
  }
}
