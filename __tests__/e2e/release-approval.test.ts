import { failing } from '../support/reports.js'
import { APP, inWorkflow } from '../support/workflow.js'

const PROMOTE = { 'approve-on-pass': true, 'mark-released': true }
const standingOf = (portal, name = APP.package) => {
  const { approval, released } = portal.versions(APP.project, name).at(-1)
  return [approval, released]
}

describe('promotion', () => {
  test(
    'follows the evidence, links to the run, and can be repeated',
    inWorkflow(async ({ action, github, portal, writes }) => {
      github.addRelease({ tag: 'v1.1.0', draft: true })
      const inputs = { ...PROMOTE, 'attach-to-release': true }
      await action(inputs)
      const order = writes().map(({ operation }) => operation)
      expect(order).toEqual(['upload', 'upload-asset', 'upload-asset', 'approve', 'edit-version'])
      expect(portal.versions(APP.project, APP.package)[0].approvalReason).toMatch(/\/actions\/runs\/1$/)
      expect([(await action(inputs)).verdict, standingOf(portal)]).toEqual(['pass', ['Approved', true]])
    }),
  )

  test.each([
    ['fails', ({ portal }) => portal.replay({ package: 'lib.tgz' }, { report: failing() }), 'fail'],
    ['has no verdict', ({ portal }) => portal.replay({ package: 'lib.tgz' }, { failed: true }), 'error'],
    [
      'is rejected',
      ({ release }) =>
        release('v1.1.0', { package: 'lib.tgz', content: 'library', released: false, approval: 'ApprovalRejected' }),
      'error',
    ],
  ])(
    'is for no artifact when another %s, even under warn-only',
    inWorkflow(async (workflow, _, arrange, verdict) => {
      workflow.write('dist/lib.tgz', 'library')
      arrange(workflow)
      expect((await workflow.action({ ...PROMOTE, artifacts: 'dist/*', 'warn-only': true })).verdict).toBe(verdict)
      expect(workflow.writes().filter(({ method }) => method !== 'POST')).toEqual([])
    }),
  )

  test.each(['ApprovalRejected', 'ApprovalRevoked'])(
    'does not mark a version as released that is %s',
    inWorkflow(async ({ action, release, portal }, approval) => {
      release('v1.1.0', { content: 'first build', released: false, approval })
      expect((await action({ 'mark-released': true })).error).toMatch(/passed, but it is re/)
      expect(standingOf(portal)).toEqual([approval, false])
    }),
  )

  test(
    'does not overrule a rejection made between submit and collect',
    inWorkflow(async ({ action, portal }) => {
      const from = (await action({ command: 'submit' })).outputs['result-file']
      await action({ command: 'reject' })
      const step = await action({ command: 'collect', from, 'expected-count': 1, ...PROMOTE })
      expect([step.verdict, standingOf(portal)]).toEqual(['error', ['ApprovalRejected', false]])
    }),
  )

  test(
    'and attaching do nothing for a preview, and say so',
    inWorkflow(async ({ action, openPull, portal }) => {
      const step = await action({ ...PROMOTE, 'attach-to-release': true }, openPull())
      expect([step.verdict, standingOf(portal), step.artifact.reports]).toEqual(['pass', ['Undetermined', false], []])
      expect(step.notes).toMatch(/preview.*`attach-to-release`, `mark-released`, `approve-on-pass`/)
    }),
  )

  test(
    'attaches nothing to the release of a rejected version',
    inWorkflow(async ({ action, github, release }) => {
      release('v1.1.0', { content: 'first build', released: false, approval: 'ApprovalRejected' })
      const { assets } = github.addRelease({ tag: 'v1.1.0', draft: true })
      expect([(await action({ ...PROMOTE, 'attach-to-release': true })).verdict, assets]).toEqual(['error', []])
    }),
  )

  test(
    'that fails leaves its error in the attached result',
    inWorkflow(async ({ action, github, faults }) => {
      const release = github.addRelease({ tag: 'v1.1.0', draft: true })
      faults.add({ match: { operation: 'approve' }, kind: 'status', status: 403 })
      const { result } = await action({ ...PROMOTE, 'attach-to-release': true })
      const attached = release.assets.filter(({ name }) => name.includes('result'))
      expect([result.verdict, attached.map(({ content }) => JSON.parse(content))]).toEqual(['error', [result]])
    }),
  )

  test(
    'that the role forbids is an error',
    inWorkflow(async ({ action, faults, portal }) => {
      faults.add({ match: { operation: 'approve' }, kind: 'status', status: 403 })
      expect([(await action(PROMOTE)).verdict, standingOf(portal)]).toEqual(['error', ['Undetermined', false]])
    }),
  )
})

