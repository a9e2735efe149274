import { commitSha } from '../../src/emulator/index.js'
import { inDays, library, reportOf } from '../support/reports.js'
import { inWorkflow } from '../support/workflow.js'

const FILE = '.github/artifact-gate.yml'
const HIGH = { id: 'CVE-2030-3000', score: 8, flags: ['FIXABLE'] }
const UNFIXED = { id: 'CVE-2030-4000', score: 9.8, flags: [] }
const EXPLOITED = { id: 'CVE-2030-5000', score: 8, flags: ['EXISTS', 'FIXABLE'] }
const LEFT = 'pkg:npm/left@1.0.0'
const AT_HIGH = { 'fail-on': 'vulnerabilities=high' }
const EVALUATE = { command: 'evaluate', from: 'report.json', artifacts: '' }

const holding = (...advisories: object[]) => reportOf(library('left', '1.0.0', ...advisories))
const waiving = (fields: object, days = 60) => ({ reason: 'Accepted', expires: inDays(days), ...fields })
const said = ({ verdict, artifact }) => `${verdict}: ${artifact?.findings.map(({ why }) => why).join('; ')}`

/** The Portal's policy has the rule pass, so the checks list no risk. */
function unlisted() {
  const report = holding(HIGH)
  report.report.metadata.assessments = reportOf().report.metadata.assessments
  return report
}

test.each([
  [HIGH, { 'fail-on': 'Vulnerabilities = HIGH' }, 'fail: its score reaches high'],
  [EXPLOITED, { 'fail-on': 'vulnerabilities=critical' }, 'pass: its score is below critical'],
  [UNFIXED, { 'only-fixable': 'True' }, 'pass: the report lists no fix, so lifted by only-fixable'],
])(
  'each command that judges says the same of %j under %j',
  inWorkflow(async ({ action, cli, portal, write, emulator }, advisory, inputs, expected) => {
    portal.replay({}, { report: holding(advisory) })
    write('report.json', holding(advisory))
    emulator.community.seed({ purl: LEFT, advisories: [advisory] })
    const submitted = await action({ command: 'submit', ...inputs })
    const commands = [
      { command: 'collect', artifacts: '', from: submitted.outputs['result-file'], 'expected-count': 1 },
      { command: 'scan' },
      EVALUATE,
      { command: 'dependencies', artifacts: '', purls: LEFT, 'community-token': emulator.communityToken },
    ]
    for (const command of commands) {
      const step = await action({ ...command, ...inputs })
      expect([command.command, said(step)]).toEqual([command.command, expected])
      expect(Object.values(step.result.policy.settings).filter(({ from }) => from === 'input')).toHaveLength(1)
    }
    const flags = Object.entries(inputs).map(([name, value]) =>
      name === 'fail-on' ? `--${name}=${value}` : `--${name}`,
    )
    const { verdict, artifacts } = JSON.parse((await cli(['explain', 'app/app.tgz@v1.1.0', '--json', ...flags])).stdout)
    expect(said({ verdict, artifact: artifacts[0] })).toBe(expected)
  }),
)

test(
  '`only-fixable` goes by the report, and warns where GitHub knows a fix',
  inWorkflow(async ({ action, portal, github }) => {
    portal.replay({}, { report: holding(UNFIXED) })
    const warnings = async (patched: string | null) => {
      const affects = [{ ecosystem: 'npm', name: 'left', range: '< 1.2.0', patched }]
      github.globalAdvisories = [{ ghsa: 'GHSA-2222-3333-cccc', cve: UNFIXED.id, affects }]
      const { verdict, artifact } = await action({ 'only-fixable': true })
      expect(verdict).toBe('pass')
      return artifact.notes.filter(({ message }) => message.includes('only-fixable'))
    }
    expect(await warnings(null)).toEqual([])
    expect(await warnings('1.2.0')).toEqual([
      { level: 'warning', message: expect.stringContaining(`${UNFIXED.id} (fixed in 1.2.0)`) },
    ])
  }),
)

