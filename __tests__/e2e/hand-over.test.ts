import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { ARTIFACT, inWorkflow } from '../support/workflow.js'

test(
  'a report folder that cannot be made is an error before any upload, where a later step needs it',
  inWorkflow(async ({ action, cli, writes, workspace }) => {
    const blocked = join(workspace, ARTIFACT, 'results')
    const submit = ['submit', '--project', 'app', '--version', '1.0.0', '--artifacts', ARTIFACT]
    expect(await cli(submit, { RUNNER_TEMP: blocked })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`Could not create ${blocked}`),
    })
    expect(await action({ 'report-dir': blocked })).toMatchObject({ code: 1, verdict: 'error' })
    expect(writes()).toEqual([])
  }),
)

test.each([
  ['submit', 'result-file'],
  ['scan', 'sarif-file'],
])(
  'a `%s` that cannot write its `%s` is an error',
  inWorkflow(async ({ action }, command, output) => {
    const inputs = { command, 'report-dir': 'out', 'warn-only': true }
    const { outputs } = await action(inputs)
    rmSync(outputs[output])
    mkdirSync(outputs[output])
    const step = await action(inputs)
    expect([step.code, step.verdict, step.outputs[output]]).toEqual([1, 'error', ''])
    expect(step.log).toMatch(/is missing, and later steps need it. Could not write/)
  }),
)

test(
  'outputs that cannot be set are an error, and the result file says so',
  inWorkflow(async ({ action, workspace }) => {
    const step = await action({ 'report-dir': 'out' }, undefined, { GITHUB_OUTPUT: join(workspace, 'dist') })
    const [name] = readdirSync(join(workspace, 'out')).filter((file) => file.endsWith('.json'))
    expect([step.code, JSON.parse(readFileSync(join(workspace, 'out', name), 'utf8')).verdict]).toEqual([1, 'error'])
    expect(step.log).toContain('An output is missing, and later steps need it. Could not write')
  }),
)