describe('approve, reject and revoke', () => {
  test.each([
    ['approve', 'Undetermined', 'Approved', ''],
    ['approve', 'ApprovalRejected', 'Approved', ''],
    ['approve', 'Approved', 'Approved', ''],
    ['reject', 'Undetermined', 'ApprovalRejected', ''],
    ['revoke', 'Approved', 'ApprovalRevoked', ''],
    ['revoke', 'Undetermined', 'Undetermined', 'the only moves are `approve` and `reject`'],
    ['reject', 'Approved', 'Approved', 'the only move is `revoke`'],
    ['approve', 'ApprovalRevoked', 'ApprovalRevoked', 'stays revoked'],
  ])(
    '%s from %s',
    inWorkflow(async ({ action, release, portal }, command, before, after, refusal) => {
      release('v1.1.0', { approval: before })
      const step = await action({ command, artifacts: '', package: APP.package, reason: 'Geprüft' })
      const [{ approval, approvalReason }] = portal.versions(APP.project, APP.package)
      expect([step.code, approval, approvalReason === 'Geprüft']).toEqual([refusal ? 1 : 0, after, before !== after])
      expect(step.error).toMatch(refusal || /^$/)
    }),
  )

  test.each([
    ['approve', 'Undetermined', 'Approved'],
    ['reject', 'Undetermined', 'ApprovalRejected'],
    ['revoke', 'Approved', 'ApprovalRevoked'],
  ])(
    "%s without files takes the project's packages that fit `package`",
    inWorkflow(async ({ action, release, portal }, command, before, after) => {
      const names = ['app_linux', 'app_mac', 'lib']
      for (const name of names) release('v1.1.0', { package: name, approval: before })
      release('v1.0.0', { package: 'app_old', approval: before })
      expect((await action({ command, artifacts: '', package: 'app_{name}' })).code).toBe(0)
      expect([...names, 'app_old'].map((name) => standingOf(portal, name)[0])).toEqual([after, after, before, before])
    }),
  )

  test(
    'without files, moves nothing when no package fits, or none is named',
    inWorkflow(async ({ action, release, writes }) => {
      release('v1.1.0', { approval: 'Approved' })
      const revoke = { command: 'revoke', artifacts: '' }
      expect((await action({ ...revoke, package: 'lib_{name}' })).error).toContain('No package of app that fits')
      expect((await action(revoke)).error).toContain('`package` is required')
      expect(writes()).toEqual([])
    }),
  )

  test(
    'makes a move once when its reply is lost, from the CLI too',
    inWorkflow(async ({ cli, release, faults, requests }) => {
      release('v1.1.0')
      faults.add({ match: { operation: 'approve' }, kind: 'lost-reply' })
      const { code } = await cli(['approve', '--project', 'app', '--package', 'app.tgz', '--tag', 'v1.1.0'])
      expect([code, requests('approve').length]).toEqual([0, 1])
    }),
  )

  test(
    'names a version that is missing, and takes no preview from the event',
    inWorkflow(async ({ action, openPull, portal, writes }) => {
      portal.seed({ ...APP, version: 'pr-7' })
      expect((await action({ command: 'approve' })).error).toContain('app/app.tgz@v1.1.0 does not exist')
      expect((await action({ command: 'approve' }, openPull())).error).toContain('the preview pr-7')
      expect(writes()).toEqual([])
    }),
  )
})
