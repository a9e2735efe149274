import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { runInNewContext } from 'node:vm'
import { manifestFormatOf, readManifest } from '../../../src/formats/manifests/index.js'
import { withoutMarks } from '../../support/repository.js'
import * as projects from './projects.js'

const SAMPLES = Object.entries(projects).flatMap(([project, files]) =>
  Object.entries(files).map(([path, text]) => [project, path, withoutMarks(text)]),
)
const SYNTAX = [...'"\'\\\n\r\t {}[]()<>=:,.#@$/*-a1', '"""', "'''", '<!--', '<a>', '${', '/*', 'a.', '("a",', '\0']
const HOSTILE_LENGTH = 100_000
/** Linear work on a hostile file takes milliseconds, so only a hang reaches this. */
const HANG_MS = 5000

const edit = fc.record({ at: fc.nat(), removed: fc.nat(12), added: fc.constantFrom('', ...SYNTAX) })

function applyEdit(text, { at, removed, added }) {
  const cut = at % (text.length + 1)
  return text.slice(0, cut) + added + text.slice(cut + removed)
}

function linesOutsideFile(path, bytes) {
  const read = () => readManifest(manifestFormatOf(path), path, bytes)
  // Unlike Jest's timeout, this one interrupts a pattern that backtracks.
  const { declarations } = runInNewContext('read()', { read }, { timeout: HANG_MS })
  const count = bytes.toString('latin1').split(/\r\n?|\n/).length
  return declarations.map(({ line }) => line).filter((line) => !(Number.isInteger(line) && line >= 1 && line <= count))
}

describe.each(SAMPLES)('%s %s', (_, path, sample) => {
  test('a damaged file gives only lines that it has', () => {
    const damaged = fc.array(edit, { maxLength: 4 }).map((edits) => Buffer.from(edits.reduce(applyEdit, sample)))
    const bytes = fc.oneof(
      { arbitrary: damaged, weight: 9 },
      { arbitrary: fc.uint8Array().map((b) => Buffer.from(b)), weight: 1 },
    )
    fc.assert(
      fc.property(bytes, (file) => void expect(linesOutsideFile(path, file)).toEqual([])),
      { seed: 3, numRuns: 40 },
    )
  })

  test('long repetition does not hang the reader', () => {
    const unit = fc.array(fc.constantFrom(...SYNTAX), { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''))
    fc.assert(
      fc.property(fc.nat(), unit, (at, repeated) => {
        const added = repeated.repeat(HOSTILE_LENGTH / repeated.length)
        expect(linesOutsideFile(path, Buffer.from(applyEdit(sample, { at, removed: 0, added })))).toEqual([])
      }),
      { seed: 3, numRuns: 10, endOnFailure: true },
    )
  })
})
