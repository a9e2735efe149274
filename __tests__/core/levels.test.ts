import { aliasesWanted } from '../../src/core/gate/aliases.js'
import { Missing } from '../../src/core/gate/missing-reports.js'
import { waiverNotes } from '../../src/core/gate/waiver-notes.js'
import { digest, gate, TODAY } from '../support/digests.js'
import { library } from '../support/reports.js'

const ID = 'CVE-2030-1000'
const advisory = (score: number, ...flags: string[]) => ({ id: ID, score, flags })
const holding = (...advisories: object[]) => ({ components: [library('left', '1.0.0', ...advisories)] })
const at = (level: string, general = 'fail') => ({ failOn: `${general}, vulnerabilities=${level}` })
const said = ({ verdict, findings }) => `${verdict}: ${findings.map(({ why }) => why).join('; ')}`

const withoutScore = ({ vulnerabilities }) => delete vulnerabilities[ID].cvss
/** The Portal's policy has every rule pass, so that no assessment lists it. */
const suppressed = ({ violations, assessments }) => {
  for (const rule of Object.values(violations)) rule.status = 'pass'
  assessments.vulnerabilities = { ...assessments.licenses }
}
const withoutAdvisories = (metadata) => {
  metadata.vulnerabilities = null
  for (const { identity } of Object.values(metadata.components)) identity.vulnerabilities = null
}
const checksOf = ({ status, artifact, assessments }, second?) => ({
  ...{ scanStatus: status, artifact, assessments, checks: [] },
  repro: second ? { assessments: second.assessments } : null,
})

describe('a severity level', () => {
  test.each([
    [advisory(9), 'critical', 'fail: its score reaches critical'],
    [advisory(8.9), 'critical', 'pass: its score is below critical'],
    [advisory(8.9, 'EXISTS'), 'critical', 'pass: its score is below critical'],
    [advisory(7), 'high', 'fail: its score reaches high'],
    [advisory(6.9), 'high', 'pass: its score is below high'],
    [advisory(4), 'medium', 'fail: its score reaches medium'],
    [advisory(3.9), 'medium', 'pass: its score is below medium'],
    [advisory(0.1), 'low', 'fail: its score reaches low'],
    [advisory(0), 'low', "fail: the service's rating reaches low"],
    [advisory(2, 'MANDATE'), 'critical', 'fail: its patch is mandated, whatever its score'],
    [advisory(2, 'MALWARE'), 'critical', 'fail: used by malware, whatever its score'],
    [{ ...advisory(9.8), triaged: true }, 'low', 'pass: '],
  ])('with %j at %s gives "%s"', async (spec, level, expected) => {
    expect(said(gate({ report: await digest(holding(spec)) }, at(level)))).toBe(expected)
  })

  test.each([
    [withoutScore, advisory(8, 'EXISTS'), at('critical'), 'fail: no score, and the service fails it'],
    [withoutScore, advisory(5), at('high'), 'pass: no score, and the service only warns'],
    [
      withoutScore,
      advisory(5),
      at('high', 'warning'),
      'fail: no score, and the service warns, and fail-on blocks warnings',
    ],
    [withoutScore, advisory(8), at('high'), "fail: the service's rating reaches high"],
    [withoutAdvisories, advisory(8), at('high'), "fail: the service's rating reaches high"],
    [withoutAdvisories, advisory(8, 'EXISTS'), at('critical'), 'fail: the service fails it; the service only warns'],
  ])('on a report %p with %j under %j gives "%s"', async (edit, spec, terms, expected) => {
    expect(said(gate({ report: await digest(holding(spec), edit) }, terms))).toBe(expected)
  })

  test.each([
    [[suppressed], {}, 'pass: the service does not object'],
    [[suppressed], at('critical'), 'fail: its score reaches critical'],
    [[suppressed, withoutAdvisories], at('low'), 'pass: the service does not object'],
  ])('on a passing report %p under %j gives "%s"', async (edits, terms, expected) => {
    const report = await digest(holding(advisory(9.8)), (metadata) => edits.forEach((edit) => edit(metadata)))
    expect(said(gate({ report: { ...report, status: 'pass' } }, terms))).toBe(expected)
  })

  test.each([
    [[{ rule: 'SQ31102' }], 'fail'],
    [[{ rule: ['SQ31102', 'sq31105'] }], 'pass'],
    [[{ advisory: ID }], 'pass'],
  ])('with the waivers %j gives %s', async (waivers, verdict) => {
    const report = await digest(holding(advisory(8, 'EXISTS')))
    expect(gate({ report }, { ...at('high'), waivers }).verdict).toBe(verdict)
  })

  test.each(['0.0', '-1', '0.01', '10.1', '98'])('takes a score of %s for none', async (baseScore) => {
    const bent = ({ vulnerabilities }) => (vulnerabilities[ID].cvss.baseScore = baseScore)
    const [report, unscored] = [
      await digest(holding(advisory(8)), bent),
      await digest(holding(advisory(8)), withoutScore),
    ]
    expect(said(gate({ report }, at('high')))).toBe("fail: the service's rating reaches high")
    for (const terms of [at('critical'), at('high'), { ...at('high'), onlyFixable: true }]) {
      expect(gate({ report }, terms)).toEqual(gate({ report: unscored }, terms))
    }
  })

  test('lets `only-new` tell old from new among what the service only warns of', async () => {
    const report = await digest(holding(advisory(8)))
    const judge = (baseline) => said(gate({ report, baseline }, { ...at('high'), onlyNew: true }))
    expect([judge(report), judge(await digest({}))]).toEqual([
      'pass: lifted by only-new',
      'fail: its score reaches high',
    ])
  })

  test('blocks on a rule that the checks list and the report lacks', async () => {
    const checks = checksOf(await digest(holding(advisory(8))))
    const reports = { checks, report: await digest({}) }
    expect(gate(reports, at('high')).blocks[0].reason).toContain('no finding for rule SQ31105')
    expect(gate(reports, at('critical')).verdict).toBe('pass')
  })
})

