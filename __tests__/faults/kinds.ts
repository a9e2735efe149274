import { PROXY_FORMS, type Fault, type Reply } from '../../src/emulator/index.js'
import type { Workflow } from '../support/workflow.js'
import { changing, fieldsOf, jsonOf, mistyped } from './answers.js'
import type { Placed } from './trial.js'

/** A request of the fault-free run. */
export interface Observed extends Placed {
  answer?: Reply
  /** The run has sent the service a write by then. */
  followsWrite: boolean
}

type Act = Fault | ((request: Placed, workflow: Workflow) => undefined)

export interface Kind {
  name: string
  suits?(request: Placed & Partial<Observed>): unknown
  /** Each by the words that describe it. A seed takes one. */
  variants(request: Observed): Record<string, Act>
}

const among =
  (...operations: string[]) =>
  ({ operation }: Placed) =>
    operations.includes(operation)
const isWrite = ({ method }: Placed) => method !== 'GET'
const isCsv = ({ target }: Placed) => target.startsWith('report rl-cve')
const always = (fault: Fault) => () => ({ '': fault })

/** These look like failures. One of them must change nothing. */
export const FAILURES: Kind[] = [
  { name: '429', variants: always({ kind: 'status', status: 429, retryAfter: 1 }) },
  {
    name: '5xx',
    variants: () => Object.fromEntries([500, 502, 503, 504].map((status) => [status, { kind: 'status', status }])),
  },
  { name: 'reset', variants: always({ kind: 'reset' }) },
  {
    name: 'reset-in-upload',
    variants: always({ kind: 'reset', afterBytes: 1 }),
    suits: among('upload', 'upload-asset'),
  },
  { name: 'stall', variants: always({ kind: 'stall' }) },
  { name: 'stall-in-body', variants: always({ kind: 'stall', midBody: true }) },
  { name: 'cut-off', variants: always({ kind: 'cut-off' }) },
  {
    name: 'hidden-cut-off',
    variants: always({ kind: 'cut-off', cleanly: true }),
    // A CSV file that is cut at the same byte twice, under a length that fits, looks like a whole one.
    suits: (request) => !isCsv(request) || request.place.endsWith('#1'),
  },
  { name: 'html', variants: always({ kind: 'html' }) },
  { name: 'lost-reply', variants: always({ kind: 'lost-reply' }), suits: isWrite },
  { name: 'stored-but-504', variants: always({ kind: 'lost-reply', status: 504 }), suits: isWrite },
  { name: 'expired-link', variants: always({ kind: 'expired-link' }), suits: among('archive', 'fetch-object') },
  {
    name: 'stale-done',
    variants: always({ kind: 'stale-done' }),
    suits: among('status', 'checks', 'report', 'archive'),
  },
]

/** The reports that are only saved are not read. */
const isRead = ({ answer, target }: Observed) =>
  answer?.status < 300 && !/^report (?!rl-json|rl-diff)|^fetch-object/.test(target)

function fieldKind(
  name: string,
  change: (value: unknown) => unknown,
  takes: (path: string, value: unknown) => boolean = () => true,
): Kind {
  return {
    name,
    suits: isRead,
    variants: ({ answer }) =>
      Object.fromEntries(
        fieldsOf(jsonOf(answer))
          .filter(([path, value]) => takes(path, value))
          .map(([path]) => [path, changing(path, change)]),
      ),
  }
}

/** The field that holds the items, in the answers that also say how many there are or were asked for. */
const COUNTED_LISTS = {
  'list-check-runs': 'check_runs',
  'list-users': 'Resources',
  'search-users': 'Resources',
  'community-search': 'community.packages',
}

const versionOf = ({ path }: Placed) => /pkg:rl\/([^/]+)\/([^/]+)@([^/]+)$/.exec(decodeURIComponent(path))?.slice(1)

function deleteVersion(request: Placed, { portal: { store } }: Workflow): undefined {
  const [project, name, version] = versionOf(request) ?? []
  const held = store.findVersion({ project, package: name, version })
  if (held) store.remove(held)
}

/** These look like success or absence. */
export const ODDITIES: Kind[] = [
  ...[200, 403, 404].map((status) => ({
    name: `proxy-${status}`,
    variants: () => Object.fromEntries(PROXY_FORMS.map((form) => [form, { kind: 'proxy' as const, status, form }])),
  })),
  ...[201, 202, 204].map((status) => ({
    name: `proxy-${status}`,
    suits: (request) => request.origin === 'service' && request.method !== 'GET',
    variants: () => Object.fromEntries(PROXY_FORMS.map((form) => [form, { kind: 'proxy' as const, status, form }])),
  })),
  {
    name: 'empty-body',
    // A CSV report with no rows is empty.
    suits: (request) => request.answer?.body.length > 0 && !isCsv(request),
    variants: always({ kind: 'alter', change: (reply) => ({ ...reply, body: [] }) }),
  },
  // A diff lists only the kinds of change that a file has.
  fieldKind(
    'missing-field',
    () => undefined,
    (path) => !path.endsWith('changes.classification'),
  ),
  fieldKind('mistyped-field', mistyped),
  fieldKind(
    'unknown-value',
    () => 'novel',
    (path, value) => typeof value === 'string' && /(status|state|type|encoding|category|conclusion)$/.test(path),
  ),
  {
    name: 'lost-page',
    suits: ({ answer, operation }) => answer?.headers.link || operation in COUNTED_LISTS,
    variants: ({ operation, answer }) => ({
      items: changing(COUNTED_LISTS[operation] ?? '', () => []),
      ...(answer.headers.link && {
        link: { kind: 'alter', change: (reply) => ({ ...reply, headers: { ...reply.headers, link: '' } }) },
      }),
    }),
  },
  {
    name: 'denied-although-listed',
    suits: ({ answer, operation }) => answer?.status === 200 && ['checks', 'report', 'archive'].includes(operation),
    variants: always({ kind: 'status', status: 404, body: { error: "The version doesn't exist" } }),
  },
  {
    name: 'deleted-version',
    // Before the run has stored its own, a delete is no fault: the run would rightly see another package.
    suits: (request) => request.followsWrite && versionOf(request),
    variants: () => ({ '': deleteVersion }),
  },
]
