import { createHash, randomUUID } from 'node:crypto'
import { createReadStream, createWriteStream, statSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { codeOf, GateError } from '../core/errors.js'
import type { FileContent, LocalFile, ReadFor } from '../ports/files.js'

const CHUNK_BYTES: Record<ReadFor, number> = {
  // Measured: uploads run twice as fast as with 64 KiB, and no faster with more.
  copying: 1 << 20,
  // A parser holds a large chunk for so long that only a full garbage collection frees it.
  parsing: 1 << 16,
}

/** Turns a system error into one that names the file. Other errors pass through. */
export function explainDiskError(error: unknown, verb: string, path: string): unknown {
  const code = codeOf(error)
  if (error instanceof GateError || !/^E[A-Z]+$/.test(code)) return error
  const remedy = code === 'ENOSPC' ? 'Free some disk space.' : 'Check the path and its permissions.'
  return new GateError(`Could not ${verb} ${path} (${code}).`, remedy)
}

/** It blocks, since a promise for each of a bundle's files takes ten times as long. */
export function describeFile(path: string, shownAs: string): LocalFile {
  try {
    const { dev, ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true })
    return {
      path,
      shownAs,
      name: basename(path),
      size: Number(size),
      stamp: `${dev},${ino},${size},${mtimeNs},${ctimeNs}`,
    }
  } catch (error) {
    throw explainDiskError(error, 'read', shownAs)
  }
}

export async function* readChunks(
  path: string,
  signal: AbortSignal,
  use: ReadFor = 'copying',
): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES[use] })) {
      signal.throwIfAborted()
      yield chunk as Uint8Array
    }
  } catch (error) {
    throw explainDiskError(error, 'read', path)
  }
}

export async function sha256Of(content: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of content) hash.update(chunk)
  return hash.digest('hex')
}

/** Writes beside `path` and renames, so that `path` is never a partial file. `check` can still refuse the content. */
export async function writeWhole(
  path: string,
  content: FileContent,
  check?: (written: string) => Promise<void>,
): Promise<void> {
  const partial = join(dirname(path), `.${randomUUID()}.part`)
  try {
    await mkdir(dirname(path), { recursive: true })
    await pipeline(typeof content === 'string' ? [content] : content, createWriteStream(partial))
    await check?.(partial)
    await rename(partial, path)
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined)
    throw explainDiskError(error, 'write', path)
  }
}
