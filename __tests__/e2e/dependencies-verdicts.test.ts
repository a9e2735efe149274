import { ASSESSMENTS } from '../../src/core/model/status.js'
import { CRITICAL, inDays, MEDIUM } from '../support/reports.js'
import { inWorkflow, sha256, type Workflow } from '../support/workflow.js'

const LEFT = 'pkg:npm/left@1.0.0'
const RIGHT = 'pkg:npm/right@1.0.0'
const HASH = sha256('left')

function check({ action, emulator, write }: Workflow, inputs = {}, waivers: object[] = []) {
  write('.github/artifact-gate.yml', {
    waivers: waivers.map((waiver) => ({ reason: 'Accepted', expires: inDays(60), ...waiver })),
  })
  const unused = { 'portal-url': '', token: '', organization: '', group: '', artifacts: '' }
  const access = { 'community-token': emulator.communityToken, 'community-url': emulator.communityUrl }
  return action({ ...unused, ...access, command: 'dependencies', purls: LEFT, ...inputs })
}

/** The verdict, how the one package is counted, and its findings. */
function outcome({ verdict, artifact }: Awaited<ReturnType<typeof check>>) {
  const { clean, unknown } = artifact?.dependencies ?? {}
  const ids = artifact?.findings.map(({ id }) => id).sort() ?? []
  return [verdict, ...(clean ? ['clean'] : unknown ? ['unknown'] : []), ...ids].join(' ')
}

function answer({ faults }: Workflow, operation: string, body: unknown, status = 200, times = 2) {
  faults.add({ match: { operation }, kind: 'status', status, body, times })
}

describe('the version asked for', () => {
  test.each([
    [{}, 'pass clean', 0],
    [{ advisories: [MEDIUM] }, 'pass vulnerabilities-assessment', 0],
    [{ advisories: [CRITICAL, { id: 'CVE-2030-9', triaged: true }] }, `fail ${CRITICAL.id}`, 1],
    [{ malware: true }, 'fail SQ30103 malware-incident', 1],
    [{ reportedMalware: true }, 'fail malware-incident', 1],
    [{ reportedMalware: true, pending: true }, 'fail unknown malware-incident unknown-package', 1],
    [{ quarantined: true }, 'fail quarantined', 1],
    [{ removed: true }, 'fail removed', 1],
    [{ pending: true }, 'pass unknown unknown-package', 0],
    [{ error: 404 }, 'pass unknown unknown-package', 0],
    [{ error: 400 }, 'pass unknown unknown-package', 0],
    [{ error: 500 }, 'error', 0],
    [{ error: 402 }, 'error', 0],
  ])(
    'with %j gives "%s", whatever its neighbours are',
    inWorkflow(async (workflow, spec, expected, reports) => {
      const { community } = workflow.emulator
      community.seed({ purl: 'pkg:npm/left@0.9.0', removed: true }, { purl: 'pkg:npm/left@2.0.0', malware: true })
      community.seed({ purl: LEFT, ...spec })
      expect(outcome(await check(workflow))).toBe(expected)
      expect(workflow.requests('community-version')).toHaveLength(reports)
    }),
  )

  test.each([
    [{ advisories: [MEDIUM] }, { 'fail-on': 'warning' }, `fail ${MEDIUM.id}`],
    [{ pending: true }, { 'fail-on': 'warning' }, 'pass unknown unknown-package'],
    [{ pending: true }, { 'fail-on': 'unknown=fail' }, 'fail unknown unknown-package'],
    [{ advisories: [CRITICAL] }, { 'only-new': true }, `fail ${CRITICAL.id}`],
    [{ advisories: [CRITICAL] }, { 'fail-on': 'vulnerabilities=never' }, 'pass vulnerabilities-assessment'],
  ])(
    'with %j under %j gives "%s"',
    inWorkflow(async (workflow, spec, inputs, expected) => {
      workflow.emulator.community.seed({ purl: LEFT, ...spec })
      expect(outcome(await check(workflow, inputs))).toBe(expected)
    }),
  )

  test(
    'is read in the other spelling of the answers too',
    inWorkflow(async (workflow) => {
      Object.assign(workflow.emulator.community, { omitWrapper: true, metadataBesideReport: true })
      workflow.emulator.community.seed({ purl: LEFT, advisories: [CRITICAL] })
      expect(outcome(await check(workflow))).toBe(`fail ${CRITICAL.id}`)
    }),
  )

  test.each([
    ['pkg:nuget/Left@1.2', 'pkg:nuget/left@1.2.0'],
    ['pkg:pypi/Left_Pad@1.0', 'pkg:pypi/left-pad@1.0'],
    ['pkg:maven/org.acme/left@1.0-jre?type=jar', 'pkg:maven/org.acme/left@1.0-jre'],
    ['pkg:npm/@acme/left@1.0.0%2Bb1', 'pkg:npm/%40acme/left@1.0.0%2Bb1'],
  ])(
    'is found as %s',
    inWorkflow(async (workflow, purls, purl) => {
      workflow.emulator.community.seed({ purl, advisories: [CRITICAL] })
      expect(outcome(await check(workflow, { purls }))).toBe(`fail ${CRITICAL.id}`)
    }),
  )
})

