import * as v from 'valibot'
import { FormatError, GateError, isInconclusive } from '../../core/errors.js'
import { isAbsent } from '../../core/lookup.js'
import type { Build, Progress } from '../../core/model/analysis.js'
import type { Metadata } from '../../core/options/metadata.js'
import { describeBuild, describeRef, type VersionRef } from '../../core/versions/names.js'
import { parseWire } from '../../formats/wire.js'
import { readChunks, sha256Of, writeWhole } from '../../system/disk.js'
import { readJson } from '../../system/http-body.js'
import type { Incoming } from '../../system/transport.js'
import { showsValue, StatusAnswer, toProgress } from './answers.js'
import { get, type PortalApi, type PortalRequest, type Query } from './api.js'
import { metadataFields, PortalClient } from './client.js'
import { fetchFromStorage } from './signed-links.js'

const Word = v.nullish(v.string())

const Version = v.looseObject({
  version: v.string(),
  version_id: Word,
  is_released: v.boolean(),
  software_info: v.nullish(
    v.looseObject({
      product: Word,
      publisher: Word,
      category: Word,
      license: Word,
      platform: Word,
      architecture: Word,
      release_date: Word,
    }),
  ),
  approval_status: v.string(),
  approval_information: v.nullish(v.looseObject({ reason: Word, timestamp: Word, user: Word })),
})
export type Version = v.InferOutput<typeof Version>

const WithLink = v.looseObject({
  analysis: v.looseObject({
    report: v.nullish(v.looseObject({ info: v.looseObject({ portal: v.nullish(v.looseObject({ download: Word })) }) })),
  }),
})

export interface VersionStatus {
  /** The service's answer, less the link. */
  answer: unknown
  progress: Progress
}

/** The routes for one version that the gate has no use for, or of whose answers it reads only a part. */
export class VersionClient {
  constructor(private readonly api: PortalApi) {}

  show(ref: VersionRef): Promise<Version> {
    return this.api.json(get(`look up ${describeRef(ref)}`, `list/${this.api.versionPath(ref)}`), Version)
  }

  async status(ref: VersionRef, build: Build): Promise<VersionStatus> {
    const { answer, progress } = await this.readStatus(ref, build)
    return { answer, progress }
  }

  async edit(ref: VersionRef, released: boolean | undefined, metadata: Metadata): Promise<void> {
    const json = { is_released: released, ...metadataFields(metadata) }
    const path = `edit/${this.api.versionPath(ref)}`
    await this.api.writeAndReadBack({ purpose: `edit ${describeRef(ref)}`, method: 'PATCH', path, json }, async () => {
      const { is_released, software_info } = await this.show(ref)
      const shown = { ...software_info, is_released } as Query
      // A field that the answer leaves out, as it may the architecture, cannot be checked.
      return Object.entries(json).every(
        ([key, sent]) => sent === undefined || !(key in shown) || showsValue(shown[key], sent),
      )
    })
  }

  /** With `repro`, only that artifact goes. */
  async delete(ref: VersionRef, build: Build): Promise<void> {
    const purpose = `delete ${describeBuild(ref, build)}`
    const query = build === 'repro' ? { build } : {}
    await this.api.writeAndReadBack(
      { purpose, method: 'DELETE', path: `delete/${this.api.versionPath(ref)}`, query },
      async () => isAbsent(await new PortalClient(this.api).progress(ref, build)),
    )
  }

  /** Saves the artifact if it has the SHA-256 that the Portal states, and gives that. Each link is charged, so it asks for one. */
  async download(ref: VersionRef, build: Build, path: string): Promise<string> {
    const purpose = `download ${describeBuild(ref, build)}`
    const { link, progress } = await this.issueLink(ref, build, purpose)
    const { sha256 } = progress
    if (!link || sha256 === null) {
      throw new GateError(
        `Could not ${purpose}. The Portal gave no ${link ? 'SHA-256 to check it by' : 'link'}.`,
        "Check that the analysis is done, and that the token's owner may download files.",
      )
    }
    const verify = async (written: string): Promise<void> => {
      const found = await sha256Of(readChunks(written, this.api.network.deadline.signal))
      if (found !== sha256)
        throw new FormatError(`The download has the SHA-256 ${found}, not ${sha256}.`, 'Nothing was saved.')
    }
    const save = (answer: Incoming): Promise<void> => writeWhole(path, answer.body, verify)
    await fetchFromStorage(this.api, purpose, () => Promise.resolve(link), save, 1)
    return sha256
  }

  private async issueLink(ref: VersionRef, build: Build, purpose: string): ReturnType<VersionClient['readStatus']> {
    try {
      return await this.readStatus(ref, build, { purpose, query: { download: true }, scope: 'download', once: true })
    } catch (error) {
      if (!isInconclusive(error)) throw error
      throw new GateError(error.message, 'The link may have been charged, so no second one was asked for. Run again.')
    }
  }

  private readStatus(
    ref: VersionRef,
    build: Build,
    overrides: Partial<PortalRequest> = {},
  ): Promise<VersionStatus & { link: string | null | undefined }> {
    const request = get(`read the status of ${describeBuild(ref, build)}`, `status/${this.api.versionPath(ref)}`)
    const query = { build: build === 'repro' ? build : undefined, ...overrides.query }
    return this.api.send({ ...request, ...overrides, query }, async (incoming) => {
      const answer = await readJson(incoming, WithLink)
      const portal = answer.analysis.report?.info.portal
      const link = portal?.download
      delete portal?.download
      return {
        answer,
        link,
        progress: toProgress(parseWire(StatusAnswer, answer, 'the status'), this.api.settings.url),
      }
    })
  }
}
