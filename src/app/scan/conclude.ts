import pLimit from 'p-limit'
import { evidenceNames } from '../../core/publishing/evidence-names.js'
import type { Policy } from '../../core/gate/policy.js'
import { isPreview, type VersionRef } from '../../core/versions/names.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { worstVerdict, type Verdict } from '../../core/model/status.js'
import { createLocator } from '../locate/index.js'
import { loadPolicy, reviewWaivers } from '../policy.js'
import { assertPromotable, promote } from '../release/approval.js'
import { attachEvidence, earnsEvidence, findDestination, type Destination, type Evidence } from '../release/attach.js'
import { attempt, notice, type Run } from '../run.js'
import { saveEvidence } from './evidence.js'
import { awaitVerdict, examine, type Pending } from './examine.js'

/** Each can hold two large reports in memory. */
const PARALLEL_EXAMINATIONS = 4

/** What must be in order before anything is uploaded. */
export interface Terms {
  policy: Policy
  destination: Destination | null
}

export async function prepareConclusion(run: Run, refs: VersionRef[]): Promise<Terms> {
  const { attachToRelease, markReleased, approveOnPass, dryRun } = run.options
  const hasRelease = refs.some(({ version }) => !isPreview(version))
  const [policy, destination] = await Promise.all([
    loadPolicy(run),
    attachToRelease && hasRelease ? findDestination(run) : null,
  ])

  const asked = Object.entries({
    'attach-to-release': attachToRelease,
    'mark-released': markReleased,
    'approve-on-pass': approveOnPass,
  })
  const names = asked.flatMap(([name, isOn]) => (isOn ? [`\`${name}\``] : [])).join(', ')
  if (names !== '' && !hasRelease) notice(run, `This is a preview, so nothing is done for ${names}.`)
  else if (names !== '' && dryRun) {
    notice(
      run,
      `After a pass, the run would act on ${names}${destination ? `, with the release of ${destination.tag}` : ''}.`,
    )
  }
  return { policy, destination }
}

/** From stored artifacts to verdicts, evidence and promotion. `stored` gives null for one that has failed already. */
export async function conclude(
  run: Run,
  { policy, destination }: Terms,
  items: { artifact: ArtifactResult; stored: Promise<Pending | null> }[],
): Promise<void> {
  const artifacts = items.map(({ artifact }) => artifact)
  const names = evidenceNames(artifacts)
  const locator = createLocator(run.tree)
  const limit = pLimit(PARALLEL_EXAMINATIONS)

  const concluded = await Promise.all(
    items.map(({ artifact, stored }, index) =>
      attempt(artifact, async () => {
        const pending = await stored
        if (pending === null) return null
        const analysis = await awaitVerdict(run, pending)
        const examined = await limit(() => examine(run, pending, analysis, policy))
        artifact.findings = await locator.locate(artifact.findings, { artifactFile: artifact.file })
        const name = names[index] ?? ''
        const isRelease = !isPreview(artifact.version)
        const files = artifact.error ? [] : await saveEvidence(run, examined, name, isRelease && destination !== null)
        return { ...examined, name, files, isRelease }
      }),
    ),
  )
  const judged = concluded.filter((each) => each !== null)
  reviewWaivers(
    run,
    policy,
    artifacts,
    judged.map(({ usedWaivers }) => usedWaivers),
  )

  await release(
    run,
    destination,
    artifacts,
    judged.filter(({ isRelease }) => isRelease),
  )
}

/** Each stage is finished for all before the next begins, so that one artifact's failure promotes none. */
async function release(
  run: Run,
  destination: Destination | null,
  all: ArtifactResult[],
  releases: (Evidence & { ref: VersionRef })[],
): Promise<void> {
  const { warnOnly, approveOnPass, markReleased } = run.options
  const verdict = (): Verdict => worstVerdict(all.map((artifact) => artifact.verdict))
  for (const evidence of releases) {
    if (destination === null) break
    if (earnsEvidence(verdict(), warnOnly)) {
      await attempt(evidence.artifact, () => attachEvidence(run, destination, evidence, verdict()))
    } else notice(evidence.artifact, `Its evidence is not attached, since the run's verdict is \`${verdict()}\`.`)
  }
  if (!approveOnPass && !markReleased) return
  for (const stage of [assertPromotable, promote]) {
    for (const { ref, artifact } of releases) {
      if (verdict() === 'pass') await attempt(artifact, () => stage(run, ref, artifact))
    }
  }
}
