import { readFileSync } from 'node:fs'
import { packRepository } from '../../../__tests__/support/npm.js'
import { inWorkflow, sha256, type Workflow } from '../../../__tests__/support/workflow.js'
import { PUTTY, STRUTS } from './samples.js'

describe.each(['rl', 'xx'])('the package of this repository, with the purl type %s,', (purlType) => {
  async function scanInPullRequest({ action, workspace, portal, openPull }: Workflow, report: string) {
    const file = await packRepository(workspace)
    portal.replay({}, { report })
    const step = await action({ artifacts: 'packed/*.tgz', 'purl-type': purlType }, openPull())
    expect(portal.versions('app', 'artifact-gate.tgz')).toMatchObject([
      { version: 'pr-7', sha256: sha256(readFileSync(file)) },
    ])
    return step
  }

  test(
    'fails on the vulnerabilities of struts2, with a comment and annotations',
    inWorkflow(
      async (workflow) => {
        const step = await scanInPullRequest(workflow, STRUTS)
        expect(step).toMatchObject({ code: 1, verdict: 'fail', artifact: { blocks: [{ topic: 'vulnerabilities' }] } })
        expect(workflow.github.comments).toMatchObject([{ body: expect.stringContaining('CVE-2021-44228') }])
        const errors = step.annotations.filter(({ level }) => level === 'error').map(({ message }) => message)
        expect(errors).toContainEqual(expect.stringContaining('CVE-2021-44228'))
        expect(errors.length).toBeLessThanOrEqual(10)
      },
      { purlType },
    ),
  )

  test(
    'passes with the report of putty',
    inWorkflow(
      async (workflow) => {
        const step = await scanInPullRequest(workflow, PUTTY)
        expect(step).toMatchObject({ code: 0, verdict: 'pass' })
        expect(workflow.github.comments).toMatchObject([{ body: expect.stringContaining('CVE-2024-31497') }])
        expect(step.annotations.map(({ level }) => level)).not.toContain('error')
      },
      { purlType },
    ),
  )
})
