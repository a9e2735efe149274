import fc from 'fast-check'
import { Missing } from '../../src/core/gate/missing-reports.js'
import { waiverNotes } from '../../src/core/gate/waiver-notes.js'
import { ASSESSMENTS } from '../../src/core/model/status.js'
import { digest, gate, TODAY } from '../support/digests.js'
import { CRITICAL, library, MEDIUM } from '../support/reports.js'

function checksOf(scanStatus: string, statuses: object = {}, checks: object[] = [], second?: object) {
  const assessments = (given: object) =>
    Object.fromEntries(
      ASSESSMENTS.filter((name) => given[name] !== null).map((name) => [
        name,
        { status: given[name] ?? 'pass', label: '', count: 0, otherRisks: [], rules: new Map() },
      ]),
    )
  return {
    scanStatus,
    artifact: { malicious: false, sha256: null },
    assessments: assessments(statuses),
    repro: second ? { assessments: assessments(second) } : null,
    checks: checks.map((check) => ({ label: '', reference: '', ofRepro: false, ...check })),
  }
}

const failed = (kind: string, more = {}) => ({ kind, status: 'fail', ...more })

test.each([
  ['all clear', checksOf('pass'), {}, 'pass', []],
  ['a failing assessment under a passing summary', checksOf('pass', { secrets: 'fail' }), {}, 'fail', ['secrets']],
  ['a warning', checksOf('warning', { malware: 'warning' }), {}, 'pass', []],
  [
    'a warning at its level',
    checksOf('pass', { malware: 'warning' }),
    { failOn: 'malware=warning' },
    'fail',
    ['malware'],
  ],
  [
    'a topic that is off',
    checksOf('fail', { licenses: 'fail' }, [failed('analysis')]),
    { failOn: 'licenses=never' },
    'pass',
    [],
  ],
  ['a block with no finding behind it', checksOf('fail', { secrets: 'fail' }), { onlyNew: true }, 'fail', ['secrets']],
  ['an unexplained fail', checksOf('fail', { hardening: 'warning' }), {}, 'fail', ['service']],
  ['an unexplained warning at its level', checksOf('warning'), { failOn: 'warning' }, 'fail', ['service']],
  [
    'an unexplained analysis beside a diff that is off',
    checksOf('fail', {}, [failed('analysis'), failed('diff')]),
    { failOn: 'diff=never' },
    'fail',
    ['service'],
  ],
  ['a check of an unknown kind', checksOf('fail', {}, [failed('other')]), {}, 'fail', ['service']],
  ['a failing diff', checksOf('fail', {}, [failed('diff')]), { onlyNew: true }, 'fail', ['diff']],
  ['a failing repro check', checksOf('fail', {}, [failed('repro')]), { onlyNew: true }, 'fail', ['repro']],
  [
    'the diff of the two builds, with repro off',
    checksOf('fail', {}, [failed('diff', { ofRepro: true })]),
    { failOn: 'repro=never' },
    'pass',
    [],
  ],
  [
    'malware in the second build alone',
    checksOf('fail', {}, [], { malware: 'fail' }),
    { failOn: 'repro=never' },
    'fail',
    ['malware'],
  ],
  ['an absent repro check', checksOf('pass'), { wantsRepro: true }, 'error', []],
  ['an absent diff', checksOf('pass'), { diff: 'wanted' }, 'pass', []],
  ['an absent diff that is required', checksOf('pass'), { diff: 'required' }, 'error', []],
  ['an absent assessment', checksOf('pass', { malware: null }), {}, 'error', []],
  ['an absent assessment that is off', checksOf('pass', { licenses: null }), { failOn: 'licenses=never' }, 'pass', []],
])('the checks show %s', (_, checks, terms, verdict, topics) => {
  const judged = gate({ checks }, terms)
  expect([judged.verdict, judged.blocks.map(({ topic }) => topic)]).toEqual([verdict, topics])
})

