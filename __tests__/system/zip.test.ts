import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import yazl from 'yazl'
import { describeFile } from '../../src/system/disk.js'
import { directoryRecord, dataDescriptor, endRecords } from '../../src/system/zip-records.js'
import { zipStream } from '../../src/system/zip.js'

/** With these, the library wrote the bundles of the first release. */
const ENTRY = { mtime: new Date(2000, 0, 1, 12), mode: 0o100644, compress: false, forceDosTimestamp: true }
const root = mkdtempSync(join(tmpdir(), 'artifact-gate-test-'))
afterAll(() => rmSync(root, { recursive: true }))

function save(name, content) {
  mkdirSync(dirname(join(root, name)), { recursive: true })
  writeFileSync(join(root, name), content)
  return describeFile(join(root, name), name)
}

function byLibrary(entries, more = {}) {
  const zip = new yazl.ZipFile()
  for (const [name, content] of entries)
    zip.addReadStream(Readable.from([Buffer.from(content)]), name, {
      ...ENTRY,
      size: Buffer.byteLength(content),
      ...more,
    })
  zip.end(more)
  return buffer(zip.outputStream)
}

const ours = (files) => buffer(zipStream(files, new AbortController().signal))

test('a bundle has the bytes that the first release gave it', async () => {
  const sizes = [0, 1, (1 << 20) - 1, 1 << 20, (2 << 20) + 7]
  const entries = [
    ...sizes.map((size, at) => [`a/${at}.bin`, Buffer.alloc(size, `${at}xy`)]),
    ['b/größe 名.txt', 'text'],
  ]
  const files = entries.map(([name, content]) => save(name, content))
  expect((await ours(files.reverse())).equals(await byLibrary(entries))).toBe(true)
})

test("past 4 GiB, the records are the library's too", async () => {
  const name = Buffer.from('a')
  const forced = await byLibrary([['a', '']], { forceZip64Format: true })
  const wide = { name, size: 0, crc: 0, offset: 2 ** 32 }
  const expected = Buffer.from(forced.subarray(31, 31 + 24 + 46 + 1 + 28))
  expected.writeBigUInt64LE(2n ** 32n, expected.length - 8)
  expect(Buffer.concat([dataDescriptor(wide), ...directoryRecord(wide)])).toEqual(expected)

  const end = Buffer.from(forced.subarray(-98))
  for (const at of [24, 32]) end.writeBigUInt64LE(70_000n, at)
  end.writeUInt32LE(75, 88)
  end.writeUInt32LE(55, 92)
  expect(endRecords(70_000, 55, 130)).toEqual(end)
})

test.each(['longer', ''])('a file that becomes "%s" meanwhile is an error', async (content) => {
  const file = save('changing', 'long')
  save('changing', content)
  await expect(ours([file])).rejects.toThrow('changed while it was being bundled')
})

test.each([
  [['x/a/b', 'x/a\\b'], 'it reads the same as'],
  [['x/c:d', 'x/e'], 'Windows would unpack it outside its folder'],
])('the names %j are refused with the cause', async (names, cause) => {
  await expect(ours(names.map((path) => ({ path, shownAs: path, size: 0 })))).rejects.toThrow(cause)
})
