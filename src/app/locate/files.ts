import { createHash } from 'node:crypto'
import type { LimitFunction } from 'p-limit'
import type { ArtifactFile } from '../../core/model/finding.js'
import { indexFiles, type FileIndex } from '../../core/placement/file-index.js'
import { createFileMatcher } from '../../core/placement/file-match.js'
import { remember } from '../../core/maps.js'
import type { SourceTree } from '../../ports/source-tree.js'

/** Where the files of one artifact came from. */
export interface FileOrigins {
  byContent(file: ArtifactFile): string | null
  byPath(file: ArtifactFile): string | null
}

/** A file that is hashed on a guess may be this large. */
const MAX_GUESSED_BYTES = 4 * 1024 * 1024
/** All empty files are alike, so their hash shows nothing. */
const EMPTY = sha256Of(new Uint8Array())
/** Bounds the choice among copies, such as one licence in every package of a monorepo. */
const MAX_COPIES = 50

export function createFileLocator(
  tree: SourceTree,
  limit: LimitFunction,
): (files: readonly ArtifactFile[], artifactFile: string) => Promise<FileOrigins> {
  let index: Promise<FileIndex> | undefined
  const hashes = new Map<string, Promise<string | null>>()
  const guessedHashes = new Map<string, Promise<string | null>>()

  const hash = (file: string): Promise<string | null> => remember(hashes, file, () => limit(() => tree.sha256(file)))
  const hashIfSmall = (file: string): Promise<string | null> =>
    hashes.get(file) ??
    remember(guessedHashes, file, () =>
      limit(async () => {
        const bytes = await tree.read(file, MAX_GUESSED_BYTES)
        return bytes && sha256Of(bytes)
      }),
    )

  return async (files, artifactFile) => {
    const matcher = createFileMatcher(await (index ??= tree.files().then(indexFiles)), artifactFile)
    const hashOf = new Map<string, string | null>()
    const copies = new Map<string | null, string[]>()
    const candidates = new Map<string, string[]>()
    const candidatesOf = (path: string): string[] => remember(candidates, path, () => matcher.candidates(path))

    async function learn(sources: Iterable<string>, how: typeof hash): Promise<void> {
      const unknown = [...new Set(sources)].filter((source) => !hashOf.has(source))
      const found = await Promise.all(unknown.map(how))
      unknown.forEach((source, at) => {
        const sha256 = found[at] ?? null
        hashOf.set(source, sha256)
        const same = remember(copies, sha256, () => [])
        if (same.length < MAX_COPIES) same.push(source)
      })
    }

    const hashed = files.filter((file) => tellingHash(file))
    await learn(
      hashed.flatMap(({ path }) => candidatesOf(path)),
      hash,
    )
    const unexplained = hashed.filter((file) => !copies.has(tellingHash(file)))
    await learn(matcher.guesses(unexplained.map(({ path }) => path)), hashIfSmall)

    return {
      byContent(file) {
        const sha256 = tellingHash(file)
        if (!sha256) return null
        const likely = candidatesOf(file.path).filter((source) => hashOf.get(source) === sha256)
        return matcher.byContent(file.path, likely.length > 0 ? likely : (copies.get(sha256) ?? []))
      },
      byPath: ({ path }) => matcher.byPath(path),
    }
  }
}

function tellingHash({ sha256 }: ArtifactFile): string | null {
  const hash = sha256?.toLowerCase()
  return hash && hash !== EMPTY ? hash : null
}

function sha256Of(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex')
}
