import type { Finding } from '../model/finding.js'
import { advisoryFinding, ruleIdsOf } from '../findings/advisories.js'
import { newFinding } from '../findings/blank.js'
import { rateRule, type RatedRule } from '../findings/rules.js'
import type { FailOn } from '../gate/fail-on.js'
import { ASSESSMENTS, reaches } from '../model/status.js'
import { whyUnknown, type Listing, type PackageReport } from './listing.js'
import type { Dependency } from './selection.js'

export interface Checked {
  dependency: Dependency
  listing: Listing
  /** Null when it was not fetched, or the catalogue has none. */
  report: PackageReport | null
}

type Draft = Parameters<typeof newFinding>[0]

/** All that the catalogue holds against one package. The package's own file stands for the artifact. */
export function findingsOf(checked: Checked, failOn: FailOn): Finding[] {
  const { dependency, listing, report } = checked
  const rules = rulesOf(checked)
  const advisories = advisoriesOf(checked, rules)
  const detailed = [...advisories, ...violationsOf(rules, advisories)]
  const files = report?.sha256 ? [{ path: '', sha256: report.sha256 }] : []
  return [...marksOf(listing, failOn), ...detailed, ...summariesOf(checked, detailed)].map((draft) =>
    newFinding({
      ...(draft.status === 'fail' && { severity: 'high' }),
      ...draft,
      component: dependency.component,
      files,
    }),
  )
}

export function rulesOf({ listing, report }: Checked): RatedRule[] {
  return (report?.rules ?? []).map((rule) => rateRule(rule, listing.assessments))
}

/** What the listing says besides its six assessments. */
function marksOf(listing: Listing, failOn: FailOn): Draft[] {
  const { incidents, allMalicious, quarantined, repository } = listing
  const marks = incidents.map(incidentMark)
  if (allMalicious && !incidents.includes('malware')) {
    marks.push(malwareMark('malware-incident', 'Every known version of this package is malware.'))
  }
  if (quarantined) marks.push(malwareMark('quarantined', 'The catalogue has put this package in quarantine.'))
  if (repository && repository.status !== 'pass') {
    const title = repository.label || `The repository assessment is ${repository.status}.`
    const advice = "Review the package's registry entry and source repository."
    marks.push({ id: 'repository', assessment: 'tampering', status: repository.status, title, advice })
  }
  const unknown = whyUnknown(listing, failOn)
  if (unknown !== null) marks.push({ id: 'unknown-package', assessment: 'unknown', status: 'warning', title: unknown })
  return marks
}

function malwareMark(id: string, title: string): Draft {
  return { id, assessment: 'malware', status: 'fail', title }
}

function incidentMark(kind: string): Draft {
  if (kind === 'malware') return malwareMark('malware-incident', 'This version was reported as malware.')
  const [id, title] =
    kind === 'removal'
      ? ['removed', 'This version was removed from its registry.']
      : ['incident', `The catalogue records an incident for this version${kind && `: ${kind}`}.`]
  return { id, assessment: 'tampering', status: 'fail', title, advice: 'Find out why, and move to another version.' }
}

function advisoriesOf({ listing, report }: Checked, rules: RatedRule[]): Finding[] {
  /** The assessment's word stands in for a rule that the report leaves out. */
  const rulesNamed = (id: string): RatedRule[] => {
    const described = rules.filter((rule) => rule.id === id)
    const status = listing.assessments.vulnerabilities?.rules.get(id)
    if (described.length > 0 || status === undefined) return described
    const blank = { category: '', description: '', priority: null, effort: null, fileIds: [], hasExclusions: false }
    return [{ ...blank, id, status, severity: 'unknown', assessment: 'vulnerabilities' }]
  }
  return [...(report?.advisories ?? [])].map(([id, described]) =>
    advisoryFinding({ id, component: null, files: [], via: [] }, described, ruleIdsOf(described).flatMap(rulesNamed)),
  )
}

/** The broken rules that no advisory accounts for. */
function violationsOf(rules: RatedRule[], advisories: Finding[]): Draft[] {
  const explained = new Set(advisories.flatMap((finding) => finding.rules))
  return rules
    .filter(({ id, status }) => status !== 'pass' && !explained.has(id))
    .map(({ id, assessment, status, description, severity, priority }) => {
      const title = description || `The package breaks rule ${id}.`
      return { id, assessment, status, title, severity, priority, rules: [id] }
    })
}

/**
 * An assessment that the report does not spell out is a finding itself. It lists only its worst risk, and others may
 * stand behind that, so the finding names no rule: a waiver for one rule or advisory does not lift it.
 */
function summariesOf({ listing, report }: Checked, detailed: Draft[]): Draft[] {
  const described = new Set(report?.rules.map(({ id }) => id))
  return ASSESSMENTS.flatMap((name): Draft[] => {
    const assessment = listing.assessments[name]
    if (assessment === undefined || assessment.status === 'pass') return []
    const { status, label, rules } = assessment
    const isSpelledOut =
      [...rules.keys()].every((id) => described.has(id)) &&
      detailed.some((finding) => finding.assessment === name && reaches(finding.status, status))
    const title = label || `The ${name} assessment is ${status}.`
    return isSpelledOut ? [] : [{ id: `${name}-assessment`, assessment: name, status, title }]
  })
}
