import { commitSha, composeDiff, composeReport } from '../../src/emulator/index.js'
import { branchPush, mergeGroup, tagPush } from '../support/events.js'
import { CRITICAL, failing, inDays, warning } from '../support/reports.js'
import { APP, ARTIFACT, inWorkflow } from '../support/workflow.js'

const POLICY = '.github/artifact-gate.yml'
const WAIVER = `waivers:\n  - advisory: ${CRITICAL.id}\n    reason: Not reachable\n    expires: ${inDays(30)}\n`
const MALICIOUS = { diff: composeDiff({ added: [{ path: 'x.node', malicious: true }] }), diffCheck: 'pass' }
const ONLY_NEW = { 'only-new': true }
const collect = ({ outputs }, inputs = {}) => ({
  command: 'collect',
  artifacts: '',
  from: outputs['result-file'],
  'expected-count': 1,
  ...inputs,
})
const newest = ({ portal }) => portal.versions(APP.project, APP.package).at(-1)

describe('a release that never shipped', () => {
  test.each([
    ['with a malicious file in its diff', MALICIOUS, {}, 'v1.0.0'],
    ['under `fail-on: warning`', { report: warning() }, { 'fail-on': 'warning' }, 'v1.0.0'],
    ['that the Portal approved by itself', { report: failing(), approval: 'ApprovedAutomatically' }, {}, 'v1.0.0'],
    ['with a warning that does not block', { report: warning() }, {}, 'v1.1.0'],
    ['whose failure the policy allows', { report: failing() }, { 'fail-on': 'vulnerabilities=never' }, 'v1.1.0'],
  ])(
    'is the baseline only if it passes: one %s',
    inWorkflow(async ({ action, release, portal }, _, outcome, inputs, baseline) => {
      release('v1.0.0')
      release('v1.1.0', { released: false, diffWith: 'v1.0.0', ...outcome })
      portal.replay({}, outcome)
      const { outputs } = await action({ ...ONLY_NEW, ...inputs }, tagPush('v1.1.1'))
      expect([outputs.baseline, outputs.verdict]).toEqual([baseline, baseline === 'v1.0.0' ? 'fail' : 'pass'])
    }),
  )

  test.each([
    [false, 'CVE-2030-2000 new', 1],
    [true, 'CVE-2030-2000 existing', 2],
  ])(
    'has its report exported once, unless it is rescanned in between: %s',
    inWorkflow(async ({ action, release, portal, requests }, isStale, finding, exports) => {
      release('v1.0.0', { released: false, report: composeReport({ secrets: [{ path: '.env', status: 'warning' }] }) })
      if (isStale) portal.changePolicy({}, { report: warning() })
      portal.replay({}, { report: warning() })
      const [{ id, state }] = (await action()).artifact.findings
      expect([`${id} ${state}`, requests('report').filter(({ path }) => path.endsWith('@v1.0.0')).length]).toEqual([
        finding,
        exports,
      ])
    }),
  )

  test(
    'lifts nothing when `diff-with` names it, by any spelling',
    inWorkflow(async ({ action, release, portal }) => {
      release('v1.0.0', { released: false, report: failing() })
      portal.replay({}, { report: failing() })
      const { outputs } = await action({ ...ONLY_NEW, 'diff-with': '1.0.0' })
      expect([outputs.baseline, outputs.verdict]).toEqual(['v1.0.0', 'fail'])
    }),
  )

  test(
    'is not passed over during an outage of its reports',
    inWorkflow(async ({ action, release, faults, stored }) => {
      release('v0.9.0')
      release('v1.0.0', { released: false, diffWith: 'v0.9.0' })
      faults.add({ match: { operation: 'report' }, kind: 'status', status: 503, retryAfter: 600, times: Infinity })
      expect((await action()).error).toContain('unknown whether app/app.tgz@v1.0.0 can be the baseline')
      expect(stored()).toHaveLength(2)
    }),
  )

  test(
    "is no base for a diff that `collect`'s stricter policy is to judge",
    inWorkflow(async ({ action, release, write }) => {
      release('v0.9.0')
      release('v1.0.0', { released: false, report: warning() })
      const lax = await action({ command: 'submit' })
      expect((await action(collect(lax, { 'fail-on': 'warning' }))).error).toMatch(
        /diffed with v1.0.0, which failed.*baseline is v0.9.0/,
      )
      write(POLICY, 'fail-on: warning\n')
      const strict = await action({ command: 'submit', tag: 'v1.0.1' })
      expect((await action(collect(strict, { tag: 'v1.0.1' }))).outputs).toMatchObject({
        verdict: 'pass',
        baseline: 'v0.9.0',
      })
    }),
  )
})

