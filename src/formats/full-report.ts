import * as v from 'valibot'
import { momentOrNull } from '../core/dates.js'
import { FormatError } from '../core/errors.js'
import { usableScore } from '../core/gate/severity.js'
import { remember } from '../core/maps.js'
import { SEVERITIES, type Component } from '../core/model/finding.js'
import { parsePurl } from '../core/model/purl.js'
import type { Report, ReportAdvisory, ReportFile, Rule, SecretEvidence, Software } from '../core/model/report.js'
import { worstStatus } from '../core/model/status.js'
import { visitJson, type Bytes } from './json-stream.js'
import * as wire from './wire.js'
import { Count, listOf, Name, Names, OptionalName, parseWire, Prose, Text, Texts } from './wire.js'

const WHAT = 'the full report'

/** Far above the largest report known, which lists under a thousand files. */
export const MAX_REPORT_ENTRIES = 1_000_000

const References = v.nullish(v.object({ component: Texts }), {})

const Identity = v.object({
  product: OptionalName,
  version: OptionalName,
  purl: OptionalName,
  dependencies: Texts,
  classification: wire.Classification,
  vulnerabilities: v.nullish(v.object({ active: Names, triaged: Names }), {}),
})

const WireDependency = v.object({ ...Identity.entries, scenario: v.optional(v.unknown()) })

const WireComponent = v.object({
  ...wire.WireFile.entries,
  identity: v.nullish(Identity, {}),
  quality: v.nullish(v.object({ status: Text }), {}),
})

export const WireViolation = v.object({
  rule_id: Name,
  category: Text,
  status: Text,
  severity: Text,
  effort: Prose,
  priority: v.nullish(v.number(), null),
  description: Prose,
  references: References,
  statistics: v.nullish(v.object({ exclusions: Count }), {}),
})

/** The Portal writes the score as text and the version as a number; the Community API does the reverse. */
const Figure = v.pipe(
  v.nullish(v.union([v.string(), v.number()]), ''),
  v.transform((figure) => (Number.isFinite(parseFloat(`${figure}`)) ? parseFloat(`${figure}`) : null)),
)

export const WireVulnerability = v.object({
  name: Prose,
  summary: Prose,
  cvss: v.nullish(v.object({ baseScore: Figure, version: Figure }), {}),
  exploit: Texts,
  violations: v.optional(v.nullable(v.array(v.string()), [])),
})

const WireSecret = v.object({
  service: Text,
  evidence: listOf(
    v.object({ rule_id: Text, references: References, line_number: v.nullish(v.number()), secret: Text }),
  ),
})

const Problems = v.nullish(v.object({ path: v.nullish(v.record(Name, v.unknown()), {}) }), {})

const Info = v.object({
  file: WireComponent,
  statistics: wire.WireStatistics,
  unpacking: v.nullish(v.object({ errors: Problems }), {}),
})

const ENVELOPE_PATHS = ['$.timestamp', '$.version', '$.catalogue', '$.report.info']
const SECTIONS = ['components', 'dependencies', 'violations', 'vulnerabilities', 'secrets']

export const FULL_REPORT_PATHS = [
  ...ENVELOPE_PATHS,
  '$.report.metadata.assessments',
  '$.report.metadata.cryptography.materials.*.type',
  ...SECTIONS.map((section) => `$.report.metadata.${section}.*`),
]

const NONE: readonly string[] = []

/** Builds a `Report` from the pieces of an `rl-json` as they stream by. Key material is never among them. */
export class FullReportBuilder {
  private readonly head = new Map<string, unknown>()
  private readonly rules = new Map<string, Rule>()
  private readonly files = new Map<string, ReportFile>()
  private readonly dependencies = new Map<string, Software>()
  private readonly advisories = new Map<string, ReportAdvisory>()
  private readonly secrets: SecretEvidence[] = []
  private readonly ids = new Map<string, string>()
  private holdsPrivateKey = false
  private entries = 0

  get isRecognised(): boolean {
    return this.head.has('assessments') || this.entries > 0
  }

  add(path: string[], value: unknown): void {
    const [, , section, key = ''] = path
    if (path.length < 4) return void this.head.set(path.at(-1) ?? '', value)
    if (++this.entries > MAX_REPORT_ENTRIES) throw new FormatError(`The report has over ${MAX_REPORT_ENTRIES} entries.`)
    const what = `the ${section} of ${WHAT}`
    if (section === 'components') this.files.set(key, this.sharingIds(toFile(parseWire(WireComponent, value, what))))
    else if (section === 'dependencies')
      this.dependencies.set(key, toDependency(parseWire(WireDependency, value, what)))
    else if (section === 'violations') this.addRule(toRule(parseWire(WireViolation, value, what)))
    else if (section === 'vulnerabilities')
      this.advisories.set(parseWire(Name, key, what), toAdvisory(parseWire(WireVulnerability, value, what)))
    else if (section === 'secrets') this.addSecret(parseWire(WireSecret, value, what))
    else this.holdsPrivateKey ||= typeof value === 'string' && /private|secret/i.test(value)
  }

  /** Each copy of a package repeats its advisories' ids. */
  private sharingIds(file: ReportFile): ReportFile {
    if (file.active.length > 0) file.active = file.active.map((id) => remember(this.ids, id, () => id))
    return file
  }

