/** The checked-out repository. Paths are relative to its root and use forward slashes. */
export interface SourceTree {
  /** The repository's own files, listed once: no build output, no installed dependencies. Empty without a checkout. */
  files(): Promise<string[]>
  /** Null when the path is not a regular file inside the repository, or is larger than `maxBytes`. */
  read(path: string, maxBytes: number): Promise<Uint8Array | null>
  /** Null when the path is not a regular file inside the repository. */
  sha256(path: string): Promise<string | null>
}
