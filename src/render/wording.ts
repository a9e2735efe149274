/** What every surface says about a run or an artifact. Plain text: the caller escapes what came from outside. */

import { groupBy } from '../core/maps.js'
import type { Finding } from '../core/model/finding.js'
import type {
  ArtifactResult,
  AssessmentResult,
  Block,
  Changes,
  CheckKind,
  Command,
  DependencyCounts,
  Result,
  Unexamined,
} from '../core/model/result.js'
import { clip, clipMiddle } from './escape.js'
import { policyCaveats } from './policy-text.js'
import { groupOf, GROUPS, hasAnalysis, lacksFindings, wasCompared, type Group } from './ranking.js'
import { formatCount, plural } from './units.js'

export const TOPIC_NAMES: Record<Block['topic'], string> = {
  malware: 'malware',
  tampering: 'tampering',
  secrets: 'secrets',
  vulnerabilities: 'vulnerabilities',
  hardening: 'hardening',
  licenses: 'licenses',
  policy: 'the dependency policy',
  unknown: 'unknown packages',
  diff: 'the diff check',
  repro: 'the reproducibility check',
  service: "the service's verdict",
  release: 'the release check',
}

export const CHECK_NAMES: Record<CheckKind, string> = {
  analysis: 'analysis',
  diff: 'diff',
  repro: 'reproducibility',
  other: 'other',
}

/** The commands that act rather than judge. */
const ACTIONS: Partial<Record<Command, string>> = {
  approve: 'Approval',
  reject: 'Rejection',
  revoke: 'Revocation',
  cleanup: 'Clean-up',
  adopt: 'Adoption',
  doctor: 'Set-up check',
}

const GATES: Partial<Record<Command, string>> = {
  dependencies: 'Dependency gate',
  verify: 'Verification',
  monitor: 'Monitoring',
}

export const INCOMPLETE_FINDINGS =
  'The report with the findings could not be read, so there may be findings that are not listed.'

/** The service's labels are plural whatever their count. */
const COUNTED_NOUN = /\b(?:(vulnerabilit)ies|(component|file|issue|license|mitigation|secret|signature)s)\b/

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** Joins the parts that are there. */
export function joinParts(parts: (string | false | null | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator)
}

/** "a, b and 3 more", for a list of which only `shown` fit. */
export function listSome<Item>(
  items: readonly Item[],
  shown: number,
  show: (item: Item) => string,
  unlisted = 0,
): string {
  const more = items.length + unlisted > shown && `${formatCount(Math.max(0, items.length - shown) + unlisted)} more`
  return joinParts([joinParts(items.slice(0, shown).map(show), ', '), more], ' and ')
}

/** The verdict in a few words, all of them ours. */
export function verdictTitle(result: Result): string {
  const caveats = policyCaveats(result).join(', and ')
  return joinParts([bareTitle(result), caveats], result.verdict === 'pass' ? ', but ' : '; also, ')
}

function bareTitle({ command, verdict, artifacts, skippedFor }: Result): string {
  const action = ACTIONS[command]
  const subject = action ?? GATES[command] ?? 'Artifact gate'
  const topics = blockingTopics(artifacts)
  return {
    pass: `${subject} ${action ? 'done' : 'passed'}`,
    fail: `${subject} failed${topics && ` on ${topics}`}`,
    error: `${subject} stopped with an error`,
    skipped: `${subject} skipped${skippedFor === 'outage' ? ', since the Portal is down' : ''}`,
    submitted: 'Submitted for analysis, no verdict yet',
  }[verdict]
}

/** The title with the numbers behind it, and without its full stop. */
export function verdictSentence(result: Result): string {
  const sentence = joinParts([verdictTitle(result), verdictFigures(result).join('; ')], ': ')
  return isLetThrough(result) ? `${sentence} (warn-only lets the job pass)` : sentence
}

export function isLetThrough({ verdict, warnOnly }: Result): boolean {
  return verdict === 'fail' && warnOnly
}

