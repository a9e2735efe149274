import * as v from 'valibot'
import { count, flag, keyword, maybeText, text, texts } from './fields.js'
import { ASSESSMENTS, STATUSES } from './status.js'

export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'unknown'] as const
export type Severity = (typeof SEVERITIES)[number]

/** `policy` holds the packages that break `min-age` or `deny`, and `unknown` those that the catalogue has no verdict for. */
export const FINDING_TOPICS = [...ASSESSMENTS, 'policy', 'unknown'] as const
export type FindingTopic = (typeof FINDING_TOPICS)[number]

const FINDING_STATES = ['new', 'existing', 'fixed'] as const
export type FindingState = (typeof FINDING_STATES)[number]

/** A third-party package. `version` and `purl` are empty when the report has none. */
const Component = v.object({ name: text, version: text, purl: text })
export type Component = v.InferOutput<typeof Component>

const Advisory = v.object({
  /** A nickname such as Log4Shell, or empty. */
  name: text,
  score: v.nullable(count),
  exploited: flag,
  usedByMalware: flag,
  mandated: flag,
  fixable: flag,
})
export type Advisory = v.InferOutput<typeof Advisory>

/** A file inside the artifact. The artifact itself has the empty path. */
const ArtifactFile = v.object({ path: text, sha256: maybeText })
export type ArtifactFile = v.InferOutput<typeof ArtifactFile>

/** A place in the repository. `line` is null when only the file is known. */
const SourceLocation = v.object({ file: text, line: v.nullable(count) })
export type SourceLocation = v.InferOutput<typeof SourceLocation>

/** OpenVEX's reasons why an advisory does not affect a product. */
export const JUSTIFICATIONS = [
  'component_not_present',
  'vulnerable_code_not_present',
  'vulnerable_code_not_in_execute_path',
  'vulnerable_code_cannot_be_controlled_by_adversary',
  'inline_mitigations_already_exist',
] as const
export type Justification = (typeof JUSTIFICATIONS)[number]

const AppliedWaiver = v.object({
  reason: text,
  /** The last day on which it holds, as YYYY-MM-DD. */
  expires: text,
  expired: flag,
  owner: v.optional(text),
  ticket: v.optional(text),
  /** Only where every waiver that covers the finding gives one. */
  justification: v.optional(keyword(JUSTIFICATIONS)),
  /** The waiver's ids for this advisory, where GitHub knows them as other names of the finding's. */
  aliases: v.optional(texts),
})

/** One advisory in one package, or one rule in one file. Safe to publish; its text comes from the artifact. */
export const Finding = v.object({
  /** The advisory or the rule. */
  id: text,
  assessment: keyword(FINDING_TOPICS),
  /** What is wrong, in the report's words. */
  title: text,
  /** What to do about it. */
  advice: text,
  /** A page about the advisory. */
  url: maybeText,
  /** `pass` means that a rule matched but the service does not object. */
  status: keyword(STATUSES),
  severity: keyword(SEVERITIES),
  /** 0 is the most urgent. */
  priority: v.nullable(count),
  /** The report's estimate of the work to fix it. */
  effort: maybeText,
  rules: texts,
  /** The first of `files`; empty for the artifact itself, and where there are no files. */
  path: text,
  /** At most 100, those without a waiver first. The verdict and the waivers went by all of them. */
  files: v.array(ArtifactFile),
  /** How many `files` leaves out. */
  moreFiles: v.optional(count),
  /** Where a secret stands in the file at `path`. */
  lines: v.array(count),
  component: v.nullable(Component),
  /** The packages that declare `component` as their dependency. */
  via: v.array(Component),
  /** How many `via` leaves out after its first 100. */
  moreVia: v.optional(count),
  /** Set when `component` is only named in the metadata of `via`, and the artifact has no copy of it. */
  declaredOnly: v.optional(flag),
  /** Where `location` is the line of another dependency: that one, and each package from there down to `component`'s parent. */
  chain: v.optional(v.array(Component)),
  /** Set by `dependencies` where no runtime dependency reaches `component`. */
  development: v.optional(flag),
  /** Set by `monitor` on a finding from the Community catalogue, which the stored analysis lacks or rates lower. */
  lookedUp: v.optional(flag),
  advisory: v.nullable(Advisory),
  /** A hint from GitHub's database: a version of `component` without this advisory. A package's highest fixes all that have one. */
  fixedIn: v.optional(text),
  /** Unique within an artifact, and the same after a rebuild. */
  fingerprint: text,
  state: keyword(FINDING_STATES),
  /** The preview of the base branch, where that and not the baseline makes it `existing`. */
  inheritedFrom: v.optional(text),
  blocking: flag,
  /** Why a finding that reaches its `fail-on` level does not block. */
  liftedBy: v.nullable(keyword(['only-new', 'waiver', 'only-fixable', 'development'])),
  /** Why it blocks or does not, as a phrase in our own words, such as "lifted by only-new". */
  why: v.optional(text),
  waiver: v.nullable(AppliedWaiver),
  location: v.nullable(SourceLocation),
})
export type Finding = v.InferOutput<typeof Finding>

/** The files that waivers have to cover. One without a name stands for the artifact itself. */
export function filesToCover({ files, path }: Finding): ArtifactFile[] {
  return files.length > 0 ? files : [{ path, sha256: null }]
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
