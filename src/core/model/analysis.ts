import type { CheckKind, Risk, Unexamined } from './result.js'
import type { AssessmentName, Status } from './status.js'

export interface Assessment extends Risk {
  otherRisks: Risk[]
  /** The rules that it lists, with the status of the risk that lists them. */
  rules: Map<string, Status>
}

export type Assessments = Partial<Record<AssessmentName, Assessment>>

export interface Check {
  kind: CheckKind
  status: Status
  label: string
  /** What a diff compared with: a version's name or its id. */
  reference: string
  /** It belongs to the scan of the second build. */
  ofRepro: boolean
}

/** The service's judgement of one version: all that the gate needs, short of the findings. */
export interface Checks {
  timestamp: number | null
  scanStatus: Status
  artifact: { name: string; size: number | null; sha256: string | null; malicious: boolean }
  assessments: Assessments
  repro: { sha256: string | null; assessments: Assessments } | null
  checks: Check[]
  unexamined: Unexamined | null
}

/** Where the analysis of one build stands. `done` says nothing of pass or fail. */
export interface Progress {
  state: 'running' | 'done' | 'failed'
  /** The service's own word for it. */
  label: string
  timestamp: number | null
  sha256: string | null
  /** Known while a finished analysis exists, which can be an earlier one. */
  quality: string | null
  reportUrl: string | null
}

export type Approval = 'pending' | 'approved' | 'rejected' | 'revoked'

export const APPROVAL_MOVES = ['approve', 'reject', 'revoke'] as const
export type ApprovalMove = (typeof APPROVAL_MOVES)[number]

export type Build = 'version' | 'repro'

export function baselineDiff(checks: Checks): Check | undefined {
  return checks.checks.find((check) => check.kind === 'diff' && !check.ofRepro)
}

/** Whether any assessment lists a risk. If none does, the full report has nothing for the gate or the reader. */
export function listsRisks(assessments: Assessments): boolean {
  return Object.values(assessments).some(({ status, rules }) => status !== 'pass' || rules.size > 0)
}
