import * as v from 'valibot'
import { GateError, isRefusal, Refusal } from '../core/errors.js'
import { parseUrl } from '../core/url.js'
import { Text } from '../formats/wire.js'
import type { Release } from '../ports/forge.js'
import type { Payload } from '../ports/payload.js'
import { mayFollow } from '../system/http.js'
import { backoffMs } from '../system/retry.js'
import type { GitHubApi } from './api.js'
import { Attachment, Conflict, isCopyOf, type Asset } from './attachment.js'

const permission = 'contents: write'
const ATTEMPTS = 5

const fields = { id: v.number(), name: v.string(), state: v.string(), size: v.number(), digest: Text }
const WireAsset = v.pipe(
  v.object(fields),
  v.transform(({ state, digest, ...rest }): Asset => {
    return { ...rest, isWhole: state === 'uploaded', sha256: /^sha256:(.+)/.exec(digest)?.[1] ?? null }
  }),
)

function asConflict(error: unknown): never {
  if (isRefusal(error, 422) && /immutable/i.test(error.detail)) {
    throw new GateError(error.message, 'Keep the release a draft until the gate has run, and publish it afterwards.')
  }
  const isConflict = error instanceof Refusal && (error.status === 404 || /already.exists/.test(error.detail))
  throw isConflict ? new Conflict(error.message, error.remedy) : error
}

/** One release's assets. They are listed once, and again only when a write shows that the list is out of date. */
export class ReleaseAssets {
  private byId: Map<number, Asset> | undefined

  constructor(
    private readonly api: GitHubApi,
    private readonly release: Release,
  ) {}

  attach(name: string, content: Payload, sha256: string): Promise<void> {
    const store = {
      known: async () => [...(this.byId ?? (await this.list())).values()],
      refresh: async () => void (await this.list()),
      upload: (as: string) => this.upload(`attach ${name} to the release`, as, content),
      rename: (asset: Asset, to: string) => this.rename(`replace ${name} on the release`, asset, to),
      remove: (asset: Asset) => this.remove(`remove an earlier copy of ${name} from the release`, asset),
      backOff: async (failures: number, { message }: GateError) =>
        failures < ATTEMPTS && this.api.pause(backoffMs(failures, Math.random()), `${message} Looking again.`),
    }
    return new Attachment(store, name, { size: content.size, sha256 }).put()
  }

  async detach(name: string): Promise<boolean> {
    const copies = [...(this.byId ?? (await this.list())).values()].filter((asset) => isCopyOf(name, asset))
    for (const copy of copies) await this.remove(`remove ${name} from the release`, copy)
    return copies.length > 0
  }

  /** While an asset is being replaced, only a spare copy may have its content. */
  async read<T>(name: string, maxBytes: number, parse: (bytes: Uint8Array) => T): Promise<T | null> {
    const call = { purpose: `download ${name}`, permission: 'contents: read' }
    const all = [...(this.byId ?? (await this.list(call.permission))).values()]
    const copies = all.filter((asset) => asset.isWhole && isCopyOf(name, asset))
    const asset = copies.find((each) => each.name === name) ?? copies.at(-1)
    if (asset === undefined) return null
    if (asset.size > maxBytes)
      throw new GateError(`Could not ${call.purpose}. It is larger than ${maxBytes >> 20} MiB.`)
    const headers = { accept: 'application/octet-stream' }
    return this.api.download(call, asset.size, parse, ({ request }, repo) =>
      request('GET /repos/{owner}/{repo}/releases/assets/{asset_id}', { ...repo, asset_id: asset.id, headers }),
    )
  }

  private async list(needed = permission): Promise<Map<number, Asset>> {
    const call = { purpose: "list the release's assets", permission: needed }
    const assets = await this.api.list(call, v.array(WireAsset), ({ paginate }, repo) =>
      paginate('GET /repos/{owner}/{repo}/releases/{release_id}/assets', { ...repo, release_id: this.release.id }),
    )
    return (this.byId = new Map(assets.map((asset) => [asset.id, asset])))
  }

  private async upload(purpose: string, name: string, content: Payload): Promise<Asset> {
    const { uploadUrl } = this.release
    const url = parseUrl(uploadUrl)
    if (url === null || !mayFollow(url, new URL(this.api.settings.apiUrl))) {
      throw new GateError(`Could not ${purpose}. GitHub's upload address is no HTTPS address.`)
    }
    // In the route, Octokit would take any `:word` of the address for a parameter.
    const target = { baseUrl: uploadUrl, name, headers: { 'content-type': 'application/octet-stream' } }
    const call = { purpose, permission, upload: content, once: true }
    const asset = await this.api
      .json(call, WireAsset, ({ request }) => request('POST {?name}', target))
      .catch(asConflict)
    this.byId?.set(asset.id, asset)
    return asset
  }

  private async rename(purpose: string, asset: Asset, name: string): Promise<void> {
    const Renamed = v.object({ id: v.literal(asset.id), name: v.literal(name) })
    await this.api
      .json({ purpose, permission }, Renamed, ({ request }, repo) =>
        request('PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}', { ...repo, asset_id: asset.id, name }),
      )
      .catch(asConflict)
    this.byId?.set(asset.id, { ...asset, name })
  }

  private async remove(purpose: string, { id }: Asset): Promise<void> {
    await this.api.remove({ purpose, permission }, ({ request }, repo) =>
      request('DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}', { ...repo, asset_id: id }),
    )
    this.byId?.delete(id)
  }
}
