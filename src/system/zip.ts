import { dirname, relative, sep } from 'node:path'
import { Readable, type PassThrough } from 'node:stream'
import { GateError } from '../core/errors.js'
import { compareText } from '../core/model/finding.js'
import type { LocalFile } from '../ports/files.js'
import { readChunks } from './disk.js'

// Nothing of the machine may reach the bytes: not its clock, time zone or file modes, and not its zlib, whose output
// differs between versions and processors. The date is in local time because the format stores it so.
const ENTRY = { mtime: new Date(2000, 0, 1, 12), mode: 0o100644, compress: false, forceDosTimestamp: true }

function commonFolder(paths: string[]): string {
  let folder = dirname(paths[0] ?? '')
  const holds = (path: string): boolean => path.startsWith(folder.endsWith(sep) ? folder : folder + sep)
  while (!paths.every(holds) && dirname(folder) !== folder) folder = dirname(folder)
  return folder
}

/** A zip of the files, named from the deepest folder that holds them all. */
export async function* zipStream(files: readonly LocalFile[], signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const { ZipFile } = await import('yazl')
  const folder = commonFolder(files.map(({ path }) => path))
  const entries = files
    .map((file) => ({ file, name: relative(folder, file.path).replaceAll('\\', '/').normalize('NFC') }))
    .sort((a, b) => compareText(a.name, b.name))

  const zip = new ZipFile()
  const output = zip.outputStream as PassThrough
  const fail = (error: Error): void => void output.destroy(error)
  zip.on('error', () =>
    fail(new GateError('A file changed while it was being bundled.', 'Let the build finish first.')),
  )
  for (const [index, { file, name }] of entries.entries()) {
    if (name === entries[index - 1]?.name || /^[a-z]:|(^|\/)\.\.\//i.test(name)) {
      throw new GateError(`${file.shownAs} has no name of its own inside a zip.`, 'Rename it, or leave it out.')
    }
    zip.addReadStreamLazy(name, { ...ENTRY, size: file.size }, (give) => {
      give(null, Readable.from(readChunks(file.path, signal), { objectMode: false }).on('error', fail))
    })
  }
  zip.end()
  yield* output as AsyncIterable<Uint8Array>
}
