import { APP, inWorkflow } from '../support/workflow.js'

const DRY = { 'dry-run': true }
const RELEASING = { 'attach-to-release': true, 'mark-released': true, 'approve-on-pass': true }

describe('dry-run', () => {
  test.each([
    [
      { ...RELEASING, 'keep-releases': 2 },
      /with the release of v1.1.0[^]*compare it with v1.0.0[^]*Would delete v0.9.0/,
    ],
    [{ command: 'submit', bundle: 'all.zip' }, /Would upload `all.zip`/],
    [{ artifacts: '', 'import-from': 'pkg:npm/lib@1.1.0' }, /Would import/],
    [{ tag: 'v1.0.0', replace: true }, /Would replace.*\n.*would be deleted first/],
    [{ tag: 'v0.9.0' }, /would spend 0 B[^]*Would reuse/],
    [{ command: 'approve', tag: 'v1.0.0' }, /Would approve/],
    [{ command: 'reject', tag: 'v1.0.0' }, /Would reject/],
    [{ command: 'revoke', tag: 'v0.9.0' }, /Would revoke/],
    [{ command: 'cleanup' }, /Would delete app\/app.tgz@pr-1/],
    [{ command: 'dependencies', purls: 'pkg:npm/left@1.0.0' }, /dry run/],
  ])(
    'prints the plan and changes nothing: %j',
    inWorkflow(async ({ action, release, portal, github, writes }, inputs, plan) => {
      release('v0.9.0', { content: 'first build', approval: 'Approved' })
      release('v1.0.0')
      portal.seed({ ...APP, version: 'pr-1', diffWith: 'v1.0.0' })
      github.addPull({ number: 1, state: 'closed' })
      github.addRelease({ tag: 'v1.1.0', draft: true })
      const step = await action({ ...DRY, 'check-run': true, 'upload-sarif': true, ...inputs })
      const changes = writes().filter(({ operation }) => operation !== 'community-search')
      expect([step.error, step.code, step.verdict, changes]).toEqual(['', 0, 'skipped', []])
      expect(step.notes).toMatch(plan)
    }),
  )

  test.each([true, false])(
    'of collect takes the results of a submit with dry-run %s',
    inWorkflow(async ({ action, openPull, writes }, isDry) => {
      const event = openPull()
      const from = (await action({ command: 'submit', 'dry-run': isDry }, event)).outputs['result-file']
      const step = await action({ ...DRY, command: 'collect', from, 'expected-count': 1 }, event)
      expect([step.error, step.verdict, writes().length]).toEqual(['', 'skipped', isDry ? 0 : 1])
    }),
  )

  test.each([
    [{ token: 'not-the-token' }, /401/],
    [{ group: 'Absent' }, /Absent/],
    [{ 'diff-with': 'v0.1.0' }, /does not hold/],
    [{ tag: 'v1.0.0' }, /`replace: true`/],
    [RELEASING, /no release for the tag/],
  ])(
    'finds the fault in %j',
    inWorkflow(async ({ action, release, writes }, inputs, message) => {
      release('v1.0.0')
      const step = await action({ ...DRY, ...inputs })
      expect([step.code, writes()]).toEqual([1, []])
      expect(step.error).toMatch(message)
    }),
  )

  test(
    'says how a full package would get room, or that it would get none',
    inWorkflow(async ({ action, release, portal, writes }) => {
      for (let minor = 0; minor < 15; minor++) release(`v0.${minor}.0`)
      portal.seed({ ...APP, version: 'pr-1' })
      expect((await action(DRY)).notes).toContain('would delete the preview pr-1')
      portal.seed({ ...APP, version: 'pr-1', released: true })
      expect((await action(DRY)).error).toMatch(/is full.*`keep-releases`/)
      expect(writes()).toEqual([])
    }),
  )

  test.each([{}, { diffCheck: 'absent' }])(
    "gives the real run's refusal for a release that another was compared with: %j",
    inWorkflow(async ({ action, release, writes }, fields) => {
      release('v1.0.0')
      release('v1.1.0', { diffWith: 'v1.0.0', ...fields })
      const inputs = { tag: 'v1.0.0', replace: true }
      const { error } = await action({ ...DRY, ...inputs })
      expect(error).toContain('v1.1.0 was compared with it')
      expect([(await action(inputs)).error, writes()]).toEqual([error, []])
    }),
  )

  test(
    'does not take a running analysis for other bytes',
    inWorkflow(async ({ action, release }) => {
      release('v1.1.0', { content: 'first build', ageMs: -3_600_000 })
      expect((await action(DRY)).notes).toContain('Would wait for the running analysis')
    }),
  )

  test(
    'waits for a slow usage figure, and warns when the capacity is not enough',
    inWorkflow(async ({ action, portal, faults }) => {
      Object.assign(portal.usage, { capacity: 1000, used: 995 })
      faults.add({ match: { operation: 'usage' }, kind: 'delay', ms: 1500 })
      expect((await action(DRY)).notes).toMatch(/would spend 11 B.*5 B of.*not enough/)
    }),
  )
})

describe('capacity', () => {
  test(
    'is shown as spent, with a warning once it is nearly gone',
    inWorkflow(async ({ action, portal }) => {
      const first = await action()
      expect([first.log, first.notes]).toEqual([expect.stringContaining('spent 11 B'), ''])
      Object.assign(portal.usage, { capacity: 1000, used: 950 })
      expect((await action()).notes).toMatch(/spent 0 B.*50 B of.*nearly gone/)
    }),
  )

  test.each([{ kind: 'status', status: 403 }, { kind: 'html' }, { kind: 'stall' }])(
    'that cannot be read is no error: %j',
    inWorkflow(async ({ action, faults }, fault) => {
      faults.add({ match: { operation: 'usage' }, ...fault, times: Infinity })
      expect(await action()).toMatchObject({ verdict: 'pass', log: expect.stringContaining('spent 11 B') })
    }),
  )
})
