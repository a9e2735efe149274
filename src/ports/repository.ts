import type { History } from './forge.js'

/** The repository, whether GitHub or a clone serves it. */
export interface Repository extends History {
  /** Null when the commit has no such file. */
  readFile(path: string, commit: string): Promise<Uint8Array | null>
  /** Whether the tag has a published release. A clone has none. */
  isPublished(tag: string): Promise<boolean>
}