describe('a severity level', () => {
  test(
    'has the full report read where the checks list no risk',
    inWorkflow(async ({ action, portal }) => {
      portal.replay({}, { report: unlisted() })
      expect(said(await action())).toBe('pass: ')
      expect(said(await action(AT_HIGH))).toBe('fail: its score reaches high')
    }),
  )

  test(
    'gives no verdict without the full report',
    inWorkflow(async ({ action, portal, faults }) => {
      portal.replay({}, { report: holding(HIGH) })
      faults.add({ match: { path: /\/rl-json\// }, kind: 'status', status: 403, times: Infinity })
      expect((await action()).verdict).toBe('pass')
      const { verdict, error } = await action(AT_HIGH)
      expect([verdict, error]).toEqual(['error', expect.stringContaining('`vulnerabilities=high` needs the scores')])
    }),
  )

  test.each([
    ['is clean', reportOf(), false, 'v1.0.1', 'fail: its score reaches high'],
    ['fails it', holding(HIGH), false, 'v1.0.0', 'fail: its score reaches high'],
    ['fails it, with no risk in its checks', unlisted(), false, 'v1.0.0', 'fail: its score reaches high'],
    ['fails it and has shipped', holding(HIGH), true, 'v1.0.1', 'pass: lifted by only-new'],
  ])(
    'decides on a release that %s as the baseline',
    inWorkflow(async ({ action, portal, release }, _, report, released, baseline, expected) => {
      release('v1.0.0')
      release('v1.0.1', { report, released })
      portal.replay({}, { report: holding(HIGH) })
      const step = await action({ ...AT_HIGH, 'only-new': true })
      expect([step.outputs.baseline, said(step)]).toEqual([baseline, expected])
    }),
  )

  test(
    'gives no verdict on a dependency that warns and has no report, until that is waived',
    inWorkflow(async ({ action, emulator, faults, write, requests }) => {
      emulator.community.seed({ purl: LEFT, advisories: [HIGH] }, 'pkg:npm/clean@1.0.0')
      const purls = `${LEFT}\npkg:npm/clean@1.0.0`
      const inputs = { command: 'dependencies', artifacts: '', purls, 'community-token': emulator.communityToken }
      expect((await action({ ...inputs, ...AT_HIGH })).verdict).toBe('fail')
      expect(requests('community-version')).toHaveLength(1)

      const body = { error: 'Not found' }
      faults.add({ match: { operation: 'community-version' }, kind: 'status', status: 404, body, times: Infinity })
      expect((await action({ ...inputs, ...AT_HIGH })).error).toContain(`does not name all advisories of \`${LEFT}\``)
      write(FILE, { waivers: [waiving({ purl: LEFT })] })
      expect((await action({ ...inputs, ...AT_HIGH })).verdict).toBe('pass')
    }),
  )
})

test(
  '`fix-by` gives notice, and then ends `only-new`',
  inWorkflow(async ({ action, portal, release, write }) => {
    release('v1.0.0', { report: holding(EXPLOITED) })
    portal.replay({}, { report: holding(EXPLOITED) })
    write(FILE, { 'only-new': true, 'fix-by': { exploited: inDays(10) } })
    expect(await action()).toMatchObject({
      verdict: 'pass',
      notes: expect.stringContaining(`1 old finding will block after ${inDays(10)}`),
    })
    const late = await action({ 'fix-by': `Exploited: '${inDays(-2)}'\ncritical: ${inDays(90)}\n` })
    expect(said(late)).toBe(`fail: old, but its fix-by day was ${inDays(-2)}`)
  }),
)

test(
  'a waiver that is pasted from the summary holds, with a warning until it has a reason',
  inWorkflow(async ({ action, write }) => {
    write('report.json', holding(UNFIXED))
    const [, offered] = /```yaml\n([^]*?)```/.exec((await action(EVALUATE)).summary)
    write(FILE, offered)
    const warning = /::warning.*artifact-gate.yml:2\) has a placeholder as its `reason`/
    expect(await action(EVALUATE)).toMatchObject({ verdict: 'pass', log: expect.stringMatching(warning) })
    write(FILE, offered.replace(/reason: .*/, 'reason: Never called.'))
    expect((await action(EVALUATE)).log).not.toMatch(warning)
  }),
)

describe('`max-waiver-days` as an input', () => {
  const policy = (days: number) =>
    `max-waiver-days: 999\nwaivers:\n  - { advisory: ${UNFIXED.id}, reason: Accepted, expires: ${inDays(days)} }\n`

  test(
    "binds the repository's waivers, before anything is uploaded",
    inWorkflow(async ({ action, write, writes }) => {
      write(FILE, policy(200))
      expect((await action({ 'max-waiver-days': '90d' })).error).toContain(`${FILE}:3: the waiver ends on`)
      expect(writes()).toEqual([])
    }),
  )

  test(
    'is enforced by `collect`, since `submit` judges nothing',
    inWorkflow(async ({ action, write }) => {
      write(FILE, policy(200))
      const submitted = await action({ command: 'submit', 'max-waiver-days': 90 })
      const from = { artifacts: '', from: submitted.outputs['result-file'], 'expected-count': 1 }
      const collected = await action({ command: 'collect', ...from, 'max-waiver-days': 90 })
      expect([submitted.verdict, collected.error]).toEqual([
        'submitted',
        expect.stringContaining(`${FILE}:3: the waiver`),
      ])
    }),
  )

  test.each([
    ['adds a long waiver alone', 30, 200, [FILE], 'error'],
    ['adds a long waiver beside code', 30, 200, [FILE, 'a.js'], 'error'],
    ['only shortens a long waiver', 200, 30, [FILE], 'pass'],
  ])(
    'judges a pull request that %s',
    inWorkflow(async ({ action, write, github, openPull }, _, onBase, inChange, changed, verdict) => {
      const event = openPull()
      write('report.json', holding(UNFIXED))
      github.setFile('main', FILE, policy(onBase))
      github.setFile(commitSha('pr-7'), FILE, policy(inChange))
      github.changedFiles.set(commitSha('pr-7'), changed)
      expect((await action({ ...EVALUATE, 'max-waiver-days': 90 }, event)).verdict).toBe(verdict)
    }),
  )
})

test(
  'a result holds the rules, and judging by them gives its verdict without GitHub',
  inWorkflow(async ({ action, cli, portal, write, github, requests }) => {
    const ghsa = 'GHSA-2222-3333-4444'
    const report = holding(HIGH, UNFIXED)
    const accepted = { owner: 'team', ticket: 'SEC-1', justification: 'vulnerable_code_not_present' }
    portal.replay({}, { report })
    github.advisories.set(ghsa, HIGH.id)
    const used = waiving({ advisory: [ghsa, 'CVE-2030-1'], ...accepted })
    write(FILE, { 'fail-on': 'warning', 'only-fixable': true, waivers: [used, waiving({ rule: 'SQ1' })] })

    const { result, artifact } = await action(AT_HIGH)
    expect(result).toMatchObject({ verdict: 'pass' })
    expect(result.policy).toEqual({
      ...{ path: FILE, source: 'workspace', day: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) },
      settings: {
        failOn: { value: 'fail, vulnerabilities=high', from: 'input', loosens: 'warning' },
        onlyNew: { value: 'false', from: 'default' },
        onlyFixable: { value: 'true', from: 'file' },
        fixBy: { value: '', from: 'default' },
        maxWaiverDays: { value: '', from: 'default' },
      },
      waivers: [{ ...used, advisory: [...used.advisory, HIGH.id], origin: `${FILE}:1` }],
    })
    expect(artifact.findings.find(({ id }) => id === HIGH.id).waiver).toMatchObject(accepted)
    expect(artifact.analysis).toEqual({ time: expect.stringMatching(/^20.*Z$/), engine: '5.5.1.197, catalogue 6' })

    const { settings, waivers } = result.policy
    write('recorded.yml', { waivers: waivers.map((waiver) => ({ ...waiver, origin: undefined })) })
    write('report.json', report)
    const asked = requests('get-advisory').length
    const flags = ['--fail-on', settings.failOn.value, '--only-fixable', '--policy-file', 'recorded.yml']
    expect((await cli(['evaluate', '--from', 'report.json', ...flags])).code).toBe(0)
    expect(requests('get-advisory')).toHaveLength(asked)
  }),
)

test(
  'a waiver for everything gets a warning with its count',
  inWorkflow(async ({ action, write }) => {
    write('report.json', holding(UNFIXED, EXPLOITED))
    write(FILE, { waivers: [waiving({ path: '**' })] })
    const { verdict, annotations } = await action(EVALUATE)
    const message = expect.stringContaining('could match everything, and waives 2 findings')
    expect([verdict, annotations]).toEqual([
      'pass',
      expect.arrayContaining([expect.objectContaining({ level: 'warning', message })]),
    ])
  }),
)

test(
  'the result on a release holds the rules too',
  inWorkflow(async ({ action, github }) => {
    const { assets } = github.addRelease({ tag: 'v1.1.0', draft: true })
    const { result } = await action({ ...AT_HIGH, 'attach-to-release': true })
    const { policy } = JSON.parse(assets.find(({ name }) => name.endsWith('result.json')).content.toString())
    expect(policy).toEqual(result.policy)
    expect(policy).toMatchObject({ source: null, settings: { failOn: { value: 'fail, vulnerabilities=high' } } })
  }),
)

test(
  'a second --fail-on with only an override adds to the first, and an overridden flag is warned of',
  inWorkflow(async ({ cli, write }) => {
    write('report.json', holding({ id: 'CVE-2030-6000', score: 5, flags: ['FIXABLE'] }))
    const evaluate = (...flags) => cli(['evaluate', '--from', 'report.json', '--fail-on', 'warning', ...flags])
    expect((await evaluate('--fail-on', 'licenses=never')).code).toBe(1)
    const overridden = await evaluate('--fail-on', 'fail')
    expect(overridden.code).toBe(0)
    expect(overridden.stdout).toContain('`--fail-on` is given several values')
    expect((await evaluate('--warn-only', 'false', '--warn-only')).code).toBe(0)
  }),
)