export function verdictFigures({ artifacts, command }: Result): string[] {
  const findings = artifacts.flatMap((artifact) => artifact.findings)
  const groups = groupBy(findings, groupOf)
  const count = (group: Group): number => groups.get(group)?.length ?? 0
  const dependencies = artifacts[0]?.dependencies
  const lifted = findings.filter(({ liftedBy }) => liftedBy === 'only-new').length
  const unfixable = findings.filter(({ liftedBy }) => liftedBy === 'only-fixable').length
  const eased = findings.filter(({ liftedBy }) => liftedBy === 'development').length
  const inherited = findings.filter(({ inheritedFrom }) => inheritedFrom !== undefined)
  const unexamined = artifacts.reduce((sum, artifact) => sum + unexaminedCount(artifact.unexamined), 0)
  return [
    artifacts.length > 1 && !ACTIONS[command] && artifactFigures(artifacts),
    count('blocking') > 0 && blockingFigure(groups.get('blocking') ?? []),
    dependencies && dependencySummary(dependencies),
    count('waived') > 0 && plural(count('waived'), 'waived finding'),
    lifted > 0 && `${plural(lifted, 'existing finding')} lifted by only-new`,
    unfixable > 0 && `${plural(unfixable, 'finding')} lifted by only-fixable`,
    eased > 0 && `${plural(eased, 'finding')} lifted in development dependencies`,
    inherited.length > 0 && `${plural(inherited.length, 'finding')} ${alreadyOn(inherited)}`,
    count('fixed') > 0 && `${plural(count('fixed'), 'finding')} fixed`,
    unexamined > 0 && `${plural(unexamined, 'file')} not examined`,
    artifacts.some(lacksFindings) && 'list of findings incomplete',
  ].filter((figure) => typeof figure === 'string')
}

/** One advisory in three packages is three findings, but the service counts it once. */
function blockingFigure(blocking: Finding[]): string {
  const figure = plural(blocking.length, 'blocking finding')
  const ids = new Set(blocking.map(({ id }) => id))
  const repeats = ids.size < blocking.length && blocking.every(({ advisory }) => advisory !== null)
  return repeats ? `${figure} from ${plural(ids.size, 'advisory')}` : figure
}

function artifactFigures(artifacts: ArtifactResult[]): string {
  const byVerdict = groupBy(artifacts, ({ verdict }) => verdict)
  const failed = byVerdict.get('fail')?.length
  const broken = byVerdict.get('error')?.length
  const all = plural(artifacts.length, 'artifact')
  if (failed) return joinParts([`${failed} of ${all} failed`, !!broken && `${broken} had an error`], ', ')
  return broken ? `${broken} of ${all} had an error` : all
}

function blockingTopics(artifacts: ArtifactResult[]): string {
  const blocked = new Set<string>(artifacts.flatMap(({ blocks }) => blocks.map(({ topic }) => topic)))
  const names = Object.entries(TOPIC_NAMES).flatMap(([topic, name]) => (blocked.has(topic) ? [name] : []))
  if (names.length > 3) return listSome(names, 2, String)
  return joinParts([names.slice(0, -1).join(', '), names.at(-1)], ' and ')
}

export function artifactName(artifact: ArtifactResult): string {
  return clipMiddle(artifact.package || artifact.file || artifact.project || 'artifact', 120)
}

/** How many findings of each group, in our own words. Empty when nothing was analysed. */
export function findingTally(artifact: ArtifactResult): string {
  const groups = groupBy(artifact.findings, groupOf)
  const counts = GROUPS.map((group) => {
    const count = groups.get(group)?.length
    return !!count && `${formatCount(count)} ${groupLabel(group, artifact)}`
  })
  const tally = joinParts([...counts, lacksFindings(artifact) && 'list of findings incomplete'], ', ')
  return tally || (hasAnalysis(artifact) ? 'no findings' : '')
}

