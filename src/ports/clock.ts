export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number
  /** Rejects with the signal's reason when it aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<void>
}

/** The one limit on a stretch of work. Its signal also aborts on cancellation, always with an `Interrupted`. */
export interface Deadline {
  signal: AbortSignal
  /** When it ends, on the clock. */
  at: number
}

/** Gives the polls of all artifacts their turns. */
export interface Poller {
  /** Resolves when the caller may poll, `afterMs` from now at the earliest. */
  turn(afterMs: number): Promise<void>
  /** Resolves when the budget has room for one look that no wait led up to. It does not queue behind the polls. */
  firstLook(): Promise<void>
  /** A poll found its analysis finished. Others that began with it are likely finished too, so the next goes at once. */
  hurry(): void
}
