import { Refusal } from '../core/errors.js'
import { Absent, type Lookup } from '../core/lookup.js'

/** Turns a peer's own "not found" into a value. The HTTP layer lets no other 404 become a `Refusal`. */
export async function lookUp<T>(request: Promise<T>): Promise<Lookup<T>> {
  try {
    return await request
  } catch (error) {
    if (error instanceof Refusal && error.reason === 'absent') return new Absent(error)
    throw error
  }
}
