import { expect, test } from '@jest/globals'
import { renderAnnotations, renderCheckAnnotations } from '../../src/render/annotations.js'
import { artifact, finding, malware, result, resultWith } from '../support/results.js'

const many = (count, fields = {}) =>
  Array.from({ length: count }, (_, index) => finding({ path: `app.jar/org/C${index}.class`, ...fields }))
const blocking = { blocking: true, status: 'fail' }
const atLevel = (annotations, level) => annotations.filter((each) => each.level === level)

test('of 77 findings with the malware last: the verdict, the malware, and a count of the rest', () => {
  const annotations = renderAnnotations(resultWith([...many(76, blocking), malware()]), [])
  expect(annotations).toHaveLength(10)
  expect(annotations[0].title).toBe('Artifact gate failed on malware and hardening')
  expect(annotations[1].title).toBe('SQ30109 in lib/telemetry.js')
  expect(annotations.at(-1)).toMatchObject({ level: 'notice', title: '69 more findings' })
})

test.each([
  [9, 10, []],
  [10, 9, ['2 more findings']],
])('%d blocking findings and the verdict make %d errors', (count, errors, notices) => {
  const annotations = renderAnnotations(resultWith(many(count, blocking)), [])
  expect(atLevel(annotations, 'error')).toHaveLength(errors)
  expect(atLevel(annotations, 'notice').map(({ title }) => title)).toEqual(notices)
})

test.each([
  [0, 9],
  [1, 10],
  [5, 10],
  [30, 10],
])('under warn-only, %d other warnings share %d slots with the findings', (count, slots) => {
  const warnings = Array.from({ length: count }, (_, index) => `Publisher ${index} failed.`)
  const annotations = renderAnnotations(resultWith(many(40, blocking), { warnOnly: true }), warnings)
  const shown = annotations.filter(({ title }) => title.startsWith('SQ')).length
  expect(annotations[0]).toMatchObject({ level: 'warning', message: expect.stringContaining('warn-only') })
  expect(atLevel(annotations, 'error')).toEqual([])
  expect(atLevel(annotations, 'warning')).toHaveLength(slots)
  expect(atLevel(annotations, 'notice')[0].title).toBe(`${40 - shown} more findings`)
  for (const warning of warnings.slice(0, 20)) expect(JSON.stringify(annotations)).toContain(warning)
})

test('a source line is given only where the finding has one', () => {
  const findings = [
    finding({ id: 'A', location: { file: 'pom.xml', line: 7 } }),
    finding({ id: 'B', location: { file: 'logo.png', line: null } }),
    finding({ id: 'C', lines: [12] }),
  ]
  const places = (annotations) => annotations.map(({ file, line }) => ({ file, line }))
  const located = [{ file: 'pom.xml', line: 7 }, { file: 'logo.png' }]
  expect(places(renderAnnotations(resultWith(findings), []))).toEqual([{}, ...located, {}])
  expect(places(renderCheckAnnotations(resultWith(findings)))).toEqual(located)
})

test.each([
  ['existing', { state: 'existing' }],
  ['fixed', { state: 'fixed' }],
  ['informational', { status: 'pass' }],
  ['waived', { waiver: { reason: 'Accepted.', expires: '2030-01-01', expired: false } }],
])('a finding that is %s is not annotated', (_, fields) => {
  const scan = resultWith([finding({ ...fields, location: { file: 'a', line: 1 } })])
  expect(renderAnnotations(scan, [])).toHaveLength(1)
  expect(renderCheckAnnotations(scan)).toEqual([])
})

test('a long error leaves room for its remedy', () => {
  const error = { message: 'x'.repeat(50_000), remedy: 'Create a new token.' }
  const [{ message }] = renderAnnotations(result({ artifacts: [], error }), [])
  expect(message.length).toBeLessThan(4096)
  expect(message).toMatch(/Create a new token\.$/)
})

test('with several artifacts, a finding names its own', () => {
  const artifacts = [artifact(), artifact({ package: 'cli.zip', findings: [malware()] })]
  expect(renderAnnotations(result({ artifacts }), [])[1].message).toMatch(/^cli\.zip: SQ30109/)
})
