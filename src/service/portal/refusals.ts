import type { RefusalReason } from '../../core/errors.js'
import type { Explanation } from '../../system/http.js'
import type { JsonObject } from '../../system/quote.js'

type Row = [cause: string, remedy: string, reason?: RefusalReason]

const NO_ROOM = [
  'There is no room for more',
  'Delete what is no longer needed in the Portal, or set `keep-releases`.',
] as const

/** The service has no error codes. These fragments of its wording tell the causes of a 400 apart. */
const BY_WORDING: [RegExp, ...Row][] = [
  [
    /(organi[sz]ation|group)\b.{0,80}does not exist/i,
    'The Portal does not know the organization or group',
    'Check `organization` and `group`. Both are case-sensitive, and the organization is not the instance name.',
  ],
  [/maximum number of (packages|projects)/i, ...NO_ROOM],
  [/maximum number/i, ...NO_ROOM, 'full'],
  [
    /descendant/i,
    'Other versions were compared with this one, so the Portal keeps it as it is',
    'Scan the artifact as a new version, or delete those versions in the Portal first.',
    'has-descendants',
  ],
  [
    /previous version/i,
    'The Portal does not accept the baseline',
    'Check `diff-with`, or run again if it was just deleted.',
    'bad-base',
  ],
  [/max_size/i, 'The import is too large', 'Raise `import-max-size`.'],
  [
    /approval status/i,
    'The approval cannot move that way',
    'A pending version can be approved or rejected, a rejected one approved, and an approved one revoked.',
    'approval',
  ],
  [
    /forbidden/i,
    'A name holds a forbidden character',
    'Remove \\ / : * ? " < > | from the project, package and version.',
  ],
]

const BY_STATUS: Record<number, Row> = {
  401: [
    'The Portal did not accept the token',
    'It may have expired or been revoked. Make a new one under User Settings in the Portal, and update `token`.',
    'bad-token',
  ],
  402: [
    'The capacity for this month is used up',
    "Wait for the monthly reset, or ask the Portal's administrator to raise the capacity of the group.",
  ],
  403: [
    "The token's owner may not do this",
    "Ask the Portal's administrator for membership of the group, with a role that allows it.",
    'forbidden',
  ],
  404: [
    'The Portal found nothing at that address',
    'Check the names, then `portal-url` (with its instance name), `organization`, `group` and `purl-type`.',
    'absent',
  ],
  409: [
    'It already exists',
    'Another run may have just created it. Run again, or choose another name or `version`.',
    'exists',
  ],
  413: ['The request is too large', 'Check the size limits of the group, and of any proxy between.'],
}

/** Its errors are `{ error }`, and SCIM's have `detail`. One that finds fault with a field may name only that. */
export function isPortalError(status: number, { error, detail, message }: JsonObject): boolean {
  return typeof (error ?? detail) === 'string' || (message === undefined && (status === 400 || status === 422))
}

/** The service's words stop here: callers act on the `reason` alone. */
export function explainPortalRefusal({ status, detail }: { status: number; detail: string }): Explanation {
  // A 404 quotes the names that were asked for, and those can hold any of the other fragments.
  const rows = status === 400 ? BY_WORDING : status === 404 ? BY_WORDING.slice(0, 1) : []
  const worded = rows.find(([fragment]) => fragment.test(detail))?.slice(1) as Row | undefined
  const [cause, remedy, reason] = worded ?? BY_STATUS[status] ?? ['The Portal refused the request', '']
  return { cause, remedy, reason }
}
