/** A sliding window: at most `limit` events in any `spanMs`. */
export class RateWindow {
  private readonly events: number[] = []

  constructor(
    private readonly limit: number,
    private readonly spanMs: number,
  ) {}

  /** How long until one more event fits. */
  waitAt(now: number): number {
    const oldest = this.events.length < this.limit ? undefined : this.events[0]
    return oldest === undefined ? 0 : Math.max(0, oldest + this.spanMs - now)
  }

  record(now: number): void {
    this.events.push(now)
    if (this.events.length > this.limit) this.events.shift()
  }
}

/** A minute, and a margin since the server counts a request when it arrives and we when it leaves. */
export const RATE_SPAN_MS = 61_000
