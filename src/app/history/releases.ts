import { survivable } from '../../core/errors.js'
import { orNull } from '../../core/lookup.js'
import { remember } from '../../core/maps.js'
import type { Notes } from '../../core/notes.js'
import type { Options } from '../../core/options/read.js'
import { rankCandidates, tagsOfRelease, type Ranking } from '../../core/versions/candidates.js'
import { isPreview, type VersionRef } from '../../core/versions/names.js'
import { plainlyOwnTags, rivalTagsOf } from '../../core/versions/own-tags.js'
import { hasShipped, type Standing } from '../../core/versions/standing.js'
import { parseTag, spellingsOf } from '../../core/versions/tags.js'
import type { World } from '../../ports/world.js'

/** The inputs that say which tags are a package's. */
export type TagScope = Pick<Options, 'version' | 'tagPrefix'> & { tag: string | null }

/** What the repository and the Portal say of a project's past. One serves a run, so each question is asked once. */
export class ReleaseHistory {
  private allTags: Promise<string[] | null> | undefined
  private readonly published = new Map<string, Promise<boolean | null>>()
  private readonly packageLists = new Map<string, Promise<string[]>>()
  private readonly closed = new Map<number, Promise<boolean>>()

  constructor(
    private readonly world: Pick<World, 'portal' | 'repository' | 'forge'>,
    private readonly scope: TagScope,
    private readonly notes: Notes,
  ) {}

  /** Null when they cannot be read. */
  tags(): Promise<string[] | null> {
    return (this.allTags ??= this.world.repository.tags().catch((error: unknown) => {
      const message = `The tags cannot be read, so the package's own versions stand in. ${survivable(error)}`
      this.notes[this.world.forge ? 'warn' : 'notice'](message)
      return null
    }))
  }

  packages(project: string): Promise<string[]> {
    return remember(this.packageLists, project, async () => orNull(await this.world.portal.listPackages(project)) ?? [])
  }

  /** The tags that could be the baseline of the version that this run scans. */
  async rank(ref: VersionRef, stored: readonly string[]): Promise<Ranking & { hasTags: boolean }> {
    const { tagPrefix } = this.scope
    // With a version from each file's name, the event's tag belongs to one package at most.
    const tag = this.scope.version?.includes('{version}') ? null : this.scope.tag
    const tags = stored.length === 0 && tagPrefix === undefined ? [] : await this.tags()
    return { ...rankCandidates({ ...ref, tag, tagPrefix, tags, stored }), hasTags: tags !== null }
  }

  /**
   * Where the Portal leaves open whether a release has shipped, the repository is asked about `tags`. By default
   * those are all that the version could have been stored for, which errs on the side of keeping it.
   */
  async standing(ref: VersionRef, tags?: readonly string[]): Promise<Standing | null> {
    const standing = orNull(await this.world.portal.standing(ref))
    if (standing === null || hasShipped(standing) || isPreview(ref.version)) return standing
    const answers = await Promise.all((tags ?? (await this.tagsOf(ref))).map((tag) => this.isPublished(tag)))
    return { ...standing, published: answers.includes(true) || (answers.includes(null) ? null : false) }
  }

  /** For where "it has shipped" lets something through, so that a sibling's published tag must not count. */
  async provenStanding(ref: VersionRef): Promise<Standing | null> {
    const standing = orNull(await this.world.portal.standing(ref))
    if (standing === null || hasShipped(standing) || isPreview(ref.version)) return standing
    const { version, tagPrefix } = this.scope
    const tag = version?.includes('{version}') ? null : this.scope.tag
    const own = plainlyOwnTags(ref, tag)
    const tags = own ?? (await this.tags())
    if (tags === null) return { ...standing, published: this.world.forge ? null : false }
    const rivals = own ? [own] : rivalTagsOf(ref, tags, { tag, tagPrefix })
    const answers = new Set(await Promise.all(rivals.map((spellings) => this.isAnyPublished(spellings))))
    const [published = false] = answers
    if (answers.size <= 1) return { ...standing, published }
    return { ...standing, published: null, ...(!answers.has(null) && { rivalTags: rivals.flat() }) }
  }

  /** The standing of the version that this run scans. */
  async ownStanding(ref: VersionRef, stored: readonly string[]): Promise<Standing | null> {
    const { tag } = this.scope
    // A version that is named after the run's tag has no other, but for the `v`. That spares a list of thousands.
    const spellings =
      this.allTags === undefined && tag !== null && this.scope.version === undefined
        ? spellingsOf(tag, ref.version)
        : null
    const ownTags = spellings ?? (await this.rank(ref, stored)).ownTags
    return this.standing(ref, [...new Set([...ownTags, ...(tag ? [tag] : [])])])
  }

  /** One that cannot be looked up counts as open. */
  isClosed(pullRequest: number): Promise<boolean> {
    return remember(this.closed, pullRequest, async () => {
      const pull = await this.world.forge?.pullRequests
        .get(pullRequest)
        .then(orNull, (error: unknown) => void survivable(error))
      return pull?.closed === true
    })
  }

  private async tagsOf(ref: VersionRef): Promise<string[]> {
    const tags = await this.tags()
    const prefix = parseTag(this.scope.tag ?? '')?.prefix ?? this.scope.tagPrefix ?? ''
    return tags ? tagsOfRelease(ref, tags) : [...new Set([ref.version, prefix + ref.version])]
  }

  private async isAnyPublished(tags: readonly string[]): Promise<boolean | null> {
    let answer: false | null = false
    for (const tag of tags) {
      const published = await this.isPublished(tag)
      if (published) return true
      if (published === null) answer = null
    }
    return answer
  }

  private isPublished(tag: string): Promise<boolean | null> {
    return remember(this.published, tag, () =>
      this.notes.orWarn(`It is unknown whether ${tag} has shipped.`, this.world.repository.isPublished(tag)),
    )
  }
}
