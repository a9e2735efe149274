import { readFileSync } from 'node:fs'
import { inWorkflow, type Workflow } from '../../../__tests__/support/workflow.js'
import type { Finding } from '../../../src/core/model/finding.js'
import type { ArtifactResult } from '../../../src/core/model/result.js'
import { DARK_THEME, PUTTY, STRUTS } from './samples.js'

/** One advisory can be several findings. */
const idsOf = (findings: Finding[]) => [...new Set(findings.map(({ id }) => id))]
const advisoriesOf = ({ findings }: ArtifactResult) => findings.filter(({ advisory }) => advisory)
const objections = ({ assessments }: ArtifactResult) =>
  Object.fromEntries(assessments.filter(({ status }) => status !== 'pass').map(({ name, status }) => [name, status]))

type Saved = { report: string } | { diff: string }

async function scan({ action, portal, release }: Workflow, saved: Saved) {
  release('v1.0.0')
  portal.replay({}, saved)
  return (await action()).artifact
}

async function evaluate({ cli }: Workflow, saved: Saved): Promise<ArtifactResult> {
  const { stdout } = await cli(['evaluate', '--from', ...Object.values(saved), '--json'])
  return JSON.parse(stdout).artifacts[0]
}

describe.each([
  ["the action's scan", scan],
  ["the CLI's evaluate", evaluate],
])('%s', (_, judge) => {
  test(
    'fails struts2 on vulnerabilities alone',
    inWorkflow(async (workflow) => {
      const artifact = await judge(workflow, { report: STRUTS })
      expect(artifact).toMatchObject({ verdict: 'fail', blocks: [{ topic: 'vulnerabilities' }] })

      const advisories = advisoriesOf(artifact)
      const count = (wanted: (finding: Finding) => boolean) => idsOf(advisories.filter(wanted)).length
      const active = idsOf(advisories)
      expect(active).toHaveLength(46)
      const severities = ['critical', 'high', 'medium', 'low']
      expect(severities.map((level) => count(({ severity }) => severity === level))).toEqual([9, 16, 20, 1])
      expect(count(({ blocking }) => blocking)).toBe(15)
      // A package can be a file of its own, and a dependency of other files as well.
      const direct = count(({ files, via }) => files.length > via.length)
      expect(active.length - direct).toBe(6)

      const described = Object.keys(JSON.parse(readFileSync(STRUTS, 'utf8')).report.metadata.vulnerabilities)
      const triaged = described.filter((id) => !active.includes(id))
      expect(triaged).toHaveLength(19)

      const rulesOf = (blocks: boolean) =>
        new Set(artifact.findings.filter(({ blocking }) => blocking === blocks).flatMap(({ rules }) => rules))
      const failingRules = [...rulesOf(true)].filter((rule) => !rulesOf(false).has(rule))
      expect(failingRules.sort()).toEqual(['SQ31101', 'SQ31102', 'SQ31103', 'SQ31104'])

      expect(advisories.filter(({ id }) => id === 'CVE-2021-44228')).toMatchObject([
        { path: 'WEB-INF/lib/log4j-core-2.12.1.jar', advisory: { score: 10 }, blocking: true },
      ])
    }),
  )

  test(
    'passes putty, with one advisory on the artifact itself',
    inWorkflow(async (workflow) => {
      const artifact = await judge(workflow, { report: PUTTY })
      expect(artifact.verdict).toBe('pass')
      expect(objections(artifact)).toEqual({ hardening: 'warning', vulnerabilities: 'warning' })
      expect(advisoriesOf(artifact)).toMatchObject([{ id: 'CVE-2024-31497', advisory: { score: 5.9 }, path: '' }])
    }),
  )

  test(
    "fails dark-theme on six malicious files, although its diff's summary says pass",
    inWorkflow(async (workflow) => {
      const { verdict, changes, findings } = await judge(workflow, { diff: DARK_THEME })
      expect(verdict).toBe('fail')
      const { added, changed, removed, malicious } = changes
      expect([added, changed, removed, malicious].map(({ length }) => length)).toEqual([7, 5, 5, 6])
      expect(added).toEqual(expect.arrayContaining(malicious))
      const malware = findings.filter(({ assessment, blocking }) => assessment === 'malware' && blocking)
      expect(new Set(malware.map(({ path }) => path))).toEqual(new Set(malicious))
    }),
  )
})
