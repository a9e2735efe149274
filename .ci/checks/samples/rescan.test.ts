import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { inWorkflow } from '../../../__tests__/support/workflow.js'
import { PUTTY, STRUTS } from './samples.js'

const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g

function withNewUuids(report: string) {
  const replacements = new Map(report.match(UUID).map((uuid) => [uuid, randomUUID()]))
  return report.replace(UUID, (uuid) => replacements.get(uuid))
}

test.each([
  ['struts2', STRUTS],
  ['putty', PUTTY],
])(
  'a rescan of %s has nothing new and nothing fixed',
  inWorkflow(async ({ action, release, portal }, _name, report) => {
    release('v1.0.0', { report })
    portal.replay({}, { report: Buffer.from(withNewUuids(readFileSync(report, 'utf8'))) })
    const { verdict, artifact } = await action({ 'only-new': true, 'fail-on': 'warning' })
    expect(new Set(artifact.findings.map(({ state }) => state))).toEqual(new Set(['existing']))
    expect(verdict).toBe('pass')
  }),
)
