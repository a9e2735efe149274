import { composeReport } from '../../src/emulator/index.js'
import { CRITICAL } from '../support/reports.js'
import { inWorkflow } from '../support/workflow.js'

const POLICY = '.github/artifact-gate.yml'
const EVALUATE = { command: 'evaluate', artifacts: '', from: 'report.json' }
const paths = [...Array.from({ length: 149 }, (_, index) => `listed/${index}/left.js`), 'unlisted/left.js']
const reportOf = (software) =>
  composeReport({ components: paths.map((path) => ({ path, ...software, advisories: [CRITICAL] })) })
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
    expect(step.log).toContain('and 147 more')
    write(POLICY, waiving('listed/**', 'unlisted/*'))
    expect((await action(EVALUATE)).verdict).toBe('pass')
  }),
)

test(
  '`waive` covers the files that a result leaves out',
  inWorkflow(async ({ action, cli, write }) => {
    write('report.json', reportOf({ product: 'left' }))
    write(POLICY, waiving('listed/**'))
    const { outputs, summary } = await action(EVALUATE)
    expect(summary).toContain('and 148 more')
    await cli(['waive', '--all', '--from', outputs['result-file'], '--reason', 'Unused', '--expires', '30d'])
    expect((await action(EVALUATE)).verdict).toBe('pass')
  }),
)
