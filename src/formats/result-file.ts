import * as v from 'valibot'
import { FormatError } from '../core/errors.js'
import { FINDING_STATES, FINDING_TOPICS, SEVERITIES } from '../core/model/finding.js'
import { CHECK_KINDS, COMMANDS, OUTCOMES, UPLOAD_KINDS, type Result } from '../core/model/result.js'
import { ASSESSMENTS, STATUSES, VERDICTS } from '../core/model/status.js'
import { decodeText } from './text.js'
import { parseWire } from './wire.js'

/** A result of `submit` has no findings, so it is far smaller. */
export const MAX_RESULT_BYTES = 16 << 20

/** Keywords are read in any letter case. */
function keyword<const Words extends readonly string[]>(words: Words): v.GenericSchema<string, Words[number]> {
  return v.pipe(v.string(), v.toLowerCase(), v.picklist(words))
}

const text = v.string()
const texts = v.array(text)
const count = v.number()
const flag = v.boolean()
const maybeText = v.nullable(text)
const status = keyword(STATUSES)
const sha256 = v.nullable(v.pipe(text, v.toLowerCase(), v.regex(/^[0-9a-f]{64}$/)))
const notes = v.array(v.object({ level: keyword(['notice', 'warning']), message: text }))
const problem = v.nullable(v.object({ message: text, remedy: text }))
const Component = v.object({ name: text, version: text, purl: text })

const Finding = v.object({
  id: text,
  assessment: keyword(FINDING_TOPICS),
  title: text,
  advice: text,
  url: maybeText,
  status,
  severity: keyword(SEVERITIES),
  priority: v.nullable(count),
  effort: maybeText,
  rules: texts,
  path: text,
  files: v.array(v.object({ path: text, sha256: maybeText })),
  lines: v.array(count),
  component: v.nullable(Component),
  via: v.array(Component),
  advisory: v.nullable(
    v.object({
      name: text,
      score: v.nullable(count),
      exploited: flag,
      usedByMalware: flag,
      mandated: flag,
      fixable: flag,
    }),
  ),
  fingerprint: text,
  state: keyword(FINDING_STATES),
  inheritedFrom: v.optional(text),
  blocking: flag,
  liftedBy: v.nullable(keyword(['only-new', 'waiver'])),
  waiver: v.nullable(v.object({ reason: text, expires: text, expired: flag })),
  location: v.nullable(v.object({ file: text, line: v.nullable(count) })),
})

const Artifact = v.object({
  file: text,
  sha256,
  size: v.nullable(count),
  project: text,
  package: text,
  version: text,
  baseline: maybeText,
  baselineReason: text,
  upload: v.nullable(keyword(UPLOAD_KINDS)),
  verdict: keyword(VERDICTS),
  scanStatus: v.nullable(status),
  reportUrl: maybeText,
  blocks: v.array(v.object({ topic: keyword([...FINDING_TOPICS, 'diff', 'repro', 'service']), reason: text })),
  assessments: v.array(
    v.object({
      name: keyword(ASSESSMENTS),
      status: v.nullable(status),
      label: text,
      count,
      otherRisks: v.array(v.object({ status, label: text, count })),
      outcome: keyword(OUTCOMES),
    }),
  ),
  checks: v.array(v.object({ kind: keyword(CHECK_KINDS), status, label: text, blocking: flag })),
  unexamined: v.nullable(
    v.object({ badChecksum: count, badFormat: count, badPassword: count, unsupported: count, paths: texts }),
  ),
  findings: v.array(Finding),
  findingsComplete: flag,
  changes: v.nullable(
    v.object({
      from: text,
      added: texts,
      changed: texts,
      removed: texts,
      behaviours: v.array(v.object({ description: text, paths: texts })),
      malicious: texts,
    }),
  ),
  dependencies: v.nullable(v.object({ checked: count, clean: count, unknown: count })),
  submission: v.nullable(
    v.object({
      previousSha256: sha256,
      previousTimestamp: maybeText,
      reproSha256: sha256,
      previousReproSha256: sha256,
      releaseDate: v.optional(v.pipe(text, v.regex(/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)$/))),
      keepReleases: v.optional(v.pipe(count, v.integer(), v.minValue(1))),
    }),
  ),
  reports: texts,
  attached: texts,
  notes,
  error: problem,
})

/** The source of schemas/result.schema.json. The annotation keeps it in step with `Result`. */
export const ResultFile: v.GenericSchema<unknown, Result> = v.object({
  schema: v.literal(1),
  id: text,
  step: v.optional(text),
  command: keyword(COMMANDS),
  verdict: keyword(VERDICTS),
  scanStatus: v.nullable(status),
  warnOnly: flag,
  run: v.object({ repository: maybeText, commit: maybeText, repositoryUrl: maybeText, url: maybeText }),
  artifacts: v.array(Artifact),
  notes,
  error: problem,
})

/** Null for the SARIF file that lies beside every result file. */
export function parseResultFile(bytes: Uint8Array): Result | null {
  const json = decodeText(bytes, 'It')
  let document: unknown
  try {
    document = JSON.parse(json)
  } catch {
    throw new FormatError('It is cut off, or is not JSON.')
  }
  if (v.is(v.object({ runs: v.array(v.unknown()), version: text }), document)) return null
  if (v.is(v.object({ schema: v.pipe(count, v.minValue(2)), verdict: text }), document)) {
    throw new FormatError(`It has format ${document.schema}, which is from a later release of artifact-gate.`)
  }
  return parseWire(ResultFile, document, 'the result file')
}
