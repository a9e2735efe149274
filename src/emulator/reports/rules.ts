import type { AdvisorySpec, RuleSpec } from './spec.js'
import { CATEGORIES, type Assessments, type Category, type Evaluation, type Severity, type Status } from './types.js'

export type Rule = Required<Omit<RuleSpec, 'paths'>>

const ASSESSMENT_OF: Record<string, Category> = {
  threats: 'malware',
  hunting: 'tampering',
  'diff-hunting': 'tampering',
  integrity: 'tampering',
  signatures: 'tampering',
  containers: 'hardening',
}

export function ruleFrom(spec: RuleSpec): Rule {
  const { id, category, status = 'fail' } = spec
  const assessment = spec.assessment ?? CATEGORIES.find((name) => name === category) ?? ASSESSMENT_OF[category]
  return {
    id,
    category,
    status,
    assessment: assessment ?? 'tampering',
    description: spec.description ?? `A file breaks the ${category} rule ${id}.`,
    label: spec.label ?? `${category} problems`,
    severity: spec.severity ?? (status === 'fail' ? 'high' : 'medium'),
    priority: spec.priority ?? (status === 'fail' ? 0 : 2),
  }
}

export const scoreOf = (advisory: AdvisorySpec): number => advisory.score ?? 9.8

export function bandOf(advisory: AdvisorySpec): 'critical' | Severity {
  const score = scoreOf(advisory)
  return score >= 9 ? 'critical' : score >= 7 ? 'high' : score >= 4 ? 'medium' : 'low'
}

function advisoryRule(id: string, kind: string, status: Status, priority: number, severity: Severity): Rule {
  const description = `The artifact holds software with ${kind} vulnerabilities.`
  const label = `${kind} vulnerabilities`
  return ruleFrom({ id, category: 'vulnerabilities', status, priority, severity, label, description })
}

const MANDATED = advisoryRule('SQ31101', 'must-patch', 'fail', 0, 'high')
const EXPLOITED = advisoryRule('SQ31102', 'severe, exploited', 'fail', 0, 'high')
const USED_BY_MALWARE = advisoryRule('SQ31103', 'malware-abused', 'fail', 0, 'high')
const BY_BAND = {
  critical: advisoryRule('SQ31104', 'critical', 'fail', 0, 'high'),
  high: advisoryRule('SQ31105', 'high-severity', 'warning', 1, 'high'),
  medium: advisoryRule('SQ31106', 'medium-severity', 'warning', 2, 'medium'),
  low: advisoryRule('SQ31107', 'low-severity', 'warning', 3, 'low'),
}

export function rulesOfAdvisory(advisory: AdvisorySpec): Rule[] {
  const flags = advisory.flags ?? []
  const rules = [BY_BAND[bandOf(advisory)]]
  if (flags.includes('MALWARE')) rules.unshift(USED_BY_MALWARE)
  if (flags.includes('EXISTS') && scoreOf(advisory) >= 7) rules.unshift(EXPLOITED)
  if (flags.includes('MANDATE')) rules.unshift(MANDATED)
  return rules
}

export function secretRule(id = 'SQ34201', status: Status = 'fail'): Rule {
  const description = 'A credential is stored in a file in plain text.'
  return ruleFrom({ id, category: 'secrets', status, label: 'credentials in plain text', description })
}

export function malwareRule(suspicious = false): Rule {
  const [id, status, word] = suspicious
    ? (['SQ30108', 'warning', 'suspicious'] as const)
    : (['SQ30103', 'fail', 'malicious'] as const)
  const description = `A file is classified as ${word}.`
  return ruleFrom({ id, category: 'threats', status, label: `${word} files`, description })
}

const ORDER: Status[] = ['fail', 'warning', 'pass']

export function worstStatus(statuses: Status[]): Status {
  return ORDER.find((status) => statuses.includes(status)) ?? 'pass'
}

export function byRisk(a: Pick<Evaluation, 'status' | 'priority'>, b: Pick<Evaluation, 'status' | 'priority'>): number {
  return ORDER.indexOf(a.status) - ORDER.indexOf(b.status) || (a.priority ?? 5) - (b.priority ?? 5)
}

/** As in real reports, an assessment describes only its worst risk and lists the others as evaluations. */
export function assess(matches: { rule: Rule; count: number }[]): Assessments {
  const entries = CATEGORIES.map((category) => {
    const [worst, ...evaluations] = matches
      .filter(({ rule }) => rule.assessment === category && rule.status !== 'pass')
      .sort((a, b) => byRisk(a.rule, b.rule) || a.rule.id.localeCompare(b.rule.id))
      .map(({ rule: { label, priority, status, id }, count }) => ({ count, label, priority, status, violations: [id] }))
    const clean: Evaluation = { count: 0, label: 'Nothing found', priority: null, status: 'pass', violations: [] }
    return [category, { ...(worst ?? clean), evaluations, final: false }] as [Category, Assessments[Category]]
  })
  const [riskiest] = entries.map(([, assessment]) => assessment).sort(byRisk)
  if (riskiest) riskiest.final = true
  return Object.fromEntries(entries) as Assessments
}
