import { expect, test } from '@jest/globals'
import { formatBytes, formatDuration, plural } from '../../src/render/units.js'

test.each([
  [0, '0 B'],
  [1023, '1023 B'],
  [1536, '1.5 KiB'],
  [1024 ** 2 - 1, '1 MiB'],
  [5 * 1024 ** 3, '5 GiB'],
])('%d bytes are %s', (bytes, expected) => {
  expect(formatBytes(bytes)).toBe(expected)
})

test.each([
  [-5, '0ms'],
  [250, '250ms'],
  [999.6, '1s'],
  [59_600, '1m'],
  [90_000, '1m 30s'],
  [3_599_900, '1h'],
  [9_000_000, '2h 30m'],
])('%d ms are %s', (ms, expected) => {
  expect(formatDuration(ms)).toBe(expected)
})

test.each([
  [0, 'file', '0 files'],
  [1, 'file', '1 file'],
  [1_234_567, 'advisory', '1,234,567 advisories'],
  [2, 'day', '2 days'],
  [2, 'match', '2 matches'],
])('%d of %s are %s', (count, noun, expected) => {
  expect(plural(count, noun)).toBe(expected)
})
