import type { Assessment, Assessments } from '../analysis.js'
import { type Finding, type FindingTopic } from '../finding.js'
import { advisoryFinding, identityOf, ruleIdsOf } from '../findings/advisories.js'
import { newFinding } from '../findings/blank.js'
import { compareFindings } from '../findings/compare.js'
import { rateRule, type RatedRule } from '../findings/rules.js'
import { blocksAt, type FailOn } from '../gate/fail-on.js'
import { judge, type Judgement } from '../gate/judge.js'
import type { Policy } from '../gate/policy.js'
import type { ArtifactResult } from '../result.js'
import { ASSESSMENTS, reaches, worstStatus, type AssessmentName, type Status } from '../status.js'
import type { Dependency, Listing, PackageReport } from './listing.js'

export interface Checked {
  dependency: Dependency
  listing: Listing
  report: PackageReport | null
}

/** Only a package that blocks is worth the request for its report. */
export function wouldBlock({ dependency, listing }: Omit<Checked, 'report'>, failOn: FailOn): boolean {
  const findings = findingsOf({ dependency, listing, report: null })
  return findings.some(({ assessment, status }) => assessment !== 'unknown' && blocksAt(status, failOn[assessment]))
}

function findingsOf({ dependency: { component }, listing, report }: Checked): Finding[] {
  const files = report?.sha256 ? [{ path: '', sha256: report.sha256 }] : []
  const mark = (id: string, assessment: FindingTopic, status: Status, title: string): Finding =>
    newFinding({ id, assessment, status, title, component, files, ...(status === 'fail' && { severity: 'high' }) })
  const { malicious, quarantined, removed, repository, unknown } = listing
  const marks = [
    malicious && mark('malware-incident', 'malware', 'fail', 'This version was reported as malware.'),
    quarantined && mark('quarantined', 'malware', 'fail', 'The catalogue has put this package in quarantine.'),
    removed && {
      ...mark('removed', 'tampering', 'fail', 'This version was removed from its registry.'),
      advice: 'Find out why, and move to a version that is still published.',
    },
    repository && repository.status !== 'pass' && mark('repository', 'tampering', repository.status, repository.label),
    unknown !== null && mark('unknown-package', 'unknown', 'warning', unknown),
  ].filter((finding) => finding !== false && finding !== null)

  const rules = (report?.rules ?? []).map((rule) => rateRule(rule, listing.assessments))
  const advisories = [...(report?.advisories ?? [])].map(([id, described]) => {
    const broken = ruleIdsOf(described).flatMap((ruleId) =>
      ruleNamed(ruleId, rules, listing.assessments.vulnerabilities),
    )
    return advisoryFinding({ id, component, files, via: [] }, described, broken)
  })
  const explained = new Set(advisories.flatMap((finding) => finding.rules))
  const violations = rules
    .filter(({ id, status }) => !explained.has(id) && status !== 'pass')
    .map(({ id, assessment, status, description, severity, priority }) => ({
      ...mark(id, assessment, status, description || `The package breaks rule ${id}.`),
      ...{ severity, priority, rules: [id] },
    }))

  // Whatever an assessment holds against the package is a finding, even where no report spells it out.
  const detailed = [...advisories, ...violations]
  const summaries = ASSESSMENTS.flatMap((name) => {
    const { status = 'pass', label = '', rules: listed = [] } = listing.assessments[name] ?? {}
    const own = detailed.filter(({ assessment }) => assessment === name)
    const missing = [...new Map(listed).keys()].filter((id) => !own.some((finding) => finding.rules.includes(id)))
    if (status === 'pass' || (missing.length === 0 && own.some((finding) => reaches(finding.status, status)))) return []
    return [
      { ...mark(missing[0] ?? name, name, status, label || `The ${name} assessment is ${status}.`), rules: missing },
    ]
  })
  return [...marks, ...detailed, ...summaries]
}

/** A report may leave out a rule that the assessment lists. */
function ruleNamed(id: string, rules: RatedRule[], assessment: Assessment | undefined): RatedRule[] {
  const status = assessment?.rules.get(id)
  const described = rules.filter((rule) => rule.id === id)
  if (described.length > 0 || status === undefined) return described
  const blank = { category: '', description: '', priority: null, effort: null, fileIds: [], hasExclusions: false }
  return [{ ...blank, id, status, severity: 'unknown', assessment: 'vulnerabilities' }]
}

function summarise(name: AssessmentName, findings: Finding[]): Assessment {
  const risks = findings.filter(({ assessment, status }) => assessment === name && status !== 'pass')
  const status = worstStatus(risks.map((finding) => finding.status))
  const count = new Set(risks.map(({ component }) => component?.purl)).size
  const label = count === 0 ? 'Nothing found' : `affected package${count === 1 ? '' : 's'}`
  return { status, label, count, otherRisks: [], rules: new Map() }
}

type Judged = Judgement & Pick<ArtifactResult, 'scanStatus' | 'dependencies'>

/** The same gate as for a scan, over all the packages together. */
export function judgeDependencies(checked: readonly Checked[], name: string, policy: Policy, today: string): Judged {
  const byPackage = checked.map(findingsOf)
  const observations = byPackage
    .flat()
    .map((finding) => ({ finding, key: `${finding.id}\n${identityOf(finding.component, '')}`, marks: [] }))
  const findings = compareFindings(observations, null)
  const assessments: Assessments = Object.fromEntries(ASSESSMENTS.map((topic) => [topic, summarise(topic, findings)]))
  const scanStatus = worstStatus(Object.values(assessments).map(({ status }) => status))
  const unknown = checked.filter(({ listing }) => listing.unknown !== null).length
  const judgement = judge(
    {
      subject: { package: name, sha256: null },
      checks: { scanStatus, assessments, repro: null, checks: [] },
      assessed: checked.length > unknown || scanStatus !== 'pass',
      findings,
      findingsComplete: true,
      ruleStatuses: new Map(
        checked
          .flatMap(({ report }) => report?.rules ?? [])
          .flatMap(({ id, status }) => (status === 'fail' ? [] : [[id, 'warning']])),
      ),
      baselineLifts: false,
      diff: 'unwanted',
      wantsRepro: false,
    },
    policy,
    today,
  )
  const clean = byPackage.filter((own) => own.every(({ status }) => status === 'pass')).length
  const dependencies = { checked: checked.length, clean, unknown }
  return { ...judgement, scanStatus, dependencies }
}
