import { groupBy } from '../maps.js'
import { compareText, type ArtifactFile, type Finding, type FindingState } from '../model/finding.js'
import { reaches } from '../model/status.js'
import { maskVersions } from '../versions/file-names.js'
import { fingerprintOf, maliciousFileFinding, type Observation } from './blank.js'
import { holdingOf } from './exposures.js'
import type { Inventory } from './inventory.js'

/** The stored preview of a change's base branch. */
export interface BasePreview {
  version: string
  inventory: Inventory
  /** The baseline lifts nothing, so a finding that both hold counts as inherited. */
  outranksBaseline: boolean
}

/** Gives each finding its state and fingerprint, and adds those that only the baseline has as fixed. */
export function compareFindings(
  current: readonly Observation[],
  baseline: Inventory | null,
  base: BasePreview | null = null,
): Finding[] {
  const byKey = (observations: readonly Observation[] = []): Map<string, Observation[]> =>
    groupBy(observations, ({ key }) => key)
  const [now, before, onBase] = [byKey(current), byKey(baseline?.observations), byKey(base?.inventory.observations)]
  return [...new Set([...now.keys(), ...before.keys()])].flatMap((key) => {
    const own = sorted(now.get(key))
    const { existing, added, fixed } = pairUp(own, sorted(before.get(key)), baseline)
    const inherited = new Set(base ? pairUp(own, sorted(onBase.get(key)), base.inventory).existing : [])
    const inState = (state: FindingState, group: Observation[]): Finding[] =>
      group.map((each) =>
        base && inherited.has(each) && (state === 'new' || base.outranksBaseline)
          ? { ...each.finding, state: 'existing', inheritedFrom: base.version }
          : { ...each.finding, state },
      )
    // The existing come first, so that they keep their fingerprints when another copy appears.
    const findings = [...inState('existing', existing), ...inState('new', added), ...inState('fixed', fixed)]
    for (const [occurrence, finding] of findings.entries()) finding.fingerprint = fingerprintOf(key, occurrence)
    return findings
  })
}

function sorted(group: Observation[] = []): Observation[] {
  return group.sort((a, b) => compareText(a.finding.path, b.finding.path) || compareText(exactly(a), exactly(b)))
}

function exactly({ finding }: Observation): string {
  return finding.advisory ? (finding.component?.version ?? '') : (finding.files[0]?.sha256 ?? '')
}

/** From the surest likeness to none at all, where only the counts are compared. */
const LIKENESSES: ((observation: Observation) => string)[] = [
  exactly,
  ({ marks }) => marks.toSorted().join(),
  ({ finding }) => finding.path,
  () => '',
]

function pairUp(
  now: Observation[],
  before: Observation[],
  baseline: Inventory | null,
): Record<'existing' | 'added' | 'fixed', Observation[]> {
  const existing = new Set<Observation>()
  const unpaired = new Set(before)
  for (const likeness of LIKENESSES) {
    if (unpaired.size === 0) break
    const offers = groupBy([...unpaired].reverse(), likeness)
    for (const observation of now) {
      const alike = existing.has(observation) ? undefined : offers.get(likeness(observation))
      const index = alike?.findLastIndex((earlier) => accountsFor(earlier, observation)) ?? -1
      for (const partner of index < 0 ? [] : (alike?.splice(index, 1) ?? [])) {
        unpaired.delete(partner)
        existing.add(observation)
      }
    }
  }
  const known = new Set(before.map(exactly))
  for (const observation of now) {
    if (baseline && !known.has(exactly(observation)) && wasPublishedSince(observation, baseline))
      existing.add(observation)
  }

  const added = now.filter((observation) => !existing.has(observation))
  // A file that gained a secret is new, but its earlier self is not fixed.
  return { existing: now.filter((each) => existing.has(each)), added, fixed: [...unpaired].slice(added.length) }
}

/** Whether the change brought in nothing that the earlier finding did not have. */
function accountsFor(earlier: Observation, now: Observation): boolean {
  if (earlier.isDeclaredOnly && !now.isDeclaredOnly) return false
  // The report no longer says which secrets the file holds, so they may be others.
  if (now.marks.length === 0 && earlier.marks.length > 0) return hasSameBytes(earlier, now)
  return (
    holdsAll(earlier.marks, now.marks) &&
    (reaches(earlier.finding.status, now.finding.status) || hasSameBytes(earlier, now))
  )
}

/** Where the bytes are the same, it is the service that has changed its mind. */
function hasSameBytes({ finding: earlier }: Observation, { finding }: Observation): boolean {
  const known = new Set(earlier.files.map(({ sha256 }) => sha256))
  return finding.files.length > 0 && finding.files.every(({ sha256 }) => sha256 !== null && known.has(sha256))
}

function holdsAll(earlier: readonly string[], marks: readonly string[]): boolean {
  if (marks.length === 0) return true
  const stock = groupBy(earlier, (mark) => mark)
  return marks.every((mark) => stock.get(mark)?.pop() !== undefined)
}

/** The baseline has the very package version, so the change did not bring the advisory in, unless it was triaged. */
function wasPublishedSince({ finding, isDeclaredOnly }: Observation, { holdings, declaredOnly }: Inventory): boolean {
  const { advisory, component, files, id } = finding
  if (advisory === null || (!component?.version && !files[0]?.sha256)) return false
  const holders = component?.version ? [files[0]] : files
  return holders
    .map((file) => holdingOf(component, file))
    .every((holding) => holdings.get(holding)?.includes(id) === false && (isDeclaredOnly || !declaredOnly.has(holding)))
}

/** Makes sure that each of these files has a failing malware finding. */
export function withMalware(findings: readonly Finding[], malicious: readonly ArtifactFile[]): Finding[] {
  const contentOf = ({ path, sha256 }: ArtifactFile): string => `${path}\n${sha256}`
  const missing = new Map(malicious.map((file) => [contentOf(file), file]))
  const wanted = new Set(missing.keys())
  const known = findings.map((finding): Finding => {
    const [file] = finding.files
    if (finding.assessment !== 'malware' || finding.state === 'fixed' || !file) return finding
    missing.delete(contentOf(file))
    return wanted.has(contentOf(file)) ? { ...finding, status: 'fail' } : finding
  })
  const taken = new Set(findings.map(({ fingerprint }) => fingerprint))
  const occurrences = new Map<string, number>()
  const added = [...missing.values()].map((file) => {
    const finding = maliciousFileFinding(file)
    const key = `${finding.id}\n${maskVersions(file.path)}`
    let occurrence = occurrences.get(key) ?? 0
    while (taken.has(fingerprintOf(key, occurrence))) occurrence++
    occurrences.set(key, occurrence + 1)
    return { ...finding, fingerprint: fingerprintOf(key, occurrence) }
  })
  return [...known, ...added]
}
