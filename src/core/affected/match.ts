import { identityOf, ruleIdsOf, UNDESCRIBED_ADVISORY } from '../findings/advisories.js'
import { absenceAmong, copiesAmong } from '../findings/copies.js'
import { holdersOf, softwareIn, type Occurrence } from '../findings/exposures.js'
import { rateRule } from '../findings/rules.js'
import { groupBy } from '../maps.js'
import type { ArtifactFile, Component } from '../model/finding.js'
import type { Report } from '../model/report.js'
import { worstStatus, type Status } from '../model/status.js'
import { candidatesAmong, findPackage, isCopy, type Doubt, type NearMisses } from './packages.js'
import type { Query } from './queries.js'

/** One thing that was asked for, in one package of one release. */
export interface Match {
  /** The query's id. */
  query: string
  /** Under the id that the report has. */
  advisory: { id: string; status: Status | 'triaged' } | null
  component: Component | null
  /** Those that are the package, or where there are none, those that declare it. The artifact has the empty path. */
  files: ArtifactFile[]
  declaredOnly: boolean
  forDevelopment: boolean
  doubt: Doubt | null
}

type Found = Occurrence & Partial<Pick<Match, 'advisory' | 'doubt'>> & { key?: string }

export function matchReport(report: Report, queries: readonly Query[]): { matches: Match[]; nearMisses: NearMisses[] } {
  const occurrences = [...softwareIn(report)]
  const isAbsent = absenceAmong(copiesAmong(report.files))
  const candidates = queries.some(({ kind }) => kind === 'package') ? candidatesAmong(occurrences) : []
  const nearMisses: NearMisses[] = []
  const find = (query: Query): Found[] => {
    if (query.kind === 'advisory') return findAdvisory(report, occurrences, [query.id, ...query.aliases])
    if (query.kind === 'sha256') return occurrences.filter((each) => isCopy(each) && each.file?.sha256 === query.id)
    const { found, versions, namesakes } = findPackage(candidates, query.purl)
    if (versions.length + namesakes.length > 0) nearMisses.push({ query: query.id, versions, namesakes })
    return found
  }
  const all = queries.flatMap((query) => {
    const matches = [...groupBy(find(query), keyOf).values()].map((found): Match => {
      const copies = found.filter(isCopy)
      const holders = copies.length > 0 ? copies : found
      const { software, advisory = null, doubt = null } = holders.find((each) => !each.doubt) ?? holders[0] ?? NOWHERE
      const { component } = software
      const forDevelopment = found.every((each) => each.software.isForDevelopment)
      const declaredOnly = copies.length === 0 && (forDevelopment || isAbsent(component))
      return {
        query: query.id,
        advisory,
        component,
        files: holdersOf(holders).files,
        declaredOnly,
        forDevelopment,
        doubt,
      }
    })
    const isListed = matches.some(({ files }) => files.some(({ path }) => path === ''))
    return isListed ? matches : [...matchArtifact(report.artifact.sha256, [query]), ...matches]
  })
  return { matches: all, nearMisses }
}

/** What the hash of the artifact alone shows. */
export function matchArtifact(sha256: string | null, queries: readonly Query[]): Match[] {
  const plain = { advisory: null, component: null, declaredOnly: false, forDevelopment: false, doubt: null }
  return queries.flatMap(({ id }) => (id === sha256 ? { query: id, files: [{ path: '', sha256 }], ...plain } : []))
}

const NOWHERE: Found = {
  software: { component: null, active: [], triaged: [], malicious: false },
  file: undefined,
  fileId: '',
}

function keyOf({ software: { component }, advisory, key }: Found): string {
  return key ?? [advisory?.id, advisory?.status, identityOf(component, ''), component?.version].join('\n')
}

function findAdvisory(report: Report, occurrences: readonly Occurrence[], ids: readonly string[]): Found[] {
  const wanted = new Set(ids.map((id) => id.toLowerCase()))
  const isWanted = (id: string): boolean => wanted.has(id.toLowerCase())
  const open = (id: string): Match['advisory'] => {
    const rules = ruleIdsOf(report.advisories.get(id) ?? UNDESCRIBED_ADVISORY).flatMap(
      (rule) => report.rules.get(rule) ?? [],
    )
    return { id, status: worstStatus(rules.map((rule) => rateRule(rule, report.assessments).status)) }
  }
  const found = occurrences.flatMap((each): Found[] => [
    ...each.software.active.filter(isWanted).map((id) => ({ ...each, advisory: open(id) })),
    ...each.software.triaged.filter(isWanted).map((id) => ({ ...each, advisory: { id, status: 'triaged' as const } })),
  ])
  if (found.length > 0) return found
  return [...report.advisories.keys()].filter(isWanted).map((id) => ({ ...NOWHERE, advisory: open(id) }))
}
