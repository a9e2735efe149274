export interface Explanation {
  cause: string
  remedy: string
}

/** The service has no error codes. These fragments of its wording tell the causes of a 400 apart. */
const BAD_REQUESTS: [RegExp, Explanation][] = [
  [
    /(organi[sz]ation|group).*not exist/i,
    {
      cause: 'The Portal does not know the organization or group',
      remedy:
        'Check `organization` and `group`. Both are case-sensitive, and the organization is not the instance name.',
    },
  ],
  [
    /maximum number/i,
    {
      cause: 'There is no room for more',
      remedy: 'Delete what is no longer needed in the Portal, or set `keep-releases`.',
    },
  ],
  [
    /descendants/i,
    {
      cause: 'Other versions were compared with this one, so it cannot be replaced',
      remedy: 'Scan the artifact as a new version, or delete those versions in the Portal first.',
    },
  ],
  [
    /previous version/i,
    {
      cause: 'The Portal does not accept the baseline',
      remedy: 'Check `diff-with`, or run again if it was just deleted.',
    },
  ],
  [/max_size/i, { cause: 'The import is too large', remedy: 'Raise `import-max-size`.' }],
  [
    /approval status/i,
    {
      cause: 'The approval cannot move that way',
      remedy: 'A pending version can be approved or rejected, a rejected one approved, and an approved one revoked.',
    },
  ],
  [
    /forbidden/i,
    {
      cause: 'A name holds a forbidden character',
      remedy: 'Remove \\ / : * ? " < > | from the project, package and version.',
    },
  ],
]

const BY_STATUS: Record<number, Explanation> = {
  400: { cause: 'The Portal refused the request', remedy: 'Correct the input that it names.' },
  401: {
    cause: 'The Portal did not accept the token',
    remedy:
      'It may have expired or been revoked. Make a new one under User Settings in the Portal, and update `token`.',
  },
  402: {
    cause: 'The capacity for this month is used up',
    remedy: "Wait for the monthly reset, or ask the Portal's administrator to raise the capacity of the group.",
  },
  403: {
    cause: "The token's owner may not do this",
    remedy: "Ask the Portal's administrator for membership of the group, with a role that allows it.",
  },
  404: {
    cause: 'The Portal found nothing at that address',
    remedy: 'Check the names, then `portal-url` (with its instance name), `organization`, `group` and `purl-type`.',
  },
  409: {
    cause: 'It already exists',
    remedy: 'Another run may have just created it. Run again, or choose another name or `version`.',
  },
  413: { cause: 'The request is too large', remedy: 'Check the size limits of the group, and of any proxy between.' },
}

export function explainPortalRefusal({ status, detail }: { status: number; detail: string }): Explanation {
  const specific = status === 400 || status === 404 ? BAD_REQUESTS.find(([hint]) => hint.test(detail))?.[1] : undefined
  return specific ?? BY_STATUS[status] ?? { cause: 'The Portal refused the request', remedy: 'Check `portal-url`.' }
}
