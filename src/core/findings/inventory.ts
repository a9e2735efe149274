import { looksLikeGlob } from '../gate/path-pattern.js'
import type { ArtifactFile } from '../model/finding.js'
import { NO_GRAPH, type PackageGraph, type Report, type ReportFile, type SecretEvidence } from '../model/report.js'
import type { Status } from '../model/status.js'
import { maskVersions } from '../versions/file-names.js'
import { maliciousFileFinding, newFinding, type Observation } from './blank.js'
import { copiesAmong } from './copies.js'
import { holdingOf, observeAdvisories, softwareIn, type Explained } from './exposures.js'
import { graphOf } from './graph.js'
import { rateRule, type RatedRule } from './rules.js'

export type Role = 'subject' | 'baseline'

/** All that one report shows, ready to be compared with another. */
export interface Inventory {
  observations: Observation[]
  ruleStatuses: Map<string, Status>
  /** Every package version in a baseline, vulnerable or not, with the advisories that are triaged in it. */
  holdings: Map<string, readonly string[]>
  /** Those of them that the artifact has no copy of. */
  declaredOnly: Set<string>
  /** The paths that a waiver could take for globs. */
  globLikePaths: string[]
  /** What the report refers to and does not list. Then there may be more findings, or worse ones. */
  unlisted: 'files' | 'dependencies' | 'advisories' | null
  /** Empty for a baseline, whose findings are not placed. */
  graph: PackageGraph
}

export function takeInventory(report: Report, role: Role): Inventory {
  const rules = new Map([...report.rules].map(([id, rule]) => [id, rateRule(rule, report.assessments)]))
  const copies = copiesAmong(report.files)
  const { observations: advisories, explained } = observeAdvisories(report, rules, copies)
  const violations = observeRules(report, rules, explained)
  const observations = [...advisories, ...violations, ...observeUnruledMalware(report, violations)]
  const findings = observations.map(({ finding }) => finding)
  return {
    observations,
    graph: role === 'subject' && findings.length > 0 ? graphOf(report, copies, findings) : NO_GRAPH,
    globLikePaths: [...report.files.values()].map(({ path }) => path).filter(looksLikeGlob),
    unlisted: unlistedIn(report),
    ruleStatuses: new Map([...rules].map(([id, { status }]) => [id, status])),
    ...(role === 'baseline' ? holdingsOf(report) : { holdings: new Map(), declaredOnly: new Set() }),
  }
}

export function unlistedIn({ rules, files, dependencies, advisories }: Report): Inventory['unlisted'] {
  const lacks = (listed: ReadonlyMap<string, unknown>, ids: readonly string[]): boolean =>
    ids.some((id) => !listed.has(id))
  if ([...rules.values()].some(({ fileIds }) => lacks(files, fileIds))) return 'files'
  if ([...files.values()].some(({ dependencyIds }) => lacks(dependencies, dependencyIds))) return 'dependencies'
  return [...files.values(), ...dependencies.values()].some(({ active }) => lacks(advisories, active))
    ? 'advisories'
    : null
}

function holdingsOf(report: Report): Pick<Inventory, 'holdings' | 'declaredOnly'> {
  const holdings = new Map<string, readonly string[]>()
  const declaredOnly = new Set<string>()
  for (const { software, file } of softwareIn(report)) {
    const holding = holdingOf(software.component, file)
    const earlier = holdings.get(holding)
    // All files come before the dependencies that they declare.
    if (earlier === undefined && software !== file) declaredOnly.add(holding)
    if (earlier === undefined || software.triaged.length > 0) {
      holdings.set(holding, earlier?.length ? [...new Set([...earlier, ...software.triaged])] : software.triaged)
    }
  }
  return { holdings, declaredOnly }
}

function observeRules(report: Report, rules: Map<string, RatedRule>, explained: Explained): Observation[] {
  const evidence = new Map<string, SecretEvidence[]>()
  for (const secret of report.secrets) {
    for (const fileId of secret.fileIds) {
      const found = evidence.get(`${secret.rule}\n${fileId}`) ?? []
      found.push(secret)
      evidence.set(`${secret.rule}\n${fileId}`, found)
    }
  }
  return [...rules.values()].flatMap((rule) =>
    (rule.fileIds.length > 0 ? rule.fileIds : [''])
      .filter((fileId) => !explained.get(rule.id)?.has(fileId))
      .map((fileId) => observeRule(rule, report.files.get(fileId), evidence.get(`${rule.id}\n${fileId}`) ?? [])),
  )
}

function observeRule(rule: RatedRule, file: ReportFile | undefined, secrets: SecretEvidence[]): Observation {
  const { id, assessment, description, severity, priority, effort } = rule
  const isExcused = rule.status === 'fail' && rule.hasExclusions && file?.passes === true
  const lines = [...new Set(secrets.flatMap(({ line }) => line ?? []))].sort((a, b) => a - b)
  const finding = newFinding({
    ...{ id, assessment, severity, priority, effort, lines },
    title: description || `The file breaks rule ${id}.`,
    status: assessment === 'malware' && file?.malicious ? 'fail' : isExcused ? 'pass' : rule.status,
    rules: [id],
    files: file ? [{ path: file.path, sha256: file.sha256 }] : [],
    component: file?.path && file.component?.purl ? file.component : null,
  })
  return { finding, key: `${id}\n${maskVersions(finding.path)}`, marks: secrets.map(({ mark }) => mark) }
}

/** Malware is a failing finding even where no rule fails it. */
function observeUnruledMalware(report: Report, violations: Observation[]): Observation[] {
  const contentOf = ({ path, sha256 }: ArtifactFile): string => `${path}\n${sha256}`
  const named = new Set(
    violations
      .flatMap(({ finding }) => (finding.assessment === 'malware' && finding.status === 'fail' ? finding.files : []))
      .map(contentOf),
  )
  const observations: Observation[] = []
  for (const { software, file } of softwareIn(report)) {
    if (!software.malicious || (file && named.has(contentOf(file)))) continue
    const found = maliciousFileFinding(file ?? { path: '', sha256: null })
    const title = software === file ? found.title : 'The service classifies this dependency as malicious.'
    const finding = { ...found, title, component: software.component }
    observations.push({ finding, key: `${finding.id}\n${maskVersions(finding.path)}`, marks: [] })
  }
  return observations
}
