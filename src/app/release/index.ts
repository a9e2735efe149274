import type { ArtifactResult, Result } from '../../core/model/result.js'
import type { Verdict } from '../../core/model/status.js'
import type { Notes } from '../../core/notes.js'
import type { Options } from '../../core/options/read.js'
import { inputName } from '../../core/options/table.js'
import { describeRef, isPreview } from '../../core/versions/names.js'
import type { Downloader } from '../analysis/download.js'
import { confirmOurs } from '../analysis/wait.js'
import type { Past } from '../history/index.js'
import { advance, verdictOf, type Item, type Shown, type Stage } from '../item.js'
import type { Verdicted } from '../judge/index.js'
import { assertPromotable, moveApproval, releaseDateOf, type Reason } from './approval.js'
import { Attacher, earnsEvidence, type Destination, type Releasable } from './attach.js'
import { retireReleases, type Retiring } from './retire.js'

type Settings = Pick<Options, 'command' | 'attachToRelease' | 'markReleased' | 'approveOnPass' | 'warnOnly' | 'dryRun'>

export type Concluded = Releasable &
  Pick<Verdicted, 'usedWaivers'> & { retiring: Retiring; releaseDate: string | undefined }

export interface ReleaseTerms {
  destination: Destination | null
  past: Past
  /** What the Portal records for an approval. */
  reason: Reason
  /** The project that an asset's name leaves out. */
  ownProject: string | null
  /** The result file of one artifact, given the run's verdict. */
  resultOf: (verdict: Verdict, artifact: ArtifactResult) => Result
}

/** Says what the inputs for releases come to, where that is nothing yet. */
export function previewRelease(settings: Settings, hasRelease: boolean, tag: string | undefined, notes: Notes): void {
  const asked = (['attachToRelease', 'markReleased', 'approveOnPass'] as const).filter((key) => settings[key])
  const names = asked.map((key) => `\`${inputName(key)}\``).join(', ')
  if (names !== '' && !hasRelease) notes.notice(`This is a preview, so nothing is done for ${names}.`)
  else if (settings.dryRun && settings.command === 'adopt')
    notes.notice('Unless it holds malware, the run would mark the version as released.')
  else if (names !== '' && settings.dryRun) {
    notes.notice(`After a pass, the run would act on ${names}${tag ? `, with the release of ${tag}` : ''}.`)
  }
}

function whyNotPromoted({ command, approveOnPass, markReleased }: Settings, version: string): string {
  const undone = [approveOnPass && 'approved', markReleased && 'marked as released'].filter(Boolean).join(' or ')
  const fact = `${version} is not ${undone}, since the run's verdict is \`fail\`.`
  return command === 'adopt'
    ? fact
    : `${fact} To make a release that has shipped the baseline with its findings, use the command \`adopt\`.`
}

/** The release stage. Each part is finished for all artifacts before the next, so that one's failure promotes none. */
export async function release(
  world: Downloader,
  settings: Settings,
  terms: ReleaseTerms,
  judged: readonly Item<Concluded>[],
): Promise<Item<unknown>[]> {
  const { approveOnPass, markReleased, warnOnly } = settings
  const { destination, reason } = terms
  const items = [...judged]
  const promotes = (): boolean => (approveOnPass || markReleased) && verdictOf(items) === 'pass'
  const goesAhead = (): boolean => earnsEvidence(verdictOf(items), warnOnly)
  const forEachRelease = async (isDue: () => boolean, part: Stage<Concluded, Shown | void>): Promise<void> => {
    for (const [index, item] of items.entries()) {
      if (!isPreview(item.result.version) && isDue()) items[index] = await advance(item, part)
    }
  }

  await forEachRelease(promotes, ({ ref }) => assertPromotable(world.portal, ref))
  const attacher = destination && new Attacher(world, destination, terms.ownProject, terms.resultOf)
  if (attacher) {
    await forEachRelease(goesAhead, (evidence) => attacher.reports(evidence))
    await forEachRelease(goesAhead, ({ name }, _, artifact) => attacher.result(name, artifact, verdictOf(items)))
    await forEachRelease(
      () => !goesAhead(),
      async ({ name }, notes, artifact) => {
        if (artifact.attached.length > 0) return
        notes.notice(`Its evidence is not attached, since the run's verdict is \`${verdictOf(items)}\`.`)
        await attacher.withdrawVex(name, artifact, notes)
      },
    )
  }
  await forEachRelease(
    () => verdictOf(items) === 'pass',
    async ({ ref, releaseDate, usedWaivers }, notes, { sha256 }) => {
      if (approveOnPass)
        await moveApproval(
          world,
          ref,
          { move: 'approve', reason, sha256, waivers: usedWaivers.size, marksReleased: markReleased },
          notes,
        )
      if (!markReleased && releaseDate === undefined) return
      await confirmOurs(world, ref, sha256)
      await world.portal.setReleaseDate(ref, releaseDate ?? (await releaseDateOf(world, ref)), markReleased)
      if (markReleased) notes.notice(`${describeRef(ref)} is marked as released.`)
    },
  )
  await forEachRelease(
    () => (approveOnPass || markReleased) && verdictOf(items) === 'fail',
    ({ ref }, notes) => notes[warnOnly ? 'warn' : 'notice'](whyNotPromoted(settings, describeRef(ref))),
  )
  for (const [index, item] of items.entries()) {
    if (verdictOf(items) === 'error') break
    const outcome = goesAhead() ? 'passed' : 'failed'
    items[index] = await advance(item, ({ retiring }, notes) =>
      retireReleases(world, terms.past, retiring, outcome, notes),
    )
  }
  return attacher && verdictOf(items) === 'error' ? attacher.correctResults(items) : items
}
