import type { Checks } from '../../core/model/analysis.js'
import * as rules from '../../core/versions/baseline.js'
import { rankCandidates, type Candidate, type Ranking } from '../../core/versions/candidates.js'
import { GateError, isRefusal, survivable } from '../../core/errors.js'
import { sideBranchOf } from '../../core/model/event.js'
import { MAX_DOUBTS, pollIntervalMs } from '../../core/storage/freshness.js'
import { describeRef, type VersionRef } from '../../core/versions/names.js'
import type { ArtifactResult } from '../../core/model/result.js'
import type { StoredVersion } from '../../ports/portal.js'
import { orWarn, type Run } from '../run.js'

export interface ChosenBaseline extends rules.Baseline {
  /** The service may name a diff's base by its id. */
  id: string
  checks: Checks | null
  /** The tags under which the scanned version itself may have been published. */
  ownTags: string[]
}

type Inspected = rules.Inspected & { checks: Checks | null }

/** How long to wait for a candidate that another upload has made the service rescan. */
const RESCAN_PATIENCE_MS = 30_000

/** Chooses baselines. One finder serves all artifacts, so that GitHub is asked each thing once. */
export class BaselineFinder {
  private tags: Promise<string[] | null> | undefined
  private readonly published = new Map<string, Promise<boolean | null>>()

  constructor(private readonly run: Run) {}

  /** Also says which and why, in the log and in the artifact's result. */
  async choose(ref: VersionRef, stored: StoredVersion[], artifact: ArtifactResult): Promise<ChosenBaseline> {
    const { options } = this.run
    const { diffWith, tagPrefix } = options
    const names = stored.map(({ name }) => name)
    // With a version from each file's name, the event's tag belongs to one package at most.
    const tag = options.version?.includes('{version}') ? null : this.run.tag
    const tags = stored.length === 0 ? [] : await this.readTags()
    const ranking = rankCandidates({ version: ref.version, tag, tagPrefix, tags, stored: names })
    const ownTags = [...new Set([...ranking.ownTags, ...(this.run.tag === null ? [] : [this.run.tag])])]

    const found =
      diffWith === 'none'
        ? { version: null, lifts: false, reason: '`diff-with` is `none`.', checks: null }
        : typeof diffWith === 'object'
          ? await this.named(ref, diffWith.version, names)
          : await this.search(ref, ranking, tags === null)
    artifact.baseline = found.version
    artifact.baselineReason = found.reason
    this.run.log.info(`Baseline of ${describeRef(ref)}: ${found.version ?? 'none'}. ${found.reason}`)
    if (found.version === null && diffWith === 'required') {
      throw new GateError(
        `\`diff-with\` is \`required\`, but ${describeRef(ref)} has no baseline. ${found.reason}`,
        'Scan the previous release first, or use `diff-with: auto`.',
      )
    }
    return { ...found, id: stored.find(({ name }) => name === found.version)?.id ?? '', ownTags }
  }

  /** Null when GitHub could not say. Outside a workflow there is no GitHub to have published anything. */
  isPublished(tag: string): Promise<boolean | null> {
    const { forge } = this.run
    if (forge === null) return Promise.resolve(false)
    const consequence = `It is unknown whether ${tag} has shipped.`
    const answer = this.published.get(tag) ?? orWarn(this.run, consequence, forge.releases.isPublished(tag))
    this.published.set(tag, answer)
    return answer
  }

  private readTags(): Promise<string[] | null> {
    return (this.tags ??= this.run.history.tags().catch((error: unknown) => {
      const message = `The tags cannot be read, so the package's own versions stand in. ${survivable(error)}`
      this.run.notes.push({ level: this.run.forge ? 'warning' : 'notice', message })
      return null
    }))
  }

  private async named(
    ref: VersionRef,
    version: string,
    held: string[],
  ): Promise<rules.Baseline & Pick<Inspected, 'checks'>> {
    if (version === ref.version) {
      throw new GateError(`\`diff-with\` names ${version}, the version being scanned.`, 'Name an earlier version.')
    }
    if (!held.includes(version)) {
      throw new GateError(
        `\`diff-with\` names ${version}, which ${ref.project}/${ref.package} does not hold.`,
        held.length === 0 ? 'Scan that version first.' : `Name one of ${held.join(', ')}.`,
      )
    }
    return { version, lifts: true, reason: '`diff-with` names it.', checks: await this.checksOf({ ...ref, version }) }
  }

