import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { installCli, packRepository } from '../support/npm.js'
import { CRITICAL, failing } from '../support/reports.js'
import { ARTIFACT, inWorkflow } from '../support/workflow.js'

test(
  'installed from `npm pack`, the CLI brings no dependency and scans',
  inWorkflow(async (workflow) => {
    const cli = await installCli(workflow, await packRepository(workflow.workspace))
    const installed = readdirSync(join(workflow.workspace, 'node_modules')).filter((name) => !name.startsWith('.'))
    expect(installed).toEqual(['artifact-gate'])

    workflow.portal.replay({ version: 'v2.0.0' }, { report: failing() })
    const scan = (version: string) => cli('scan', '--artifacts', ARTIFACT, '--project', 'app', '--version', version)
    expect(await scan('v1.0.0')).toMatchObject({ code: 0, stdout: expect.stringContaining('PASS') })
    expect(await scan('v2.0.0')).toMatchObject({ code: 1, stdout: expect.stringContaining(CRITICAL.id) })
    expect(workflow.stored()).toEqual(['v1.0.0', 'v2.0.0'])
  }),
)