describe('a search answer', () => {
  const passing = Object.fromEntries(ASSESSMENTS.map((name) => [name, { status: 'pass', enabled: true }]))
  const version = (assessments = {}, rest = {}) => ({
    version: '1.0.0',
    assessments: { ...passing, ...assessments },
    ...rest,
  })
  const found = (versions: object[], rest = {}, uuid = 'q0') => ({ uuid, package: { versions, ...rest } })
  const FAIL = { status: 'FAIL' }
  const UNKNOWN = 'pass unknown unknown-package'

  test.each([
    ['nulls', [found([version({ repository: null }, { incidents: null, quality: null })])], 'pass clean'],
    ['nothing', [], 'error'],
    ['another id', [found([version()], {}, 'other')], 'error'],
    ['only the latest version', [found([version({}, { version: '2.0.0' })])], UNKNOWN],
    [
      'a bad history',
      [
        found([version({ malware: FAIL, secrets: { status: 'odd' } }, { version: '2.0.0' }), version()], {
          identity: { version: '2.0.0', removed: true },
          incidents: { malware: 3, removal: 1 },
          is_quarantined: true,
          quarantine: { expired: true },
        }),
      ],
      'pass clean',
    ],
    ['no assessments', [found([{ version: '1.0.0', quality: { status: 'pass' } }])], UNKNOWN],
    ['malware not assessed', [found([version({ malware: { status: 'pass', enabled: false } })])], UNKNOWN],
    ['a pending repository', [found([version({ repository: { status: 'pending' } })])], UNKNOWN],
    ['a failing repository', [found([version({ repository: FAIL })])], 'fail repository'],
    ['an unknown status', [found([version({ malware: { status: 'critical' } })])], 'error'],
    ['an unknown assessment', [found([version({ provenance: FAIL })])], 'fail'],
    ['an unexplained failure', [found([version({}, { quality: FAIL })])], 'fail'],
    ['an unknown incident', [found([version({}, { incidents: [{ type: 'hijack' }] })])], 'fail incident'],
    ['only malware', [found([], { all_malicious: true })], 'fail unknown malware-incident unknown-package'],
    [
      'one id three times',
      [found([version({ licenses: FAIL })]), found([version({ secrets: FAIL })]), found([version()])],
      'fail licenses-assessment secrets-assessment',
    ],
  ])(
    'with %s is judged safely',
    inWorkflow(async (workflow, _, packages, expected) => {
      answer(workflow, 'community-search', { community: { packages } })
      expect(outcome(await check(workflow))).toBe(expected)
    }),
  )

  test(
    'may lack an assessment that never blocks',
    inWorkflow(async (workflow) => {
      answer(workflow, 'community-search', { packages: [found([version({ licenses: { enabled: false } })])] })
      expect(outcome(await check(workflow, { 'fail-on': 'licenses=never' }))).toBe('pass clean')
    }),
  )

  test(
    'that leaves a package out is asked again for that one',
    inWorkflow(async (workflow) => {
      workflow.emulator.community.seed({ purl: RIGHT, advisories: [CRITICAL] })
      answer(workflow, 'community-search', { packages: [found([version()])] }, 200, 1)
      const { artifact } = await check(workflow, { purls: `${LEFT},${RIGHT}` })
      expect(artifact).toMatchObject({ verdict: 'fail', dependencies: { checked: 2, clean: 1, unknown: 0 } })
    }),
  )
})

