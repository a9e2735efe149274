import type { Lookup } from '../core/lookup.js'
import type { History } from './forge.js'

/** The repository, whether GitHub or a clone serves it. */
export interface Repository extends History {
  /** The paths that `head` changes since it left `base`, with both names of a renamed file. Null when they are too many to list. */
  changedFiles(base: string, head: string): Promise<string[] | null>
  readFile(path: string, ref: string): Promise<Lookup<Uint8Array>>
  /** Whether the tag has a published release. A clone has none. */
  isPublished(tag: string): Promise<boolean>
}
