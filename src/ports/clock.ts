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
