import { expect, test } from '@jest/globals'
import { composeDiff, composeReport } from '../../src/emulator/index.js'

test('a clean report passes, with null for its empty maps', () => {
  const { info, metadata } = composeReport().report
  expect(info.statistics.quality.status).toBe('pass')
  expect(metadata).toMatchObject({ violations: null, vulnerabilities: null, secrets: null })
  expect(Object.values(metadata.assessments).filter(({ final }) => final)).toHaveLength(1)
})

test('advisories lead to rules, files, assessments and counts that agree', () => {
  const advisories = [
    { id: 'CVE-1', score: 10, flags: ['MANDATE'] },
    { id: 'CVE-2', score: 5 },
    { id: 'CVE-3', triaged: true },
  ]
  const dependencies = [{ purl: 'pkg:npm/%40s/a@1.0.0', advisories }]
  const { info, metadata } = composeReport({ components: [{ path: 'package.json', dependencies }] }).report
  expect(metadata.assessments.vulnerabilities).toMatchObject({
    status: 'fail',
    violations: ['SQ31101'],
    evaluations: [{ violations: ['SQ31104'] }, { violations: ['SQ31106'], status: 'warning' }],
  })
  expect(metadata.vulnerabilities).toMatchObject({
    'CVE-1': { cvss: { baseScore: '10.0' }, violations: ['SQ31101', 'SQ31104'] },
    'CVE-3': { exploit: ['TRIAGED'], violations: [] },
  })
  expect(info.statistics.vulnerabilities).toMatchObject({ total: 3, critical: 1, medium: 1, triaged: 1, mandate: 1 })
  const files = Object.values(metadata.violations ?? {}).map(({ references }) => references.component[0] ?? '')
  expect(files.map((id) => metadata.components?.[id]?.path)).toEqual(Array(3).fill('package.json'))
  expect(Object.values(metadata.dependencies ?? {})).toMatchObject([
    { product: 'a', version: '1.0.0', vulnerabilities: { active: ['CVE-1', 'CVE-2'], triaged: ['CVE-3'] } },
  ])
})

test('secrets, malware, other rules and unexamined files each show where they belong', () => {
  const { report } = composeReport({
    secrets: [{ path: '.env', value: 'hunter2', line: 3 }],
    malware: [{ path: '.env' }],
    rules: [{ id: 'SQ20116', category: 'signatures', status: 'warning' }],
    unexamined: [{ path: 'locked.zip' }],
  })
  expect(report.metadata.assessments).toMatchObject({
    secrets: { status: 'fail' },
    malware: { status: 'fail' },
    tampering: { status: 'warning' },
  })
  expect(report.info.statistics).toMatchObject({ bad_password: 1, components: 2 })
  expect(JSON.stringify(report)).not.toContain('hunter2')
})

test('a private key fails nothing, and no key survives a second composing', () => {
  const [first, second] = [composeReport({ privateKey: 'c0ffee' }).report, composeReport({ privateKey: true }).report]
  expect(first.info.statistics.quality.status).toBe('pass')
  expect(JSON.stringify(first.metadata.cryptography)).toContain('["exponentD","c0ffee"]')
  expect(Object.keys(first.metadata.components ?? {})).not.toEqual(Object.keys(second.metadata.components ?? {}))
})

test('a diff passes although it adds a malicious file, and counts the artifact as changed', () => {
  const { info, diff } = composeDiff({ added: [{ path: 'x.node', malicious: true }], removed: ['old.js'] }).report
  expect(info.summary).toMatchObject({ status: 'pass', 'files-added': 1, 'files-changed': 1, 'files-removed': 1 })
  expect(diff?.[1]?.changes).toMatchObject({ hash: [{ change: 'added' }], classification: [{ current: 'malicious' }] })
})