describe.each([at('critical'), { onlyFixable: true }])('%j', (loose) => {
  const terms = { ...loose, failOn: 'warning, ' + (loose.failOn?.replace('fail, ', '') ?? '') }
  const excused = holding(advisory(8))

  test.each([
    ['nothing else', {}, []],
    [
      'a rule of the same assessment',
      { rules: [{ id: 'SQ31999', category: 'vulnerabilities', status: 'warning' }] },
      ['vulnerabilities'],
    ],
    ['a secret', { secrets: [{ path: 'key.pem' }] }, ['secrets']],
    ['malware', { malware: [{ path: 'evil.js' }] }, ['malware']],
  ])('lets an advisory through, and with %s', async (_, more, topics) => {
    const { blocks } = gate({ report: await digest({ ...excused, ...more }) }, terms)
    expect(blocks.map(({ topic }) => topic)).toEqual(topics)
  })

  test('does not lift a status that the advisories do not explain', async () => {
    const report = await digest(excused, ({ assessments }) => (assessments.vulnerabilities.status = 'fail'))
    expect(gate({ report }, terms).blocks[0].reason).toContain('no finding that accounts for it')
  })

  test.each([
    ['the same', excused, 'pass'],
    ['a worse advisory', holding(advisory(9.8)), 'fail'],
    ['one more advisory', holding(advisory(8), { id: 'CVE-2030-2', score: 8 }), 'fail'],
  ])('with a second build that has %s', async (_, second, verdict) => {
    const report = await digest(excused)
    expect(gate({ report, checks: checksOf(report, await digest(second)) }, terms).verdict).toBe(verdict)
  })

  test('lifts nothing by a report that refers to what it does not list', async () => {
    const report = { ...(await digest(excused)), unlisted: 'files' }
    expect(said(gate({ report }, terms))).toBe('fail: the report is incomplete, so nothing is lifted')
  })
})

test.each([
  [9.8, 'not-given', at('critical'), 'fail'],
  [9.8, 'outage', at('critical'), 'error'],
  [9.8, 'not-given', at('high'), 'error'],
  [5, 'not-given', at('critical'), 'error'],
  [5, 'refused', at('high'), 'error'],
  [5, 'unneeded', at('low'), 'error'],
  [9.8, 'not-given', { onlyFixable: true }, 'fail'],
  [9.8, 'outage', { onlyFixable: true }, 'error'],
  [5, 'outage', { onlyFixable: true }, 'pass'],
])('the checks for a score of %d, with the full report %s, give under %j %s', async (score, why, terms, verdict) => {
  const checks = checksOf(await digest(holding(advisory(score))))
  expect(gate({ checks, report: new Missing(why) }, terms).verdict).toBe(verdict)
})

test.each([
  [advisory(9.8), undefined, 'pass: the report lists no fix, so lifted by only-fixable'],
  [advisory(9.8, 'UNPROVEN'), undefined, 'pass: the report lists no fix, so lifted by only-fixable'],
  [advisory(9.8, 'FIXABLE'), undefined, 'fail: the service fails it'],
  ...['EXISTS', 'MANDATE', 'MALWARE'].map((flag) => [
    advisory(9.8, flag),
    undefined,
    'fail: the report lists no fix, but it is exploited',
  ]),
  [advisory(9.8), withoutScore, 'fail: the service fails it'],
])('`only-fixable` with %j (%p) gives "%s"', async (spec, edit, expected) => {
  expect(said(gate({ report: await digest(holding(spec), edit) }, { onlyFixable: true }))).toBe(expected)
})

