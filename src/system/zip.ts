import crc32 from 'crc-32'
import { closeSync, constants, openSync, readSync } from 'node:fs'
import { dirname, sep } from 'node:path'
import { GateError } from '../core/errors.js'
import { compareText } from '../core/model/finding.js'
import type { LocalFile } from '../ports/files.js'
import { explainDiskError, readChunks } from './disk.js'
import { dataDescriptor, directoryRecord, endRecords, localHeader, type ZipEntry } from './zip-records.js'

const CHUNK_BYTES = 1 << 20

/** With its separator. */
function commonFolder(paths: string[]): string {
  const closed = (folder: string): string => (folder.endsWith(sep) ? folder : folder + sep)
  let folder = dirname(paths[0] ?? '')
  while (!paths.every((path) => path.startsWith(closed(folder)))) {
    if (dirname(folder) === folder) return ''
    folder = dirname(folder)
  }
  return closed(folder)
}

/** A stream for each of many small files would take most of the time. One byte more shows that a file has grown. */
function readAtOnce({ path, size }: LocalFile): Buffer {
  const bytes = Buffer.allocUnsafe(size + 1)
  let descriptor: number | undefined
  try {
    // It may have become a pipe, which nobody writes to.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    let [length, read] = [0, 1]
    while (read > 0 && length <= size) length += read = readSync(descriptor, bytes, length, size + 1 - length, null)
    return bytes.subarray(0, length)
  } catch (error) {
    throw explainDiskError(error, 'read', path)
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

/** A zip of the files, named from the deepest folder that holds them all. */
export async function* zipStream(files: readonly LocalFile[], signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const folder = commonFolder(files.map(({ path }) => path))
  const named = files
    .map((file) => ({ file, name: file.path.slice(folder.length).replaceAll('\\', '/').normalize('NFC') }))
    .sort((a, b) => compareText(a.name, b.name))
  for (const [at, { file, name }] of named.entries()) {
    const before = named[at - 1]
    const cause =
      name === before?.name
        ? `it reads the same as ${before.file.shownAs}`
        : /^[a-z]:|^\/|(^|\/)\.\.(\/|$)/i.test(name) && 'Windows would unpack it outside its folder'
    if (cause)
      throw new GateError(
        `${file.shownAs} has no name of its own inside a zip: ${cause}.`,
        'Rename it, or leave it out.',
      )
  }

  const pending: Uint8Array[] = []
  let [offset, flushed] = [0, 0]
  const add = (...parts: Uint8Array[]): boolean => {
    for (const part of parts) offset += part.length
    pending.push(...parts)
    return offset - flushed >= CHUNK_BYTES
  }
  const flush = (): Buffer => {
    signal.throwIfAborted()
    flushed = offset
    return Buffer.concat(pending.splice(0))
  }

  const entries: ZipEntry[] = []
  for (const { file, name } of named) {
    const entry = { name: Buffer.from(name), size: 0, offset, crc: 0 }
    const addData = (chunk: Uint8Array): boolean => {
      entry.size += chunk.length
      entry.crc = crc32.buf(chunk, entry.crc) >>> 0
      return add(chunk)
    }
    add(...localHeader(entry))
    if (file.size < CHUNK_BYTES) addData(readAtOnce(file))
    else for await (const chunk of readChunks(file.path, signal)) if (addData(chunk)) yield flush()
    if (entry.size !== file.size)
      throw new GateError('A file changed while it was being bundled.', 'Let the build finish first.')
    entries.push(entry)
    if (add(dataDescriptor(entry))) yield flush()
  }
  const start = offset
  for (const entry of entries) if (add(...directoryRecord(entry))) yield flush()
  add(endRecords(entries.length, start, offset))
  yield flush()
}
