import * as v from 'valibot'
import { Diagnosis } from './diagnosis.js'
import { count, flag, keyword, maybeText, text, texts } from './fields.js'
import { Finding, FINDING_TOPICS } from './finding.js'
import { Monitoring } from './monitoring.js'
import { PolicyRecord } from './policy-record.js'
import { ASSESSMENTS, STATUSES, VERDICTS } from './status.js'

const status = keyword(STATUSES)
const sha256 = v.nullable(v.pipe(text, v.toLowerCase(), v.regex(/^[0-9a-f]{64}$/)))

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
  'doctor',
  'adopt',
  'explain',
  'verify',
  'monitor',
] as const
export type Command = (typeof COMMANDS)[number]

/** Why there is no verdict, and the next step. `message` can have several lines. */
const Problem = v.object({
  message: text,
  remedy: text,
  /** Set when the cause is that the Portal is down. */
  outage: v.optional(flag),
})
export type Problem = v.InferOutput<typeof Problem>

const Note = v.object({ level: keyword(['notice', 'warning']), message: text })
export type Note = v.InferOutput<typeof Note>

/** One kind of risk within an assessment, such as 9 "critical severity vulnerabilities". */
const Risk = v.object({ status, label: text, count })
export type Risk = v.InferOutput<typeof Risk>

/** `lifted`: it reached its level, but only-new or waivers cover all of it. `allowed`: it stays below its level. */
const OUTCOMES = ['allowed', 'lifted', 'blocks'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** `label` and `count` describe the worst risk alone; the others are in `otherRisks`. */
const AssessmentResult = v.object({
  name: keyword(ASSESSMENTS),
  /** Null when the service did not assess it. */
  status: v.nullable(status),
  label: text,
  count,
  otherRisks: v.array(Risk),
  outcome: keyword(OUTCOMES),
})
export type AssessmentResult = v.InferOutput<typeof AssessmentResult>

const CHECK_KINDS = ['analysis', 'diff', 'repro', 'other'] as const
export type CheckKind = (typeof CHECK_KINDS)[number]

const CheckResult = v.object({
  kind: keyword(CHECK_KINDS),
  status,
  /** For display only, such as L5:FAIL. */
  label: text,
  blocking: flag,
})
export type CheckResult = v.InferOutput<typeof CheckResult>

/** One reason for the verdict `fail`. */
const Block = v.object({
  topic: keyword([...FINDING_TOPICS, 'diff', 'repro', 'service', 'release']),
  reason: text,
  /** As in a finding. */
  lookedUp: v.optional(flag),
})
export type Block = v.InferOutput<typeof Block>

/** Files that the service could not unpack, and so did not examine. */
const Unexamined = v.object({
  badChecksum: count,
  badFormat: count,
  badPassword: count,
  unsupported: count,
  /** Those that the report names. */
  paths: texts,
})
export type Unexamined = v.InferOutput<typeof Unexamined>

const Changes = v.object({
  /** The version that the service compared with, or empty when the diff does not name it. */
  from: text,
  added: texts,
  changed: texts,
  removed: texts,
  /** Behaviours that a file did not have before. */
  behaviours: v.array(v.object({ description: text, paths: texts })),
  malicious: texts,
})
export type Changes = v.InferOutput<typeof Changes>

/** Counts of the `dependencies` command. Each unknown package is also a finding. */
const DependencyCounts = v.object({
  /** All that the gate took up, with the unknown ones. */
  checked: count,
  clean: count,
  unknown: count,
  /** Those of the unknown ones whose ecosystem the catalogue does not have. */
  notCovered: v.optional(count),
  /** Files with dependencies that the gate could not check. A warning names each. */
  filesNotChecked: v.optional(count),
})
export type DependencyCounts = v.InferOutput<typeof DependencyCounts>

/** What `collect` needs in order to tell this upload's analysis from an earlier one. */
const Submission = v.object({
  /** The bytes that this upload replaced. */
  previousSha256: sha256,
  /** When the analysis that this upload or rescan supersedes was made. */
  previousTimestamp: maybeText,
  reproSha256: sha256,
  previousReproSha256: sha256,
  /** The inputs of `submit` that `collect` acts on after its verdict. */
  releaseDate: v.optional(v.pipe(text, v.regex(/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)$/))),
  keepReleases: v.optional(v.pipe(count, v.integer(), v.minValue(1))),
})
export type Submission = v.InferOutput<typeof Submission>

