import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { branchPush } from '../../../__tests__/support/events.js'
import { failing } from '../../../__tests__/support/reports.js'
import { inWorkflow } from '../../../__tests__/support/workflow.js'
import { underAct } from './act.js'

test(
  'examples/keep-reports.yml keeps the reports of a build that fails',
  inWorkflow(async (workflow) => {
    const example = underAct(workflow, 'keep-reports.yml')
    workflow.portal.replay({}, { report: failing() })

    await example.fails(branchPush())
    const kept = readdirSync(join(example.artifactStore, 'artifact-gate-reports'), { recursive: true })
    const wanted = [/^result-\w+\.json$/, /^result-\w+\.sarif$/, /\.rl-safe$/, /cyclonedx/, /spdx/, /\.csv$/]
    expect(kept).toEqual(expect.arrayContaining(wanted.map((name) => expect.stringMatching(name))))
  }),
)