describe('a waiver', () => {
  test(
    'that matches nothing is not mentioned, since it may be meant for scans',
    inWorkflow(async (workflow) => {
      workflow.emulator.community.seed(LEFT)
      const step = await check(workflow, {}, [{ rule: 'SQ34108', path: '**/*.pem', expires: inDays(1) }])
      expect([step.verdict, step.notes]).toEqual(['pass', ''])
    }),
  )

  const vulnerable = { advisories: [CRITICAL] }
  const malware = { malware: true }

  test.each([
    [vulnerable, [{ advisory: CRITICAL.id }], 'pass'],
    [vulnerable, [{ purl: 'pkg:npm/left' }], 'pass'],
    [vulnerable, [{ rule: 'SQ31102' }, { rule: 'SQ31104' }], 'pass'],
    [{ advisories: [{ ...CRITICAL, score: 8 }] }, [{ rule: 'SQ31102' }], 'pass'],
    [vulnerable, [{ rule: 'SQ31102' }], 'fail'],
    [vulnerable, [{ advisory: CRITICAL.id, purl: RIGHT }], 'fail'],
    [vulnerable, [{ advisory: CRITICAL.id, expires: inDays(-2) }], 'fail'],
    [vulnerable, [{ package: 'dependencies' }], 'fail'],
    [{ advisories: [CRITICAL, { id: 'CVE-2030-3' }] }, [{ advisory: CRITICAL.id }], 'fail'],
    [malware, [{ purl: LEFT }, { rule: 'malware-incident' }, { rule: 'SQ30103' }, { path: '**' }], 'fail'],
    [{ quarantined: true }, [{ purl: LEFT }], 'fail'],
    [malware, [{ sha256: sha256('other') }], 'fail'],
    [malware, [{ sha256: HASH }], 'pass'],
    [{ pending: true }, [{ purl: LEFT }], 'pass'],
  ])(
    'on %j for %j gives %s',
    inWorkflow(async (workflow, spec, waivers, verdict) => {
      workflow.emulator.community.seed({ purl: LEFT, sha256: HASH, ...spec })
      expect((await check(workflow, { 'fail-on': 'unknown=fail' }, waivers)).verdict).toBe(verdict)
    }),
  )

  test(
    'for one rule does not lift a second, which another package only warns of',
    inWorkflow(async (workflow) => {
      const rules = [{ id: 'SQ31104', category: 'vulnerabilities', status: 'warning' as const }]
      workflow.emulator.community.seed({ purl: LEFT, ...vulnerable }, { purl: RIGHT, removed: true, rules })
      const step = await check(workflow, { purls: `${LEFT},${RIGHT}` }, [{ rule: 'SQ31102' }, { purl: RIGHT }])
      expect(step.artifact.findings.filter(({ blocking }) => blocking)).toMatchObject([{ id: CRITICAL.id }])
    }),
  )

  const ofLatest = { file: { identity: { version: '2.0.0' }, hashes: [['sha256', HASH]] } }
  const advisory = { cvss: { baseScore: 9.8 }, exploit: ['EXISTS'] }

  test.each([
    ['is missing', 404, { error: 'No such report' }],
    ['is of another version', 200, { report: { info: ofLatest } }],
    ['has no details', 200, { report: { info: {} } }],
    ['has no rules', 200, { report: { info: {}, metadata: { vulnerabilities: { [CRITICAL.id]: advisory } } } }],
  ])(
    'for a rule, an advisory or a hash lifts no assessment whose report %s',
    inWorkflow(async (workflow, _, status, body) => {
      workflow.emulator.community.seed({ purl: LEFT, ...vulnerable })
      answer(workflow, 'community-version', body, status)
      const step = await check(workflow, {}, [{ rule: 'SQ31102' }, { advisory: CRITICAL.id }, { sha256: HASH }])
      expect(step.verdict).toBe('fail')
      expect(step.artifact.findings[0]).toMatchObject({ id: 'vulnerabilities-assessment', blocking: true })
    }),
  )
})