/** "already on main". Only a branch whose name is one plain word is named, so that no surface has to escape it. */
export function alreadyOn(findings: readonly Finding[]): string {
  const preview = findings.find(({ inheritedFrom }) => inheritedFrom)?.inheritedFrom ?? ''
  return `already on ${/^branch-(?![a-f]+$|www$)([a-z]{1,30})$/i.exec(preview)?.[1] ?? 'the base branch'}`
}

/** `new`, `existing` or "already on main". */
export function stateName(finding: Finding): string {
  return finding.inheritedFrom === undefined ? finding.state : alreadyOn([finding])
}

export function groupLabel(group: Group, artifact: ArtifactResult): string {
  if (group === 'inherited') return alreadyOn(artifact.findings)
  if (group !== 'new') return group
  return wasCompared(artifact) ? 'new but not blocking' : 'not blocking'
}

/** The worst risk and then the others, each with its count. */
export function riskLabels({ label, count, otherRisks }: AssessmentResult): string[] {
  return [{ label, count }, ...otherRisks]
    .map((risk) => {
      const text = clip(risk.count === 1 ? singular(risk.label) : risk.label, 120)
      return risk.count > 0 && !text.startsWith(`${risk.count} `) ? `${formatCount(risk.count)} ${text}`.trim() : text
    })
    .filter((text) => text !== '')
}

function singular(label: string): string {
  return label.replace(COUNTED_NOUN, (_, stem?: string, noun?: string) => noun ?? `${stem}y`)
}

/** The service's status, and what the gate made of it where that is not plain. */
export function assessmentStatus({ status, outcome }: AssessmentResult): string {
  if (outcome !== 'allowed') return joinParts([status, outcome], ', ')
  return status === 'fail' ? 'fail, allowed' : (status ?? 'not assessed')
}

/** Only a package with a verdict is called checked. */
function dependencySummary(counts: DependencyCounts): string {
  const { checked, clean, unknown, notCovered = 0, filesNotChecked = 0 } = counts
  const judged = checked - unknown
  const nothing = unknown + filesNotChecked === 0 ? 'no packages to check' : 'no package could be checked'
  return joinParts(
    [
      judged > 0 ? `${plural(judged, 'package')} checked, ${formatCount(clean)} clean` : nothing,
      unknown > notCovered && `${formatCount(unknown - notCovered)} unknown`,
      notCovered > 0 && `${formatCount(notCovered)} not covered`,
      filesNotChecked > 0 && `${plural(filesNotChecked, 'file')} not checked`,
    ],
    ', ',
  )
}

export function changeSummary({ added, changed, removed, behaviours, malicious }: Changes): string {
  const files = `${plural(added.length, 'file')} added, ${formatCount(changed.length)} changed, ${formatCount(removed.length)} removed`
  return joinParts(
    [
      added.length + changed.length + removed.length > 0 ? files : 'no files changed',
      behaviours.length > 0 && plural(behaviours.length, 'new behaviour'),
      malicious.length > 0 && plural(malicious.length, 'newly malicious file'),
    ],
    '; ',
  )
}

export function unexaminedCount(unexamined: Unexamined | null): number {
  if (unexamined === null) return 0
  const { badChecksum, badFormat, badPassword, unsupported, paths } = unexamined
  return Math.max(badChecksum + badFormat + badPassword + unsupported, paths.length)
}

export function unexaminedSummary(unexamined: Unexamined): string {
  const causes = Object.entries({
    'with a bad checksum': unexamined.badChecksum,
    malformed: unexamined.badFormat,
    'password-protected': unexamined.badPassword,
    'in an unsupported format': unexamined.unsupported,
  }).map(([cause, count]) => count > 0 && `${formatCount(count)} ${cause}`)
  const why = joinParts(causes, ', ')
  return `the service could not unpack ${plural(unexaminedCount(unexamined), 'file')}${why && ` (${why})`}`
}
