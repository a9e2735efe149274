import { remember } from '../maps.js'
import { compareText, type ArtifactFile, type Component } from '../model/finding.js'
import type { Report, ReportFile, Software } from '../model/report.js'
import { advisoryFinding, identityOf, ruleIdsOf, UNDESCRIBED_ADVISORY } from './advisories.js'
import type { Observation } from './blank.js'
import { absenceAmong, type Copies } from './copies.js'
import type { RatedRule } from './rules.js'

// Which advisories are in which packages and files.

/** Names one version of a package; where the version is unknown, only the same bytes are the same package. */
export function holdingOf(component: Component | null, file: ArtifactFile | undefined): string {
  return `${identityOf(component, file?.path ?? '')}@${component?.version || (file?.sha256 ?? '')}`
}

export interface Occurrence {
  software: Software
  file: ReportFile | undefined
  fileId: string
}

/** Each file, then each dependency with the file that declares it. */
export function* softwareIn({ files, dependencies }: Report): Generator<Occurrence> {
  const undeclared = new Set(dependencies.values())
  for (const [fileId, file] of files) yield { software: file, file, fileId }
  for (const [fileId, file] of files) {
    for (const id of file.dependencyIds) {
      const software = dependencies.get(id)
      if (software === undefined) continue
      undeclared.delete(software)
      yield { software, file, fileId }
    }
  }
  for (const software of undeclared) yield { software, file: undefined, fileId: '' }
}

/** One advisory in one version of a package. */
interface Exposure {
  id: string
  identity: string
  occurrences: Occurrence[]
}

/** By rule, the files whose match an advisory accounts for. */
export type Explained = Map<string, Set<string>>

function exposuresIn(report: Report): Exposure[] {
  const exposures: Exposure[] = []
  const byPackage = new Map<string, Map<string, Exposure>>()
  const mentioned = new Set<string>()
  for (const occurrence of softwareIn(report)) {
    const { component, active, triaged } = occurrence.software
    for (const id of triaged) mentioned.add(id)
    if (active.length === 0) continue
    const identity = identityOf(component, occurrence.file?.path ?? '')
    const own = remember(byPackage, `${identity}\n${component?.version ?? ''}`, () => new Map<string, Exposure>())
    for (const id of active) {
      if (own.get(id)?.occurrences.push(occurrence)) continue
      const exposure = { id, identity, occurrences: [occurrence] }
      own.set(id, exposure)
      exposures.push(exposure)
      mentioned.add(id)
    }
  }
  for (const [id, { rules: broken }] of report.advisories) {
    if (broken?.length && !mentioned.has(id)) exposures.push({ id, identity: '', occurrences: [] })
  }
  return exposures
}

export function observeAdvisories(
  report: Report,
  rules: Map<string, RatedRule>,
  copies: Copies,
): { observations: Observation[]; explained: Explained } {
  const explained: Explained = new Map()
  const isAbsent = absenceAmong(copies)
  let last = { occurrences: [] as Occurrence[], holders: holdersOf([]) }
  const observations = exposuresIn(report).map(({ id, identity, occurrences }): Observation => {
    const described = report.advisories.get(id) ?? UNDESCRIBED_ADVISORY
    const broken = ruleIdsOf(described).flatMap((ruleId) => rules.get(ruleId) ?? [])
    for (const rule of broken) {
      const fileIds = remember(explained, rule.id, () => new Set())
      for (const { fileId } of occurrences) fileIds.add(fileId)
    }
    // A package's advisories are mostly in the same files, and then share one list of them.
    const isAsLast =
      occurrences.length === last.occurrences.length && occurrences.every((each, at) => each === last.occurrences[at])
    if (!isAsLast) last = { occurrences, holders: holdersOf(occurrences) }
    const component = occurrences[0]?.software.component ?? null
    const isDeclaredOnly = occurrences.every(({ software, file }) => software !== file)
    const declaredOnly = isDeclaredOnly && occurrences[0]?.file !== undefined && isAbsent(component)
    const exposure = { id, component, declaredOnly, ...last.holders }
    return {
      finding: advisoryFinding(exposure, described, broken),
      key: `${id}\n${identity}`,
      marks: [],
      isDeclaredOnly,
    }
  })
  return { observations, explained }
}

/** The files that are the package come before those that only declare it. */
export function holdersOf(occurrences: Occurrence[]): { files: ArtifactFile[]; via: Component[] } {
  const declares = ({ software, file }: Occurrence): number => Number(software !== file)
  const sorted = occurrences.toSorted(
    (a, b) => declares(a) - declares(b) || compareText(a.file?.path ?? '', b.file?.path ?? ''),
  )
  const files = new Map<string, ArtifactFile>()
  const via = new Map<string, Component>()
  for (const { software, file } of sorted) {
    if (file === undefined) continue
    files.set(`${file.path}\n${file.sha256}`, { path: file.path, sha256: file.sha256 })
    if (software !== file && file.path !== '' && file.component)
      via.set(holdingOf(file.component, file), file.component)
  }
  return { files: [...files.values()], via: [...via.values()] }
}
