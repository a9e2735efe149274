import { assetName } from '../../../src/core/publishing/evidence-names.js'
import { branchPush, tagPush } from '../../support/events.js'
import { failing } from '../../support/reports.js'
import { APP, ARTIFACT, sha256, type Workflow } from '../../support/workflow.js'
import type { Scenario } from '../trial.js'
import { MALICIOUS } from './absences.js'

const FLAWED = { artifacts: 'flawed/app.tgz' }
const EMPTY_ZIP = `PK\x05\x06${'\0'.repeat(18)}`

function buildFlawed({ portal, write }: Workflow) {
  write(FLAWED.artifacts, 'flawed build')
  portal.replay({ sha256: sha256('flawed build') }, { report: failing() })
}

/** Two runs at once. `contested` matches the requests before which the seed can make one wait for the other. */
export const RACES: Scenario[] = [
  {
    name: 'two-first-comments',
    verdicts: ['fail', 'fail', 'pass'],
    contested: /^(create|update|delete)-comment/,
    forbids: ({ steps }) => steps[2].after.comments.length !== 1 && 'the later pass did not leave one comment',
    prepare(workflow) {
      buildFlawed(workflow)
      const event = workflow.openPull()
      return async ({ race, action }) => {
        await race([FLAWED, event], [FLAWED, event])
        workflow.write(FLAWED.artifacts, 'mended build')
        await action(FLAWED, event)
      }
    },
  },
  {
    name: 'two-builds-of-one-preview',
    verdicts: ['pass', 'fail'],
    contested: /^(upload|status|checks|report) /,
    prepare(workflow) {
      buildFlawed(workflow)
      return ({ race }) => race([{}, branchPush()], [FLAWED, branchPush()])
    },
  },
  {
    name: 'two-builds-of-one-release',
    verdicts: ['fail', 'pass'],
    contested: /^(upload|approve|edit-version) /,
    forbids: ({ steps }) =>
      steps.every(({ verdict }) => verdict !== 'error') &&
      steps[1].after.versions.some((held) => held.released && held.sha256 === sha256('flawed build')) &&
      'the flawed build is released, and no run says so',
    prepare(workflow) {
      buildFlawed(workflow)
      const promotion = { 'approve-on-pass': true, 'mark-released': true }
      return ({ race }) => race([{ ...promotion, ...FLAWED }, tagPush('v1.1.0')], [promotion, tagPush('v1.1.0')])
    },
  },
  {
    name: 'two-runs-attach',
    verdicts: ['pass', 'pass'],
    contested: /^(upload|update|delete)-asset/,
    prepare({ github, release }) {
      release('v1.1.0', { content: 'first build', released: false })
      const draft = github.addRelease({ tag: 'v1.1.0', draft: true })
      const earlier = { 'report.rl-safe': EMPTY_ZIP, 'result.json': '{}' }
      for (const [file, content] of Object.entries(earlier))
        github.addAsset(draft, assetName(null, APP.package, 'v1.1.0', file), content)
      const inputs = { artifacts: ARTIFACT, 'attach-to-release': true }
      return ({ race }) => race([inputs, tagPush('v1.1.0')], [inputs, tagPush('v1.1.0')])
    },
  },
  {
    name: 'cleanup-beside-a-scan',
    verdicts: ['fail', 'pass'],
    contested: /^(checks|report|delete-version) .*pr-7/,
    prepare({ portal, release, openPull }) {
      release('v1.0.0')
      portal.replay({}, MALICIOUS)
      const [open, closed] = [openPull(), openPull(7, { state: 'closed' })]
      return ({ race }) => race([{}, open], [{ command: 'cleanup', artifacts: '' }, closed])
    },
  },
]
