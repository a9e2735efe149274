import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { commitSha, composeDiff } from '../../../src/emulator/index.js'
import { tagPush } from '../../support/events.js'
import { CRITICAL, failing, inDays, warning } from '../../support/reports.js'
import { APP } from '../../support/workflow.js'
import type { Scenario } from '../trial.js'

const POLICY = '.github/artifact-gate.yml'
const WAIVER = `waivers:\n  - advisory: ${CRITICAL.id}\n    reason: Not reachable\n    expires: ${inDays(30)}\n`
const ONLY_NEW = { 'only-new': true }
export const MALICIOUS = { diff: composeDiff({ added: [{ path: 'x.node', malicious: true }] }), diffCheck: 'pass' }

/** As many as GitHub puts on one page. */
const PAGE = Array.from({ length: 100 }, (_, index) => index)

function retention(name: string, outcome: object, verdict: string): Scenario {
  return {
    name,
    verdicts: [verdict],
    hinge: /^(show-version|get-release-by-tag|delete-version).*v0/,
    prepare({ portal, github, release }) {
      // Only GitHub shows that this one has shipped.
      release('v0.9.0', { released: false, report: failing() })
      github.addRelease({ tag: 'v0.9.0' })
      release('v1.0.0-rc.1', { released: false })
      release('v1.0.0')
      portal.replay({}, outcome)
      return ({ action }) => action({ 'keep-releases': 3 }, tagPush('v1.1.0'))
    },
  }
}

function approval(command: string, before: string): Scenario {
  return {
    name: command,
    verdicts: ['pass'],
    hinge: new RegExp(`^${command}`),
    prepare({ release }) {
      release('v1.1.0', { content: 'first build', approval: before })
      return ({ action }) => action({ command, reason: 'Decided' }, tagPush('v1.1.0'))
    },
  }
}

/** In each, something that exists would change the outcome if it were taken for absent. */
export const ABSENCES: Scenario[] = [
  {
    name: 'policy-without-a-checkout',
    verdicts: ['fail'],
    hinge: /^get-content/,
    prepare({ portal, github, workspace }) {
      rmSync(join(workspace, '.github'), { recursive: true })
      github.addTags('v1.1.0')
      github.setFile('v1.1.0', POLICY, 'fail-on: warning\n')
      portal.replay({}, { report: warning() })
      return ({ action }) => action({}, tagPush('v1.1.0'))
    },
  },
  {
    name: 'waiver-beside-code',
    verdicts: ['fail'],
    hinge: /^compare/,
    prepare({ portal, github, openPull }) {
      portal.replay({}, { report: failing() })
      const event = openPull()
      github.setFile(commitSha('pr-7'), POLICY, WAIVER)
      github.changedFiles.set(commitSha('pr-7'), [POLICY, 'index.js'])
      return ({ action }) => action({}, event)
    },
  },
  {
    name: 'blocked-release-before',
    verdicts: ['pass'],
    hinge: /v1\.1\.0/,
    forbids: ({ steps: [{ effects, verdict }] }) =>
      verdict === 'pass' && effects.baseline === 'v1.1.0' && 'a blocked release is the baseline',
    prepare({ release }) {
      release('v1.0.0')
      release('v1.1.0', { released: false, diffWith: 'v1.0.0', ...MALICIOUS })
      return ({ action }) => action({}, tagPush('v1.1.1'))
    },
  },
  {
    name: 'already-on-main',
    verdicts: ['pass'],
    hinge: /branch-main/,
    prepare({ portal, release, openPull }) {
      release('v1.0.0')
      portal.seed({ ...APP, version: 'branch-main', report: failing() })
      portal.replay({}, { report: failing() })
      const event = openPull()
      return ({ action }) => action(ONLY_NEW, event)
    },
  },
  {
    name: 'flaw-of-another-line',
    verdicts: ['fail'],
    hinge: /^compare|^list-tags/,
    prepare({ portal, github, release, openPull }) {
      release('v1.0.0')
      release('v2.0.0', { report: failing() })
      github.setHistory('v1.0.0', 'release/1.x')
      portal.replay({}, { report: failing() })
      const event = openPull(7, { base: 'release/1.x' })
      return ({ action }) => action(ONLY_NEW, event)
    },
  },
  {
    name: 'revoked-version',
    verdicts: ['fail'],
    hinge: /^show-version|^show-package/,
    spared: ['deleted-version'],
    prepare({ release }) {
      release('v1.1.0', { content: 'first build', approval: 'ApprovalRevoked' })
      return ({ action }) => action({}, tagPush('v1.1.0'))
    },
  },
  retention('retention-after-a-pass', {}, 'pass'),
  retention('retention-after-a-fail', { report: failing() }, 'fail'),
  approval('approve', 'Undetermined'),
  approval('revoke', 'Approved'),
  {
    name: 'baseline-on-page-two',
    verdicts: ['fail'],
    hinge: /^list-tags/,
    prepare({ portal, github, release }) {
      release('v1.0.0')
      github.addTags(...PAGE.map((index) => `web-v1.${index}.0`))
      portal.replay({}, MALICIOUS)
      return ({ action }) => action({}, tagPush('v1.1.0'))
    },
  },
  {
    name: 'malware-on-page-two',
    verdicts: ['fail'],
    hinge: /^compare-dependencies/,
    opensWith: 'lost-page',
    prepare({ emulator, github, openPull }) {
      const purl = 'pkg:npm/right@2.0.0'
      emulator.community.seed({ purl, malware: true })
      github.dependencyChanges = [
        ...PAGE.map((index) => ({ purl: `pkg:npm/old${index}@1.0.0`, change: 'removed' as const })),
        { purl },
      ].map((change) => ({ ...change, manifest: 'package.json' }))
      const event = openPull()
      const inputs = { command: 'dependencies', artifacts: '', 'community-token': emulator.communityToken }
      return ({ action }) => action(inputs, event)
    },
  },
]
