import { GateError } from '../../core/errors.js'
import type { Checks } from '../../core/model/analysis.js'
import { sideBranchOf, type RunEvent } from '../../core/model/event.js'
import type { Options } from '../../core/options/read.js'
import { byAncestry, chooseBaseline, type Baseline, type Inspected } from '../../core/versions/baseline.js'
import type { Candidate, Ranking } from '../../core/versions/candidates.js'
import { describeRef, type VersionRef } from '../../core/versions/names.js'
import { obstacleOf } from '../../core/versions/standing.js'
import type { StoredVersion } from '../../ports/portal.js'
import type { World } from '../../ports/world.js'
import { storedChecks } from '../analysis/lag.js'
import type { Waiter } from '../analysis/wait.js'
import type { Shown } from '../item.js'
import type { Notes } from '../notes.js'
import type { ReleaseHistory } from './releases.js'

export interface ChosenBaseline extends Baseline {
  /** The service may name a diff's base by its id. */
  id: string
  checks: Checks | null
}

type Found = Omit<ChosenBaseline, 'id'>

/** Gathers the facts from which `core/versions/baseline.ts` chooses. */
export class BaselineFinder {
  constructor(
    private readonly world: Waiter & Pick<World, 'repository'>,
    private readonly history: ReleaseHistory,
    private readonly event: RunEvent,
    private readonly diffWith: Options['diffWith'],
  ) {}

  async find(ref: VersionRef, stored: StoredVersion[], notes: Notes): Promise<{ baseline: ChosenBaseline } & Shown> {
    const { diffWith } = this
    const names = stored.map(({ name }) => name)
    const found =
      diffWith === 'none'
        ? { version: null, lifts: false, reason: '`diff-with` is `none`.', checks: null }
        : typeof diffWith === 'object'
          ? await this.named(ref, diffWith.version, names)
          : await this.search(ref, names, notes)
    this.world.log.info(`Baseline of ${describeRef(ref)}: ${found.version ?? 'none'}. ${found.reason}`)
    if (found.version === null && diffWith === 'required') {
      throw new GateError(
        `\`diff-with\` is \`required\`, but ${describeRef(ref)} has no baseline. ${found.reason}`,
        'Scan the previous release first, or use `diff-with: auto`.',
      )
    }
    const id = stored.find(({ name }) => name === found.version)?.id ?? ''
    return { baseline: { ...found, id }, shown: { baseline: found.version, baselineReason: found.reason } }
  }

  private async named(ref: VersionRef, version: string, held: string[]): Promise<Found> {
    if (version === ref.version) {
      throw new GateError(`\`diff-with\` names ${version}, the version being scanned.`, 'Name an earlier version.')
    }
    if (!held.includes(version)) {
      throw new GateError(
        `\`diff-with\` names ${version}, which ${ref.project}/${ref.package} does not hold.`,
        held.length === 0 ? 'Scan that version first.' : `Name one of ${held.join(', ')}.`,
      )
    }
    const checks = await storedChecks(this.world, { ...ref, version })
    return { version, lifts: true, reason: '`diff-with` names it.', checks }
  }

  private async search(ref: VersionRef, stored: string[], notes: Notes): Promise<Found> {
    const ranking = await this.history.rank(ref.version, stored)
    const side = sideBranchOf(this.event)
    const commit = !ranking.hasTags
      ? null
      : { version: null, preview: side?.sha, ancestry: this.event.commit }[ranking.by]
    const distances = commit ? await notes.orWarn('Ancestry is unknown.', this.distances(ranking, commit)) : null
    const inspected: (Inspected & Pick<Found, 'checks'>)[] = []
    for (const candidate of byAncestry(ranking, distances, side?.branch)) {
      inspected.push({ ...candidate, ...(await this.inspect(ref, candidate)) })
      if (inspected.at(-1)?.obstacle === null) break
    }
    const baseline = chooseBaseline(inspected)
    return { ...baseline, checks: inspected.find(({ stored }) => stored === baseline.version)?.checks ?? null }
  }

  private async distances({ candidates }: Ranking, commit: string): Promise<Map<string, number | null>> {
    const held = candidates.filter(({ stored }) => stored !== null)
    const measure = async ({ tag }: Candidate): Promise<[string, number | null]> => [
      tag,
      await this.world.repository.distance(tag, commit),
    ]
    return new Map(await Promise.all(held.map(measure)))
  }

  private async inspect(
    own: VersionRef,
    { tag, stored }: Candidate,
  ): Promise<Pick<Inspected & Found, 'obstacle' | 'checks'>> {
    if (stored === null) return { obstacle: 'unscanned', checks: null }
    const ref = { ...own, version: stored }
    const [standing, checks] = await Promise.all([this.history.standing(ref, [tag]), storedChecks(this.world, ref)])
    return { obstacle: obstacleOf(checks?.scanStatus ?? null, standing), checks }
  }
}
