import { CRITICAL, failing } from '../../../__tests__/support/reports.js'
import { inWorkflow } from '../../../__tests__/support/workflow.js'
import { underAct } from './act.js'

test(
  'examples/matrix.yml gives one verdict and one comment for three jobs',
  inWorkflow(async (workflow) => {
    const example = underAct(workflow, 'matrix.yml')
    workflow.portal.replay({ package: /^windows/ }, { report: failing() })

    const { packages, comments } = await example.fails(workflow.openPull())
    const names = ['macos-latest-app.tgz', 'ubuntu-latest-app.tgz', 'windows-latest-app.tgz']
    expect(Object.keys(packages).sort()).toEqual(names)
    expect(comments).toHaveLength(1)
    for (const text of [...names, CRITICAL.id]) expect(comments[0].body).toContain(text)
  }),
)
