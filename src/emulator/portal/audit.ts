import { randomUUID } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import * as v from 'valibot'
import yazl from 'yazl'
import { readJson, validate } from '../http/body.js'
import { json, refuse } from '../http/reply.js'
import type { Call, Route } from '../http/route.js'
import { isoTime, nameUuid } from '../ids.js'
import { checkName, type PortalApi } from './api.js'
import { Time } from './metadata.js'
import { ADMINISTRATOR } from './model.js'
import type { Portal } from './portal.js'

const YEAR_MS = 365 * 86_400_000
const LINK_LIFE_MS = 3_600_000
const FIELDS = 'action group_id outcome auth_context project_name package_name resource_name resource_type user_email'
const OPERATIONS: Record<string, string[]> = {
  action: ['is', 'is_not', 'is_any', 'is_not_any'],
  group_id: ['is', 'is_any'],
}

const Filter = v.pipe(
  v.object({
    filter_by: v.picklist(FIELDS.split(' ')),
    operation: v.string(),
    values: v.pipe(v.array(v.string()), v.minLength(1)),
  }),
  v.check(
    (filter) => (OPERATIONS[filter.filter_by] ?? ['is']).includes(filter.operation),
    'Not allowed for this field',
  ),
)
const ExportRequest = v.object({
  name: v.string(),
  should_create_cef: v.boolean(),
  should_create_ndjson: v.boolean(),
  datetime_start: Time,
  datetime_end: Time,
  filters: v.optional(v.array(Filter), []),
})

type Request = v.InferOutput<typeof ExportRequest>
type AuditRecord = Record<string, string>

interface Job {
  id: string
  request: Request
  records: AuditRecord[]
  finishesAt: number
  fails: boolean
}

const LINE_OF = {
  ndjson: (record: AuditRecord): string => JSON.stringify(record),
  cef: ({ action = '', ...fields }: AuditRecord): string => {
    const extension = Object.entries(fields).map(([key, value]) => `${key}=${value.replace(/[\\=]/g, '\\$&')}`)
    return `CEF:0|artifact-gate|emulator|1|${action}|${action}|1|${extension.join(' ')}`
  },
}

export function auditRoutes(api: PortalApi): Route[] {
  const { portal } = api
  const jobs = new Map<string, Job>()
  const base = '/audit-log/{organization}/export'
  return [
    api.route('start-audit-export', 'POST', base, 'admin', async (call) => {
      const request = await readJson(call, ExportRequest)
      const now = portal.settings.now()
      checkRequest(request, now)
      const { ms = portal.settings.analysisMs, fails = false } = portal.auditExport
      const job = { id: randomUUID(), request, records: select(portal, request), finishesAt: now + ms, fails }
      jobs.set(job.id, job)
      return json(201, show(api, call, job))
    }),
    api.route('audit-export-status', 'GET', `${base}/{id}/status`, 'admin', (call) => {
      const id = validate(v.pipe(v.string(), v.uuid()), call.params.id)
      return json(200, show(api, call, jobs.get(id) ?? refuse(404, "The export doesn't exist")))
    }),
  ]
}

function checkRequest(request: Request, now: number): void {
  const [start, end] = [Date.parse(request.datetime_start), Date.parse(request.datetime_end)]
  checkName('export', request.name, 255)
  if (!request.should_create_cef && !request.should_create_ndjson) refuse(400, 'Choose at least one format')
  if (start >= end) refuse(400, 'The start must be before the end')
  if (start < now - YEAR_MS) refuse(400, 'The start may be no more than 365 days ago')
  if (end - start > YEAR_MS) refuse(400, 'The range may be no longer than 365 days')
  if (new Set(request.filters.map((filter) => filter.filter_by)).size < request.filters.length) {
    refuse(400, 'A field takes one filter only')
  }
}

function select({ store, settings }: Portal, request: Request): AuditRecord[] {
  const actor = {
    group_id: nameUuid(settings.group),
    outcome: 'success',
    auth_context: 'api',
    user_email: ADMINISTRATOR,
  }
  return store.events
    .filter(({ time }) => time >= Date.parse(request.datetime_start) && time < Date.parse(request.datetime_end))
    .map(({ time, ...event }): AuditRecord => ({ timestamp: isoTime(time), ...event, ...actor }))
    .filter((record) =>
      request.filters.every(({ filter_by: field, operation, values }) => {
        const counted = operation.endsWith('any') ? values : values.slice(0, 1)
        return counted.includes(record[field] ?? '') !== operation.includes('not')
      }),
    )
}

/** The service packs NDJSON so. How it packs CEF is not known. */
function pack(format: keyof typeof LINE_OF, { request, records, finishesAt }: Job): Promise<Buffer> {
  const zip = new yazl.ZipFile()
  const options = { mtime: new Date(finishesAt) }
  const log = records.map((record) => `${LINE_OF[format](record)}\n`).join('')
  zip.addBuffer(gzipSync(log), `audit_log_${format}.gz`, options)
  zip.addBuffer(Buffer.from(`The audit export ${request.name}\n`), 'description.txt', options)
  zip.end()
  return buffer(zip.outputStream)
}

function show(api: PortalApi, call: Call, job: Job): object {
  const { id, request, finishesAt, fails } = job
  const progress = api.portal.settings.now() < finishesAt ? 'IN_PROGRESS' : fails ? 'FAILED' : 'DONE'
  const format = (name: keyof typeof LINE_OF): object => {
    const status = request[`should_create_${name}`] ? progress : 'NOT_SELECTED'
    const object = { name: `${request.name}.zip`, type: 'application/zip', read: () => pack(name, job) }
    const link = status === 'DONE' ? api.storage.issue(call, object, LINK_LIFE_MS) : null
    return {
      [`${name}_status`]: status,
      [`${name}_presigned_url`]: link && link.url,
      [`${name}_expires_at`]: link && isoTime(link.expiresAt),
    }
  }
  return { id, name: request.name, ...format('cef'), ...format('ndjson') }
}
