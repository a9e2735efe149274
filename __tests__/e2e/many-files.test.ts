import { composeReport } from '../../src/emulator/index.js'
import { CRITICAL } from '../support/reports.js'
import { inWorkflow } from '../support/workflow.js'

const POLICY = '.github/artifact-gate.yml'
const EVALUATE = { command: 'evaluate', artifacts: '', from: 'report.json' }
const TERMS = ['--reason', 'Unused', '--expires', '30d']
const paths = [...Array.from({ length: 149 }, (_, index) => `listed/${index}/left.js`), 'unlisted/left.js']
const reportOf = (software, all = paths) =>
  composeReport({ components: all.map((path) => ({ path, ...software, advisories: [CRITICAL] })) })
const waiving = (...globs) =>
  `waivers:\n${globs.map((glob) => `  - { path: '${glob}', reason: Unused, expires: 2099-01-01 }\n`).join('')}`

test(
  'a finding lists 100 files and counts the rest, and waivers go by all of them',
  inWorkflow(async ({ action, write }) => {
    write('report.json', reportOf({ purl: 'pkg:npm/left@1.0.0' }))
    write(POLICY, waiving('listed/**'))
    const step = await action(EVALUATE)
    const [{ files, moreFiles }] = step.artifact.findings
    expect([step.verdict, files.length, moreFiles]).toEqual(['fail', 100, 50])
    expect(step.log).toContain('Found in unlisted/left.js, listed/0/left.js, listed/1/left.js and 147 more')
    write(POLICY, waiving('listed/**', 'unlisted/*'))
    expect((await action(EVALUATE)).verdict).toBe('pass')
  }),
)

test.each([
  ['at once by a package URL', { purl: 'pkg:npm/left@1.0.0' }, 1, 'pass'],
  ['100 at a time by path', { product: 'left' }, 2, 'fail'],
])('`waive` covers the files %s, and no more than it would with a short list', (_, software, rounds, elsewhere) =>
  inWorkflow(async ({ action, cli, write }) => {
    write('report.json', reportOf(software))
    for (let round = 1; round <= rounds; round++) {
      const { verdict, outputs, summary } = await action(EVALUATE)
      if (round === 1) expect(summary.includes("only some of the finding's files")).toBe(rounds > 1)
      const { stdout } = await cli(['waive', '--all', '--from', outputs['result-file'], ...TERMS])
      expect([verdict, stdout.includes('the others may not be waived')]).toEqual(['fail', rounds > 1])
    }
    expect((await action(EVALUATE)).verdict).toBe('pass')
    write('report.json', reportOf(software, [...paths, 'elsewhere/left.js']))
    expect((await action(EVALUATE)).verdict).toBe(elsewhere)
  })(),
)

test(
  '`waive` says so when a hash is that of only some of the files',
  inWorkflow(async ({ action, cli, write }) => {
    write('report.json', reportOf({ purl: 'pkg:npm/left@1.0.0' }))
    const { outputs, artifact } = await action(EVALUATE)
    const [{ id, files }] = artifact.findings
    const { stderr } = await cli(['waive', id, '--sha256', files[0].sha256, '--from', outputs['result-file'], ...TERMS])
    expect(stderr).toMatch(/is also in files with other hashes[^]*and 140 more/)
    const unlisted = await cli(['waive', id, '--sha256', 'a'.repeat(64), '--from', outputs['result-file'], ...TERMS])
    expect(unlisted.stderr).toContain('in a file that the result lists')
  }),
)

test(
  '`waive` says that a renewal may have missed files, and the next one takes those',
  inWorkflow(async ({ action, cli, write }) => {
    write('report.json', reportOf({ product: 'left' }))
    write(POLICY, waiving(...paths))
    for (const earliest of ['2099-01-01', '2099-01-01', '2099-06-01']) {
      const { artifact, outputs } = await action(EVALUATE)
      const terms = ['--reason', 'Unused', '--expires', '2099-06-01']
      const [{ id, waiver }] = artifact.findings
      const { stdout } = await cli(['waive', id, '--from', outputs['result-file'], ...terms])
      expect([waiver.expires, stdout]).toEqual([
        earliest,
        expect.stringContaining('may not be waived until 2099-06-01'),
      ])
    }
  }),
)