  private addRule(rule: Rule): void {
    const earlier = this.rules.get(rule.id)
    const fileIds = earlier?.fileIds ?? []
    for (const id of rule.fileIds) fileIds.push(id)
    this.rules.set(rule.id, { ...rule, fileIds, status: worstStatus([rule.status, earlier?.status ?? 'pass']) })
  }

  private addSecret({ service, evidence }: v.InferOutput<typeof WireSecret>): void {
    for (const { rule_id: rule, references, line_number: line, secret } of evidence) {
      this.secrets.push({ rule, fileIds: references.component, mark: `${service}\n${secret}`, line: line ?? null })
      this.holdsPrivateKey ||= /private.?key/i.test(service)
    }
  }

  finish(): Report {
    const { head, rules, files, dependencies, advisories, secrets, holdsPrivateKey } = this
    if (!this.isRecognised) throw new FormatError(`The file is not ${WHAT}: it has no \`report.metadata\`.`)
    const { file, statistics, unpacking } = parseWire(Info, head.get('info'), `the info of ${WHAT}`)
    for (const rule of rules.values()) rule.fileIds = [...new Set(rule.fileIds)]
    const timestamp = head.get('timestamp')
    return {
      artifact: { name: file.name, size: file.size, sha256: file.hashes, malicious: toFile(file).malicious },
      engine: describeEngine(head.get('version'), head.get('catalogue')),
      timestamp: typeof timestamp === 'string' ? momentOrNull(timestamp) : null,
      status: wire.toStatus(statistics.quality.status, 'the artifact'),
      assessments: wire.toAssessments(parseWire(wire.WireAssessments, head.get('assessments'), WHAT)),
      unexamined: wire.toUnexamined(statistics, Object.keys(unpacking.errors.path)),
      ...{ rules, files, dependencies, advisories, secrets, holdsPrivateKey },
    }
  }
}

/** Reads `rl-json` as a stream. */
export async function readFullReport(source: Bytes): Promise<Report> {
  const builder = new FullReportBuilder()
  await visitJson(source, WHAT, FULL_REPORT_PATHS, (path, value) => builder.add(path, value))
  return builder.finish()
}

/** Such as `5.5.1.197, catalogue 6`. A part of an unknown shape stays in, since it still tells two engines apart. */
function describeEngine(version: unknown, catalogue: unknown): string {
  const [engine, rules] = [version, catalogue].map((part) =>
    typeof part === 'string' ? part : JSON.stringify(part ?? undefined),
  )
  return [engine, rules && `catalogue ${rules}`].filter(Boolean).join(', ')
}

function toComponent({ product, version, purl }: v.InferOutput<typeof Identity>): Component | null {
  if (product === '' && purl === '') return null
  const stated = version.toLowerCase() === 'generic' ? '' : version
  if (product !== '' && stated !== '') return { name: product, version: stated, purl }
  const parsed = parsePurl(purl)
  return { name: product || (parsed?.name ?? purl), version: stated || (parsed?.version ?? ''), purl }
}

function toSoftware(identity: v.InferOutput<typeof Identity>): Software {
  const { active, triaged } = identity.vulnerabilities
  return {
    component: toComponent(identity),
    active: active.length > 0 ? active : NONE,
    triaged: triaged.length > 0 ? triaged : NONE,
    malicious: wire.isMalicious(identity.classification.status),
  }
}

function toDependency(dependency: v.InferOutput<typeof WireDependency>): Software {
  const { component, active, triaged, malicious } = toSoftware(dependency)
  return { component, active, triaged, malicious, isForDevelopment: dependency.scenario === 'develop' }
}

function toFile({ path, hashes, classification, identity, quality }: v.InferOutput<typeof WireComponent>): ReportFile {
  const { component, active, triaged, malicious } = toSoftware(identity)
  return {
    path,
    sha256: hashes,
    component,
    active,
    triaged,
    malicious: malicious || wire.isMalicious(classification.status),
    passes: quality.status.toLowerCase() === 'pass',
    dependencyIds: identity.dependencies.length > 0 ? identity.dependencies : NONE,
  }
}

export function toRule(violation: v.InferOutput<typeof WireViolation>): Rule {
  const { rule_id: id, category, description, priority, effort, references, statistics } = violation
  return {
    ...{ id, category, description, priority },
    status: wire.toStatus(violation.status, `rule ${id}`),
    severity: SEVERITIES.find((known) => known === violation.severity.toLowerCase()) ?? 'unknown',
    effort: effort.toLowerCase() || null,
    fileIds: references.component,
    hasExclusions: statistics.exclusions > 0,
  }
}

export function toAdvisory(vulnerability: v.InferOutput<typeof WireVulnerability>): ReportAdvisory {
  const { name, summary, cvss, exploit, violations } = vulnerability
  const flags = new Set(exploit.map((flag) => flag.toUpperCase()))
  return {
    name,
    summary,
    score: usableScore(cvss.baseScore),
    cvssVersion: cvss.version,
    exploited: flags.has('EXISTS'),
    usedByMalware: flags.has('MALWARE'),
    mandated: flags.has('MANDATE'),
    fixable: flags.has('FIXABLE'),
    rules: violations ?? null,
  }
}