  private async search(
    ref: VersionRef,
    ranking: Ranking,
    standIn: boolean,
  ): Promise<rules.Baseline & Pick<Inspected, 'checks'>> {
    const { candidates, ancestors, rule } = await this.byAncestry(ranking, standIn)
    const inspected: Inspected[] = []
    for (const candidate of candidates) {
      inspected.push(await this.inspect(ref, candidate))
      if (inspected.at(-1)?.obstacle === null) break
    }
    const last = inspected.at(-1)
    const baseline = rules.chooseBaseline(inspected, last && ancestors.has(last.tag) ? rule.ancestor : rule.other)
    return { ...baseline, checks: inspected.find(({ stored }) => stored === baseline.version)?.checks ?? null }
  }

  /** Puts ancestors first where the rules ask for it. */
  private async byAncestry(
    { by, candidates }: Ranking,
    standIn: boolean,
  ): Promise<{ candidates: Candidate[]; ancestors: Set<string>; rule: Record<'ancestor' | 'other', string> }> {
    const { event, history } = this.run
    const side = sideBranchOf(event)
    const commit = standIn || by === 'version' ? null : by === 'preview' ? side?.sha : event.commit
    const held = candidates.filter(({ stored }) => stored !== null)
    const distances = commit
      ? await orWarn(
          this.run,
          'Ancestry is unknown.',
          Promise.all(held.map(({ tag }) => history.distance(tag, commit))),
        )
      : null
    const near = held.flatMap((candidate, index) => {
      const distance = distances?.[index] ?? null
      return distance === null ? [] : [{ candidate, distance }]
    })
    if (by === 'ancestry') near.sort((a, b) => a.distance - b.distance)
    const first = near.map(({ candidate }) => candidate)
    const rest = by === 'ancestry' && distances ? [] : candidates.filter((candidate) => !first.includes(candidate))
    const rule = {
      version: { ancestor: '', other: 'the highest scanned release below this one' },
      preview: {
        ancestor: `the highest scanned release in ${side?.branch}`,
        other: 'the highest scanned final release',
      },
      ancestry: { ancestor: 'the nearest scanned ancestor', other: 'the release that was stored last' },
    }[by]
    return { candidates: [...first, ...rest], ancestors: new Set(first.map(({ tag }) => tag)), rule }
  }

  private async inspect(own: VersionRef, candidate: Candidate): Promise<Inspected> {
    if (candidate.stored === null) return { ...candidate, obstacle: 'unscanned', checks: null }
    const ref = { ...own, version: candidate.stored }
    const [standing, checks] = await Promise.all([this.run.portal.standing(ref), this.checksOf(ref)])
    const obstacle = rules.obstacleOf(checks?.scanStatus ?? null, standing)
    const hasShipped = obstacle === 'blocked' && (await this.isPublished(candidate.tag))
    return { ...candidate, obstacle: hasShipped ? null : obstacle, checks }
  }

  /** Null when there is no finished analysis. A lagging answer or a short rescan must not change the baseline. */
  private async checksOf(ref: VersionRef): Promise<Checks | null> {
    const { portal, poller, clock, deadline } = this.run
    const start = clock.now()
    const patience = Math.min(RESCAN_PATIENCE_MS, (deadline.at - start) / 4)
    for (let doubts = 0; doubts < MAX_DOUBTS && clock.now() - start < patience;) {
      const checks = await portal.checks(ref).catch((error: unknown) => {
        if (isRefusal(error, 404)) return null
        throw error
      })
      const progress = checks === null ? await portal.progress(ref) : null
      const isRescanning = progress?.state === 'running' && progress.quality !== null
      if (progress?.state !== 'done' && !isRescanning) return checks
      if (!isRescanning) doubts++
      await poller.turn(pollIntervalMs(clock.now() - start))
    }
    return null
  }
}
