import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { expect, test } from '@jest/globals'
import { renderSarif, splitSarif } from '../../src/render/sarif.js'
import { artifact, finding, malware, result, resultWith } from '../support/results.js'
import { sarifErrors } from '../support/sarif-schema.js'
import { SCENARIOS } from './scenarios.js'

const runOf = (findings) => renderSarif(resultWith(findings)).runs[0]
const uriOf = ({ locations }) => locations[0].physicalLocation.artifactLocation.uri
const categoriesOf = ({ runs }) => runs.map((run) => run.automationDetails.id)
const incompressible = (count) =>
  Array.from({ length: count }, (_, index) => finding({ path: createHash('sha256').update(`${index}`).digest('hex') }))

test.each(Object.entries(SCENARIOS))('%s is valid SARIF', (_, scenario) => {
  expect(sarifErrors(renderSarif(scenario))).toEqual([])
})

test('the schema check refuses a raw path', () => {
  const log = renderSarif(resultWith([finding()]))
  log.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri = 'image:tag/lib.so'
  expect(sarifErrors(log)).toHaveLength(1)
})

test.each([
  [{ path: '' }, 'shop.war'],
  [{ path: 'image:tag/lib.so' }, 'shop.war/image%3Atag/lib.so'],
  [{ path: '%InstallDir%/a b.dll' }, 'shop.war/%25InstallDir%25/a%20b.dll'],
  [{ path: 'D:\\a\\b.pyc' }, 'shop.war/D%3A/a/b.pyc'],
  [{ path: '../../設定' }, 'shop.war/%E8%A8%AD%E5%AE%9A'],
  [{ location: { file: 'a:b/pom.xml', line: 3 } }, 'a%3Ab/pom.xml'],
  [{ location: { file: '', line: null } }, 'shop.war/bin/shop'],
])('%j is placed at %s', (fields, uri) => {
  const log = renderSarif(resultWith([finding(fields)]))
  expect(log.runs[0].results.map(uriOf)).toEqual([uri])
  expect(sarifErrors(log)).toEqual([])
})

test('an alert keeps its path and its category in the next release', () => {
  const [before, after] = ['1.2.3', '1.3.0'].map((version) => {
    const findings = [finding({ path: `lib/core-${version}.jar` })]
    const log = renderSarif(result({ artifacts: [artifact({ version, file: `shop-${version}.war`, findings })] }))
    return [categoriesOf(log), log.runs[0].results.map(uriOf)]
  })
  expect(after).toEqual(before)
})

test('each package has a category of its own, even under a repeated name', () => {
  const artifacts = ['a.zip', 'b.zip', 'a.zip'].map((name) => artifact({ package: name }))
  expect(categoriesOf(renderSarif(result({ artifacts })))).toEqual(['shop/a.zip/', 'shop/b.zip/', 'shop/a.zip/2/'])
})

test('a clean artifact closes its alerts, and one with unknown findings does not', () => {
  const artifacts = [
    artifact({ package: 'clean.zip', findings: [finding({ state: 'fixed' })] }),
    artifact({ package: 'unread.zip', findingsComplete: false }),
  ]
  const { runs } = renderSarif(result({ artifacts }))
  expect(runs).toMatchObject([{ automationDetails: { id: 'shop/clean.zip/' }, results: [] }])
})

test('a waived finding is suppressed, with its reason', () => {
  const waiver = { reason: 'Accepted.', expires: '2030-01-01', expired: false }
  expect(runOf([malware(), finding({ waiver })]).results.map(({ suppressions }) => suppressions)).toEqual([
    [],
    [{ kind: 'external', status: 'accepted', justification: 'Waived until 2030-01-01: Accepted.' }],
  ])
})

test('text makes no link or placeholder', () => {
  const [{ message }] = runOf([finding({ title: '[click](1) {0}' })]).results
  expect(message.text).toContain('\\[click\\](1) {{0}}')
})

test.each(['', '['.repeat(5000)])('a rule has descriptions of 1 to 1,024 characters (%#)', (text) => {
  const [rule] = runOf([finding({ id: text, title: text, advice: text })]).tool.driver.rules
  for (const each of [rule.id, rule.shortDescription.text, rule.fullDescription.text, rule.help.text]) {
    expect(each).toMatch(/^.{1,1024}$/)
  }
})

test('a run keeps the 25,000 most important results, and counts the rest', () => {
  const run = runOf([...incompressible(25_004), malware()])
  expect(run.results).toHaveLength(25_000)
  expect(run.results[0].ruleId).toBe('SQ30109')
  expect(run.properties).toEqual({ omittedResults: 5 })
})

test.each([
  [0, []],
  [20, [20]],
  [45, [20, 20, 5]],
])('%d packages make uploads of %j runs', (count, sizes) => {
  const artifacts = Array.from({ length: count }, (_, index) => artifact({ package: `p${index}` }))
  expect(splitSarif(renderSarif(result({ artifacts }))).map(({ runs }) => runs.length)).toEqual(sizes)
})

test('runs too large for an upload are shortened from the end, and none is spread over two', () => {
  const artifacts = ['a', 'b'].map((name) => artifact({ package: name, findings: [...incompressible(999), malware()] }))
  const uploads = splitSarif(renderSarif(result({ artifacts })), 20_000)
  expect(uploads.map(categoriesOf)).toEqual([['shop/a/'], ['shop/b/']])
  for (const upload of uploads) {
    const [{ results, properties }] = upload.runs
    expect(gzipSync(JSON.stringify(upload)).length).toBeLessThanOrEqual(20_000)
    expect(results[0].ruleId).toBe('SQ30109')
    expect(results.length + properties.omittedResults).toBe(1000)
    expect(sarifErrors(upload)).toEqual([])
  }
})

test('the schema refuses a rule that is listed twice', () => {
  const rules = [
    { id: 'SQ1', name: 'twice' },
    { name: 'twice', id: 'SQ1' },
  ]
  const log = { version: '2.1.0', runs: [{ tool: { driver: { name: 'tool', rules } } }] }
  expect(sarifErrors(log)).toEqual(['/runs/0/tool/driver/rules must not have duplicate items'])
})
