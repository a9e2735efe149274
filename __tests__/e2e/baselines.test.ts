import { execFileSync } from 'node:child_process'
import { branchPush, tagPush } from '../support/events.js'
import { failing } from '../support/reports.js'
import { APP, inWorkflow } from '../support/workflow.js'

describe('the baseline', () => {
  test(
    'comes from every page of the tags, with no checkout',
    inWorkflow(async ({ action, release, github }) => {
      github.addTags(...Array.from({ length: 250 }, (_, patch) => `web-v1.5.${patch}`), 'api-v1.0.0', 'api-v1.1.0')
      release('v1.0.0')
      release('v1.5.0')
      const step = await action({}, tagPush('api-v2.0.0'))
      expect(step.outputs).toMatchObject({ version: 'v2.0.0', baseline: 'v1.0.0' })
      expect(step.artifact.baselineReason).toMatch(/api-v1.0.0 is the highest.*api-v1.1.0 was never scanned/)
    }),
  )

  test.each([
    ['is rejected', { released: false, approval: 'ApprovalRejected' }, 'v1.0.0'],
    ['is revoked', { approval: 'ApprovalRevoked' }, 'v1.0.0'],
    ['has no finished analysis', { failed: true }, 'v1.0.0'],
    ['has no finished analysis', { ageMs: -1e7 }, 'v1.0.0'],
    ['failed its checks and never shipped', { released: false, report: failing() }, 'v1.0.0'],
    ['', { report: failing() }, 'v1.0.1'],
    ['', { released: false, approval: 'Approved', report: failing() }, 'v1.0.1'],
  ])(
    'passes over a release that %s (%#)',
    inWorkflow(async ({ action, release }, reason, fields, baseline) => {
      release('v1.0.0')
      release('v1.0.1', fields)
      const step = await action()
      expect(step.outputs.baseline).toBe(baseline)
      expect(step.artifact.baselineReason).toContain(reason)
    }),
  )

  test(
    'a blocked release lifts nothing until it ships',
    inWorkflow(async ({ action, release, portal, github }) => {
      release('v1.0.0', { released: false, report: failing() })
      portal.replay({}, { report: failing() })
      const blocked = await action({ 'only-new': true })
      expect([blocked.verdict, blocked.outputs.baseline]).toEqual(['fail', 'v1.0.0'])
      expect(blocked.summary).toContain('lifts nothing')
      github.addRelease({ tag: 'v1.0.0', draft: false })
      expect((await action({ 'only-new': true })).verdict).toBe('pass')
    }),
  )

  test(
    'follows ancestry for a side branch, and for a tag that is no version',
    inWorkflow(async ({ action, release, github, openPull }) => {
      for (const tag of ['v1.0.0', 'v1.1.0', 'v2.0.0']) release(tag)
      github.addTags('hotfix')
      github.setHistory('v1.0.0', 'v2.0.0', 'main')
      github.setHistory('v1.0.0', 'v1.1.0', 'hotfix', 'release/1.x')
      const baselineOf = async (event) => (await action({}, event)).outputs.baseline
      expect(await baselineOf(openPull(7))).toBe('v2.0.0')
      expect(await baselineOf(openPull(8, { base: 'release/1.x' }))).toBe('v1.1.0')
      expect(await baselineOf(branchPush('orphan'))).toBe('v2.0.0')
      expect(await baselineOf(tagPush('hotfix'))).toBe('v1.1.0')
    }),
  )

  test(
    "the package's versions stand in when the tags cannot be read",
    inWorkflow(async ({ action, release, portal, faults }) => {
      release('v1.0.0')
      portal.seed({ ...APP, version: 'pr-3' })
      faults.add({ match: { operation: 'list-tags' }, kind: 'status', status: 403, times: Infinity })
      const step = await action()
      expect(step.outputs.baseline).toBe('v1.0.0')
      expect(step.notes).toMatch(/tags cannot be read.*contents: read/)
    }),
  )

  test.each([
    ['none', 'pass', ''],
    ['v0.9.0', 'pass', 'v0.9.0'],
    ['v0.8.0', 'error', ''],
    ['v1.1.0', 'error', ''],
  ])(
    '`diff-with: %s`',
    inWorkflow(async ({ action, release, requests }, diffWith, verdict, baseline) => {
      release('v0.9.0')
      release('v1.0.0')
      expect((await action({ 'diff-with': diffWith })).outputs).toMatchObject({ verdict, baseline })
      expect(requests('upload')).toHaveLength(verdict === 'pass' ? 1 : 0)
    }),
  )

  test(
    'with none, the run says so, or stops before the upload if one is required',
    inWorkflow(async ({ action, stored }) => {
      expect((await action({ 'diff-with': 'required' })).error).toContain('has no baseline')
      expect(stored()).toEqual([])
      expect((await action()).summary).toContain('there is no diff')
    }),
  )

  test(
    'the CLI takes the version, the project and the tags from git',
    inWorkflow(async ({ cli, portal, workspace, emulator }) => {
      const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
      const git = (...args: string[]) => execFileSync('git', [...identity, ...args], { cwd: workspace, stdio: 'pipe' })
      git('init')
      git('remote', 'add', 'origin', 'git@git.example:acme/app.git')
      for (const tags of [['v1.9.0'], ['v2', 'v2.0.0']]) {
        git('commit', '--allow-empty', '-m', 'Release')
        for (const tag of tags) git('tag', tag)
      }
      for (const version of ['v1.9.0', 'v1.9.5']) portal.seed({ ...APP, version })
      const { code, stdout } = await cli(['scan', '--artifacts', 'dist/*.tgz', '--json'])
      expect([code, JSON.parse(stdout).artifacts]).toMatchObject([
        0,
        [{ project: 'app', version: 'v2.0.0', baseline: 'v1.9.0' }],
      ])
      expect(emulator.requests.filter(({ origin }) => origin === 'github')).toEqual([])
    }),
  )
})

describe('the CLI', () => {
  const scan = ['scan', '--project', 'app', '--version', '1.0.0', '--artifacts', 'dist/app.tgz']
  test.each([
    [[], 1],
    [['--warn-only'], 0],
    [['--warn-only', '--timeout', 'soon'], 2],
    [['--token', 'typed-in-the-open'], 2],
  ])(
    'with %j exits %i on a failing artifact',
    inWorkflow(async ({ cli, portal }, flags, code) => {
      portal.replay({}, { report: failing() })
      const run = await cli([...scan, ...flags, '--json'])
      expect([run.code, JSON.parse(run.stdout).verdict]).toEqual([code, code === 2 ? 'error' : 'fail'])
      expect(run.stdout + run.stderr).not.toContain('typed-in-the-open')
    }),
  )
})
