import { RATE_SPAN_MS, RateWindow } from '../core/rate-window.js'
import type { Clock } from '../ports/clock.js'

/** Keeps one credential's requests within its limits, and holds all of them back after a 429. */
export class RateLimiter {
  private readonly windows: Map<string, RateWindow>
  private pausedUntil = 0

  /** `perMinute.all` counts every request; any other scope counts those that name it. */
  constructor(
    private readonly clock: Clock,
    perMinute: Readonly<Record<string, number>> = {},
  ) {
    const entries = Object.entries(perMinute)
    this.windows = new Map(entries.map(([scope, limit]) => [scope, new RateWindow(limit, RATE_SPAN_MS)]))
  }

  async acquire(scope: string | undefined, signal: AbortSignal): Promise<void> {
    const windows = [...this.windows].filter(([name]) => name === 'all' || name === scope).map(([, window]) => window)
    for (;;) {
      const now = this.clock.now()
      const wait = Math.max(this.pausedUntil - now, ...windows.map((window) => window.waitAt(now)))
      if (wait <= 0) return windows.forEach((window) => window.record(now))
      await this.clock.sleep(wait, signal)
    }
  }

  pause(ms: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, this.clock.now() + ms)
  }
}
