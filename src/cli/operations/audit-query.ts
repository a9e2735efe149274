import { textUpTo } from '../../core/options/parsers.js'
import { DAY_MS, parseDuration, parseMoment } from '../../core/dates.js'
import { GateError } from '../../core/errors.js'
import type { AuditFilter } from '../../service/admin/audit-client.js'

const MAX_SPAN_MS = 365 * DAY_MS
/** `--since 365d` would be too old by the time that the service reads it. */
const MARGIN_MS = 60_000
const MAX_NAME_LENGTH = 255

const LIST_FIELDS = ['action', 'group_id']
export const FILTER_FIELDS = [
  ...LIST_FIELDS,
  ...['outcome', 'auth_context', 'project_name', 'package_name', 'resource_name', 'resource_type', 'user_email'],
]

/** A point in time, given the present one. */
export type When = (now: number) => number

/** `7d` for that long ago, or a day or time. Unlike a timeout, it needs its unit: `20260131` is a day. */
export function parseWhen(text: string): When {
  if (/^(?:[\d.]+ ?[smhdw] ?)+$/i.test(text.trim())) {
    const ago = parseDuration(text)
    return (now) => now - ago
  }
  const moment = parseMoment(text)
  return () => moment
}

export function resolveRange(since: When, until: When | undefined, now: number): { start: number; end: number } {
  const oldest = now - MAX_SPAN_MS
  if (since(now) < oldest)
    throw new GateError('--since is more than 365 days ago.', 'The service exports nothing older.')
  const start = Math.max(since(now), oldest + MARGIN_MS)
  const end = until?.(now) ?? now
  if (start >= end)
    throw new GateError('The range is empty.', 'Make --since earlier than --until, which defaults to now.')
  if (end - start > MAX_SPAN_MS) throw new GateError('The range is longer than 365 days.', 'Make --until earlier.')
  return { start, end }
}

/** `field=value` or `field!=value`. The service's `is` drops all values but the first, so a list takes `is_any`. */
export function parseFilter(text: string): AuditFilter {
  const [, name = '', negated, value = ''] = /^\s*([\w-]+)\s*(!)?=(.*)$/s.exec(text) ?? []
  const field = name.toLowerCase().replaceAll('-', '_')
  if (!FILTER_FIELDS.includes(field)) throw new GateError(`is not field=value, with one of ${FILTER_FIELDS.join(', ')}`)
  if (negated && field !== 'action') throw new GateError('takes != for action only')
  const values = LIST_FIELDS.includes(field) ? value.split(',').map((item) => item.trim()) : [value]
  if (values.some((item) => item.trim() === '')) throw new GateError(`has an empty value for ${field}`)
  const operation = negated ? 'is_not' : 'is'
  return { filter_by: field, operation: values.length > 1 ? `${operation}_any` : operation, values }
}

export function parseExportName(text: string): string {
  textUpTo(MAX_NAME_LENGTH)(text)
  if (/[\\/:*?"<>|]/.test(text)) throw new GateError('cannot hold any of \\ / : * ? " < > |')
  return text
}

export function defaultExportName({ start, end }: { start: number; end: number }): string {
  const compact = (moment: number): string => new Date(moment).toISOString().replace(/[-:]|\.\d+/g, '')
  return `audit-${compact(start)}-${compact(end)}`
}