describe('`fix-by`', () => {
  const judge = async (spec, terms, edit?) => {
    const report = await digest(spec, edit)
    return gate({ report, baseline: report }, { failOn: 'warning', onlyNew: true, ...terms })
  }
  const hardening = { rules: [{ id: 'SQ14122', category: 'hardening', severity: 'medium' }] }

  test.each([
    [holding(advisory(9)), 'critical high all'],
    [holding(advisory(7)), 'high all'],
    [holding(advisory(6.9)), 'all'],
    [holding(advisory(5, 'EXISTS')), 'exploited all'],
    [holding(advisory(5, 'MANDATE')), 'exploited all'],
    [holding(advisory(0)), 'critical high all'],
    [{ secrets: [{ path: 'key.pem' }] }, 'high all'],
    [hardening, 'all'],
  ])('for %j applies as: %s', async (spec, expected) => {
    const due = []
    for (const name of ['exploited', 'critical', 'high', 'all']) {
      if ((await judge(spec, { fixBy: `${name}=2030-06-14` })).verdict === 'fail') due.push(name)
    }
    expect(due.join(' ')).toBe(expected)
  })

  test.each([
    ['all=2030-07-16', {}, 'pass: lifted by only-new until 2030-07-16', 0],
    ['all=2030-07-15', {}, 'pass: lifted by only-new until 2030-07-15', 1],
    [`all=2031-01-01, critical=${TODAY}`, {}, `pass: lifted by only-new until ${TODAY}`, 1],
    ['all=2030-06-14, critical=2031-01-01', {}, 'fail: old, but its fix-by day was 2030-06-14', 0],
    ['all=2030-06-14', { waivers: [{ advisory: ID }] }, `pass: waived until ${TODAY}`, 0],
    ['all=2030-06-14', { onlyFixable: true }, 'pass: the report lists no fix, so lifted by only-fixable', 0],
    [`all=${TODAY}`, { onlyFixable: true }, 'pass: lifted by only-new', 0],
    [`all=${TODAY}`, { onlyNew: false }, 'fail: the service fails it', 0],
  ])('%s with %j gives "%s" and %d notices', async (fixBy, terms, expected, notices) => {
    const judged = await judge(holding(advisory(9.8)), { fixBy, ...terms })
    expect(said(judged)).toBe(expected)
    const notice = { level: 'notice', message: expect.stringMatching(/^1 old finding will block after 2030-0/) }
    expect(judged.notes).toEqual(Array(notices).fill(notice))
  })
})

