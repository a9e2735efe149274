import { commitSha, composeDiff, composeReport } from '../../src/emulator/index.js'
import { mergeGroup, workflowRun } from '../support/events.js'
import { CRITICAL, failing, inDays, library, MEDIUM, reportOf } from '../support/reports.js'
import { inWorkflow, sha256 } from '../support/workflow.js'

const POLICY = '.github/artifact-gate.yml'
const waiver = (expires = inDays(30)) =>
  `waivers:\n  - advisory: ${CRITICAL.id}\n    reason: Not reachable\n    expires: ${expires}\n`
const states = ({ findings }) =>
  findings.map(({ id, state, blocking }) => `${id} ${state}${blocking ? ' blocking' : ''}`)

describe('findings', () => {
  const old = library('left', '1.0.0', CRITICAL)

  test(
    'are new, existing or fixed, and `only-new` blocks on the new',
    inWorkflow(async ({ action, release, portal }) => {
      release('v1.0.0', { report: reportOf(old, library('gone', '1.0.0', MEDIUM)) })
      portal.replay(
        {},
        {
          report: reportOf(
            library('left', '1.0.1', CRITICAL),
            library('right', '2.0.0', { ...CRITICAL, id: 'CVE-2030-3000' }),
          ),
        },
      )
      const step = await action({ 'only-new': true })
      expect(states(step.artifact)).toEqual([
        'CVE-2030-3000 new blocking',
        'CVE-2030-1000 existing',
        'CVE-2030-2000 fixed',
      ])
    }),
  )

  test(
    'are credited as fixed when none is left',
    inWorkflow(async ({ action, release }) => {
      release('v1.0.0', { report: failing() })
      expect(states((await action()).artifact)).toEqual(['CVE-2030-1000 fixed'])
    }),
  )

  test(
    'cost no export when there are none, apart from the diff',
    inWorkflow(async ({ action, release, requests, portal }) => {
      release('v1.0.0')
      portal.replay(
        {},
        { diff: composeDiff({ added: [{ path: 'net.js', behaviours: ['Opens a socket.'] }], removed: ['old.js'] }) },
      )
      const { artifact } = await action()
      expect(requests('report').map(({ path }) => /rl-\w+/.exec(path)?.[0])).toEqual(['rl-diff'])
      expect(artifact.changes).toMatchObject({
        added: ['net.js'],
        removed: ['old.js'],
        behaviours: [{ description: 'Opens a socket.' }],
      })
    }),
  )

  test(
    "are compared with the baseline's rescan, not with its older analysis",
    inWorkflow(
      async ({ action, release, portal }) => {
        const rules = [{ id: 'SQ14122', category: 'hardening', status: 'fail', paths: ['app.exe'] }]
        release('v1.0.0')
        portal.changePolicy({ version: 'v1.0.0' }, { report: composeReport({ rules }), analysisMs: 2500 })
        portal.replay({}, { report: composeReport({ rules }) })
        const step = await action({ 'only-new': true })
        expect([step.verdict, states(step.artifact)]).toEqual(['pass', ['SQ14122 existing']])
      },
      { analysisMs: 100 },
    ),
  )

  test.each([
    ['v1.0.0', /baseline's findings are unknown.*403/],
    ['v1.1.0', /findings are unknown, so nothing is lifted.*403/],
  ])(
    'lift nothing when the report of %s cannot be had',
    inWorkflow(async ({ action, release, portal, faults }, version, note) => {
      release('v1.0.0', { report: failing() })
      portal.replay({}, { report: failing() })
      faults.add({ match: { path: new RegExp(`rl-json.*@${version}`) }, kind: 'status', status: 403, times: Infinity })
      const step = await action({ 'only-new': true })
      expect([step.verdict, step.notes]).toEqual(['fail', expect.stringMatching(note)])
    }),
  )

  test.each([
    ['v1.0.0', true, 'error'],
    ['v1.1.0', true, 'error'],
    ['v1.1.0', false, 'fail'],
  ])(
    'during an outage of the report of %s, with only-new %s, give %s',
    inWorkflow(async ({ action, release, portal, faults }, version, onlyNew, verdict) => {
      release('v1.0.0', { report: failing() })
      portal.replay({}, { report: failing() })
      const match = { path: new RegExp(`rl-json.*@${version}`) }
      faults.add({ match, kind: 'status', status: 503, retryAfter: 600, times: Infinity })
      const step = await action({ 'only-new': onlyNew })
      expect([step.verdict, step.artifact.blocks.length]).toEqual([verdict, 1])
      expect(step.summary).toMatch(/findings are unknown.*503/)
    }),
  )

  test(
    'there is no pass without the diff, which may show malware',
    inWorkflow(async ({ action, release, faults }) => {
      release('v1.0.0')
      faults.add({ match: { path: 'rl-diff' }, kind: 'status', status: 403, times: Infinity })
      expect((await action()).error).toContain('newly malicious files are unknown')
    }),
  )

  test(
    'a second secret in an old file is new, gets its line, and is never shown',
    inWorkflow(async ({ action, release, portal, write }) => {
      const first = { path: 'package/config.js', value: 'first', line: 1 }
      const report = composeReport({
        components: [{ path: first.path, sha256: sha256('two secrets') }],
        secrets: [first, { ...first, value: 'second', line: 4 }],
        privateKey: true,
      })
      write('src/config.js', 'two secrets')
      release('v1.0.0', { report: composeReport({ secrets: [first], privateKey: true }) })
      portal.replay({}, { report })
      const step = await action({ 'only-new': true })
      expect(step.artifact.findings[0]).toMatchObject({
        state: 'new',
        blocking: true,
        lines: [1, 4],
        location: { file: 'src/config.js' },
      })
      const { secrets, cryptography } = report.report.metadata
      const hidden = JSON.stringify([secrets, cryptography]).match(/[0-9a-f]{64,}/g)
      const shown = JSON.stringify(step)
      expect(hidden.length).toBeGreaterThan(2)
      expect(hidden.filter((text) => shown.includes(text))).toEqual([])
    }),
  )
})

describe('the policy file', () => {
  test.each([
    [1, 'pass', /expires on/, /Not reachable/],
    [-1, 'fail', /expired on/, /expired/],
  ])(
    'with a waiver that ends in %i days',
    inWorkflow(async ({ action, portal, write }, days, verdict, note, shown) => {
      write(POLICY, waiver(inDays(days)))
      portal.replay({}, { report: failing() })
      expect(await action()).toMatchObject({
        verdict,
        notes: expect.stringMatching(note),
        summary: expect.stringMatching(shown),
      })
    }),
  )

  test(
    'comes from the base of a pull request, also in the merge queue and under workflow_run',
    inWorkflow(async ({ action, portal, write, github, openPull }) => {
      const event = openPull()
      const head = commitSha('pr-7')
      portal.replay({}, { report: failing() })
      write(POLICY, waiver())
      for (const ref of [head, commitSha('queue')]) github.setFile(ref, POLICY, waiver())
      const events = [
        event,
        mergeGroup(),
        workflowRun({ event: 'pull_request', head_sha: head, pull_requests: [event.payload.pull_request] }),
      ]
      const verdicts = async (inputs) => {
        const all = []
        for (const each of events) all.push((await action(inputs, each)).verdict)
        return all
      }
      expect(await verdicts({})).toEqual(['fail', 'fail', 'fail'])
      expect(await verdicts({ 'policy-ref': 'head' })).toEqual(['pass', 'pass', 'pass'])
      github.setFile('main', POLICY, waiver())
      expect(await verdicts({})).toEqual(['pass', 'pass', 'pass'])
    }),
  )

  test(
    'gives way to the inputs, and its unused waivers get a notice',
    inWorkflow(async ({ action, portal, write }) => {
      write(POLICY, `fail-on: warning\n${waiver()}`)
      portal.replay({}, { report: reportOf(library('left', '1.0.0', MEDIUM)) })
      expect(await action()).toMatchObject({
        verdict: 'fail',
        notes: expect.stringContaining(`(${POLICY}:3) is unused`),
      })
      expect((await action({ 'fail-on': 'fail' })).verdict).toBe('pass')
    }),
  )

  test(
    'is an error, before any upload, when it has a typo, is missing or cannot be read',
    inWorkflow(async ({ action, write, openPull, faults, stored }) => {
      write(POLICY, waiver().replace('expires', 'expire'))
      expect((await action()).error).toContain(`${POLICY}:4: \`expire\` is not one of`)
      expect((await action({ 'policy-file': 'gate.yml' })).error).toContain('gate.yml does not exist')
      faults.add({ match: { operation: 'get-content' }, kind: 'status', status: 403 })
      const event = openPull()
      expect((await action({}, event)).error).toContain('`contents: read`')
      faults.add({ match: { origin: 'github' }, kind: 'status', status: 404, times: Infinity })
      expect((await action({}, event)).error).toContain('hides it from this token')
      expect(stored()).toEqual([])
    }),
  )
})

describe('evaluate', () => {
  const offline = { command: 'evaluate', token: '', 'portal-url': '', organization: '', group: '' }

  test(
    'judges saved reports by their content, with no service',
    inWorkflow(async ({ action, release, portal, emulator, write, github, openPull }) => {
      release('v1.0.0', { report: failing() })
      portal.replay({}, { report: failing(), diff: composeDiff({ added: [{ path: 'x.node', malicious: true }] }) })
      const scanned = await action({ reports: 'all', archive: true })
      write('older', failing())
      emulator.requests.length = 0
      const step = await action(
        { ...offline, from: scanned.outputs['report-dir'], 'baseline-from': 'older', 'only-new': true },
        openPull(),
      )
      expect(states(step.artifact)).toEqual(['malicious-file new blocking', 'CVE-2030-1000 existing'])
      expect(step.result.artifacts).toHaveLength(1)
      expect(step.artifact.findings.map(({ fingerprint }) => fingerprint)).toEqual(
        scanned.artifact.findings.map(({ fingerprint }) => fingerprint),
      )
      expect(emulator.requests.filter(({ origin }) => origin !== 'github')).toEqual([])
      expect(github.comments).toHaveLength(1)
    }),
  )

  const text = JSON.stringify(failing(), null, 2)
  test.each([
    ['a byte-order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`, 1, /CVE-2030-1000/],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le'), 1, /CVE-2030-1000/],
    ['statuses in capitals', text.replaceAll('"fail"', '"FAIL"'), 1, /CVE-2030-1000/],
    ['its end cut off', text.slice(0, -40), 2, /saved: .*cut off/],
    ['nothing in it', '', 2, /empty/],
    ['a web page', '<!doctype html><p>Sign in', 2, /not valid JSON/],
    ['a 202 message', '{"message":"not done"}', 2, /no full, checks or diff report/],
    ['endless nesting', '['.repeat(100_000), 2, /nest more than 200 deep/],
    ['an SBOM alone', '{"bomFormat":"CycloneDX"}', 2, /matches no full, checks or diff report/],
  ])(
    'takes a file with %s',
    inWorkflow(async ({ cli, write }, _, content, code, said) => {
      write('saved', content)
      const run = await cli(['evaluate', '--from', 'saved'])
      expect([run.code, run.stdout + run.stderr]).toEqual([code, expect.stringMatching(said)])
    }),
  )
})
