export interface LocalFile {
  /** Absolute. */
  path: string
  /** As people know it: relative to the workspace where it is inside it, with forward slashes. */
  shownAs: string
  name: string
  size: number
}

/** The local disk. Relative paths start at the workspace. */
export interface Files {
  /** The regular files that paths or globs match, sorted. Throws when a line matches nothing. */
  find(patterns: readonly string[], input: string): Promise<LocalFile[]>
  read(path: string): AsyncIterable<Uint8Array>
  /** Null when there is no such file. Throws when it is larger than `maxBytes`. */
  readSmall(path: string, maxBytes: number): Promise<Uint8Array | null>
  sha256(path: string): Promise<string>
  /** Whole or not at all. Makes the folders above it. */
  write(path: string, content: string | AsyncIterable<Uint8Array>): Promise<LocalFile>
  remove(path: string): Promise<void>
  /** A new path in a private folder that is removed when the run ends. */
  scratchPath(name: string): Promise<string>
  /** Packs files into a zip at `path` that has the same bytes for the same content. */
  zip(files: readonly LocalFile[], path: string): Promise<LocalFile>
}