describe('the standing of the scanned version', () => {
  test.each(['ApprovalRejected', 'ApprovalRevoked'])(
    'fails it when it is %s',
    inWorkflow(async ({ action, release }, approval) => {
      release('v1.1.0', { content: 'first build', approval })
      const step = await action()
      expect([step.verdict, step.summary]).toEqual([
        'fail',
        expect.stringMatching(/is (rejected|revoked) in the Portal/),
      ])
    }),
  )

  test.each([
    [{ report: failing() }, undefined],
    [{}, '2030-01-31T00:00:00Z'],
  ])(
    'gets its `release-date` only after a pass, also from `submit` (%#)',
    inWorkflow(async (workflow, outcome, date) => {
      const { action, portal, requests } = workflow
      portal.replay({}, outcome)
      const submitted = await action({ command: 'submit', 'release-date': '2030-01-31' })
      expect([requests('upload')[0].query.release_date, requests('edit-version')]).toEqual([undefined, []])
      await action(collect(submitted))
      expect([newest(workflow).metadata.release_date, newest(workflow).released]).toEqual([date, false])
    }),
  )

  test(
    'is marked as released with a date, which a re-run keeps',
    inWorkflow(async (workflow) => {
      const { action, portal, requests } = workflow
      await action({ 'mark-released': true })
      expect(requests('edit-version')[0].bodySize).toBeGreaterThan('{"is_released":true}'.length)
      portal.store.version({ ...APP, version: 'v1.1.0' }).metadata.release_date = '2020-02-02T00:00:00Z'
      await action({ 'mark-released': true })
      expect(newest(workflow).metadata.release_date).toBe('2020-02-02T00:00:00Z')
    }),
  )

  test.each([
    ['first build', {}, 'Approved'],
    ['a rebuild', {}, 'Undetermined'],
    ['a rebuild', { package: APP.package }, 'Undetermined'],
  ])(
    'is approved only for the bytes in `artifacts`: %s %j',
    inWorkflow(async (workflow, content, inputs, approval) => {
      workflow.release('v1.1.0', { content: 'first build' })
      workflow.write(ARTIFACT, content)
      const { error } = await workflow.action({ command: 'approve', ...inputs })
      expect([newest(workflow).approval, error.includes('SHA-256')]).toEqual([approval, approval !== 'Approved'])
    }),
  )
})

