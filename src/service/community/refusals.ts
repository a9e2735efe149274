import type { CommunityAccess } from '../../core/options/community-access.js'
import type { Explanation } from '../../system/http.js'

const CREDENTIAL_REMEDIES: Record<CommunityAccess['kind'], string> = {
  free: 'It may have expired or been revoked. Make a new token in the Community account, and update `community-token`.',
  intelligence: 'Check `community-user` and `community-password`.',
  portal: 'It may have expired or been revoked. Make a new one under User Settings in the Portal, and update `token`.',
}

export function explainCommunityRefusal(kind: CommunityAccess['kind'], status: number): Explanation {
  const address = kind === 'portal' ? '`portal-url`' : '`community-url`'
  const byStatus: Record<number, Explanation> = {
    400: { cause: 'The catalogue refused the request', remedy: 'Correct the package URL or the filter that it names.' },
    401: { cause: 'The catalogue did not accept the credential', remedy: CREDENTIAL_REMEDIES[kind] },
    402: {
      cause: 'The Community quota for this month is used up',
      remedy: 'Wait for the next calendar month, or use an account with a larger quota.',
    },
    403: {
      cause: 'The account may not use this part of the catalogue',
      remedy: `Check that the credential belongs to the tier at ${address}.`,
    },
    404: {
      cause: 'The catalogue has nothing at that address',
      remedy: `Check the package's name and version, and ${address}.`,
      reason: 'absent',
    },
    413: { cause: 'The search holds more items than the tier allows', remedy: 'Ask for fewer at once.' },
  }
  return byStatus[status] ?? { cause: 'The catalogue refused the request', remedy: '' }
}