describe('a waiver', () => {
  const jar = (purl: string, id: string) => ({ path: `lib/${id}.jar`, purl, advisories: [{ id }] })
  const jars = {
    components: [
      jar('pkg:maven/org.example/a@1.0', 'CVE-2030-1'),
      jar('pkg:maven/org.example/b@2.0', 'CVE-2030-2'),
      jar('pkg:maven/org.example.sub/c@1.0', 'CVE-2030-3'),
      jar('pkg:npm/@acme/d@1.0', 'CVE-2030-4'),
    ],
  }

  test.each([
    [{ advisory: ['cve-2030-1', 'CVE-2030-3', 'CVE-2030-9'] }, '13', false],
    [{ purl: 'pkg:maven/org.example/*' }, '12', false],
    [{ purl: 'pkg:maven/org.example:*@2.0' }, '2', false],
    [{ purl: 'pkg:npm/@acme/*' }, '4', false],
    [{ purl: 'pkg:maven/org.example/*', advisory: ['CVE-2030-2', 'CVE-2030-3'] }, '2', false],
    [{ purl: 'pkg:maven/org.*/*' }, '', false],
    [{ path: 'lib/*-1.jar' }, '1', false],
    [{ path: '**', advisory: 'CVE-2030-1' }, '1', false],
    [{ path: '**', expires: '2030-06-14' }, '', false],
    [{ purl: 'pkg:maven/*' }, '123', true],
    [{ path: '**' }, '1234', true],
    [{ path: '**/*.*' }, '1234', true],
    [{ package: 'app.tgz' }, '1234', true],
    [{ sha256: 'a'.repeat(64) }, '1234', true],
  ])('%j waives "%s", and gets a warning: %s', async (waiver, waived, isWarned) => {
    const { findings, notes } = gate({ report: await digest(jars) }, { waivers: [waiver] })
    expect(findings.flatMap(({ id, liftedBy }) => (liftedBy ? id.at(-1) : [])).join('')).toBe(waived)
    const warning = { level: 'warning', message: expect.stringContaining(`and waives ${waived.length} findings`) }
    expect(notes).toEqual(isWarned ? [warning] : [])
  })

  const fields = { justification: 'component_not_present', owner: 'team', ticket: 'SEC-1' }
  const shown = { reason: 'Accepted', expires: TODAY, expired: false }
  const justified = { advisory: ID, ...fields }

  test.each([
    [[{ advisory: ID }], shown],
    [[justified], { ...shown, ...fields }],
    [[justified, { package: 'left', expires: '2030-06-14' }], { ...shown, ...fields }],
    [
      [{ ...justified, expires: '2031-01-01' }, { package: 'left' }],
      { ...shown, expires: '2031-01-01', owner: 'team', ticket: 'SEC-1' },
    ],
    [[{ ...justified, expires: '2030-06-14' }, { package: 'left' }], shown],
  ])('of %j is shown as %j', async (waivers, expected) => {
    expect(gate({ report: await digest(holding(advisory(9.8))) }, { waivers }).findings[0].waiver).toStrictEqual(
      expected,
    )
  })

  test.each([{}, { failOn: 'warning' }, at('high')])(
    'by rule that has expired stops `only-new` under %j',
    async (terms) => {
      const report = await digest(holding(advisory(8, 'EXISTS')))
      const waivers = [{ rule: 'SQ31102', expires: '2030-06-14' }]
      const judged = gate({ report, baseline: report }, { ...terms, onlyNew: true, waivers })
      expect(said(judged)).toBe('fail: its waiver expired on 2030-06-14')
    },
  )

  test('that has expired stops `only-new`, though it named only one of the rules', async () => {
    const report = await digest(holding(advisory(9.8, 'EXISTS')))
    const judge = (expires) =>
      gate({ report, baseline: report }, { onlyNew: true, waivers: [{ rule: 'SQ31104', expires }] })
    expect([judge(TODAY), judge('2030-06-14')].map(said)).toEqual([
      'pass: lifted by only-new',
      'fail: its waiver expired on 2030-06-14',
    ])
  })

  test('that has expired does not stop `only-fixable`, which would lift the finding without it too', async () => {
    const terms = { onlyFixable: true, waivers: [{ advisory: ID, expires: '2030-06-14' }] }
    const judge = async (...flags: string[]) =>
      said(gate({ report: await digest(holding(advisory(9.8, ...flags))) }, terms))
    expect([await judge(), await judge('FIXABLE')]).toEqual([
      'pass: the report lists no fix, so lifted by only-fixable',
      'fail: its waiver expired on 2030-06-14',
    ])
  })

  const CLAIM = { justification: 'component_not_present' }
  test.each([
    [{ advisory: [ID], ...CLAIM }, []],
    [{ purl: 'pkg:npm/left' }, []],
    [{ purl: 'pkg:npm/left', ...CLAIM }, ['no `advisory`']],
    [{ path: 'lib/**', ...CLAIM }, ['no `advisory`']],
    [{ rule: ['SQ31104'], ...CLAIM, reason: 'TODO' }, ['placeholder', 'no `advisory`']],
    [{ rule: ['SQ31104'], ...CLAIM, reason: 'TODO', expires: '2030-06-14' }, []],
    [{ advisory: [ID], reason: 'Say why this risk is accepted.' }, ['placeholder']],
    [{ advisory: [ID], reason: 'TEXT' }, ['placeholder']],
    [{ advisory: [ID], reason: '…' }, ['placeholder']],
    [{ advisory: [ID], reason: 'Todo lists never reach the parser.' }, []],
  ])('of %j is warned of for %j, though it is unused', (fields, faults) => {
    const waiver = { reason: 'Accepted', expires: '2031-01-01', origin: 'policy.yml:2', ...fields }
    const warnings = waiverNotes([waiver], new Set(), TODAY).filter(({ level }) => level === 'warning')
    expect(warnings.map(({ message }) => message)).toEqual(faults.map((fault) => expect.stringContaining(fault)))
  })

  test('with a list has a GHSA id looked up though another entry matched', async () => {
    const ghsa = 'ghsa-2222-3333-4444'
    const judged = gate({ report: await digest(jars) }, { waivers: [{ advisory: ['CVE-2030-1', ghsa] }] })
    expect(aliasesWanted([...judged.usedWaivers.keys()], judged)).toEqual([ghsa])
  })

  test.each([
    [{ purl: 'pkg:maven/org.example/log4j-*' }, '`*` can only stand for the whole name'],
    [{ advisory: Array.from({ length: 40 }, (_, index) => `CVE-1-${index}`) }, 'CVE-1-3 and 36 more (policy.yml:2)'],
  ])('that is unused is named in a short notice (%#)', (fields, text) => {
    expect(
      waiverNotes([{ ...fields, reason: 'Accepted', expires: TODAY, origin: 'policy.yml:2' }], new Set(), TODAY)[0]
        .message,
    ).toContain(text)
  })
})
