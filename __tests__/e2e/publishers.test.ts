import { Ajv } from 'ajv'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { commitSha, composeReport } from '../../src/emulator/index.js'
import { ROOT } from '../support/bundles.js'
import { mergeGroup, pullRequest } from '../support/events.js'
import { CRITICAL, failing, library, reportOf, warning } from '../support/reports.js'
import { ARTIFACT, inWorkflow, sha256 } from '../support/workflow.js'

const everywhere = { 'check-run': true, 'upload-sarif': true }

describe('the comment', () => {
  test(
    'is one, updated in place, and names its commit',
    inWorkflow(async ({ action, openPull, portal, github, write }) => {
      portal.replay({ sha256: sha256('first build') }, { report: failing() })
      const first = openPull()
      await action({ comment: 'on-failure' }, first)
      expect(github.comments).toMatchObject([
        { body: expect.stringMatching(/failed on vulnerabilities[^]*CVE-2030-1000/) },
      ])

      const head = (github.pulls[0].headSha = commitSha('fix'))
      write(ARTIFACT, 'fixed build')
      await action({ comment: 'on-failure' }, pullRequest(7, { head }))
      await action({}, first)
      expect(github.comments).toMatchObject([
        { body: expect.stringMatching(new RegExp(`passed[^]*${head.slice(0, 7)}`)) },
      ])
    }),
  )

  test.each([
    ['never', failing()],
    ['on-failure', warning()],
  ])(
    'is not posted with `%s`',
    inWorkflow(async ({ action, openPull, portal, github }, comment, report) => {
      portal.replay({}, { report })
      await action({ comment }, openPull())
      expect(github.comments).toEqual([])
    }),
  )

  test(
    'is separate for each package, unless they share a key',
    inWorkflow(async ({ action, openPull, portal, github, write }) => {
      const event = openPull()
      write('dist/tool.zip', 'tool')
      portal.replay({ package: 'tool.zip' }, { report: failing() })
      const both = (inputs) =>
        Promise.all([action({ ...inputs, artifacts: 'dist/tool.zip' }, event), action(inputs, event)])
      await both({})
      await both({})
      expect(github.comments.map(({ body }) => /passed|failed/.exec(body)?.[0]).sort()).toEqual(['failed', 'passed'])
      await action({ 'comment-key': 'all -->' }, event)
      await action({ 'comment-key': 'all -->', artifacts: 'dist/tool.zip' }, event)
      expect(github.comments).toHaveLength(3)
    }),
  )

  test(
    'is found on the second page, past a copy of its marker by someone else',
    inWorkflow(async ({ action, openPull, github }) => {
      const event = openPull()
      await action({}, event)
      const [own] = github.comments.splice(0)
      for (let count = 0; count < 129; count++) github.addComment({ issue: 7, body: own.body })
      const copy = own.body
      github.addComment({ issue: 7, body: copy, author: own.author })
      await action({}, event)
      expect(github.comments.flatMap(({ body }, index) => (body === copy ? [] : [index]))).toEqual([129])
    }),
  )

  test(
    'does not stay a pass when a later run fails before it knows its packages',
    inWorkflow(async ({ action, openPull, github }) => {
      const event = openPull()
      await action({}, event)
      await action({ token: '' }, event)
      expect(github.comments).toMatchObject([{ body: expect.stringContaining('`token` is empty') }])
      await action({}, event)
      expect(github.comments).toMatchObject([{ body: expect.stringContaining('passed') }])
    }),
  )

  test(
    'never goes backwards when the head cannot be read',
    inWorkflow(async ({ action, openPull, github, faults }) => {
      await action({}, openPull(), { GITHUB_RUN_ID: '20' })
      const [{ body }] = github.comments
      faults.add({ match: { operation: 'get-pull' }, kind: 'status', status: 403, times: Infinity })
      await action({}, pullRequest(7, { head: commitSha('older') }), { GITHUB_RUN_ID: '19' })
      expect(github.comments).toMatchObject([{ body }])
    }),
  )
})

