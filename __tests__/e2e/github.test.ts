import { commitSha } from '../../src/emulator/index.js'
import { workflowRun } from '../support/events.js'
import { CRITICAL, inDays, library, MEDIUM, reportOf } from '../support/reports.js'
import { ARTIFACT, inWorkflow } from '../support/workflow.js'

const UPLOAD = { 'upload-sarif': true }
const rulesIn = (sarif) => sarif.runs[0].results.map(({ ruleId }) => ruleId)

describe('code scanning', () => {
  test(
    'gets no waived finding, though `sarif-file` has it',
    inWorkflow(async ({ action, portal, github, write }) => {
      portal.replay({}, { report: reportOf(library('left', '1.0.0', CRITICAL), library('right', '1.0.0', MEDIUM)) })
      const waiver = { advisory: CRITICAL.id, reason: 'Not reachable', expires: inDays(30) }
      write('.github/artifact-gate.yml', { waivers: [waiver] })
      const step = await action(UPLOAD)
      expect([step.verdict, rulesIn(step.sarif).sort()]).toEqual(['pass', [CRITICAL.id, MEDIUM.id].sort()])
      expect(github.sarifUploads.map(({ sarif }) => rulesIn(sarif))).toEqual([[MEDIUM.id]])
    }),
  )

  test(
    'gets no `sarif-file` after an error, of the run or of one artifact',
    inWorkflow(async ({ action, write, faults }) => {
      write('dist/lib.tgz', 'library')
      faults.add({
        match: { operation: 'upload', path: 'lib.tgz' },
        kind: 'status',
        status: 400,
        body: { error: 'No' },
      })
      for (const step of [await action({ artifacts: 'none' }), await action({ artifacts: 'dist/*' })]) {
        expect([step.verdict, step.outputs['sarif-file']]).toEqual(['error', ''])
      }
    }),
  )

  test(
    "gets a fork's pull request under `workflow_run`, also when its head lags",
    inWorkflow(async ({ action, openPull, github }) => {
      openPull(7, { from: 'fork/app' })
      github.pulls[0].staleHeads = [commitSha('before')]
      const head = { head_sha: commitSha('pr-7'), head_branch: 'feature', head_repository: { full_name: 'fork/app' } }
      const step = await action(UPLOAD, workflowRun({ event: 'pull_request', ...head }))
      expect([step.verdict, step.outputs.version, github.comments.length]).toEqual(['pass', 'pr-7', 1])
      expect(github.sarifUploads).toMatchObject([{ ref: 'refs/pull/7/head', commitSha: head.head_sha, errors: [] }])
    }),
  )
})

test(
  'with `diff-with: none`, 5,000 tags are not listed, and a published release is still not replaced',
  inWorkflow(async ({ action, github, release, write, emulator }) => {
    release('v1.0.0')
    for (let patch = 0; patch < 5000; patch++) github.addTags(`v0.0.${patch}`)
    const verdicts: string[] = []
    for (const build of ['first', 'second', 'third']) {
      if (build === 'third') github.addRelease({ tag: '1.1.0' })
      write(ARTIFACT, build)
      verdicts.push((await action({ 'diff-with': 'none' })).verdict)
    }
    expect(verdicts).toEqual(['pass', 'pass', 'error'])
    const operations = emulator.requests.filter(({ origin }) => origin === 'github').map(({ operation }) => operation)
    expect(operations).not.toContain('list-tags')
    expect(operations.length).toBeLessThan(20)
  }),
)
