import { survivable } from '../../core/errors.js'
import { remember } from '../../core/maps.js'
import type { Options } from '../../core/options/read.js'
import { rankCandidates, type Ranking } from '../../core/versions/candidates.js'
import type { VersionRef } from '../../core/versions/names.js'
import { hasShipped, type Standing } from '../../core/versions/standing.js'
import type { World } from '../../ports/world.js'
import type { Notes } from '../notes.js'

/** The inputs that say which tags are a package's. */
export type TagScope = Pick<Options, 'version' | 'tagPrefix'> & { tag: string | null }

/** What the repository and the Portal say of a package's releases. One serves a run, so each question is asked once. */
export class ReleaseHistory {
  private tags: Promise<string[] | null> | undefined
  private readonly published = new Map<string, Promise<boolean | null>>()

  constructor(
    private readonly world: Pick<World, 'portal' | 'repository' | 'forge'>,
    private readonly scope: TagScope,
    private readonly notes: Notes,
  ) {}

  /** The tags that could be the baseline of `version`, and those that name the version itself. */
  async rank(version: string, stored: readonly string[]): Promise<Ranking & { hasTags: boolean }> {
    const { tagPrefix } = this.scope
    // With a version from each file's name, the event's tag belongs to one package at most.
    const tag = this.scope.version?.includes('{version}') ? null : this.scope.tag
    const tags = stored.length === 0 ? [] : await this.readTags()
    const ranking = rankCandidates({ version, tag, tagPrefix, tags, stored })
    return {
      ...ranking,
      ownTags: [...new Set([...ranking.ownTags, ...(this.scope.tag ? [this.scope.tag] : [])])],
      hasTags: tags !== null,
    }
  }

  /** Asks the repository about `tags` only where the Portal leaves open whether the version has shipped. */
  async standing(ref: VersionRef, tags: readonly string[]): Promise<Standing | null> {
    const standing = await this.world.portal.standing(ref)
    if (standing === null || hasShipped(standing)) return standing
    const answers = await Promise.all(tags.map((tag) => this.isPublished(tag)))
    return { ...standing, published: answers.includes(true) || (answers.includes(null) ? null : false) }
  }

  private isPublished(tag: string): Promise<boolean | null> {
    return remember(this.published, tag, () =>
      this.notes.orWarn(`It is unknown whether ${tag} has shipped.`, this.world.repository.isPublished(tag)),
    )
  }

  private readTags(): Promise<string[] | null> {
    return (this.tags ??= this.world.repository.tags().catch((error: unknown) => {
      const message = `The tags cannot be read, so the package's own versions stand in. ${survivable(error)}`
      this.notes[this.world.forge ? 'warn' : 'notice'](message)
      return null
    }))
  }
}
