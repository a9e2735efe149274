import { groupBy, remember } from '../maps.js'
import { foldersAbove, nameOf } from './repo-path.js'

/** The repository's files, found by how their paths end. */
export interface FileIndex {
  all: readonly string[]
  has(file: string): boolean
  hasFolder(folder: string): boolean
  /** Item 0 holds the files that share the last segment, item 1 those that share the last two, and so on. */
  sharingEnd(segments: readonly string[]): (readonly string[])[]
  sharingExtension(name: string): readonly string[]
}

export function indexFiles(all: readonly string[]): FileIndex {
  const files = new Set(all)
  // Each group is split by its next segment only when a path leads into it.
  const splits = new Map<readonly string[], Map<string, string[]>>()
  let folders: Set<string> | undefined
  let byExtension: Map<string, string[]> | undefined

  return {
    all,
    has: (file) => files.has(file),
    hasFolder: (folder) => (folders ??= foldersOf(all)).has(folder),
    sharingEnd(segments) {
      const groups: (readonly string[])[] = []
      for (const segment of segments.toReversed()) {
        const group = groups.at(-1) ?? all
        const split = remember(splits, group, () => groupBy(group, (file) => segmentFromEnd(file, groups.length)))
        const narrower = split.get(segment)
        if (!narrower) break
        groups.push(narrower)
      }
      return groups
    },
    sharingExtension: (name) => (byExtension ??= groupBy(all, extensionOf)).get(extensionOf(name)) ?? [],
  }
}

function segmentFromEnd(file: string, count: number): string {
  return count === 0 ? nameOf(file) : (file.split('/').at(-1 - count) ?? '')
}

function extensionOf(path: string): string {
  const name = nameOf(path)
  return name.includes('.') ? name.slice(name.lastIndexOf('.')) : ''
}

function foldersOf(files: readonly string[]): Set<string> {
  const folders = new Set<string>()
  for (const file of files) for (const folder of foldersAbove(file)) folders.add(folder)
  return folders
}
