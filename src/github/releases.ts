import * as v from 'valibot'
import { survivable } from '../core/errors.js'
import { orNull } from '../core/lookup.js'
import { remember } from '../core/maps.js'
import type { Release, Releases } from '../ports/forge.js'
import type { GitHubApi } from './api.js'
import { ReleaseAssets } from './assets.js'
import type { Visibility } from './visibility.js'

/** A release can be missing from the list for some seconds after it is created. */
const LAG_WAITS_MS = [1000, 2000, 3000, 4000]

const WireRelease = v.pipe(
  v.object({
    id: v.number(),
    tag_name: v.string(),
    draft: v.boolean(),
    // Older Enterprise Servers lack it.
    immutable: v.nullish(v.boolean(), false),
    upload_url: v.string(),
  }),
  v.transform(({ tag_name: tag, upload_url: url, ...rest }) => ({ ...rest, tag, uploadUrl: url.replace(/\{.*$/, '') })),
)
type Tagged = v.InferOutput<typeof WireRelease>

export function githubReleases(api: GitHubApi, visibility: Visibility): Releases {
  async function published(tag: string): Promise<Release | null> {
    const call = { purpose: `look up the release of ${tag}`, permission: 'contents: read' }
    const release = await visibility.lookUpRelease(() =>
      api.json(call, WireRelease, ({ request }, repo) =>
        request('GET /repos/{owner}/{repo}/releases/tags/{tag}', { ...repo, tag }),
      ),
    )
    return orNull(release)
  }

  /** Drafts come early in the list. Past the first match, it is read only while there are drafts, to notice a twin. */
  async function listed(tag: string, firstPageOnly: boolean): Promise<Release[]> {
    const found = new Map<number, Release>()
    const call = { purpose: 'list the releases', permission: 'contents: write' }
    try {
      await api.list(call, v.array(WireRelease), ({ paginate }, repo) =>
        paginate('GET /repos/{owner}/{repo}/releases', repo, ({ data }, done) => {
          const page = data as unknown as Tagged[]
          for (const release of page) if (release.tag === tag) found.set(release.id, release)
          if (firstPageOnly || (found.size > 0 && !page.some(({ draft }) => draft))) done()
          return []
        }),
      )
    } catch (error) {
      if (found.size === 0) throw error
      api.network.log.info(`Found the release of ${tag}, but not the end of the list. ${survivable(error)}`)
    }
    return [...found.values()]
  }

  const assets = new Map<number, ReleaseAssets>()
  const assetsOf = (release: Release): ReleaseAssets =>
    remember(assets, release.id, () => new ReleaseAssets(api, release))
  const readable = new Map<string, Promise<Release | null>>()
  return {
    isPublished: async (tag) => (await published(tag))?.draft === false,
    find: (tag) =>
      api.settle(
        LAG_WAITS_MS,
        async (isRepeat) => {
          const release = await published(tag)
          return release ? [release] : listed(tag, isRepeat)
        },
        (found) => (found.length === 0 ? `GitHub lists no release for ${tag} yet.` : null),
      ),
    attach: (release, name, content, sha256) => assetsOf(release).attach(name, content, sha256),
    async readAsset(tag, name, maxBytes, parse) {
      const release = await remember(readable, tag, () => published(tag))
      return release && assetsOf(release).read(name, maxBytes, parse)
    },
    detach: (release, name) => assetsOf(release).detach(name),
  }
}
