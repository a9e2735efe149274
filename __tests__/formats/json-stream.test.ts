import fc from 'fast-check'
import { FormatError } from '../../src/core/errors.js'
import { visitJson } from '../../src/formats/json-stream.js'

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: 'small' },
    fc.constantFrom(null, true, 0, -1.5e30, '', 'ü"\\', '\\', '}],:', '名😀'),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'x"\\'), tie('value'), { maxKeys: 3 }),
  ),
}))
const documents = fc
  .tuple(value, value, fc.constantFrom('', '\t', '   '))
  .map(([a, b, indent]) => JSON.stringify({ b, a }, null, indent))
const chunkSizes = fc.constantFrom(1, 2, 7, 64, 1e6)

async function visited(bytes: Buffer, size: number) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
  }
  const found = []
  await visitJson(chunks(), 'it', ['$.a.*'], (path, each) => found.push([path, each]))
  return found
}

test('it finds what JSON.parse does, however the bytes are saved and cut', async () => {
  const encodings = fc.constantFrom(['', 'utf8'], ['\ufeff', 'utf8'], ['\ufeff', 'utf16le'])
  await fc.assert(
    fc.asyncProperty(documents, chunkSizes, encodings, async (text, size, [mark, encoding]) => {
      const { a } = JSON.parse(text)
      const members = typeof a === 'object' && a !== null ? Object.entries(a) : []
      expect(await visited(Buffer.from(`${mark}${text}\r\n`, encoding), size)).toEqual(
        members.map(([key, each]) => [['a', key], each]),
      )
    }),
    { seed: 17, numRuns: 1000 },
  )
})

test('it refuses just what JSON.parse does, also in the parts that it does not keep', async () => {
  const added = fc.constantFrom('', ...'"\\,:{}[] \n0-ex\u0001', 'null', '"a":', '{}')
  await fc.assert(
    fc.asyncProperty(documents, chunkSizes, fc.nat(), fc.nat(3), added, async (whole, size, at, removed, text) => {
      const cut = 1 + (at % whole.length)
      const bytes = Buffer.from(whole.slice(0, cut) + text + whole.slice(cut + removed))
      const isValid = await Promise.resolve(bytes.toString())
        .then(JSON.parse)
        .then(
          () => true,
          () => false,
        )
      expect(
        await visited(bytes, size).then(
          () => true,
          (error) => !(error instanceof FormatError) && error,
        ),
      ).toBe(isValid)
    }),
    { seed: 17, numRuns: 5000 },
  )
})

test('bytes that are not UTF-8 are refused', async () => {
  await expect(visited(Buffer.from('{"b":["ü"]}', 'latin1'), 64)).rejects.toThrow('save it as UTF-8')
})

test('half a character after the end of UTF-16 is refused', async () => {
  const bytes = Buffer.concat([Buffer.from('\ufeff{}', 'utf16le'), Buffer.from('x')])
  await expect(visited(bytes, 64)).rejects.toThrow('Something follows its end')
})
