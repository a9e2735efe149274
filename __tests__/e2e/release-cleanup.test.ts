import { branchPush } from '../support/events.js'
import { APP, inWorkflow } from '../support/workflow.js'

const CLEANUP = { command: 'cleanup', artifacts: '' }
const SCHEDULE = branchPush('main', 'schedule')
const OTHERS = ['v1.0.0', 'pr-70', 'pr-07', 'pr-7-fix', 'branch-pr-7']

function fill({ portal }) {
  for (const name of [APP.package, 'lib-x.jar']) {
    for (const version of [...OTHERS, 'pr-7']) portal.seed({ ...APP, package: name, version })
  }
  portal.seed({ ...APP, project: 'other', version: 'pr-7' })
}

describe('cleanup', () => {
  test.each([
    ['', ['app/app.tgz@pr-7', 'app/lib-x.jar@pr-7']],
    ['app.tgz', ['app/app.tgz@pr-7']],
    ['lib-{name}', ['app/lib-x.jar@pr-7']],
    ['absent', []],
  ])(
    "deletes only a closed pull request's preview, with the package %j",
    inWorkflow(async (workflow, name, deleted) => {
      fill(workflow)
      const event = workflow.openPull(7, { state: 'closed' })
      for (let run = 0; run < 2; run++) {
        expect((await workflow.action({ ...CLEANUP, package: name }, event)).verdict).toBe('pass')
        expect(workflow.writes().map(({ path }) => path.split('pkg:rl/')[1])).toEqual(deleted)
      }
    }),
  )

  test(
    "leaves an open pull request's preview",
    inWorkflow(async (workflow) => {
      fill(workflow)
      expect([(await workflow.action(CLEANUP, workflow.openPull())).verdict, workflow.writes()]).toEqual([
        'skipped',
        [],
      ])
    }),
  )

  test(
    'on a schedule deletes the previews that are known to be closed and have not shipped',
    inWorkflow(async ({ action, portal, github, stored }) => {
      for (const number of [1, 2, 3, 4, 5]) portal.seed({ ...APP, version: `pr-${number}`, released: number === 3 })
      for (const number of [1, 3, 5]) github.addPull({ number, state: 'closed' })
      github.addPull({ number: 2 })
      const step = await action(CLEANUP, SCHEDULE)
      expect([step.verdict, stored()]).toEqual(['pass', ['pr-2', 'pr-3', 'pr-4']])
      expect(step.notes).toContain('no pull request 4')
    }),
  )

  test(
    'goes on after a refused delete, and ends as an error',
    inWorkflow(async (workflow) => {
      fill(workflow)
      workflow.faults.add({ match: { operation: 'delete-version' }, kind: 'status', status: 403 })
      const { verdict, result } = await workflow.action(CLEANUP, workflow.openPull(7, { state: 'closed' }))
      expect([verdict, result.artifacts.map((artifact) => artifact.verdict)]).toEqual(['error', ['error', 'pass']])
    }),
  )

  test.each(['', APP.package])(
    'does not take a wrong address for an empty project, with the package %j',
    inWorkflow(async ({ action, emulator }, name) => {
      const inputs = { ...CLEANUP, package: name, 'portal-url': `${emulator.portalUrl}/wrong` }
      expect((await action(inputs, SCHEDULE)).verdict).toBe('error')
    }),
  )
})