const ArtifactResult = v.object({
  /** The file, relative to the workspace where it is inside it; for an import, its address. */
  file: text,
  sha256,
  size: v.nullable(count),
  project: text,
  package: text,
  /** Empty where there is none: in `dependencies`, and for some saved reports. */
  version: text,
  baseline: maybeText,
  /** A sentence on why this baseline, or none, was chosen. */
  baselineReason: text,
  upload: v.nullable(keyword(['uploaded', 'replaced', 'reused', 'imported'])),
  verdict: keyword(VERDICTS),
  scanStatus: v.nullable(status),
  reportUrl: maybeText,
  /** When the service made the analysis that was judged, and with which engine. Null where no report says. */
  analysis: v.optional(v.object({ time: maybeText, engine: maybeText })),
  blocks: v.array(Block),
  /** All six, or none when there is no analysis. */
  assessments: v.array(AssessmentResult),
  checks: v.array(CheckResult),
  unexamined: v.nullable(Unexamined),
  /** Most important first. */
  findings: v.array(Finding),
  /** False when the report with the findings could not be had: `findings` then proves nothing. */
  findingsComplete: flag,
  changes: v.nullable(Changes),
  dependencies: v.nullable(DependencyCounts),
  submission: v.nullable(Submission),
  /** Saved reports, relative to `report-dir`. */
  reports: texts,
  /** Names of the release assets. */
  attached: texts,
  notes: v.array(Note),
  error: v.nullable(Problem),
})
export type ArtifactResult = v.InferOutput<typeof ArtifactResult>

const RunInfo = v.object({
  /** owner/name */
  repository: maybeText,
  /** The commit that was judged: a pull request's head, not its merge commit. */
  commit: maybeText,
  /** The repository's web address, for links to source lines. */
  repositoryUrl: maybeText,
  /** The workflow run's web address. */
  url: maybeText,
})
export type RunInfo = v.InferOutput<typeof RunInfo>

/** The one value that every renderer works from, and the content of `result-file`. */
export const Result = v.object({
  schema: v.literal(1),
  /** Unique to each run of a command, so that `collect` can tell a repeated file. */
  id: text,
  /** Tells the step that made it from the other steps. Its form is private. */
  step: v.optional(text),
  /** The version of artifact-gate that made it. */
  toolVersion: v.optional(text),
  command: keyword(COMMANDS),
  verdict: keyword(VERDICTS),
  /** Set where `if-no-files-found` or `on-outage` made the verdict `skipped`. */
  skippedFor: v.optional(keyword(['no-files', 'outage'])),
  scanStatus: v.nullable(status),
  warnOnly: flag,
  run: RunInfo,
  policy: v.optional(PolicyRecord),
  artifacts: v.array(ArtifactResult),
  doctor: v.optional(Diagnosis),
  monitor: v.optional(Monitoring),
  /** About the run as a whole. For `skipped`, the first says why. */
  notes: v.array(Note),
  /** A problem of the run as a whole; an artifact carries its own. */
  error: v.nullable(Problem),
})
export type Result = v.InferOutput<typeof Result>

/** Whether a result lets the job go on. `warn-only` forgives a `fail`, never an `error`. */
export function letsJobPass({ verdict, warnOnly }: Pick<Result, 'verdict' | 'warnOnly'>): boolean {
  return verdict !== 'error' && (verdict !== 'fail' || warnOnly)
}
