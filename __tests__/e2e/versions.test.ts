import { commitSha } from '../../src/emulator/index.js'
import { failing } from '../support/reports.js'
import { until } from '../support/until.js'
import { APP, ARTIFACT, inWorkflow, sha256 } from '../support/workflow.js'

describe('a version that the package holds', () => {
  test(
    'is reused for the same bytes, and a policy change in the Portal counts',
    inWorkflow(
      async ({ action, portal, requests, faults }) => {
        expect((await action()).verdict).toBe('pass')
        expect((await action({ replace: true })).artifact).toMatchObject({ verdict: 'pass', upload: 'reused' })
        portal.changePolicy({}, { report: failing() })
        faults.add({ match: { operation: 'status' }, kind: 'stale-done' })
        faults.add({ match: { operation: 'checks' }, kind: 'stale-done' })
        expect((await action()).verdict).toBe('fail')
        expect([requests('upload').length, requests('rescan').length]).toEqual([1, 2])
      },
      { analysisMs: 100 },
    ),
  )

  test.each([
    [undefined, /diffed with no version, not with the baseline v1.0.0/],
    ['v0.9.0', /diffed with v0.9.0, not with the baseline v1.0.0/],
  ])(
    'says so when it was diffed with %s',
    inWorkflow(async ({ action, release }, diffWith, note) => {
      release('v0.9.0')
      release('v1.0.0')
      release('v1.1.0', { content: 'first build', diffWith })
      expect((await action()).notes).toMatch(note)
    }),
  )

  test.each([
    ['still being analysed', {}, 'auto', ''],
    ['after a failed analysis', { failed: true }, 'auto', ''],
    ['still being analysed', {}, 'false', '`replace` is `false`'],
    ['released', { released: true }, 'auto', 'it is released in the Portal'],
    ['released', { released: true }, 'true', ''],
    ['approved', { approval: 'Approved' }, 'auto', 'it is approved in the Portal'],
    ['published', { published: true }, 'auto', 'its GitHub release is published'],
    ['followed', { followed: true }, 'auto', 'the release v1.0.1 was stored after it'],
  ])(
    'with other bytes, %s (%#)',
    inWorkflow(async ({ action, release, github, portal }, _, { published, followed, ...fields }, replace, refusal) => {
      release('v1.1.0', { released: false, ...fields })
      if (published) github.addRelease({ tag: 'v1.1.0', draft: false })
      if (followed) release('v1.0.1')
      const step = await action({ replace })
      const held = portal.versions(APP.project, APP.package).find(({ version }) => version === 'v1.1.0')
      expect([step.verdict, held?.sha256]).toEqual(
        refusal ? ['error', sha256('build v1.1.0')] : ['pass', sha256('first build')],
      )
      expect(step.error).toMatch(refusal ? new RegExp(`${refusal}.*\`replace: true\``) : /^$/)
    }),
  )

  test(
    'is kept when GitHub cannot say whether it has shipped',
    inWorkflow(async ({ action, release, faults }) => {
      release('v1.1.0', { released: false })
      faults.add({ match: { operation: 'get-release-by-tag' }, kind: 'status', status: 403, times: Infinity })
      expect((await action()).error).toContain('could not say whether its release is published')
    }),
  )

  test.each([
    ['finished', {}],
    ['still running', { ageMs: -1500 }],
    ['without a diff check', { diffCheck: 'absent' }],
  ])(
    'loses only the previews that descend from it, %s',
    inWorkflow(async ({ action, release, portal, stored }, _, fields) => {
      release('v1.0.0')
      release('v1.1.0', { released: false })
      portal.seed({ ...APP, version: 'pr-1', diffWith: 'v1.0.0' })
      portal.seed({ ...APP, version: 'pr-2', diffWith: 'v1.1.0', ...fields })
      expect((await action()).error).toBe('')
      expect(stored()).toEqual(['v1.0.0', 'pr-1', 'v1.1.0'])
    }),
  )

  test(
    'is not replaced, and costs no preview, while a release descends from it',
    inWorkflow(async ({ action, release, portal, writes }) => {
      release('v1.1.0')
      portal.seed({ ...APP, version: 'pr-2', diffWith: 'v1.1.0' })
      release('v1.2.0', { diffWith: 'v1.1.0' })
      expect((await action({ replace: true })).error).toContain('v1.2.0 was compared with it')
      expect(writes()).toEqual([])
    }),
  )

  test(
    "never lends its old verdict to a preview's new bytes",
    inWorkflow(async ({ action, portal, openPull, faults }) => {
      portal.seed({ ...APP, version: 'pr-7', content: 'clean build' })
      portal.replay({}, { report: failing() })
      for (const operation of ['status', 'checks', 'report']) faults.add({ match: { operation }, kind: 'stale-done' })
      const { artifact } = await action({}, openPull())
      expect(artifact).toMatchObject({ verdict: 'fail', upload: 'replaced', findings: [{ id: 'CVE-2030-1000' }] })
    }),
  )

  test(
    'is an error once another run has taken it',
    inWorkflow(async ({ action, start, portal, openPull, write, requests }) => {
      const event = openPull()
      portal.replay({ sha256: sha256('first build') }, { analysisMs: Infinity })
      const first = start({}, event)
      // Once the first run polls, it has let go of the file. A change before that would be an error of its own.
      await until(() => requests('status').some(({ status }) => status === 200))
      write(ARTIFACT, 'second build')
      expect((await action({ timeout: '8s' }, event)).verdict).toBe('pass')
      expect((await first.step).error).toContain('another run took the version')
      expect(requests('upload')).toHaveLength(2)
    }),
  )

  test(
    'is left alone by a run whose commit is no longer the head',
    inWorkflow(async ({ action, openPull, github, writes }) => {
      const event = openPull()
      github.pulls[0].headSha = commitSha('newer')
      expect((await action({}, event)).error).toContain("the pull request's head is now")
      expect(writes()).toEqual([])
    }),
  )
})