test.each([
  ['diff', 'refused', 'pass', {}, 'error'],
  ['diff', 'outage', 'pass', { failOn: 'malware=never' }, 'pass'],
  ['diff', 'outage', 'fail', {}, 'fail'],
  ['report', 'outage', 'pass', { onlyNew: true }, 'pass'],
  ['report', 'outage', 'fail', {}, 'fail'],
  ['report', 'outage', 'fail', { onlyNew: true }, 'error'],
  ['report', 'outage', 'fail', { waivers: [{ rule: 'SQ1' }] }, 'error'],
  ['report', 'refused', 'fail', { onlyNew: true }, 'fail'],
  ['report', 'not-given', 'fail', { onlyNew: true }, 'fail'],
  ['baseline', 'outage', 'fail', { onlyNew: true }, 'error'],
  ['baseline', 'outage', 'fail', { waivers: [{ rule: 'SQ1' }] }, 'fail'],
])('without the %s (%s), the status %s under %j gives %s', (report, why, status, terms, verdict) => {
  const judged = gate(
    { checks: checksOf(status, { secrets: status }), [report]: new Missing(why, 'Its cause.') },
    terms,
  )
  expect([judged.verdict, judged.findingsComplete]).toEqual([verdict, report !== 'report'])
  expect(JSON.stringify([judged.notes, judged.error])).toContain('Its cause.')
})

const FILE_HASH = 'b'.repeat(64)
const left = { ...library('@acme/left', '1.0.0', CRITICAL), sha256: FILE_HASH }
const vulnerable = { components: [left, { ...left, path: 'vendor\\left\\package.json' }] }

describe('a waiver', () => {
  test.each([
    [[{ advisory: CRITICAL.id.toLowerCase() }], 'pass'],
    [[{ advisory: MEDIUM.id }], 'fail'],
    [[{ advisory: CRITICAL.id, expires: '2030-06-14' }], 'fail'],
    [[{ advisory: CRITICAL.id, expires: '2030-06-14' }, { purl: 'pkg:npm/@acme/left' }], 'pass'],
    [[{ purl: 'pkg:npm/%40acme/left@1.0.0' }], 'pass'],
    [[{ purl: 'pkg:npm/@acme/left@1.0.1' }], 'fail'],
    [[{ purl: 'pkg:npm/@acme/left', advisory: MEDIUM.id }], 'fail'],
    [[{ package: 'app.tgz' }], 'pass'],
    [[{ package: '@acme/left' }], 'pass'],
    [[{ package: 'other.tgz', advisory: CRITICAL.id }], 'fail'],
    [[{ sha256: FILE_HASH }], 'pass'],
    [[{ path: 'package/**' }], 'fail'],
    [[{ path: 'package/**' }, { path: 'vendor/*/package.json' }], 'pass'],
    [[{ path: '!nothing' }], 'fail'],
    [[{ rule: 'SQ31104' }], 'fail'],
    [[{ rule: 'SQ31104' }, { rule: 'SQ31102' }], 'pass'],
  ])('%j gives %s', async (waivers, verdict) => {
    expect(gate({ report: await digest(vulnerable) }, { waivers }).verdict).toBe(verdict)
  })

  test.each([
    ['2030-06-14', true, 'warning', 'expired on 2030-06-14'],
    ['2030-06-29', true, 'notice', 'expires on 2030-06-29'],
    ['2030-06-30', false, 'notice', 'is unused'],
  ])('that ends on %s gets a note', (expires, isUsed, level, text) => {
    const waiver = { rule: ['SQ1'], expires, reason: 'Accepted', origin: 'policy.yml:2' }
    expect(waiverNotes([waiver], new Set(isUsed ? [waiver] : []), TODAY)).toEqual([
      { level, message: expect.stringContaining(text) },
    ])
  })
})

const rule = (status, sha256) => ({
  components: [{ path: 'app.exe', sha256: sha256.repeat(64) }],
  rules: [{ id: 'SQ14122', category: 'hardening', status, paths: ['app.exe'] }],
})
const log4j = { purl: 'pkg:maven/log4j/log4j@1.2.16', advisories: [CRITICAL] }
const declared = {
  components: [{ path: 'lib/struts.jar', purl: 'pkg:maven/struts/struts@1.3.8', dependencies: [log4j] }],
}
const shipped = { components: [{ path: 'lib/log4j-1.2.16.jar', ...log4j }] }
const expired = { waivers: [{ advisory: CRITICAL.id, expires: '2030-06-14' }] }
const malware = { malware: [{ path: 'evil.js' }] }

