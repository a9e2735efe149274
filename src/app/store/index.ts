import pLimit from 'p-limit'
import { timeOf } from '../../core/dates.js'
import { orNull } from '../../core/lookup.js'
import type { Progress } from '../../core/model/analysis.js'
import type { Submission } from '../../core/model/result.js'
import type { Notes } from '../../core/notes.js'
import { publicAddress } from '../../core/options/addresses.js'
import type { Metadata } from '../../core/options/metadata.js'
import type { Options } from '../../core/options/read.js'
import { planStore, type Survey, type Wish } from '../../core/storage/plan.js'
import type { StoredVersion } from '../../ports/portal.js'
import { describeStep } from '../../render/plan.js'
import type { Downloader } from '../analysis/download.js'
import { pollUntil } from '../analysis/wait.js'
import type { Past } from '../history/index.js'
import type { Shown } from '../item.js'
import { applyUntilStored, type Applied } from './apply.js'
import { FileUpload } from './file-upload.js'
import { checkPurlType } from './purl-type.js'
import { hashOf, sendBuild, type Delivery } from './send.js'
import { Surveyor } from './survey.js'
import type { Target } from './targets.js'

const PARALLEL_UPLOADS = 4

/** A version that the Portal holds, or in a dry run would hold. */
export interface Stored {
  sha256: string | null
  submission: Submission
  /** The bytes that the service charges for. */
  spent: number
  /** This run created the version. */
  isFresh: boolean
  /** It held these bytes already. */
  isReused: boolean
  /** The versions that a dry run has said it would delete. */
  doomed: string[]
}

type Settings = Pick<Options, 'replace' | 'keepReleases' | 'dryRun' | 'diffWith' | 'approveOnPass' | keyof Metadata> &
  Pick<Wish, 'basePreviews'>

/** The store stage: survey, plan, apply. A dry run prints the plan instead. */
export class Store {
  private readonly uploads = pLimit(PARALLEL_UPLOADS)
  private purlTypeCheck: Promise<void> | undefined

  constructor(
    private readonly world: Downloader,
    private readonly past: Past,
    private readonly settings: Settings,
    /** Throws when this run must no longer upload. */
    private readonly assertHead: () => Promise<void>,
  ) {}

  async put(
    { ref, source }: Target,
    baseline: string | null,
    listing: StoredVersion[],
    notes: Notes,
  ): Promise<Stored & Shown> {
    const { world } = this
    const { replace, keepReleases, releaseDate, basePreviews, dryRun, approveOnPass } = this.settings
    if (dryRun && listing.length === 0) await (this.purlTypeCheck ??= checkPurlType(world.portal, notes))
    const delivery = 'file' in source ? new FileUpload(world, source.file) : source.import
    const repro = 'file' in source && source.repro ? new FileUpload(world, source.repro) : null
    const wish: Wish = { ref, build: 'version', replace, baseline, keepReleases, basePreviews, approves: approveOnPass }
    const first = await this.putBuild(wish, delivery, listing, notes)
    // New bytes in the version have made its earlier second build worthless.
    const secondWish: Wish = {
      ...wish,
      build: 'repro',
      baseline: null,
      replace: first.action === 'reuse' ? replace : 'true',
    }
    const second = repro && (await this.putBuild(secondWish, repro, first.action === 'upload' ? [] : listing, notes))

    const submission = {
      previousSha256: first.previous?.sha256 ?? null,
      previousTimestamp: timeOf(first.previous?.timestamp ?? null),
      reproSha256: (await repro?.sha256()) ?? null,
      previousReproSha256: second?.previous?.sha256 ?? null,
      releaseDate,
      keepReleases,
    }
    const sha256 = await hashOf(delivery)
    const upload =
      sha256 === null
        ? 'imported'
        : ({ reuse: 'reused', upload: 'uploaded', replace: 'replaced' } as const)[first.action]
    return {
      ...{
        sha256,
        submission,
        spent: first.spent + (second?.spent ?? 0),
        isFresh: first.action === 'upload',
        isReused: first.action === 'reuse',
        doomed: first.doomed ?? [],
      },
      shown: dryRun ? { sha256, verdict: 'skipped' } : { sha256, upload, submission, verdict: 'submitted' },
    }
  }

  private async putBuild(
    wish: Wish,
    delivery: Delivery,
    listing: StoredVersion[],
    notes: Notes,
  ): Promise<Applied & { spent: number }> {
    const { world, settings } = this
    const content = delivery instanceof FileUpload ? delivery : null
    const surveyor = new Surveyor(world, this.past, wish, content, listing, settings.dryRun)
    const send = async (before: Progress | null): Promise<Progress | null> => {
      // A baseline of the gate's own choice has finished.
      if (typeof settings.diffWith === 'object') await awaitBaseline(world, wish)
      return this.uploads(() => this.send(wish, delivery, before))
    }
    const applied = settings.dryRun
      ? forecast(wish, await surveyor.survey(listing), delivery, notes)
      : await applyUntilStored({ world, surveyor, notes, send }, wish, listing)
    return { ...applied, spent: applied.action === 'reuse' ? 0 : (content?.size ?? 0) }
  }

  private async send(
    { ref, build, baseline }: Wish,
    delivery: Delivery,
    before: Progress | null,
  ): Promise<Progress | null> {
    // The service may take a release date for the word that the version is released, so that waits for a pass.
    const { product, publisher, category, license, platform, architecture } = this.settings
    const metadata = build === 'version' ? { product, publisher, category, license, platform, architecture } : {}
    await this.assertHead()
    return sendBuild(this.world, { ref, build, before }, delivery, {
      replace: before !== null,
      diffWith: baseline,
      metadata,
    })
  }
}

/** The service may refuse a diff with a running analysis, or leave it out. That is worth half the time left. */
async function awaitBaseline(world: Downloader, { ref, baseline }: Wish): Promise<void> {
  if (baseline === null) return
  const until = (world.clock.now() + world.deadline.at) / 2
  await pollUntil(world, `the analysis of the baseline ${baseline}`, async (saw) => {
    const progress = orNull(await world.portal.progress({ ...ref, version: baseline }))
    saw(`its status is ${progress?.label}.`)
    return progress?.state === 'running' && world.clock.now() < until ? undefined : true
  })
}

/** The deletes come last here, after the step that they serve. */
function forecast(wish: Wish, survey: Survey, delivery: Delivery, notes: Notes): Applied {
  const source = delivery instanceof FileUpload ? delivery.file.shownAs : publicAddress(delivery.address)
  const steps = planStore(wish, survey).toReversed()
  for (const step of steps) notes.notice(describeStep(step, wish, source, !(delivery instanceof FileUpload)))
  const doomed = steps.flatMap((step) => (step.action === 'delete' ? step.version : []))
  return {
    doomed,
    action: steps[0]?.action === 'reuse' ? 'reuse' : survey.occupant ? 'replace' : 'upload',
    previous: null,
  }
}