describe("a finding that is on a change's base branch", () => {
  const arrange = ({ release, portal }) => {
    release('v1.0.0')
    portal.seed({ ...APP, version: 'branch-main', report: failing() })
    portal.replay({}, { report: failing() })
  }

  test(
    'is lifted for a pull request and the merge queue, and never for a release',
    inWorkflow(async (workflow) => {
      const { action, openPull, github } = workflow
      arrange(workflow)
      const event = openPull()
      const step = await action(ONLY_NEW, event)
      expect([step.verdict, step.outputs.baseline]).toEqual(['pass', 'v1.0.0'])
      expect(step.artifact.findings).toMatchObject([
        { state: 'existing', inheritedFrom: 'branch-main', liftedBy: 'only-new' },
      ])
      expect(github.comments[0].body).toContain('already on main')
      const queued = await action(
        { ...ONLY_NEW, 'upload-sarif': true },
        branchPush(`gh-readonly-queue/main/pr-7-${commitSha('main')}`),
      )
      expect([queued.verdict, queued.outputs.version, github.sarifUploads]).toEqual([
        'pass',
        expect.stringMatching(/^commit-/),
        [],
      ])
      expect((await action(ONLY_NEW, mergeGroup())).verdict).toBe('pass')
      expect((await action({ ...ONLY_NEW, tag: 'v1.1.0' }, event)).verdict).toBe('fail')
      expect((await action(ONLY_NEW, branchPush())).verdict).toBe('fail')
    }),
  )

  test(
    'is waited for while that branch is analysed',
    inWorkflow(async (workflow) => {
      arrange(workflow)
      workflow.portal.seed({ ...APP, version: 'branch-main', report: failing(), ageMs: -3000 })
      expect((await workflow.action(ONLY_NEW, workflow.openPull())).verdict).toBe('pass')
    }),
  )

  test(
    'blocks without a preview of that branch, and the comment says how to get one',
    inWorkflow(async ({ action, portal, openPull, github }) => {
      portal.replay({}, { report: failing() })
      expect((await action(ONLY_NEW, openPull())).verdict).toBe('fail')
      expect(github.comments[0].body).toContain('on pushes to `main`')
    }),
  )

  test(
    'is not lifted by a release of a later line than its base',
    inWorkflow(async ({ action, release, portal, github, openPull }) => {
      release('v2.0.0', { report: failing() })
      github.addTags('v1.0.0')
      github.setHistory('v1.0.0', 'release/1.x')
      portal.replay({}, { report: failing() })
      const step = await action(ONLY_NEW, openPull(7, { base: 'release/1.x' }))
      expect([step.verdict, step.artifact.baselineReason]).toEqual(['fail', expect.stringContaining('a later line')])
    }),
  )

  test(
    'is not lifted by a release that only a guess made the baseline',
    inWorkflow(async ({ action, release, portal, github, faults, openPull }) => {
      release('v1.0.0')
      release('v2.0.0', { report: failing() })
      github.setHistory('v1.0.0', 'release/1.x')
      portal.replay({}, { report: failing() })
      faults.add({
        match: { operation: 'compare', path: commitSha('v2.0.0') },
        kind: 'status',
        status: 500,
        times: Infinity,
      })
      const step = await action(ONLY_NEW, openPull(7, { base: 'release/1.x' }))
      expect([step.verdict, step.artifact.baselineReason]).toEqual(['fail', expect.stringContaining('a guess')])
    }),
  )
})

describe('the policy of a pull request', () => {
  test.each([
    ['withdrawn', WAIVER, '', 'fail'],
    ['merged', '', WAIVER, 'pass'],
  ])(
    "is that of its base's tip, where a waiver was %s since the event",
    inWorkflow(async ({ action, portal, github, openPull }, _, then, now, verdict) => {
      portal.replay({}, { report: failing() })
      const event = openPull()
      github.setFile(commitSha('main'), POLICY, then)
      github.branches.set('main', commitSha('later'))
      github.setFile('main', POLICY, now)
      expect((await action({}, event)).verdict).toBe(verdict)
    }),
  )

  test.each([
    ['changes nothing else', WAIVER, [POLICY], 'pass', /Judged by its own policy/],
    ['also changes code', WAIVER, [POLICY, 'index.js'], 'fail', /Judged by the base's policy, not/],
    ['breaks it beside code', 'fail-on: nothing', [POLICY, 'index.js'], 'error', /this change's .*:1/],
    ['has a broken copy that it did not touch', 'fail-on: nothing', ['index.js'], 'fail', /has changed there/],
  ])(
    'when it %s',
    inWorkflow(async ({ action, portal, github, openPull }, _, own, changed, verdict, said) => {
      portal.replay({}, { report: failing() })
      const event = openPull()
      github.setFile(commitSha('pr-7'), POLICY, own)
      github.changedFiles.set(commitSha('pr-7'), changed)
      const step = await action({}, event)
      expect([step.verdict, step.notes + step.error]).toEqual([verdict, expect.stringMatching(said)])
    }),
  )
})

test.each([
  [
    'was diffed with a release that is rejected now',
    { diffWith: 'v1.0.1' },
    {},
    /diffed with v1.0.1, which is rejected/,
  ],
  [
    'is revoked',
    { diffWith: 'v1.0.0', approval: 'ApprovalRevoked' },
    { 'mark-released': true },
    /is revoked in the Portal/,
  ],
])(
  "a dry run gives the real run's error for a stored version that %s",
  inWorkflow(async ({ action, release }, _, fields, inputs, error) => {
    release('v1.0.0')
    release('v1.0.1', { released: false, approval: 'ApprovalRejected' })
    release('v1.1.0', { released: false, content: 'first build', ...fields })
    const [dry, real] = [await action({ ...inputs, 'dry-run': true }), await action(inputs)]
    expect([dry.error, real.error]).toEqual([expect.stringMatching(error), expect.stringMatching(error)])
  }),
)