describe('`only-new`', () => {
  test.each([
    ['a finding whose waiver has expired', vulnerable, vulnerable, expired, 'fail'],
    ['a rule that warned before, in a changed file', rule('warning', 'a'), rule('fail', 'b'), {}, 'fail'],
    ['a rule that was suppressed before, in a changed file', rule('pass', 'a'), rule('fail', 'b'), {}, 'fail'],
    ['a rule that warned before, in the same file', rule('warning', 'a'), rule('fail', 'a'), {}, 'pass'],
    ['a rule that failed before, in a changed file', rule('fail', 'a'), rule('fail', 'b'), {}, 'pass'],
    ['a copy of a package that was only declared', declared, shipped, {}, 'fail'],
    ['a declaration of a package that was shipped', shipped, declared, {}, 'pass'],
    ['a declaration that was there before', declared, declared, {}, 'pass'],
    ['malware', malware, malware, {}, 'fail'],
  ])('with %s, from the baseline or the base branch', async (_, before, now, terms, verdict) => {
    const [report, earlier] = [await digest(now), await digest(before)]
    const sources = [{ baseline: earlier }, { base: { version: 'branch-main', report: earlier } }]
    expect(sources.map((source) => gate({ report, ...source }, { onlyNew: true, ...terms }).verdict)).toEqual([
      verdict,
      verdict,
    ])
  })

  test.each([
    ['baseline', {}, 'pass', 'branch-main'],
    ['baseline', vulnerable, 'pass', undefined],
    ['base-branch', vulnerable, 'pass', 'branch-main'],
    ['nothing', vulnerable, 'fail', 'branch-main'],
  ])('that lifts from %s, with a finding on the base branch (%#)', async (lifts, before, verdict, inheritedFrom) => {
    const report = await digest(vulnerable)
    const judged = gate(
      { report, baseline: await digest(before), base: { version: 'branch-main', report } },
      { onlyNew: true, lifts },
    )
    expect([judged.verdict, judged.findings[0].state, judged.findings[0].inheritedFrom]).toEqual([
      verdict,
      'existing',
      inheritedFrom,
    ])
  })
})

describe('an old finding', () => {
  test.each([
    [{ onlyNew: true }, 'pass'],
    [{ onlyNew: false }, 'fail'],
    [{ onlyNew: true, lifts: 'nothing' }, 'fail'],
  ])('under %j gives %s', async (terms, verdict) => {
    expect(gate({ report: await digest(vulnerable), baseline: await digest(vulnerable) }, terms).verdict).toBe(verdict)
  })

  test('lifts nothing while the checks list a rule that the report lacks', async () => {
    const report = await digest(vulnerable)
    const checks = checksOf('fail', { vulnerabilities: 'fail' })
    checks.assessments.vulnerabilities.rules.set('SQ31101', 'fail')
    expect(gate({ checks, report, baseline: report }, { onlyNew: true }).blocks[0].reason).toContain(
      'no finding for rule SQ31101',
    )
  })
})

test('no policy lets malware through without a sha256 waiver or malware=never', async () => {
  const components = [{ path: 'evil/index.js', purl: 'pkg:npm/evil@1.0.0', sha256: FILE_HASH }]
  const report = await digest({ components, malware: [{ path: 'evil/index.js' }] })
  const diff = { status: 'pass', malicious: [{ path: 'evil/index.js', sha256: FILE_HASH }], changes: null }
  const rule = gate({ report }).findings[0].id
  const waiver = fc.record(
    {
      rule: fc.constantFrom(rule, 'malicious-file'),
      advisory: fc.constant(rule),
      path: fc.constantFrom('**', 'evil/*'),
      purl: fc.constant('pkg:npm/evil'),
      package: fc.constantFrom('app.tgz', 'evil'),
      sha256: fc.constantFrom(FILE_HASH, 'c'.repeat(64)),
      expires: fc.constantFrom('2029-01-01', '2031-01-01'),
    },
    { requiredKeys: ['expires'] },
  )
  const levels = fc.dictionary(
    fc.constantFrom(...ASSESSMENTS, 'diff', 'repro'),
    fc.constantFrom('fail', 'warning', 'never'),
  )
  const sources = fc.constantFrom(
    { report },
    { report, baseline: report },
    { diff },
    { report, diff },
    { checks: checksOf('pass'), diff },
  )
  const verdicts = new Set()
  const holds = (reports, overrides, onlyNew, waivers) => {
    const failOn = ['fail', ...Object.entries(overrides).map((pair) => pair.join('='))].join()
    const { verdict } = gate(reports, { failOn, onlyNew, waivers })
    const isAllowed =
      overrides.malware === 'never' || waivers.some(({ sha256, expires }) => sha256 === FILE_HASH && expires > TODAY)
    verdicts.add(verdict)
    return verdict === 'fail' || isAllowed
  }
  fc.assert(fc.property(sources, levels, fc.boolean(), fc.array(waiver, { maxLength: 3 }), holds), {
    seed: 1,
    numRuns: 3000,
  })
  expect(verdicts).toEqual(new Set(['fail', 'pass']))
})
