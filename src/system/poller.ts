import { RATE_SPAN_MS, RateWindow } from '../core/rate-window.js'
import type { Clock, Poller } from '../ports/clock.js'

/** Other jobs share the token, so polls take well under half of its 300 requests a minute. */
const POLLS_PER_MINUTE = 120
/** Spacing leaves a reserve in that budget, for the burst when many analyses end together. */
const SPACING_MS = 700
const RECHECK_MS = 50

export class PacedPoller implements Poller {
  private readonly window = new RateWindow(POLLS_PER_MINUTE, RATE_SPAN_MS)
  private queue: Promise<unknown> = Promise.resolve()
  private nextTurnAt = 0

  constructor(
    private readonly clock: Clock,
    private readonly signal: AbortSignal,
  ) {}

  async turn(afterMs: number): Promise<void> {
    if (afterMs > 0) await this.clock.sleep(afterMs, this.signal)
    const turn = this.queue.then(() => this.takeTurn())
    this.queue = turn.catch(() => undefined)
    return turn
  }

  firstLook(): Promise<void> {
    return this.spend(() => 0)
  }

  hurry(): void {
    this.nextTurnAt = 0
  }

  private async takeTurn(): Promise<void> {
    await this.spend((now) => Math.min(this.nextTurnAt - now, RECHECK_MS))
    this.nextTurnAt = this.clock.now() + SPACING_MS
  }

  /** Takes one request from the budget, once it has room and `spacingAt` asks for no more waiting. */
  private async spend(spacingAt: (now: number) => number): Promise<void> {
    for (;;) {
      const now = this.clock.now()
      const wait = Math.max(this.window.waitAt(now), spacingAt(now))
      if (wait <= 0) return this.window.record(now)
      await this.clock.sleep(wait, this.signal)
    }
  }
}
