import type { Assessments } from '../model/analysis.js'
import type { Rule } from '../model/report.js'
import { ASSESSMENTS, type AssessmentName, type Status } from '../model/status.js'

export interface RatedRule extends Rule {
  assessment: AssessmentName
}

const ASSESSMENT_OF_CATEGORY = new Map<string, AssessmentName>([
  ...ASSESSMENTS.map((name) => [name, name] as const),
  ['threats', 'malware'],
  ['containers', 'hardening'],
])

/**
 * Gives a rule its assessment: the one that lists it, else that of its category. The hunting, integrity and signature
 * rules, and any of a category that we do not know, count as tampering.
 */
export function rateRule(rule: Rule, assessments: Assessments): RatedRule {
  const byCategory = ASSESSMENT_OF_CATEGORY.get(rule.category.toLowerCase()) ?? 'tampering'
  const listing = ASSESSMENTS.find((name) => assessments[name]?.rules.has(rule.id))
  const listed: Status = (listing && assessments[listing]?.rules.get(rule.id)) ?? 'pass'
  // A rule that does not fail the build has the status `pass` even where its assessment warns of it.
  const status = rule.status === 'pass' && listed !== 'pass' ? 'warning' : rule.status
  return { ...rule, status, assessment: byCategory === 'malware' ? byCategory : (listing ?? byCategory) }
}
