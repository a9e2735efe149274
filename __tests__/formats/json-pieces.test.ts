import fc from 'fast-check'
import { jsonPieces } from '../../src/formats/json-pieces.js'

test.each(['', '  '])('the pieces join to what JSON.stringify gives, with the indent %j', (indent) => {
  const agrees = (value: unknown) => {
    expect([...jsonPieces(value, indent)].join('')).toBe(`${JSON.stringify(value, null, indent)}\n`)
  }
  agrees({ absent: undefined, runs: [{ results: [{ text: 'a\nb', deep: { deeper: [[], {}] } }], none: undefined }] })
  fc.assert(fc.property(fc.jsonValue({ maxDepth: 7 }), agrees), { seed: 1, numRuns: 500 })
})

test('no piece holds more than one finding', () => {
  const findings = Array.from({ length: 100 }, () => ({ id: 'CVE-2030-1000' }))
  expect([...jsonPieces({ artifacts: [{ findings }] })].filter((piece) => piece.includes('CVE'))).toHaveLength(100)
})
