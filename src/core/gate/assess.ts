import { baselineDiff, type Checks } from '../model/analysis.js'
import { compareFindings, withMalware } from '../findings/compare.js'
import { takeInventory, type Inventory, type Role } from '../findings/inventory.js'
import type { Diff, Report } from '../model/report.js'
import type { ArtifactResult } from '../model/result.js'
import { worstStatus } from '../model/status.js'
import { judge, type Case, type Judgement } from './judge.js'
import type { Policy } from './policy.js'

/** What is kept of a full report once it has been read. */
export type Digest = Omit<Report, 'rules' | 'files' | 'dependencies' | 'advisories' | 'secrets'> & Inventory

export function digestOf(report: Report, role: Role): Digest {
  const { artifact, engine, timestamp, status, assessments, unexamined, holdsPrivateKey } = report
  return {
    artifact,
    engine,
    timestamp,
    status,
    assessments,
    unexamined,
    holdsPrivateKey,
    ...takeInventory(report, role),
  }
}

/** The reports about one artifact. Any of them can be absent, but not all of `checks`, `report` and `diff`. */
export interface Reports {
  checks: Checks | null
  report: Digest | null
  baseline: Digest | null
  diff: Diff | null
}

export type Assessed = Judgement & Pick<ArtifactResult, 'scanStatus' | 'unexamined' | 'findingsComplete' | 'changes'>

type Terms = Pick<Case, 'subject' | 'baselineLifts' | 'diff' | 'wantsRepro' | 'findingsComplete'>

/** From reports to a verdict, the same for those from the Portal and for saved ones. */
export function assess(reports: Reports, terms: Terms, policy: Policy, today: string): Assessed {
  const { report, baseline, diff } = reports
  const checks = combinedChecks(reports)
  const root = checks.artifact.malicious ? [{ path: '', sha256: checks.artifact.sha256 }] : []
  // Without the list of today's findings, those of the baseline cannot be called fixed.
  const compared = compareFindings(report?.observations ?? [], terms.findingsComplete ? baseline : null)
  const facts: Case = {
    ...terms,
    checks,
    assessed: reports.checks !== null || report !== null,
    findings: withMalware(compared, [...root, ...(diff?.malicious ?? [])]),
    ruleStatuses: report?.ruleStatuses ?? new Map(),
  }
  return {
    ...judge(facts, policy, today),
    scanStatus: checks.scanStatus,
    unexamined: report?.unexamined ?? checks.unexamined,
    findingsComplete: terms.findingsComplete,
    changes: diff?.changes ?? null,
  }
}

/** The checks report, completed from the others where it is absent or says less. */
function combinedChecks({ checks, report, diff }: Reports): Checks {
  const own: Checks = checks ?? {
    timestamp: null,
    scanStatus: worstStatus([report?.status ?? 'pass', diff?.status ?? 'pass']),
    artifact: report?.artifact ?? { name: '', size: null, sha256: null, malicious: false },
    assessments: report?.assessments ?? {},
    repro: null,
    checks: report ? [{ kind: 'analysis', status: report.status, label: '', reference: '', ofRepro: false }] : [],
    unexamined: null,
  }
  if (diff === null || baselineDiff(own) || (checks !== null && diff.status === 'pass')) return own
  return {
    ...own,
    checks: [...own.checks, { kind: 'diff', status: diff.status, label: '', reference: '', ofRepro: false }],
  }
}
