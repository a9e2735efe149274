import pLimit from 'p-limit'
import type { SourcedPolicy } from '../../core/gate/record.js'
import { evidenceNames } from '../../core/publishing/evidence-names.js'
import { isPreview, type VersionRef } from '../../core/versions/names.js'
import { awaitChecks, showAnalysis } from '../analysis/wait.js'
import type { Past } from '../history/index.js'
import { advance, type Item } from '../item.js'
import { Judge, type Verdicted } from '../judge/index.js'
import { StoredJudge, type Analysed } from '../judge/stored.js'
import { reasonOf } from '../release/approval.js'
import { findDestination } from '../release/attach.js'
import { EvidenceSaver } from '../release/evidence.js'
import { previewRelease, release, type Concluded, type ReleaseTerms } from '../release/index.js'
import { buildResult, endingOf, type Ending } from '../result.js'
import type { Run } from '../run.js'

/** Each can hold two large reports in memory. */
const PARALLEL_JUDGEMENTS = 4

type Pending = Omit<Analysed, 'analysis'> & { sha256: string | null }
type Judged = Concluded & Verdicted

/** The stages that `scan` and `collect` share. */
export interface Conclusion {
  /** Analysis and judge, for the artifact at `index` of the run. */
  judge(item: Item<Pending>, index: number): Promise<Item<Judged>>
  release(items: Item<Judged>[]): Promise<Ending>
}

/** Reads the policy and finds the release first, so that a hopeless run costs nothing. */
export async function openConclusion(
  run: Run,
  past: Past,
  loading: Promise<SourcedPolicy>,
  refs: VersionRef[],
): Promise<Conclusion> {
  const { options, event } = run
  const hasRelease = refs.some(({ version }) => !isPreview(version))
  const [policy, destination] = await Promise.all([
    loading,
    options.attachToRelease && hasRelease ? findDestination(run.forge, run.tag) : null,
  ])
  previewRelease(options, hasRelease, destination?.tag, run.notes)
  const judge = new Judge(run, policy)
  const storedJudge = new StoredJudge(run, judge, past.inspector, event, options)
  const evidence = new EvidenceSaver(run, event, options, destination !== null)
  const names = evidenceNames(refs)
  const limit = pLimit(PARALLEL_JUDGEMENTS)

  return {
    async judge(item, index) {
      const analysed = await advance(item, async ({ ref, sha256, submission }, _, { size }) =>
        showAnalysis(await awaitChecks(run, ref, sha256, submission), size),
      )
      const judged = await limit(() =>
        advance(analysed, (state, notes, { file }) => storedJudge.run(state, file, notes)),
      )
      return advance(judged, async (state, notes, result) => {
        const { ref, baseline, listing, submission } = state
        const name = names[index] ?? ''
        const retiring = { ref, listing, baseline: baseline.version, keepReleases: submission?.keepReleases }
        return {
          name,
          retiring,
          releaseDate: submission?.releaseDate,
          ...(await evidence.save({ ...state, name }, notes, result)),
        }
      })
    },

    async release(items) {
      run.notes.all.push(...judge.reviewWaivers(items))
      const record = judge.record(items)
      const terms: ReleaseTerms = {
        destination,
        past,
        reason: reasonOf(options, run.job, run.secrets),
        ownProject: run.repositoryName,
        resultOf: (verdict, artifact) => buildResult(run, { verdict, artifacts: [artifact], policy: record }),
      }
      return { ...endingOf(await release(run, options, terms, items)), policy: record }
    },
  }
}
