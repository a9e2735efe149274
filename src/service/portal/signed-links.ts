import { GateError, isRefusal } from '../../core/errors.js'
import { parseUrl } from '../../core/url.js'
import { Http, mayFollow } from '../../system/http.js'
import { RateLimiter } from '../../system/rate-limiter.js'
import type { Incoming } from '../../system/transport.js'
import type { PortalApi } from './api.js'

const LINKS = 3

/**
 * Fetches from a signed link that the Portal hands out. The link is a secret and needs no token. It is short-lived,
 * so a refused one is replaced by a new one. Gives null when `newLink` does.
 */
export async function fetchFromStorage<T>(
  api: PortalApi,
  purpose: string,
  newLink: () => Promise<string | null>,
  read: (answer: Incoming) => Promise<T>,
  links: number = LINKS,
): Promise<T | null> {
  const storage = new Http(api.network, {
    name: "the Portal's storage",
    limiter: new RateLimiter(api.network.clock),
    attempts: 5,
    rateLimitWaits: 5,
    echoesSecrets: true,
    explain: () => ({ cause: 'The storage refused the link', remedy: 'Run again for a new link.' }),
  })
  for (let used = 1; ; used++) {
    const url = await newLink()
    if (url === null) return null
    api.secrets.add(url)
    api.secrets.addAddress(url)
    const target = parseUrl(url)
    if (target === null || !mayFollow(target, new URL(api.settings.url))) {
      throw new GateError(`Could not ${purpose}. The Portal's link is no HTTPS address.`, 'Check `portal-url`.')
    }
    try {
      return await storage.send({ purpose, method: 'GET', url }, read)
    } catch (error) {
      if (!isRefusal(error, 400, 401, 403, 404, 410) || used >= links) throw error
    }
  }
}
