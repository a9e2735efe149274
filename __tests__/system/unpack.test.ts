import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer, text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import yazl from 'yazl'
import { unpack } from '../../src/system/unpack.js'

const folder = mkdtempSync(join(tmpdir(), 'artifact-gate-unpack-'))
afterAll(() => rmSync(folder, { recursive: true }))

const LOG = Array.from({ length: 40_000 }, (_, index) => `record ${(index * 2654435761) % 2 ** 32}\n`).join('')
const GZIP = gzipSync(LOG)

function zipOf(members: Record<string, Buffer | string>) {
  const zip = new yazl.ZipFile()
  for (const [name, content] of Object.entries(members)) zip.addBuffer(Buffer.from(content), name)
  zip.end()
  return buffer(zip.outputStream)
}

async function unpacked(content: Buffer | string | Promise<Buffer>) {
  const path = join(folder, 'download')
  writeFileSync(path, await content)
  return text(unpack(path, (name) => name !== 'notes', new AbortController().signal))
}

test.each([
  ['text', () => LOG],
  ['a gzip', () => GZIP],
  ['a zip of text', () => zipOf({ notes: 'other', log: LOG })],
  ['a zip of a gzip', () => zipOf({ log: GZIP, notes: 'other' })],
  ['a zip of two parts', () => zipOf({ a: gzipSync(LOG.slice(0, 99)), b: gzipSync(LOG.slice(99)) })],
])('%s gives its content', async (_, content) => {
  expect((await unpacked(content())) === LOG).toBe(true)
})

test.each([
  ['a gzip without its end', () => GZIP.subarray(0, -4), 'cut off'],
  ['a zip without its end', async () => (await zipOf({ log: GZIP })).subarray(0, -4), 'cut off'],
  ['a whole zip of half a gzip', () => zipOf({ log: GZIP.subarray(0, 500) }), 'cut off'],
  ['a zip of other files', () => zipOf({ notes: 'other' }), 'does not hold'],
])('%s is refused', async (_, content, message) => {
  await expect(unpacked(content())).rejects.toThrow(message)
})
