import { join } from 'node:path'
import { pollUntil } from '../../app/analysis/wait.js'
import { GateError } from '../../core/errors.js'
import { oneOf } from '../../core/options/parsers.js'
import { portableName } from '../../core/versions/names.js'
import {
  AUDIT_FORMATS,
  AuditClient,
  isFinished,
  type AuditFormat,
  type AuditJob,
} from '../../service/admin/audit-client.js'
import { isUuid } from '../../service/admin/scim-client.js'
import { argument, option, repeatable, requiredOption, toggle } from '../inputs.js'
import { fields, sections, table } from '../layout.js'
import { prepareFolder } from '../local-files.js'
import { operation, type Outcome } from '../operation.js'
import { anyText } from '../parsers.js'
import type { Session } from '../session.js'
import {
  defaultExportName,
  FILTER_FIELDS,
  parseExportName,
  parseFilter,
  parseWhen,
  resolveRange,
} from './audit-query.js'

function showJob(job: AuditJob, files: Partial<Record<AuditFormat, string>> = {}): Outcome {
  const rows = AUDIT_FORMATS.map((format) => [
    format,
    job[`${format}_status`],
    job[`${format}_expires_at`],
    files[format],
  ])
  const lines = sections(fields({ Export: job.name, Id: job.id }), table(['FORMAT', 'STATUS', 'EXPIRES', 'FILE'], rows))
  return { json: { ...job, files }, lines }
}

/** Waits for the job and saves what it made. `wanted` formats that it did not make are an error, after the others are saved. */
async function collect(
  session: Session,
  id: string,
  folder: string,
  wanted?: readonly AuditFormat[],
): Promise<Outcome> {
  const client = new AuditClient(session.portal)
  const job = await pollUntil(session.world, `the audit export ${id}`, async () => {
    const current = await client.status(id)
    return isFinished(current) ? current : undefined
  })
  const files: Partial<Record<AuditFormat, string>> = {}
  for (const format of AUDIT_FORMATS.filter((format) => job[`${format}_status`] === 'DONE')) {
    const file = join(folder, `${portableName(job.name)}.${format}`)
    await client.download(id, format, file)
    files[format] = file
  }
  const expected = wanted ?? AUDIT_FORMATS.filter((format) => job[`${format}_status`] !== 'NOT_SELECTED')
  // No export can be started without a format.
  const missing = (expected.length > 0 ? expected : AUDIT_FORMATS).filter((format) => files[format] === undefined)
  const error = new GateError(`The service could not export the log as ${missing.join(' or ')}.`, 'Start a new export.')
  return { ...showJob(job, files), error: missing.length > 0 ? error : undefined }
}

function parseFormats(text: string): AuditFormat[] {
  return [...new Set(text.split(',').map(oneOf(AUDIT_FORMATS)))]
}

function parseJobId(text: string): string {
  if (!isUuid(text)) throw new GateError('is not the id (a UUID) of an export')
  return text
}

export const AUDIT_OPERATIONS = [
  operation({
    name: 'audit export',
    summary: 'Export the audit log: start, wait and download',
    details:
      'The log goes back 365 days. An entry must match every filter. The fields are ' +
      `${FILTER_FIELDS.join(', ')}. The first two take a list with commas, and action also takes !=.`,
    examples: [
      'audit export --since 7d --output-dir audit',
      'audit export --since 30d --format ndjson --filter action=package.created,package.deleted',
    ],
    reach: 'organization',
    inputs: {
      since: requiredOption(
        'when',
        'the start: a time ago such as 7d or 12h, a day, or a time; UTC unless it says',
        parseWhen,
      ),
      until: option('when', 'the end, which is left out of the range; default now', parseWhen),
      filter: repeatable('field=value', 'keep only the entries that match', parseFilter),
      format: option('list', 'cef, ndjson, or both with a comma (the default)', parseFormats),
      name: option('name', 'the name of the export and its files; default one made of the range', parseExportName),
      outputDir: option('folder', 'where to save the files; default the current folder', anyText),
      startOnly: toggle('print the id and do not wait; `audit status` collects it later'),
    },
    conflicts: ({ filter, startOnly, outputDir }) => [
      new Set(filter.map(({ filter_by: field }) => field)).size < filter.length &&
        'The service takes one --filter for each field.',
      startOnly && outputDir !== undefined && '--start-only saves nothing, so it takes no --output-dir.',
    ],
    async run(
      { since, until, filter: filters, format: formats = AUDIT_FORMATS, name, outputDir = '.', startOnly },
      session,
    ) {
      const range = resolveRange(since, until, session.network.clock.now())
      if (!startOnly) await prepareFolder(outputDir)
      const request = { name: name ?? defaultExportName(range), formats, filters, ...range }
      const job = await new AuditClient(session.portal).start(request)
      session.terminal.log.info(`Started the audit export ${job.id}.`)
      return startOnly ? showJob(job) : collect(session, job.id, outputDir, formats)
    },
  }),
  operation({
    name: 'audit status',
    summary: 'Show where an audit export stands, or collect it',
    examples: ['audit status 3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b --output-dir audit'],
    reach: 'organization',
    inputs: {
      id: argument('id', 'the id that `audit export` printed', parseJobId),
      outputDir: option('folder', 'wait for the export, and save its files there', anyText),
    },
    async run({ id, outputDir }, session) {
      if (outputDir === undefined) return showJob(await new AuditClient(session.portal).status(id))
      await prepareFolder(outputDir)
      return collect(session, id, outputDir)
    },
  }),
]
