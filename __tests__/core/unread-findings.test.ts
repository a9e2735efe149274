import { Missing } from '../../src/core/gate/missing-reports.js'
import { composeDiff, composeReport } from '../../src/emulator/index.js'
import { parseChecks } from '../../src/formats/checks-report.js'
import { readDiffReport } from '../../src/formats/diff-report.js'
import { readFullReport } from '../../src/formats/full-report.js'
import { readSavedReport } from '../../src/formats/saved-report.js'
import { bytesOf, digest, gate } from '../support/digests.js'
import { CRITICAL, failing, library } from '../support/reports.js'

const HASH = 'b'.repeat(64)
const WORSE = { ...CRITICAL, id: 'CVE-2030-1001' }
const PASSING = composeReport({}).report.metadata.assessments

function checksWith(assessments: object, checks: object[] = []) {
  const scans = { 'scan-version': { assessments: { ...PASSING, ...assessments }, checks } }
  return parseChecks({ report: { info: { summary: { scan_status: 'pass' } }, scans } })
}

describe('a file that is classified as malicious', () => {
  const spec = { components: [{ path: 'evil.js', sha256: HASH }], malware: [{ path: 'evil.js' }] }
  const rated = (status: string, ruleStatus: string | null) => (metadata) => {
    Object.assign(metadata.assessments.malware, { status, evaluations: [] })
    for (const rule of Object.values(metadata.violations)) rule.status = ruleStatus
    if (ruleStatus === null) metadata.violations = metadata.assessments.malware.violations = null
  }

  test.each([
    ['warns', rated('warning', 'warning')],
    ['is only listed as a warning', rated('warning', 'pass')],
    ['is off', rated('pass', 'pass')],
    ['does not exist', rated('pass', null)],
  ])('fails under a rule that %s', async (_, edit) => {
    const report = { ...(await digest(spec, edit)), status: 'pass' }
    const terms = [
      {},
      { onlyNew: true },
      { waivers: [{ path: '**' }] },
      { waivers: [{ sha256: HASH }] },
      { failOn: 'malware=never' },
    ]
    expect(terms.map((each) => gate({ report, baseline: report }, each).verdict)).toEqual([
      'fail',
      'fail',
      'fail',
      'pass',
      'pass',
    ])
    expect(gate({ report }).findings.map(({ path, blocking }) => [path, blocking])).toEqual([['evil.js', true]])
  })

  test.each([
    ['outage', 'fail', 'error'],
    ['refused', 'fail', 'error'],
    ['outage', 'malware=never', 'pass'],
    ['not-given', 'fail', 'pass'],
  ])('may be behind a warning, so without the report (%s) `%s` gives %s', (why, failOn, verdict) => {
    const checks = checksWith({ malware: { status: 'warning' } })
    expect(gate({ checks, report: new Missing(why) }, { failOn }).verdict).toBe(verdict)
  })

  test('counts in a diff that gives the class with the file', async () => {
    const document = composeDiff({ added: ['evil.js'] })
    document.report.diff[1].file.classification = { status: 'Malicious' }
    expect((await readDiffReport(bytesOf(document))).changes.malicious).toEqual(['evil.js'])
  })
})

test('a waiver for a path that exists leaves its look-alike, though that path has no finding', async () => {
  const rules = [{ id: 'SQ34108', category: 'secrets', status: 'fail', paths: ['pages/d.js'] }]
  const verdictWith = async (...paths: string[]) => {
    const report = await digest({ components: paths.map((path) => ({ path })), rules })
    return gate({ report }, { waivers: [{ path: 'pages/[id].js' }] }).verdict
  }
  expect([await verdictWith('pages/d.js', 'pages/[id].js'), await verdictWith('pages/d.js')]).toEqual(['fail', 'pass'])
})

