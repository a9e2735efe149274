import { randomUUID } from 'node:crypto'
import { rm, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import { FormatError, GateError, isInconclusive } from '../../core/errors.js'
import { checkEvidence } from '../../formats/evidence-check.js'
import { readChunks, writeWhole } from '../../system/disk.js'
import { readJson } from '../../system/http-body.js'
import type { Incoming } from '../../system/transport.js'
import { isPacked, unpack } from '../../system/unpack.js'
import { get, type PortalApi } from '../portal/api.js'
import { NOT_READY } from '../portal/downloads.js'
import { fetchFromStorage } from '../portal/signed-links.js'

export const AUDIT_FORMATS = ['cef', 'ndjson'] as const
export type AuditFormat = (typeof AUDIT_FORMATS)[number]

export interface AuditFilter {
  filter_by: string
  operation: 'is' | 'is_not' | 'is_any' | 'is_not_any'
  values: string[]
}

export interface AuditRequest {
  name: string
  formats: readonly AuditFormat[]
  /** Inclusive, in milliseconds since the epoch. */
  start: number
  /** Exclusive. */
  end: number
  filters: AuditFilter[]
}

const Word = v.nullish(v.string(), null)

/** Not loose: the answer also holds the signed links, which stop here. */
const AuditJob = v.object({
  id: v.string(),
  name: v.string(),
  cef_status: v.string(),
  cef_expires_at: Word,
  ndjson_status: v.string(),
  ndjson_expires_at: Word,
})
export type AuditJob = v.InferOutput<typeof AuditJob>

const POLL_MS = 2000

const Links = v.object({ ...AuditJob.entries, cef_presigned_url: Word, ndjson_presigned_url: Word })

/** A state that we do not know counts as running. */
export function isFinished(job: AuditJob): boolean {
  return AUDIT_FORMATS.every((format) => ['DONE', 'FAILED', 'NOT_SELECTED'].includes(job[`${format}_status`]))
}

/** Exports of the organization's audit log. */
export class AuditClient {
  constructor(private readonly api: PortalApi) {}

  async start({ name, formats, start, end, filters }: AuditRequest): Promise<AuditJob> {
    const json = {
      name,
      should_create_cef: formats.includes('cef'),
      should_create_ndjson: formats.includes('ndjson'),
      datetime_start: new Date(start).toISOString(),
      datetime_end: new Date(end).toISOString(),
      ...(filters.length > 0 && { filters }),
    }
    let started: AuditJob | { id: string }
    try {
      const purpose = 'start the audit export'
      started = await this.api.send({ purpose, method: 'POST', path: this.path(), json, once: true }, (answer) =>
        readJson(answer, answer.status === NOT_READY ? v.union([AuditJob, v.pick(AuditJob, ['id'])]) : AuditJob),
      )
    } catch (error) {
      if (!isInconclusive(error)) throw error
      // Exports cannot be listed, so there is no way to look before repeating.
      throw new GateError(
        error.message,
        'It may have started all the same, so it was not sent twice. Run again for a new one.',
      )
    }
    return 'name' in started ? started : this.status(started.id)
  }

  status(id: string): Promise<AuditJob> {
    return this.readStatus(id, AuditJob)
  }

  async download(id: string, format: AuditFormat, path: string): Promise<void> {
    const purpose = `download the ${format} audit log`
    const newLink = async (): Promise<string | null> => (await this.readStatus(id, Links))[`${format}_presigned_url`]
    const sizesSeen = new Set<number>()
    const save = async (answer: Incoming): Promise<boolean> => {
      if (answer.status === NOT_READY) return false
      await saveLog(answer, format, path, sizesSeen, this.api.network.deadline.signal)
      return true
    }
    await this.whenReady(async () => {
      const saved = await fetchFromStorage(this.api, purpose, newLink, save)
      if (saved !== null) return saved || null
      throw new GateError(`Could not ${purpose}. The Portal gave no link.`, 'It may have expired. Start a new export.')
    })
  }

  /** A 202 can come with the job, or with a mere message. */
  private readStatus<Schema extends v.GenericSchema>(id: string, schema: Schema): Promise<v.InferOutput<Schema>> {
    const request = get(`read the audit export ${id}`, `${this.path()}/${encodeURIComponent(id)}/status`)
    return this.whenReady(() =>
      this.api.send(request, (answer) =>
        readJson(answer, schema).catch((error: unknown) => {
          if (answer.status === NOT_READY && error instanceof FormatError) return null
          throw error
        }),
      ),
    )
  }

  private async whenReady<T>(ask: () => Promise<T | null>): Promise<T> {
    const { clock, deadline } = this.api.network
    for (; ; await clock.sleep(POLL_MS, deadline.signal)) {
      const answer = await ask()
      if (answer !== null) return answer
    }
  }

  private path(): string {
    return `audit-log/${this.api.organizationPath()}/export`
  }
}

/**
 * Saves the records, however they are packed. An archive shows by itself whether it is whole. Plain text can be cut
 * between two lines, so it is taken only when it comes at the same size twice.
 */
async function saveLog(
  answer: Incoming,
  format: AuditFormat,
  path: string,
  sizesSeen: Set<number>,
  signal: AbortSignal,
): Promise<void> {
  const download = join(dirname(path), `.${randomUUID()}.part`)
  try {
    await writeWhole(download, answer.body)
    if (!(await isPacked(download))) {
      await checkEvidence(readChunks(download, signal), format)
      const { size } = await stat(download)
      const isRepeated = sizesSeen.has(size)
      sizesSeen.add(size)
      if (!isRepeated) throw new FormatError('The log is plain text, and only a second copy can show that it is whole.')
    }
    await writeWhole(
      path,
      unpack(download, (name) => !name.endsWith('description.txt'), signal),
    )
  } finally {
    await rm(download, { force: true })
  }
}
