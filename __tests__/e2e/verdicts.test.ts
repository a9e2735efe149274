import { composeDiff, composeReport } from '../../src/emulator/index.js'
import { failing, warning } from '../support/reports.js'
import { APP, inWorkflow, sha256 } from '../support/workflow.js'

describe('a scan', () => {
  test.each(['rl', 'xx'])('uploads with the previous tag, and passes (purl-type %s)', (purlType) =>
    inWorkflow(
      async ({ action, release, portal, emulator }) => {
        release('v1.0.0')
        const metadata = {
          product: 'Shop & Co',
          license: 'apache-2.0',
          platform: 'linux',
          'release-date': '2030-01-31',
        }
        const step = await action({ 'purl-type': purlType, reports: 'json', ...metadata })
        expect(step.error).toBe('')
        expect(step.code).toBe(0)
        expect(step.outputs).toMatchObject({
          verdict: 'pass',
          'scan-status': 'pass',
          version: 'v1.1.0',
          baseline: 'v1.0.0',
          sha256: sha256('first build'),
        })
        expect(step.outputs['report-url']).toContain(`${emulator.portalUrl}/`)
        expect(step.artifact.reports).toEqual([`app.tgz/report.${purlType}.json`])
        expect(step.artifact.assessments).toHaveLength(6)
        expect(step.masks).toContain(emulator.token)
        expect(portal.versions(APP.project, APP.package)[1]).toMatchObject({
          diffWith: 'v1.0.0',
          metadata: { product: 'Shop & Co', license: 'Apache License 2.0', platform: 'Linux' },
        })
      },
      { purlType, analysisMs: 300 },
    )(),
  )

  test.each([
    ['a failing assessment', { report: failing() }, {}, 'fail', 1],
    ['the same under warn-only', { report: failing() }, { 'warn-only': 'TRUE' }, 'fail', 0],
    ['the same with its topic off', { report: failing() }, { 'fail-on': 'fail, vulnerabilities=never' }, 'pass', 0],
    ['a warning', { report: warning() }, {}, 'pass', 0],
    ['a warning at that level', { report: warning() }, { 'fail-on': 'Warning' }, 'fail', 1],
    ['a failing diff check', { diffCheck: 'fail' }, { 'only-new': true }, 'fail', 1],
    ['the same with diff off', { diffCheck: 'fail' }, { 'fail-on': 'diff=never' }, 'pass', 0],
    ['no diff check', { diffCheck: 'absent' }, {}, 'pass', 0],
    ['no diff check where it is required', { diffCheck: 'absent' }, { 'diff-with': 'required' }, 'error', 1],
    ['a newly malicious file', { diff: composeDiff({ added: [{ path: 'x.node', malicious: true }] }) }, {}, 'fail', 1],
    ['a fail that nothing explains', { scanStatus: 'fail' }, { 'only-new': true }, 'fail', 1],
    ['an unknown status', { scanStatus: 'great' }, { 'warn-only': true }, 'error', 1],
    ['a failed analysis', { failed: true }, { 'warn-only': true }, 'error', 1],
  ])(
    'judges %s',
    inWorkflow(async ({ action, release, portal }, _, outcome, inputs, verdict, code) => {
      release('v1.0.0')
      portal.replay({}, outcome)
      const step = await action(inputs)
      expect([step.verdict, step.code]).toEqual([verdict, code])
    }),
  )

  test.each([
    ['an empty object', { kind: 'status', status: 200, body: '{}' }, /analysis/],
    ['a web page', { kind: 'html' }, /web page/],
    ['202 for ever', { kind: 'status', status: 202, body: '{"message":"not done"}' }, /not ready \(202\)/],
    ['a cut-off answer', { kind: 'cut-off' }, /connection|cut off/],
  ])(
    'never passes when the checks are %s',
    inWorkflow(async ({ action, faults }, _, fault, cause) => {
      faults.add({ match: { operation: 'checks' }, times: Infinity, ...fault })
      const step = await action({ timeout: '6s', 'warn-only': true })
      expect([step.verdict, step.code]).toEqual(['error', 1])
      expect(step.error).toMatch(cause)
    }),
  )

  test.each([
    [400, 'Group Nope does not exist', /does not know the organization or group.*case-sensitive/],
    [401, 'Invalid token', /did not accept the token.*User Settings/],
    [402, 'No capacity', /capacity.*monthly reset/],
    [403, 'No', /may not do this.*role/],
    [404, 'Not found', /found nothing.*`portal-url`/],
    [409, 'Exists', /already exists.*Run again/],
  ])(
    'explains a %i',
    inWorkflow(async ({ action, faults }, status, error, explanation) => {
      faults.add({
        match: { operation: 'upload' },
        kind: 'status',
        status,
        body: JSON.stringify({ error }),
        times: Infinity,
      })
      const step = await action()
      expect(step.verdict).toBe('error')
      expect(step.error).toMatch(explanation)
      expect(step.annotations[0]).toMatchObject({ level: 'error', message: expect.stringContaining(`(${status})`) })
      expect(step.log).not.toMatch(/^\s+at /m)
    }),
  )

  test(
    'says where things stood at the deadline, on the pull request too',
    inWorkflow(async ({ action, portal, openPull, github }) => {
      portal.replay({}, { analysisMs: Infinity })
      const step = await action({ timeout: '6s' }, openPull())
      expect(step.error).toMatch(
        /deadline.*waiting for the analysis of app\/app.tgz@pr-7: its status is \w+.*Raise `timeout`/,
      )
      expect(github.comments[0].body).toContain('deadline')
    }),
  )

  test(
    'rides out temporary faults, and uploads once when only the reply was lost',
    inWorkflow(async ({ action, faults, requests }) => {
      faults.add({ match: { operation: 'upload' }, kind: 'lost-reply' })
      faults.add({ match: { operation: 'status' }, kind: 'status', status: 504 })
      faults.add({ match: { operation: 'status' }, kind: 'reset' })
      faults.add({ match: { operation: 'checks' }, kind: 'status', status: 202, body: '{"message":"not done"}' })
      expect((await action()).verdict).toBe('pass')
      expect(requests('upload')).toHaveLength(1)
    }),
  )

  test(
    'gives each artifact its own package and verdict, and the worst to the run',
    inWorkflow(async ({ action, write, portal }) => {
      for (const system of ['linux', 'mac', 'windows']) write(`out/app_1.1.0-SNAPSHOT-abc1234_${system}.zip`, system)
      portal.replay({ package: 'app_mac.zip' }, { report: failing() })
      const verdicts = async () => {
        const { verdict, result } = await action({ artifacts: 'out/*.zip' })
        return [verdict, ...result.artifacts.map((artifact) => `${artifact.package} ${artifact.verdict}`)]
      }
      expect(await verdicts()).toEqual(['fail', 'app_linux.zip pass', 'app_mac.zip fail', 'app_windows.zip pass'])
      write('out/broken.zip', 'broken')
      portal.replay({ package: 'broken.zip' }, { failed: true })
      expect(await verdicts()).toEqual([
        'error',
        'app_linux.zip pass',
        'app_mac.zip fail',
        'app_windows.zip pass',
        'broken.zip error',
      ])
    }),
  )

  test(
    'says which files the service could not unpack',
    inWorkflow(async ({ action, portal }) => {
      portal.replay({}, { report: composeReport({ unexamined: [{ path: 'locked.zip' }] }) })
      expect((await action()).summary).toContain('could not unpack 1 file')
    }),
  )
})