describe('nothing is lifted by a report that lacks', () => {
  const declaring = { ...library('left', '1.0.0', CRITICAL), dependencies: [{ purl: 'pkg:npm/right@1.0.0' }] }

  test.each([
    ['files', [declaring], (metadata) => (metadata.components = 'none')],
    ['dependencies', [declaring], (metadata) => delete metadata.dependencies],
    [
      'advisories',
      [library('left', '1.0.0', CRITICAL, WORSE)],
      (metadata) => delete metadata.vulnerabilities[WORSE.id],
    ],
  ])('%s that it refers to', async (section, components, edit) => {
    const [whole, report] = [await digest({ components }), await digest({ components }, edit)]
    expect(gate({ report: whole, baseline: whole }, { onlyNew: true }).verdict).toBe('pass')
    expect(gate({ report, baseline: report }, { onlyNew: true })).toMatchObject({
      verdict: 'fail',
      notes: [{ message: expect.stringContaining(`refers to ${section} that it does not list`) }],
    })
  })

  test('the secrets of a changed file', async () => {
    const spec = (sha256: string) => ({ components: [{ path: '.env', sha256 }], secrets: [{ path: '.env' }] })
    const baseline = await digest(spec(HASH))
    const reports = [
      await digest(spec('c'.repeat(64))),
      await digest(spec('c'.repeat(64)), (metadata) => delete metadata.secrets),
    ]
    expect(reports.map((report) => gate({ report, baseline }, { onlyNew: true }).verdict)).toEqual(['pass', 'fail'])
  })
})

test('a failing diff report blocks under a diff check that passes', async () => {
  const checks = checksWith({}, [{ type: 'artifact-diff', status: 'pass' }])
  const diff = await readDiffReport(bytesOf(composeDiff({ status: 'fail' })))
  expect(gate({ checks, diff }).blocks.map(({ topic }) => topic)).toEqual(['diff'])
})

test('a failing assessment that we do not know blocks beside one that is off', () => {
  const checks = checksWith({ licenses: { status: 'fail' }, models: { status: 'fail' } })
  expect(gate({ checks }, { failOn: 'licenses=never' }).blocks).toEqual([
    { topic: 'service', reason: expect.stringContaining('(models)') },
  ])
})

test.each([
  ['no list', (report) => delete report.diff, 'lists none of the changes that it counts'],
  ['text for its list', (report) => (report.diff = 'none'), 'lists none of the changes that it counts'],
  ['an entry without changes', (report) => delete report.diff[1].changes, '`changes` is missing'],
])('a diff with %s is refused', async (_, edit, cause) => {
  const document = composeDiff({ added: [{ path: 'evil.js', malicious: true }] })
  edit(document.report)
  await expect(readDiffReport(bytesOf(document))).rejects.toThrow(cause)
})

test('a saved report of an unknown shape is not passed over for its `$schema`', async () => {
  const document = { $schema: 'next', report: { info: failing().report.info, findings: [] } }
  await expect(readSavedReport(() => bytesOf(document))).rejects.toThrow('no full, checks or diff report')
})

describe('the size of what a report holds', () => {
  async function* endless(start: string, piece: string) {
    yield Buffer.from(start)
    for (const chunk = Buffer.from(piece.repeat(1 << 16)); ;) yield chunk
  }

  test.each([
    ['{"report":{"metadata":{"licenses":"', 'a', 'a single value is longer than 16 MiB'],
    ['{"report":{"metadata":{"components":{"a":[', '[],', 'one entry has more than'],
    ['{"report":{"info":[', `"${'a'.repeat(200)}",`, 'one entry has more than'],
  ])('is limited after %s', async (start, piece, cause) => {
    await expect(readFullReport(endless(start, piece))).rejects.toThrow(cause)
  })

  test('is cut in a description, and refused in a path', async () => {
    const report = await digest({ components: [library('left', '1.0.0', CRITICAL)] }, (metadata) => {
      metadata.vulnerabilities[CRITICAL.id].summary = '😀'.repeat(1 << 19)
    })
    expect(gate({ report }).findings[0].title).toBe(`${'😀'.repeat(999)}…`)
    await expect(digest({ malware: [{ path: 'a'.repeat(8193) }] })).rejects.toThrow('is longer than 8192 characters')
  })
})
