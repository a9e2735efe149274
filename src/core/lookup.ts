import type { GateError } from './errors.js'

/**
 * Proof that something does not exist. Only an adapter makes one, from an answer in the API's own form. All that
 * could not be read is thrown, so no caller can take it for this.
 */
export class Absent {
  /** `error` says so, for a caller that needed the thing. */
  constructor(readonly error: GateError) {}
}

export type Lookup<T> = T | Absent

export function isAbsent(lookup: unknown): lookup is Absent {
  return lookup instanceof Absent
}

/** For a caller that can do without the thing. */
export function orNull<T>(lookup: Lookup<T>): T | null {
  return isAbsent(lookup) ? null : lookup
}

/** For a caller that cannot. */
export function required<T>(lookup: Lookup<T>): T {
  if (isAbsent(lookup)) throw lookup.error
  return lookup
}
