import { readFileSync } from 'node:fs'
import { FormatError } from '../../src/core/errors.js'
import { parseResultFile } from '../../src/formats/result-file.js'

// Files of format 1 are out there, so this one is never edited to suit the reader.
const TEXT = readFileSync(new URL('fixtures/result-format-1.json', import.meta.url), 'utf8')
const SAVED = JSON.parse(TEXT)
const parse = (content) => parseResultFile(Buffer.from(content))

test.each([
  ['as written', TEXT],
  ['with a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  [
    'with capital keywords and hashes',
    TEXT.replace(/"(submit|submitted|replaced|a{64})"/g, (word) => word.toUpperCase()),
  ],
  ['with unknown fields', TEXT.replace('{', '{"portalUrl":"x","__proto__":{"verdict":"pass"},')],
])('format 1 opens %s', (_, content) => {
  expect(parse(content)).toEqual(SAVED)
})

test.each([
  ['an empty file', '', /cut off/],
  ['half a file', TEXT.slice(0, 500), /cut off/],
  ['null', 'null', /result file/],
  ['deep nesting', '['.repeat(100_000) + ']'.repeat(100_000), /result file/],
  ['an unknown verdict', TEXT.replace('"submitted"', '"fine"'), /verdict/],
  ['a short hash', TEXT.replace(/a{64}/, 'aa'), /sha256/],
  ['a later format', '{"schema":2,"verdict":"submitted"}', /format 2.*later release/],
])('%s is refused', (_, content, message) => {
  expect(() => parse(content)).toThrow(FormatError)
  expect(() => parse(content)).toThrow(message)
})

test('the SARIF file beside a result is passed over', () => {
  expect(parse('{"version":"2.1.0","runs":[]}')).toBeNull()
})
