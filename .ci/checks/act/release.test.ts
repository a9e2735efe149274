import { branchPush, tagPush } from '../../../__tests__/support/events.js'
import { failing } from '../../../__tests__/support/reports.js'
import { inWorkflow, type Workflow } from '../../../__tests__/support/workflow.js'
import { underAct } from './act.js'

const TAG = 'v1.1.0'

describe.each([
  ['release.yml', tagPush(TAG)],
  ['manual-release.yml', { ...branchPush('main', 'workflow_dispatch'), payload: { inputs: { tag: TAG } } }],
])('examples/%s', (file, event) => {
  function prepare(workflow: Workflow) {
    workflow.release('v1.0.0')
    if (event.name === 'push') workflow.github.addTags(TAG)
    // The emulator has no route that creates a release.
    workflow.github.addRelease({ tag: TAG, draft: true, immutable: true })
    return underAct(workflow, file)
  }

  test(
    'drafts, gates, attaches the evidence and publishes',
    inWorkflow(async (workflow) => {
      const example = prepare(workflow)
      const { packages, releases } = await example.passes(event)
      expect(packages['app.tgz'].at(-1)).toMatchObject({ version: TAG, diffWith: 'v1.0.0', released: true })
      expect(releases[0].assets).toMatchObject(
        [/\.rl-safe$/, /cyclonedx/, /result\.json$/].map((name) => ({
          name: expect.stringMatching(name),
          state: 'uploaded',
        })),
      )
      expect(example.ghCalls().slice(-3)).toEqual([
        expect.stringContaining(`release create ${TAG} --draft `),
        `release upload ${TAG} dist/app-1.1.0.tgz --clobber`,
        expect.stringContaining(`release edit ${TAG} --draft=false`),
      ])
    }),
  )

  test(
    'leaves an empty draft when the gate fails',
    inWorkflow(async (workflow) => {
      const example = prepare(workflow)
      workflow.portal.replay({}, { report: failing() })
      const { packages, releases } = await example.fails(event)
      expect(packages['app.tgz'].at(-1)).toMatchObject({ version: TAG, released: false })
      expect(releases[0].assets).toEqual([])
      expect(example.ghCalls().at(-1)).toContain('release create')
    }),
  )
})
