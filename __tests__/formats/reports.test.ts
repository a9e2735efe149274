import { composeDiff, composeReport } from '../../src/emulator/index.js'
import { parseChecks } from '../../src/formats/checks-report.js'
import { readDiffReport } from '../../src/formats/diff-report.js'
import { readFullReport } from '../../src/formats/full-report.js'
import { readSavedReport } from '../../src/formats/saved-report.js'
import { bytesOf } from '../support/digests.js'
import { failing } from '../support/reports.js'

const checks = (summary: object, scan: object = {}) => ({
  report: { info: { summary: { scan_status: 'pass', ...summary } }, scans: { 'scan-version': scan } },
})

describe('the full report', () => {
  test('is the same however it is cut into chunks', async () => {
    const document = composeReport({ malware: [{ path: '深い/😀.js' }] })
    async function* byteByByte(bytes: Buffer) {
      // A file's first chunk holds its whole byte-order mark.
      yield bytes.subarray(0, 2)
      for (const byte of bytes.subarray(2)) yield Uint8Array.of(byte)
    }
    const whole = await readFullReport(bytesOf(document))
    for (const encoding of ['utf8', 'utf16le']) {
      expect(await readFullReport(byteByByte(Buffer.from(`\uFEFF${JSON.stringify(document)}`, encoding)))).toEqual(
        whole,
      )
    }
  })

  test('may have null for any section, and fields that we do not know', async () => {
    const document = composeReport({})
    for (const section of Object.keys(document.report.metadata)) {
      if (section !== 'assessments') document.report.metadata[section] = null
    }
    document.report.metadata.future = [{ deep: true }]
    expect(await readFullReport(bytesOf(document))).toMatchObject({ status: 'pass', rules: { size: 0 } })
  })

  test.each([true, false])('says whether it holds a private key: %s', async (privateKey) => {
    expect((await readFullReport(bytesOf(composeReport({ privateKey })))).holdsPrivateKey).toBe(privateKey)
  })

  test.each([
    ['an unknown status', (report) => (report.info.statistics.quality.status = 'fine'), '"fine", which is unknown'],
    ['no status', (report) => delete report.info.statistics.quality, 'no status for the artifact'],
    [
      'a rule without a status',
      (report) => delete Object.values(report.metadata.violations)[0].status,
      'no status for rule',
    ],
    [
      'a list of another type',
      (report) => (Object.values(report.metadata.violations)[0].references.component = 5),
      '`references.component`',
    ],
  ])('is refused with %s', async (_, edit, cause) => {
    const document = failing()
    edit(document.report)
    await expect(readFullReport(bytesOf(document))).rejects.toThrow(cause)
  })
})

test('a changed file in the diff goes by its new name and hash', async () => {
  const document = composeDiff({ changed: [{ path: 'lib/a-1.0.jar', malicious: true, sha256: 'c'.repeat(64) }] })
  const entry = document.report.diff.find(({ file }) => file.path === 'lib/a-1.0.jar')
  entry.changes.name = [{ change: 'changed', previous: 'a-1.0.jar', current: 'a-2.0.jar' }]
  expect((await readDiffReport(bytesOf(document))).malicious).toEqual([
    { path: 'lib/a-2.0.jar', sha256: 'c'.repeat(64) },
  ])
})

test('a change of classification that does not say to what is refused', async () => {
  const document = composeDiff({ added: [{ path: 'x.node', malicious: true }] })
  delete document.report.diff.find(({ file }) => file.path === 'x.node').changes.classification[0].current
  await expect(readDiffReport(bytesOf(document))).rejects.toThrow('`changes.classification.0.current` is missing')
})

describe('the checks report', () => {
  test('has a repro check when only its summary says so', () => {
    expect(parseChecks(checks({ reproducible: 'repro-check-fail' })).checks).toMatchObject([
      { kind: 'repro', status: 'fail' },
    ])
  })

  test('gives an assessment the worst of its evaluations', () => {
    const secrets = { status: 'warning', evaluations: [{ status: 'fail', violations: ['SQ1'] }] }
    expect(parseChecks(checks({}, { assessments: { secrets } })).assessments.secrets?.status).toBe('fail')
  })

  test.each([
    [{}, '`report` is missing'],
    [checks({ scan_status: null }), 'no status for the scan'],
    [checks({}, { checks: [{ type: 'artifact-diff', status: 'skipped' }] }), '"skipped", which is unknown'],
    [checks({}, { assessments: { malware: { status: 'pending' } } }), '"pending", which is unknown'],
  ])('%j is refused', (document, cause) => {
    expect(() => parseChecks(document)).toThrow(cause)
  })
})

test.each([
  ['full', failing()],
  ['diff', composeDiff({})],
  ['checks', checks({})],
  ['checks', { analysis: checks({}) }],
  ['other', { spdxVersion: 'SPDX-2.3' }],
  ['other', '%PDF-1.7'],
])('a saved file is recognised as %s (%#)', async (kind, document) => {
  expect((await readSavedReport(() => bytesOf(document))).kind).toBe(kind)
})
