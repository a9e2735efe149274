import * as v from 'valibot'
import { GateError, isRefusal } from '../core/errors.js'
import { orNull } from '../core/lookup.js'
import { Count, Text } from '../formats/wire.js'
import type { Release, Releases } from '../ports/forge.js'
import type { Payload } from '../ports/payload.js'
import { mayFollow } from '../system/http.js'
import { lookUp } from '../system/look-up.js'
import type { GitHubApi } from './api.js'

const permission = 'contents: write'

const WireRelease = v.pipe(
  v.object({
    id: v.number(),
    tag_name: Text,
    draft: v.nullish(v.boolean(), false),
    immutable: v.nullish(v.boolean(), false),
    upload_url: Text,
  }),
  v.transform(({ tag_name: tag, upload_url: url, ...rest }) => ({ ...rest, tag, uploadUrl: url.replace(/\{.*$/, '') })),
)

const Asset = v.object({ id: v.number(), name: v.string(), state: Text, size: Count, digest: Text })
type Asset = v.InferOutput<typeof Asset>

export function githubReleases(api: GitHubApi): Releases {
  const published = async (tag: string): Promise<Release | null> => {
    const call = { purpose: `look up the release of ${tag}`, permission: 'contents: read' }
    return lookUp(api.json(call, WireRelease, ({ rest }, repo) => rest.repos.getReleaseByTag({ ...repo, tag }))).then(
      orNull,
    )
  }
  return {
    isPublished: async (tag) => (await published(tag))?.draft === false,
    async find(tag) {
      const release = await published(tag)
      if (release) return [release]
      const call = { purpose: 'list the releases', permission }
      const all = await api.list(call, v.array(WireRelease), ({ paginate, rest }, repo) =>
        paginate(rest.repos.listReleases, repo),
      )
      return all.filter((each) => each.tag === tag)
    },
    attach: (release, name, content, sha256) => new Attachment(api, release, name).put(content, sha256),
  }
}

/** GitHub cannot replace an asset. So a new copy goes up beside the old one, and the two change names. */
class Attachment {
  private readonly incoming: string
  private readonly outgoing: string

  constructor(
    private readonly api: GitHubApi,
    private readonly release: Release,
    private readonly name: string,
  ) {
    this.incoming = `${name}.new`
    this.outgoing = `${name}.old`
  }

  async put(content: Payload, sha256: string): Promise<void> {
    const current = await this.tidy()
    if (current === undefined) return void (await this.upload(this.name, content, sha256))
    if (current.digest === `sha256:${sha256}`) return

    const replacement = await this.upload(this.incoming, content, sha256)
    try {
      await this.rename(current, this.outgoing)
      await this.rename(replacement, this.name)
    } catch (error) {
      const restored = await this.tidy().catch(() => undefined)
      if (restored || !(error instanceof GateError)) throw error
      const remedy = `${error.remedy} Until the next run, the earlier copy may have the name ${this.outgoing}.`
      throw new GateError(error.message, remedy.trim())
    }
    await this.remove(current)
  }

  /** Undoes what an interrupted run left behind, and gives the asset that has the name. */
  private async tidy(): Promise<Asset | undefined> {
    const assets = await this.assets()
    const [current, incoming, outgoing] = [this.name, this.incoming, this.outgoing].map((name) =>
      assets.find((asset) => asset.name === name),
    )
    const kept = [current, outgoing].find((asset) => asset && isWhole(asset))
    if (current && current !== kept) await this.remove(current)
    if (kept && kept !== current) await this.rename(kept, this.name)
    for (const leftover of [incoming, outgoing]) if (leftover && leftover !== kept) await this.remove(leftover)
    return kept
  }

  private async upload(name: string, content: Payload, sha256: string): Promise<Asset> {
    const { api, release } = this
    const purpose = `attach ${this.name} to the release`
    if (!URL.canParse(release.uploadUrl) || !mayFollow(new URL(release.uploadUrl), new URL(api.settings.apiUrl))) {
      throw new GateError(`Could not ${purpose}. GitHub's upload address is no HTTPS address.`)
    }
    const isOurs = (asset: Asset): boolean =>
      isWhole(asset) && asset.size === content.size && ['', `sha256:${sha256}`].includes(asset.digest)
    // In the route, Octokit would take any `:word` of the address for a parameter.
    const target = { baseUrl: release.uploadUrl, name, headers: { 'content-type': 'application/octet-stream' } }
    const call = { purpose, permission, upload: content, once: true }
    try {
      const asset = await api.writeOnce(
        () => api.json(call, Asset, ({ request }) => request('POST {?name}', target)),
        async () => {
          const stored = (await this.assets()).find((asset) => asset.name === name)
          if (stored === undefined || isOurs(stored)) return stored
          return void (await this.remove(stored))
        },
      )
      if (isOurs(asset)) return asset
      await this.remove(asset)
      throw new GateError(`Could not ${purpose}. GitHub stored other bytes than were sent.`, 'Run again.')
    } catch (error) {
      if (!isRefusal(error, 422) || !/immutable/i.test(error.detail)) throw error
      throw new GateError(error.message, 'Keep the release a draft until the gate has run, and publish it afterwards.')
    }
  }

  private assets(): Promise<Asset[]> {
    const call = { purpose: "list the release's assets", permission }
    return this.api.list(call, v.array(Asset), ({ paginate, rest }, repo) =>
      paginate(rest.repos.listReleaseAssets, { ...repo, release_id: this.release.id }),
    )
  }

  private async rename({ id }: Asset, name: string): Promise<void> {
    const call = { purpose: `replace ${this.name} on the release`, permission }
    await this.api.json(call, Asset, ({ rest }, repo) => rest.repos.updateReleaseAsset({ ...repo, asset_id: id, name }))
  }

  private async remove({ id }: Asset): Promise<void> {
    const call = { purpose: `remove an earlier copy of ${this.name} from the release`, permission }
    await this.api.remove(call, ({ rest }, repo) => rest.repos.deleteReleaseAsset({ ...repo, asset_id: id }))
  }
}

/** A failed upload can leave an empty asset in the state `starter`. */
function isWhole({ state }: Asset): boolean {
  return state === 'uploaded' || state === ''
}
