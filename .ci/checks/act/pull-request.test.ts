import { mergeGroup, pullRequest } from '../../../__tests__/support/events.js'
import { CRITICAL, failing } from '../../../__tests__/support/reports.js'
import { inWorkflow } from '../../../__tests__/support/workflow.js'
import { underAct } from './act.js'

describe('examples/pull-request.yml', () => {
  test(
    'blocks a pull request with a comment, and deletes its preview when it closes',
    inWorkflow(async (workflow) => {
      const example = underAct(workflow, 'pull-request.yml')
      workflow.release('v1.0.0')
      workflow.portal.replay({}, { report: failing() })

      const open = await example.fails(workflow.openPull())
      expect(open.packages['app.tgz']).toMatchObject([{ version: 'v1.0.0' }, { version: 'pr-7', diffWith: 'v1.0.0' }])
      expect(open.comments).toMatchObject([{ issue: 7, body: expect.stringContaining(CRITICAL.id) }])

      // The job that cleans up has no permissions.
      workflow.github.identity.permissions = {}
      const closed = await example.passes(pullRequest(7, { state: 'closed' }))
      expect(closed.packages['app.tgz']).toMatchObject([{ version: 'v1.0.0' }])
    }),
  )

  test(
    'lets the merge queue through with findings that the last release has',
    inWorkflow(async (workflow) => {
      const example = underAct(workflow, 'pull-request.yml')
      workflow.release('v1.0.0', { report: failing() })
      workflow.portal.replay({}, { report: failing() })

      const { packages } = await example.passes(mergeGroup())
      expect(packages['app.tgz'].at(-1)).toMatchObject({ version: expect.stringMatching(/^commit-/) })
    }),
  )
})
