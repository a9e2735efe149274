import { nameOf } from './repo-path.js'

const VENDOR_FOLDER = /^(node_modules|bower_components|(site|dist)-packages|vendor|gems|third[-_]?party|webjars)$/i
const LIBRARY_ARCHIVE = /\.(jar|aar|whl|egg|gem|nupkg|crate)$/i
const ARCHIVE = /\.(zip|tar|tgz|gz|bz2|xz|zst|7z|war|ear|asar)$/i
const VERSIONED = /[-_@]v?\d+\.\d/
const TOP_FOLDER = /^(package|extension|app|%\w+%)$/i

/** Whether these leading segments of a path in the artifact were all added by packing. */
export function isWrapper(segments: readonly string[], artifactFile: string): boolean {
  if (isClassFolder(segments, segments.length - 2)) return true
  const [top, ...deeper] = segments.slice(countUnpacked(segments))
  if (top === undefined) return true
  const isNamedAfterArtifact =
    nameOf(artifactFile).startsWith(top) && /[-_.]/.test(nameOf(artifactFile)[top.length] ?? '')
  return deeper.length === 0 && (TOP_FOLDER.test(top) || VERSIONED.test(top) || isNamedAfterArtifact)
}

/** Whether these leading segments of a path in the artifact lead into somebody else's code. */
export function isForeign(segments: readonly string[]): boolean {
  const versionedFolders = segments.filter((segment) => VERSIONED.test(segment) && !isArchive(segment))
  return (
    versionedFolders.length > 1 ||
    segments.some(
      (segment, at) =>
        VENDOR_FOLDER.test(segment) || (LIBRARY_ARCHIVE.test(segment) && !isClassFolder(segments, at + 1)),
    )
  )
}

/** `core` for `core-1.2.jar`, which the repository's module `core` may have built. */
export function moduleOf(segment: string): string | null {
  return LIBRARY_ARCHIVE.test(segment) ? (segment.replace(LIBRARY_ARCHIVE, '').split(VERSIONED)[0] ?? null) : null
}

function isArchive(segment: string): boolean {
  return ARCHIVE.test(segment) || LIBRARY_ARCHIVE.test(segment)
}

/** Where a Java application keeps its own files. */
function isClassFolder(segments: readonly string[], at: number): boolean {
  return /^(WEB|BOOT)-INF$/.test(segments[at] ?? '') && segments[at + 1] === 'classes'
}

/** Counts the leading archives, and the `unpacked_files/0` that the service invents for a nameless one. */
function countUnpacked(segments: readonly string[]): number {
  const firstOther = segments.findIndex(
    (segment, at) => !ARCHIVE.test(segment) && segment !== 'unpacked_files' && segments[at - 1] !== 'unpacked_files',
  )
  return firstOther < 0 ? segments.length : firstOther
}
