import type { LimitFunction } from 'p-limit'
import type { Progress } from '../../core/model/analysis.js'
import { GateError, isRefusal } from '../../core/errors.js'
import { MAX_DOUBTS, pollIntervalMs } from '../../core/storage/freshness.js'
import { describeRef, isPreview, type VersionRef } from '../../core/versions/names.js'
import type { ArtifactResult, Submission } from '../../core/model/result.js'
import { protectionOf } from '../../core/storage/retention.js'
import type { Build, NewVersion, StoredVersion } from '../../ports/portal.js'
import { formatBytes } from '../../render/units.js'
import type { Run } from '../run.js'
import type { Target } from '../targets.js'
import type { BaselineFinder, ChosenBaseline } from './baseline.js'
import { Content } from './content.js'
import { Housekeeping } from './housekeeping.js'
import { pollUntil } from './wait.js'

/** What the artifacts of a run share while they are stored. */
export interface Loading {
  run: Run
  baselines: BaselineFinder
  uploads: LimitFunction
  assertHead: () => Promise<void>
  /** Bytes that the service has accepted, and so charged. */
  spent: number
}

/** Other runs can take the version or the freed place first. */
const MAX_CONFLICTS = 6

/** Brings one artifact into its package, by the rules in docs/versions.md. */
export class Store {
  readonly housekeeping: Housekeeping
  readonly content: Content | null
  private readonly run: Run
  private readonly ref: VersionRef
  /** Set once another run has created the version under our hands. Replacing it would take that run's verdict away. */
  private lostRace = false

  constructor(
    private readonly loading: Loading,
    private readonly target: Target,
    private readonly artifact: ArtifactResult,
    private readonly baseline: ChosenBaseline,
    readonly stored: StoredVersion[],
  ) {
    this.run = loading.run
    this.ref = target.ref
    this.housekeeping = new Housekeeping(this.run, this.ref, artifact)
    this.content = 'file' in target.source ? new Content(this.run, target.source.file) : null
  }

  get exists(): boolean {
    return this.stored.some(({ name }) => name === this.ref.version)
  }

  async put(): Promise<void> {
    const submission = await this.putFirstBuild()
    const { source } = this.target
    const second =
      'file' in source && source.repro ? await this.putSecondBuild(new Content(this.run, source.repro)) : {}
    this.artifact.submission = { ...submission, ...second }
    await this.housekeeping.prune(this.stored.map(({ name }) => name))
  }

  private async putFirstBuild(): Promise<Submission> {
    const { artifact, content, housekeeping, ref } = this
    let exists = this.exists
    let hasSearchedThoroughly = false
    for (let conflicts = 1; ; conflicts++) {
      if (exists && content) artifact.sha256 = await content.sha256()
      const present: Progress | null = exists ? await this.settled('version') : null
      if (present?.sha256 && present.sha256 === artifact.sha256) return this.reuse(present)
      if (present) await this.assertReplaceable()
      if (present && !isPreview(ref.version) && conflicts === 1) await housekeeping.deleteDescendants(false)
      try {
        await this.send('version', content, present)
        artifact.upload = content === null ? 'imported' : present ? 'replaced' : 'uploaded'
        artifact.sha256 = (await content?.sha256()) ?? null
        return after(present)
      } catch (error) {
        if (!isRefusal(error, 400, 409) || conflicts >= MAX_CONFLICTS) throw error
        if (error.status === 409 && !present) {
          exists = true
          this.lostRace = true
        } else if (/maximum number/i.test(error.detail) && !/number of (packages|projects)/i.test(error.detail)) {
          await housekeeping.makeRoom()
        } else if (/descendant/i.test(error.detail) && !hasSearchedThoroughly) {
          hasSearchedThoroughly = true
          await housekeeping.deleteDescendants(true)
        } else throw error
      }
    }
  }

  private async putSecondBuild(content: Content): Promise<Partial<Submission>> {
    const present = this.artifact.upload === 'uploaded' ? null : await this.settled('repro')
    const isStored = present?.state === 'done' && present.sha256 === (await content.sha256())
    if (!isStored && present && this.artifact.upload === 'reused') await this.assertReplaceable('second build')
    if (!isStored) await this.send('repro', content, present)
    return { reproSha256: await content.sha256(), previousReproSha256: present?.sha256 ?? null }
  }