describe('a full package', () => {
  const small = { versionCap: 5 }

  test(
    'loses its oldest idle preview',
    inWorkflow(async ({ action, release, portal, openPull, stored, requests }) => {
      release('v1.0.0')
      portal.seed({ ...APP, version: 'pr-1', approval: 'Approved' })
      portal.seed({ ...APP, version: 'pr-2', ageMs: 0 })
      portal.seed({ ...APP, version: 'pr-3' })
      portal.seed({ ...APP, version: 'pr-4' })
      const step = await action({ 'keep-releases': 1 }, openPull())
      expect(stored()).toEqual(['v1.0.0', 'pr-1', 'pr-2', 'pr-4', 'pr-7'])
      expect(step.log).toContain('Deleted app/app.tgz@pr-3')
      expect(requests('upload').map(({ query }) => query.force)).toEqual([undefined, undefined])
    }, small),
  )

  test(
    'waits for a busy preview',
    inWorkflow(async ({ action, release, portal, stored }) => {
      for (const minor of [1, 2, 3, 4]) release(`v0.${minor}.0`)
      portal.seed({ ...APP, version: 'pr-1', ageMs: 7000 })
      expect((await action()).verdict).toBe('pass')
      expect(stored()).not.toContain('pr-1')
    }, small),
  )

  test(
    'of releases is an error for a preview, and `keep-releases` frees it on a release run',
    inWorkflow(async ({ action, release, openPull, stored }) => {
      for (const tag of ['v2.0.0', 'v1.0.0', 'v2.1.0', 'v0.9.0', 'v3.0.0']) release(tag)
      expect((await action({ 'keep-releases': 2 }, openPull())).error).toMatch(/is full.*`keep-releases`/)
      expect(stored()).toHaveLength(5)
      expect((await action({ 'keep-releases': 3 })).outputs).toMatchObject({ verdict: 'pass', baseline: 'v1.0.0' })
      expect(stored()).toEqual(['v1.0.0', 'v3.0.0', 'v1.1.0'])
    }, small),
  )

  test(
    'is announced from the twelfth release on, and a refused upload prunes nothing',
    inWorkflow(async ({ action, release, faults, stored }) => {
      for (let minor = 0; minor < 10; minor++) release(`v0.${minor}.0`)
      expect(await action()).toMatchObject({ verdict: 'pass', notes: expect.not.stringContaining('keep-releases') })
      expect((await action({ tag: 'v1.2.0' })).notes).toMatch(/12 releases.*`keep-releases`/)
      faults.add({ match: { operation: 'upload' }, kind: 'status', status: 402 })
      expect((await action({ tag: 'v1.3.0', 'keep-releases': 2 })).verdict).toBe('error')
      expect(stored()).toHaveLength(12)
    }),
  )
})
