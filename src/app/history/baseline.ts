import { GateError } from '../../core/errors.js'
import { sideBranchOf, type RunEvent } from '../../core/model/event.js'
import type { Notes } from '../../core/notes.js'
import type { Options } from '../../core/options/read.js'
import {
  byAncestry,
  chooseBaseline,
  namedBaseline,
  type Baseline,
  type Inspected,
} from '../../core/versions/baseline.js'
import { tagsOfRelease, type Candidate, type Ranking } from '../../core/versions/candidates.js'
import { describeRef, isPreview, type VersionRef } from '../../core/versions/names.js'
import { heldVersionOf } from '../../core/versions/releases.js'
import type { StoredVersion } from '../../ports/portal.js'
import type { World } from '../../ports/world.js'
import { listSome } from '../../render/wording.js'
import type { Shown } from '../item.js'
import type { Inspector, Inspection } from './acceptance.js'
import type { ReleaseHistory } from './releases.js'

export type ChosenBaseline = Baseline & Pick<Inspection, 'checks' | 'copy'>

/** Gathers the facts from which `core/versions/baseline.ts` chooses. */
export class BaselineFinder {
  constructor(
    private readonly world: Pick<World, 'repository' | 'forge' | 'log'>,
    private readonly history: ReleaseHistory,
    private readonly inspector: Inspector,
    private readonly scope: Pick<Options, 'diffWith' | 'tagPrefix'> & { event: RunEvent },
  ) {}

  async find(ref: VersionRef, listing: StoredVersion[], notes: Notes): Promise<{ baseline: ChosenBaseline } & Shown> {
    const { diffWith } = this.scope
    const stored = listing.map(({ name }) => name)
    const baseline =
      diffWith === 'none'
        ? { version: null, isAccepted: false, isGuess: false, reason: '`diff-with` is `none`.', checks: null }
        : typeof diffWith === 'object'
          ? await this.named(ref, diffWith.version, stored)
          : await this.search(ref, stored, notes)
    this.world.log.info(`Baseline of ${describeRef(ref)}: ${baseline.version ?? 'none'}. ${baseline.reason}`)
    if (baseline.version === null && diffWith === 'required') {
      throw new GateError(
        `\`diff-with\` is \`required\`, but ${describeRef(ref)} has no baseline. ${baseline.reason}`,
        'Scan the previous release first, or use `diff-with: auto`.',
      )
    }
    return { baseline, shown: { baseline: baseline.version, baselineReason: baseline.reason } }
  }

  private async named(ref: VersionRef, typed: string, held: string[]): Promise<ChosenBaseline> {
    const version = heldVersionOf(typed, [...new Set([...held, ref.version])])
    if (version === ref.version) {
      throw new GateError(`\`diff-with\` names ${typed}, the version being scanned.`, 'Name an earlier version.')
    }
    if (version === null) {
      throw new GateError(
        `\`diff-with\` names ${typed}, which ${ref.project}/${ref.package} does not hold.`,
        held.length === 0 ? 'Scan that version first.' : `Name one of ${held.join(', ')}.`,
      )
    }
    const { obstacle, ...read } = await this.inspector.inspect({ ...ref, version }, held)
    return { ...namedBaseline(version, obstacle), ...read }
  }

  private async search(ref: VersionRef, stored: string[], notes: Notes): Promise<ChosenBaseline> {
    const { event, tagPrefix } = this.scope
    const ranking = await this.history.rank(ref, stored)
    if (ranking.prefixFitsNoTag)
      notes.warn(`No tag of the repository starts with \`${tagPrefix}\`. Check \`tag-prefix\`.`)
    if (ranking.hasTags && this.world.forge === null) await this.tellOfMissingTags(ref, stored, notes)
    const side = sideBranchOf(event)
    // A pull request is built as merged, so it holds the releases of its base, however old its own branch is.
    const own = (isPreview(ref.version) ? event.base?.sha : null) ?? event.commit
    const commit = { version: null, preview: side?.sha, ancestry: own }[ranking.by]
    const distances =
      commit && ranking.hasTags ? await notes.orWarn('Ancestry is unknown.', this.distances(ranking, commit)) : null

    const inspected: (Inspected & Inspection)[] = []
    for (const candidate of byAncestry(ranking, distances, side?.branch)) {
      const { stored: version, tag } = candidate
      const inspection =
        version === null
          ? { obstacle: 'unscanned' as const, checks: null }
          : await this.inspector.inspect({ ...ref, version }, stored, [tag])
      inspected.push({ ...candidate, ...inspection })
      if (inspection.obstacle === null) break
    }
    const last = inspected.at(-1)
    // A release without a tag has no place in the history that could be read.
    const isPlaced = distances !== null && !(last?.standsIn && typeof distances.get(last.tag) !== 'number')
    const baseline = chooseBaseline(inspected, Boolean(commit) && !isPlaced)
    const chosen = inspected.find((each) => each.stored === baseline.version)
    return { ...baseline, checks: chosen?.checks ?? null, copy: chosen?.copy }
  }

  /** A pipeline's clone often has no tags, or only the one that it builds. */
  private async tellOfMissingTags(ref: VersionRef, stored: string[], notes: Notes): Promise<void> {
    const tags = (await this.history.tags()) ?? []
    const untagged = stored.filter(
      (version) =>
        !isPreview(version) && version !== ref.version && tagsOfRelease({ ...ref, version }, tags).length === 0,
    )
    if (untagged.length === 0) return
    notes.notice(
      `The clone has no tag for ${listSome(untagged, 3, String)}, so the history that leads to it is unknown. \`git fetch --tags\` gets the remote's tags.`,
    )
  }

  private async distances({ candidates }: Ranking, commit: string): Promise<Map<string, number | null>> {
    const tags = (await this.history.tags()) ?? []
    const held = candidates.filter(({ stored, tag }) => stored !== null && tags.includes(tag))
    const measure = async ({ tag }: Candidate): Promise<[string, number | null]> => [
      tag,
      await this.world.repository.distance(tag, commit),
    ]
    return new Map(await Promise.all(held.map(measure)))
  }
}
