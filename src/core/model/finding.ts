import { ASSESSMENTS, STATUSES, type AssessmentName, type Status } from './status.js'

export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'unknown'] as const
export type Severity = (typeof SEVERITIES)[number]

/** `unknown` holds the packages that the Community catalogue has no verdict for. */
export const FINDING_TOPICS = [...ASSESSMENTS, 'unknown'] as const
export type FindingTopic = AssessmentName | 'unknown'

export const FINDING_STATES = ['new', 'existing', 'fixed'] as const
export type FindingState = (typeof FINDING_STATES)[number]

/** A third-party package. `version` and `purl` are empty when the report has none. */
export interface Component {
  name: string
  version: string
  purl: string
}

export interface Advisory {
  /** A nickname such as Log4Shell, or empty. */
  name: string
  score: number | null
  exploited: boolean
  usedByMalware: boolean
  mandated: boolean
  fixable: boolean
}

/** A file inside the artifact. The artifact itself has the empty path. */
export interface ArtifactFile {
  path: string
  sha256: string | null
}

/** A place in the repository. `line` is null when only the file is known. */
export interface SourceLocation {
  file: string
  line: number | null
}

export interface AppliedWaiver {
  reason: string
  /** The last day on which it holds, as YYYY-MM-DD. */
  expires: string
  expired: boolean
}

/** One advisory in one package, or one rule in one file. Safe to publish; its text comes from the artifact. */
export interface Finding {
  /** The advisory or the rule. */
  id: string
  assessment: FindingTopic
  /** What is wrong, in the report's words. */
  title: string
  /** What to do about it. */
  advice: string
  /** A page about the advisory. */
  url: string | null
  /** `pass` means that a rule matched but the service does not object. */
  status: Status
  severity: Severity
  /** 0 is the most urgent. */
  priority: number | null
  /** The report's estimate of the work to fix it. */
  effort: string | null
  rules: string[]
  /** The first of `files`; empty for the artifact itself, and where there are no files. */
  path: string
  files: ArtifactFile[]
  /** Where a secret stands in the file at `path`. */
  lines: number[]
  component: Component | null
  /** The packages that declare `component` as their dependency. */
  via: Component[]
  advisory: Advisory | null
  /** Unique within an artifact, and the same after a rebuild. */
  fingerprint: string
  state: FindingState
  /** The preview of the base branch, where that and not the baseline makes it `existing`. */
  inheritedFrom?: string | undefined
  blocking: boolean
  /** Why a finding that reaches its `fail-on` level does not block. */
  liftedBy: 'only-new' | 'waiver' | null
  waiver: AppliedWaiver | null
  location: SourceLocation | null
}

/** Sorts the most important finding first. Every surface that must leave some out cuts from the end. */
export function byImportance(a: Finding, b: Finding): number {
  return (
    Number(b.blocking) - Number(a.blocking) ||
    Number(a.state === 'fixed') - Number(b.state === 'fixed') ||
    Number(a.status === 'pass') - Number(b.status === 'pass') ||
    Number(b.assessment === 'malware') - Number(a.assessment === 'malware') ||
    FINDING_STATES.indexOf(a.state) - FINDING_STATES.indexOf(b.state) ||
    STATUSES.indexOf(b.status) - STATUSES.indexOf(a.status) ||
    FINDING_TOPICS.indexOf(a.assessment) - FINDING_TOPICS.indexOf(b.assessment) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    (b.advisory?.score ?? 0) - (a.advisory?.score ?? 0) ||
    (a.priority ?? 5) - (b.priority ?? 5) ||
    compareText(a.id, b.id) ||
    compareText(a.path, b.path) ||
    compareText(a.fingerprint, b.fingerprint)
  )
}

/** Orders by code unit, so that the result is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}
