import { parsePortalUrl, parseServiceUrl, PORTAL_API_PATH } from './addresses.js'
import { GateError } from '../errors.js'

/** A way into the Community catalogue. `url` is the base that its routes are appended to. */
export type CommunityAccess =
  | { kind: 'free'; url: string; token: string }
  | { kind: 'intelligence'; url: string; user: string; password: string }
  | { kind: 'portal'; url: string; token: string }

type Setting = 'community-token' | 'community-user' | 'community-password' | 'community-url' | 'portal-url' | 'token'

/** An empty setting is the same as an absent one. */
export type CommunitySettings = Partial<Record<Setting, string | null | undefined>>

const INTELLIGENCE_URL = 'https://data.reversinglabs.com/api/oss/community/v2'
const FREE_URL = `${INTELLIGENCE_URL}/free`

/** The most items in one search. A Portal on the free plan takes 5, and answers 413 to more. */
export const SEARCH_BATCH_SIZE: Record<CommunityAccess['kind'], number> = { free: 5, intelligence: 50, portal: 50 }

const WAYS_IN =
  'Give `community-token` (free), `community-user` with `community-password`, or `portal-url` with `token`.'

/** Community credentials win over the Portal's, which are often set for other commands. */
export function chooseCommunityAccess(settings: CommunitySettings): CommunityAccess {
  const { 'community-token': freeToken, 'community-user': user, 'community-password': password } = settings
  const { 'community-url': url, 'portal-url': portalUrl, token } = settings
  const base = (fallback: string): string => (url ? address('community-url', url, parseServiceUrl) : fallback)

  if (freeToken && (user || password)) {
    throw new GateError(
      'There are credentials for two tiers of the Community catalogue.',
      'Keep either `community-token`, or `community-user` with `community-password`.',
    )
  }
  if (freeToken) return { kind: 'free', url: base(FREE_URL), token: freeToken }
  if (user?.includes(':')) throw new GateError('`community-user` cannot hold a colon.', 'Give the user name alone.')
  if (user && password) return { kind: 'intelligence', url: base(INTELLIGENCE_URL), user, password }
  if (user) throw new GateError('`community-user` is set without `community-password`.', 'Set both.')
  if (password) throw new GateError('`community-password` is set without `community-user`.', 'Set both.')
  if (url) {
    throw new GateError(
      '`community-url` is set without a Community credential, and the Portal token is never sent there.',
      'Give `community-token`, or `community-user` with `community-password`; or leave `community-url` out.',
    )
  }
  if (portalUrl && token) {
    const portal = address('portal-url', portalUrl, parsePortalUrl)
    return { kind: 'portal', url: `${portal}${PORTAL_API_PATH}/community`, token }
  }
  throw new GateError('There is no credential for the Community catalogue.', WAYS_IN)
}

function address(setting: Setting, text: string, parse: (text: string) => string): string {
  try {
    return parse(text)
  } catch (error) {
    throw error instanceof GateError ? new GateError(`\`${setting}\` ${error.message}.`, 'Correct it.') : error
  }
}