describe('the other surfaces', () => {
  test(
    'a publisher without its permission warns, and changes nothing else',
    inWorkflow(async ({ action, openPull, github }) => {
      Object.assign(github.identity.permissions, { 'pull-requests': 'read', 'security-events': 'none' })
      const step = await action(everywhere, openPull())
      expect([step.verdict, step.code, github.checkRuns.length]).toEqual(['pass', 0, 1])
      expect(step.summary).toContain('passed')
      const warnings = step.annotations.filter(({ level }) => level === 'warning').map(({ message }) => message)
      expect(warnings.map((message) => /`(\S+: write)`/.exec(message)?.[1]).sort()).toEqual([
        'pull-requests: write',
        'security-events: write',
      ])
    }),
  )

  test(
    'none of them changes the verdict or the findings',
    inWorkflow(async ({ action, openPull, portal }) => {
      portal.replay({}, { report: warning() })
      const event = openPull()
      const plain = await action({ comment: 'never' }, event)
      const loud = await action({ ...everywhere, reports: 'all', archive: true }, event)
      expect([plain.verdict, plain.artifact.findings.length]).toEqual(['pass', 1])
      expect([loud.verdict, loud.artifact.findings]).toEqual(['pass', plain.artifact.findings])
    }),
  )

  test(
    'a finding is annotated on its line, in the check run and in code scanning',
    inWorkflow(async ({ action, openPull, portal, github, write }) => {
      const names = Array.from({ length: 77 }, (_, index) => `lib${index}`)
      write(
        'package.json',
        JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '1.0.0'])) }, null, 2),
      )
      const components = names.map((name) => library(name, '1.0.0', CRITICAL))
      portal.replay({}, { report: composeReport({ components, malware: [{ path: 'z.jar/Evil.class' }] }) })
      const event = openPull()
      const step = await action(everywhere, event)

      const errors = step.annotations.filter(({ level }) => level === 'error')
      expect(errors.length).toBeLessThanOrEqual(10)
      expect(errors[1]).toEqual({
        level: 'error',
        title: expect.stringContaining('SQ30'),
        message: expect.stringContaining('Evil.class'),
      })
      expect(errors[2]).toMatchObject({ file: 'package.json', line: '3' })
      expect(step.annotations.at(-1).message).toContain('70 more findings')
      expect(github.checkRuns).toMatchObject([
        { headSha: commitSha('pr-7'), conclusion: 'failure', annotations: { length: 77 } },
      ])
      expect(github.sarifUploads).toMatchObject([{ ref: event.ref, commitSha: event.sha }])
      expect(step.sarif.runs[0].results).toHaveLength(78)
      const schema = JSON.parse(readFileSync(join(ROOT, 'schemas/result.schema.json'), 'utf8'))
      const validate = new Ajv().compile(schema)
      expect(validate(step.result) || validate.errors).toBe(true)
    }),
  )

  test(
    'the merge queue gets a SARIF file, but no upload',
    inWorkflow(async ({ action, github }) => {
      github.setHistory('main')
      const step = await action(everywhere, mergeGroup())
      expect([step.verdict, step.sarif.runs.length, github.sarifUploads]).toEqual(['pass', 1, []])
    }),
  )

  test(
    '20,000 findings fit all of them, with the malware on top',
    inWorkflow(async ({ action, openPull, portal, github }) => {
      const paths = Array.from({ length: 20_000 }, (_, index) => `${'深い道/'.repeat(12)}file${index}.dll`)
      const rules = [{ id: 'SQ14122', category: 'hardening', status: 'fail', paths }]
      portal.replay({}, { report: composeReport({ rules, malware: [{ path: 'zz/evil.js' }] }) })
      const step = await action(everywhere, openPull())
      expect(step.artifact.findings).toHaveLength(20_001)
      expect(step.annotations.filter(({ level }) => level === 'warning')).toEqual([])
      expect(Buffer.byteLength(step.summary)).toBeLessThan(1 << 20)
      for (const text of [step.summary, github.comments[0].body, github.checkRuns[0].output.summary]) {
        expect(text.indexOf('evil.js')).toBeGreaterThan(0)
        expect(text.indexOf('evil.js')).toBeLessThan(text.indexOf('.dll'))
      }
      expect(github.sarifUploads).toHaveLength(1)
    }),
  )

  test(
    'text from the artifact starts no workflow command',
    inWorkflow(async ({ action, portal }) => {
      portal.replay(
        {},
        { report: reportOf({ ...library('left', '1.0.0', CRITICAL), path: 'a\n::stop-commands::x\r##[error]b' }) },
      )
      const { log } = await action()
      expect(log).toContain('stop-commands')
      expect(log).not.toMatch(/^\s*::stop-commands|##\[/m)
    }),
  )

  test(
    'requested reports are saved after a fail too, in a folder of each use',
    inWorkflow(async ({ action, portal }) => {
      portal.replay({}, { report: failing() })
      const [asked, plain] = [
        await action({ reports: 'CycloneDX, rl-cve\nsummary-pdf', archive: true }),
        await action(),
      ]
      expect(readdirSync(join(asked.outputs['report-dir'], 'app.tgz')).sort()).toEqual([
        'report.cve.csv',
        'report.cyclonedx.json',
        'report.rl-safe',
        'report.summary.pdf',
      ])
      expect(readdirSync(plain.outputs['report-dir']).sort()).toEqual([
        expect.stringMatching(/\.json$/),
        expect.stringMatching(/\.sarif$/),
      ])
      expect(readdirSync(join(plain.outputs['report-dir'], '..'))).toHaveLength(2)
    }),
  )
})
