import type { FileIndex } from './file-index.js'
import { lowestRanked } from './ranking.js'
import { foldersAbove, nameOf, nearness, segmentsOf, STANDING, standingOf } from './repo-path.js'
import { isForeign, isWrapper, moduleOf } from './wrappers.js'

/** Folders of a project whose content a build copies to the top of the artifact. */
const SOURCE_ROOTS = ['src/main/resources', 'src/main/webapp', 'src', 'public']
/** Files that unrelated projects have in common, byte for byte. */
const BOILERPLATE = /^(licen[cs]e|copying|notice)\b/i
/** More files than this with the same end of path are not told apart. */
const MAX_NAMESAKES = 50
/** How many files one artifact may have hashed on the chance that they were moved or renamed. */
export const MAX_GUESSES = 2000

/** Matches paths inside one artifact to the repository's files. */
export interface FileMatcher {
  /** The files whose path makes them worth hashing. */
  candidates(path: string): string[]
  /** More files to hash for paths that their candidates did not explain: the smallest kindred groups that fit. */
  guesses(paths: readonly string[]): string[]
  /** Chooses among the files that have the same bytes as the path. */
  byContent(path: string, identical: readonly string[]): string | null
  /** The one file that the path can only have come from. */
  byPath(path: string): string | null
}

export function createFileMatcher(index: FileIndex, artifactFile: string): FileMatcher {
  const projects = foldersAbove(artifactFile)
  const roots = projects
    .flatMap((project) => [project, ...SOURCE_ROOTS.map((root) => join(project, root))])
    .filter((root) => index.hasFolder(root))

  function candidates(path: string): string[] {
    const segments = segmentsOf(path)
    const groups = index.sharingEnd(segments)
    const closest = groups.at(-1) ?? []
    const underRoots = groups.flatMap((_, at) => roots.map((root) => join(root, segments.slice(-1 - at).join('/'))))
    const found = [...(closest.length <= MAX_NAMESAKES ? closest : []), ...underRoots.filter((file) => index.has(file))]
    return [...new Set(found)].filter((file) => file !== artifactFile)
  }

  function guesses(paths: readonly string[]): string[] {
    const groups = new Set<readonly string[]>()
    for (const segments of paths.map(segmentsOf)) {
      for (const group of index.sharingEnd(segments)) groups.add(group)
      groups.add(index.sharingExtension(segments.at(-1) ?? '')).add(index.all)
    }
    const chosen = new Set<string>()
    for (const group of [...groups].sort((a, b) => a.length - b.length)) {
      const added = group.length > MAX_GUESSES ? null : group.filter((file) => !chosen.has(file))
      if (!added || chosen.size + added.length > MAX_GUESSES) break
      for (const file of added) chosen.add(file)
    }
    chosen.delete(artifactFile)
    return [...chosen]
  }

  function byContent(path: string, identical: readonly string[]): string | null {
    const segments = segmentsOf(path)
    const [best] = lowestRanked(identical, (file) => {
      const { shared, packed } = align(segments, file)
      if (BOILERPLATE.test(nameOf(file)) && isForeign(packed)) return null
      return [-shared, standingOf(file, artifactFile), -nearness(file, artifactFile), file.length]
    })
    return best ?? null
  }

  function rankByPath(segments: readonly string[], file: string): number[] | null {
    const { shared, packed, folders } = align(segments, file)
    const module = moduleOf(packed.at(-1) ?? '')
    const isOwnModule = module !== null && folders.includes(module)
    if (isForeign(isOwnModule ? packed.slice(0, -1) : packed)) return null

    const folder = folders.join('/')
    const sourceRoot = SOURCE_ROOTS.find((root) => `/${folder}`.endsWith(`/${root}`))
    const project = sourceRoot ? folder.slice(0, -sourceRoot.length - 1) : folder
    const distance = projects.indexOf(project)
    // Each side is explained when what stands before the shared end is known to be dropped or added by packing.
    const explained = [isOwnModule || isWrapper(packed, artifactFile), distance >= 0 || sourceRoot !== undefined]
    const isShown = shared > 1 ? explained.includes(true) : !explained.includes(false)
    if (!isShown || standingOf(`${folder}/`, artifactFile) !== STANDING.product) return null
    return [-shared, distance < 0 ? projects.length : distance, Number(sourceRoot !== undefined)]
  }

  function byPath(path: string): string | null {
    const segments = segmentsOf(path)
    const [best, rival] = lowestRanked(candidates(path), (file) => rankByPath(segments, file))
    return rival ? null : (best ?? null)
  }

  return { candidates, guesses, byContent, byPath }
}

/** Counts the segments that both paths end in, and gives what stands before them in each. */
function align(segments: readonly string[], file: string): { shared: number; packed: string[]; folders: string[] } {
  const packed = [...segments]
  const folders = file.split('/')
  while (packed.length > 0 && packed.at(-1) === folders.at(-1)) {
    packed.pop()
    folders.pop()
  }
  return { shared: segments.length - packed.length, packed, folders }
}

function join(folder: string, path: string): string {
  return folder ? `${folder}/${path}` : path
}
