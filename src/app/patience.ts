import type { Clock } from '../ports/clock.js'

/** What `work` gives, or undefined when `ms` have passed or `signal` aborts first. It leaves no timer behind. */
export async function within<Value>(
  clock: Clock,
  ms: number,
  signal: AbortSignal,
  work: Promise<Value>,
): Promise<Value | undefined> {
  const ended = new AbortController()
  const timeUp = clock.sleep(ms, AbortSignal.any([signal, ended.signal])).then(
    () => undefined,
    () => undefined,
  )
  try {
    return await Promise.race([work, timeUp])
  } finally {
    ended.abort()
  }
}
