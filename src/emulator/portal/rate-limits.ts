import { refuse } from '../http/reply.js'
import type { LoggedRequest } from '../http/route.js'
import type { RateLimits, Settings } from '../options.js'

const REAL_LIMITS: RateLimits = { all: 300, daily: 86_400, upload: 30, report: 30, download: 10 }

function scopesOf({ operation, query }: LoggedRequest): (keyof RateLimits)[] {
  if (operation === 'upload' || operation === 'report') return ['all', 'daily', operation]
  const downloads = operation === 'status' && query.download?.toLowerCase() === 'true'
  return downloads ? ['all', 'daily', 'download'] : ['all', 'daily']
}

/** Rolling windows per token. Once one is exceeded, every call of that token is refused until the wait is over. */
export class RateLimiter {
  private readonly calls = new Map<string, number[]>()
  private readonly blockedUntil = new Map<string, number>()

  constructor(private readonly settings: Settings) {}

  admit(token: string, request: LoggedRequest): void {
    if (this.settings.rateLimits === false) return
    const limits = { ...REAL_LIMITS, ...this.settings.rateLimits }
    const now = this.settings.now()
    let until = this.blockedUntil.get(token) ?? now
    const windows = scopesOf(request).map((scope) => {
      const length = scope === 'daily' ? 86_400_000 : 60_000
      const times = this.calls.get(`${scope} ${token}`) ?? []
      this.calls.set(`${scope} ${token}`, times)
      while ((times[0] ?? now) <= now - length) times.shift()
      if (times.length >= limits[scope]) until = Math.max(until, (times[0] ?? now) + length)
      return times
    })
    if (until > now) {
      this.blockedUntil.set(token, until)
      const seconds = String(Math.ceil((until - now) / 1000))
      refuse(429, `Too many requests. Expected available in ${seconds} seconds.`, { 'retry-after': seconds })
    }
    for (const times of windows) times.push(now)
  }
}