  /** Only a finished analysis says which bytes a version holds. A preview is not worth more than half the time left. */
  private async settled(build: Build): Promise<Progress | null> {
    const { run, ref } = this
    const first = await run.portal.progress(ref, build)
    if (first?.state !== 'running') return first
    run.log.info(`${describeRef(ref)} is being analysed. Waiting to see which bytes it holds.`)
    const giveUpAt = isPreview(ref.version) ? (run.clock.now() + run.deadline.at) / 2 : Infinity
    return pollUntil(run, `the earlier analysis of ${describeRef(ref)}`, async (saw) => {
      const progress = await run.portal.progress(ref, build)
      saw(`its status is ${progress?.label}.`)
      return progress?.state === 'running' && run.clock.now() < giveUpAt ? undefined : progress
    })
  }

  private async reuse(present: Progress): Promise<Submission> {
    const { portal, log } = this.run
    log.info(`${describeRef(this.ref)} already holds these bytes, so nothing is uploaded. Asking for a rescan.`)
    const isRescanning = await portal.rescan(this.ref, () => this.hasChanged('version', present))
    this.artifact.upload = 'reused'
    return after(isRescanning ? present : null)
  }

  async assertReplaceable(what = 'artifact'): Promise<void> {
    const { run, ref, loading, baseline } = this
    const standing = await run.portal.standing(ref)
    if (standing === null) return
    const asksGitHub = run.options.replace === 'auto' && !isPreview(ref.version)
    const answers = asksGitHub
      ? await Promise.all(baseline.ownTags.map((tag) => loading.baselines.isPublished(tag)))
      : []
    const published = answers.includes(true) || (answers.includes(null) ? null : false)
    const occupant = { version: ref.version, standing, published, stored: this.stored.map(({ name }) => name) }
    const protection = this.lostRace ? 'another run has just stored it' : protectionOf(occupant, run.options.replace)
    if (protection === null) return
    const held = this.content ? `another ${what}` : 'an analysis'
    throw new GateError(
      `${describeRef(ref)} already exists${this.lostRace ? ' (409)' : ''} with ${held}, and is not replaced because ${protection}.`,
      'Scan the artifact as a new version, or set `replace: true` to overwrite the stored one.',
    )
  }

  private send(build: Build, content: Content | null, present: Progress | null): Promise<void> {
    const { run, ref, loading, target } = this
    const { product, publisher, category, license, platform, architecture, releaseDate } = run.options
    const version: NewVersion = {
      replace: present !== null,
      diffWith: build === 'version' ? this.baseline.version : null,
      metadata:
        build === 'version' ? { product, publisher, category, license, platform, architecture, releaseDate } : {},
    }
    const wasStored = (): Promise<boolean> => this.hasChanged(build, present)
    return loading.uploads(async () => {
      await loading.assertHead()
      if (content) {
        const { name, shownAs, size } = content.file
        run.log.info(
          `Uploading ${shownAs} (${formatBytes(size)}) as ${build === 'repro' ? 'the second build of ' : ''}${describeRef(ref)}.`,
        )
        await run.portal.upload(ref, { ...version, build, fileName: name, content }, wasStored)
        loading.spent += size
      } else if ('import' in target.source) {
        run.log.info(`Importing ${this.artifact.file} as ${describeRef(ref)}.`)
        await run.portal.importFrom(ref, target.source.import, version, wasStored)
      }
    })
  }

  /** Whether a write took effect. The status can lag behind a replace or a rescan, so "no" has to be repeated. */
  private async hasChanged(build: Build, before: Progress | null): Promise<boolean> {
    const look = async (): Promise<boolean> => {
      const now = await this.run.portal.progress(this.ref, build)
      if (now === null || before === null) return now !== null
      if (before.state === 'running') return now.sha256 !== null && now.sha256 === this.artifact.sha256
      return now.state !== before.state || now.sha256 !== before.sha256 || now.timestamp !== before.timestamp
    }
    for (let doubts = 1; !(await look()); doubts++) {
      if (before === null || doubts >= MAX_DOUBTS) return false
      await this.run.poller.turn(pollIntervalMs(0))
    }
    return true
  }
}

/** `previous` is the analysis that the new one supersedes. */
function after(previous: Progress | null): Submission {
  const timestamp = previous?.timestamp ?? null
  return {
    previousSha256: previous?.sha256 ?? null,
    previousTimestamp: timestamp === null ? null : new Date(timestamp).toISOString(),
    reproSha256: null,
    previousReproSha256: null,
  }
}
