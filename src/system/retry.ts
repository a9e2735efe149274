import type { IncomingHttpHeaders } from 'node:http'

const FIRST_BACKOFF_MS = 400
const MAX_BACKOFF_MS = 15_000
const DEFAULT_RATE_LIMIT_WAIT_MS = 60_000

/** The wait after the given number of failures. `jitter`, from 0 to 1, keeps parallel jobs from returning together. */
export function backoffMs(failures: number, jitter: number): number {
  return Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (failures - 1)) * (0.75 + jitter / 2)
}

/** `Retry-After` as seconds or as a date, or null. */
export function retryAfterMs(headers: IncomingHttpHeaders, now: number): number | null {
  const value = headers['retry-after']?.trim() ?? ''
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000
  const date = /[a-z]/i.test(value) ? Date.parse(value) : NaN
  return Number.isNaN(date) ? null : Math.max(0, date - now)
}

/** How long a rate limit asks us to wait, or null when the answer is no rate limit. GitHub uses 403 for them too. */
export function rateLimitWaitMs(
  answer: { status: number; headers: IncomingHttpHeaders; text: string },
  now: number,
): number | null {
  const { status, headers, text } = answer
  const spent = headers['x-ratelimit-remaining'] === '0'
  if (status !== 429 && !(status === 403 && (spent || /rate limit/i.test(text)))) return null

  const asked = retryAfterMs(headers, now)
  if (asked !== null) return asked
  const reset = Number(headers['x-ratelimit-reset'])
  if (spent && reset > 0) return Math.max(0, reset * 1000 - now) + 1000
  const seconds = /available in (\d+)/i.exec(text)?.[1]
  return seconds === undefined ? DEFAULT_RATE_LIMIT_WAIT_MS : (Number(seconds) + 1) * 1000
}

export function isTransientStatus(status: number): boolean {
  return status === 408 || (status >= 500 && status !== 501)
}
