import { type RefusalReason } from '../../core/errors.js'
import { orNull } from '../../core/lookup.js'
import { USUAL_VERSION_CAP, type Survey, type Wish } from '../../core/storage/plan.js'
import { isPreview } from '../../core/versions/names.js'
import type { StoredVersion } from '../../ports/portal.js'
import { type Downloader } from '../analysis/download.js'
import { diffBaseOf } from '../history/diff-base.js'
import type { Past } from '../history/index.js'
import type { FileUpload } from './file-upload.js'
import { RoomFinder } from './room.js'

/** Reads a package, as far as the plan for one wish needs it, and remembers what the service's refusals have shown. */
export class Surveyor {
  private lostRace = false
  private hasHiddenDescendants = false
  /** How many versions the package held when it was found full. */
  private capacity: number
  private readonly patientUntil: number
  readonly room: RoomFinder

  constructor(
    private readonly world: Downloader,
    private readonly past: Past,
    private readonly wish: Wish,
    private readonly content: FileUpload | null,
    listing: StoredVersion[],
    isDryRun: boolean,
  ) {
    this.room = new RoomFinder(
      world,
      past.history,
      wish,
      new Set(listing.map(({ name }) => name)),
      isDryRun || !isPreview(wish.ref.version),
    )
    this.capacity = isDryRun ? USUAL_VERSION_CAP : Infinity
    // The earlier analysis of a preview is not worth more than half the time left.
    this.patientUntil = isPreview(wish.ref.version) ? (world.clock.now() + world.deadline.at) / 2 : Infinity
  }

  get isPatient(): boolean {
    return this.world.clock.now() < this.patientUntil
  }

  async list(): Promise<StoredVersion[]> {
    return orNull(await this.world.portal.listVersions(this.wish.ref)) ?? []
  }

  /** Takes in a refusal of the upload. False when another plan would be no different. */
  learn(reason: RefusalReason | undefined, held: number): boolean {
    if (reason === 'full') this.capacity = held
    else if (reason === 'exists' && !this.lostRace) this.lostRace = true
    else if (reason === 'has-descendants' && !this.hasHiddenDescendants) this.hasHiddenDescendants = true
    else return false
    return true
  }

  async survey(listing: StoredVersion[]): Promise<Survey> {
    const { ref, build } = this.wish
    const stored = listing.map(({ name }) => name)
    const occupant = stored.includes(ref.version) || this.lostRace ? await this.occupant(stored) : null
    const mayReplace = occupant?.hasOurBytes === false && build === 'version' && !this.lostRace
    const isFull = occupant === null && build === 'version' && stored.length >= this.capacity
    const descendants = mayReplace ? await this.descendants(listing) : []
    const previews = isFull ? await this.room.previews(stored) : []
    const hasIdle = previews.some(({ version, state }) => state === 'idle' && !this.wish.basePreviews.includes(version))
    const surplus = isFull && !hasIdle ? await this.past.surplus(this.wish, stored) : []
    return {
      stored,
      occupant,
      lostRace: this.lostRace,
      descendants,
      isFull,
      previews,
      surplus,
    }
  }

  private async occupant(stored: string[]): Promise<Survey['occupant']> {
    const { ref, build, replace } = this.wish
    // Hashing a large file takes a while, so it comes before the status that it is compared with.
    const sha256 = await this.content?.sha256()
    const progress = orNull(await this.world.portal.progress(ref, build))
    if (progress === null) return null
    const hasOurBytes = progress.sha256 === sha256
    const mayBeProtected = replace === 'auto' && !isPreview(ref.version) && !(hasOurBytes && progress.state === 'done')
    const standing = mayBeProtected ? await this.past.history.ownStanding(ref, stored) : null
    return { progress, standing, hasOurBytes, isWorthAwaiting: this.isPatient }
  }

  /** A descendant is a later upload than its base, and no preview is a base, unless the service says otherwise. */
  private async descendants(listing: StoredVersion[]): Promise<Survey['descendants']> {
    const { ref } = this.wish
    const position = listing.findIndex(({ name }) => name === ref.version)
    const later = isPreview(ref.version) ? [] : listing.slice(0, Math.max(0, position))
    const found: Survey['descendants'] = []
    for (const { name: version } of this.hasHiddenDescendants ? listing : later) {
      if (version === ref.version) continue
      const base = await diffBaseOf(this.world, { ...ref, version }, listing)
      // A running preview is waited for only once the service has refused. A running release could forbid the replace.
      const isRunning = base === 'running' && (this.hasHiddenDescendants || !isPreview(version))
      // A failed analysis never says what it was compared with, and a preview that has one is of no use.
      const mayBeInTheWay = base === 'failed' && isPreview(version) && later.some(({ name }) => name === version)
      if (isRunning || mayBeInTheWay || (typeof base === 'object' && base.name === ref.version)) {
        found.push({ version, isRunning, standing: orNull(await this.world.portal.standing({ ...ref, version })) })
      }
    }
    return found
  }
}
