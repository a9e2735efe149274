import { createReadStream } from 'node:fs'
import { pipeline, type Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { FormatError } from '../core/errors.js'

type Open = () => Promise<Readable>

/** By the first bytes, whatever the name. */
async function packingOf(content: Readable): Promise<'zip' | 'gzip' | null> {
  let head = ''
  for await (const chunk of content) {
    head += (chunk as Buffer).toString('latin1', 0, 2)
    if (head.length >= 2) break
  }
  return head.startsWith('PK') ? 'zip' : head.startsWith('\x1f\x8b') ? 'gzip' : null
}

export async function isPacked(path: string): Promise<boolean> {
  return (await packingOf(createReadStream(path))) !== null
}

async function gunzipped(open: Open): Promise<Readable> {
  if ((await packingOf(await open())) !== 'gzip') return open()
  // A failure reaches the reader through the last stream.
  return pipeline(await open(), createGunzip(), () => undefined)
}

async function* membersOf(path: string, isWanted: (name: string) => boolean): AsyncGenerator<Open> {
  if ((await packingOf(createReadStream(path))) !== 'zip') {
    yield () => Promise.resolve(createReadStream(path))
    return
  }
  const { openPromise } = await import('yauzl')
  const zip = await openPromise(path)
  for await (const entry of zip.eachEntry()) {
    if (!entry.fileName.endsWith('/') && isWanted(entry.fileName)) yield () => zip.openReadStreamPromise(entry)
  }
}

/** The wanted members of a zip, one after the other, or else the file itself. Each is unpacked if it is a gzip. */
export async function* unpack(
  path: string,
  isWanted: (name: string) => boolean,
  signal: AbortSignal,
): AsyncGenerator<Uint8Array> {
  let members = 0
  try {
    for await (const open of membersOf(path, isWanted)) {
      members++
      for await (const chunk of await gunzipped(open)) {
        signal.throwIfAborted()
        yield chunk as Uint8Array
      }
    }
  } catch (cause) {
    signal.throwIfAborted()
    throw new FormatError('The archive is cut off or damaged.', '', { cause })
  }
  if (members === 0) throw new FormatError('The archive does not hold the expected file.')
}
