import * as v from 'valibot'
import { GateError, isInconclusive } from '../../core/errors.js'
import { checkEvidence } from '../../formats/evidence-check.js'
import { readChunks, writeWhole } from '../../system/disk.js'
import type { Incoming } from '../../system/transport.js'
import { get, type PortalApi } from '../portal/api.js'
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

const Links = v.object({ cef_presigned_url: Word, ndjson_presigned_url: Word })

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
    try {
      const purpose = 'start the audit export'
      return await this.api.json({ purpose, method: 'POST', path: this.path(), json, once: true }, AuditJob)
    } catch (error) {
      if (!isInconclusive(error)) throw error
      // Exports cannot be listed, so there is no way to look before repeating.
      throw new GateError(
        error.message,
        'It may have started all the same, so it was not sent twice. Run again for a new one.',
      )
    }
  }

  status(id: string): Promise<AuditJob> {
    return this.readStatus(id, AuditJob)
  }

  async download(id: string, format: AuditFormat, path: string): Promise<void> {
    const purpose = `download the ${format} audit log`
    const newLink = async (): Promise<string | null> => (await this.readStatus(id, Links))[`${format}_presigned_url`]
    const { signal } = this.api.network.deadline
    const save = (answer: Incoming): Promise<void> =>
      writeWhole(path, answer.body, (written) => checkEvidence(readChunks(written, signal), 'log'))
    if ((await fetchFromStorage(this.api, purpose, newLink, save)) === null) {
      throw new GateError(`Could not ${purpose}. The Portal gave no link.`, 'It may have expired. Start a new export.')
    }
  }

  private readStatus<Schema extends v.GenericSchema>(id: string, schema: Schema): Promise<v.InferOutput<Schema>> {
    return this.api.json(get(`read the audit export ${id}`, `${this.path()}/${encodeURIComponent(id)}/status`), schema)
  }

  private path(): string {
    return `audit-log/${this.api.organizationPath()}/export`
  }
}
