import type { Finding, FindingTopic } from './finding.js'
import type { AssessmentName, Status, Verdict } from './status.js'

export const COMMANDS = [
  'scan',
  'submit',
  'collect',
  'evaluate',
  'dependencies',
  'approve',
  'reject',
  'revoke',
  'cleanup',
] as const
export type Command = (typeof COMMANDS)[number]

/** Why there is no verdict, and the next step. `message` can have several lines. */
export interface Problem {
  message: string
  remedy: string
}

export interface Note {
  level: 'notice' | 'warning'
  message: string
}

/** One kind of risk within an assessment, such as 9 "critical severity vulnerabilities". */
export interface Risk {
  status: Status
  label: string
  count: number
}

/** `lifted`: it reached its level, but only-new or waivers cover all of it. `allowed`: it stays below its level. */
export const OUTCOMES = ['allowed', 'lifted', 'blocks'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** `label` and `count` describe the worst risk alone; the others are in `otherRisks`. */
export interface AssessmentResult {
  name: AssessmentName
  /** Null when the service did not assess it. */
  status: Status | null
  label: string
  count: number
  otherRisks: Risk[]
  outcome: Outcome
}

export const CHECK_KINDS = ['analysis', 'diff', 'repro', 'other'] as const
export type CheckKind = (typeof CHECK_KINDS)[number]

export interface CheckResult {
  kind: CheckKind
  status: Status
  /** For display only, such as L5:FAIL. */
  label: string
  blocking: boolean
}

/** One reason for the verdict `fail`. */
export interface Block {
  topic: FindingTopic | 'diff' | 'repro' | 'service'
  reason: string
}

/** Files that the service could not unpack, and so did not examine. */
export interface Unexamined {
  badChecksum: number
  badFormat: number
  badPassword: number
  unsupported: number
  /** Those that the report names. */
  paths: string[]
}

export interface Changes {
  /** The version that the service compared with, or empty when the diff does not name it. */
  from: string
  added: string[]
  changed: string[]
  removed: string[]
  /** Behaviours that a file did not have before. */
  behaviours: { description: string; paths: string[] }[]
  malicious: string[]
}

/** Counts of the `dependencies` command. Each unknown package is also a finding. */
export interface DependencyCounts {
  checked: number
  clean: number
  unknown: number
}

/** What `collect` needs in order to tell this upload's analysis from an earlier one. */
export interface Submission {
  /** The bytes that this upload replaced. */
  previousSha256: string | null
  /** When the analysis that this upload or rescan supersedes was made. */
  previousTimestamp: string | null
  reproSha256: string | null
  previousReproSha256: string | null
  /** The inputs of `submit` that `collect` acts on after its verdict. */
  releaseDate?: string | undefined
  keepReleases?: number | undefined
}

export const UPLOAD_KINDS = ['uploaded', 'replaced', 'reused', 'imported'] as const
export type UploadKind = (typeof UPLOAD_KINDS)[number]

export interface ArtifactResult {
  /** The file, relative to the workspace where it is inside it; for an import, its address. */
  file: string
  sha256: string | null
  size: number | null
  project: string
  package: string
  /** Empty where there is none: in `dependencies`, and for some saved reports. */
  version: string
  baseline: string | null
  /** A sentence on why this baseline, or none, was chosen. */
  baselineReason: string
  upload: UploadKind | null
  verdict: Verdict
  scanStatus: Status | null
  reportUrl: string | null
  blocks: Block[]
  /** All six, or none when there is no analysis. */
  assessments: AssessmentResult[]
  checks: CheckResult[]
  unexamined: Unexamined | null
  /** Most important first. */
  findings: Finding[]
  /** False when the report with the findings could not be had: `findings` then proves nothing. */
  findingsComplete: boolean
  changes: Changes | null
  dependencies: DependencyCounts | null
  submission: Submission | null
  /** Saved reports, relative to `report-dir`. */
  reports: string[]
  /** Names of the release assets. */
  attached: string[]
  notes: Note[]
  error: Problem | null
}

export interface RunInfo {
  /** owner/name */
  repository: string | null
  /** The commit that was judged: a pull request's head, not its merge commit. */
  commit: string | null
  /** The repository's web address, for links to source lines. */
  repositoryUrl: string | null
  /** The workflow run's web address. */
  url: string | null
}

/** The one value that every renderer works from, and the content of `result-file`. */
export interface Result {
  schema: 1
  /** Unique to each run of a command, so that `collect` can tell a repeated file. */
  id: string
  /** Tells the step that made it from the other steps. Its form is private. */
  step?: string | undefined
  command: Command
  verdict: Verdict
  scanStatus: Status | null
  warnOnly: boolean
  run: RunInfo
  artifacts: ArtifactResult[]
  /** About the run as a whole. For `skipped`, the first says why. */
  notes: Note[]
  /** A problem of the run as a whole; an artifact carries its own. */
  error: Problem | null
}

/** Whether a result lets the job go on. `warn-only` forgives a `fail`, never an `error`. */
export function letsJobPass({ verdict, warnOnly }: Pick<Result, 'verdict' | 'warnOnly'>): boolean {
  return verdict !== 'error' && (verdict !== 'fail' || warnOnly)
}
