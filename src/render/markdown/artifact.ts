import { groupBy } from '../../core/maps.js'
import type { Finding } from '../../core/model/finding.js'
import type { ArtifactResult, Block, RunInfo } from '../../core/model/result.js'
import { code, prose } from '../escape.js'
import { groupOf, lacksFindings, wasCompared, type Group } from '../ranking.js'
import { formatCount, plural } from '../units.js'
import { alreadyOn, artifactName, capitalize, INCOMPLETE_FINDINGS, joinParts, TOPIC_NAMES } from '../wording.js'
import { bullets, fold, ICONS, problemQuote, stack } from './elements.js'
import {
  assessmentTable,
  attachedLine,
  baselineLine,
  changeSection,
  checkLine,
  noteList,
  unexaminedLine,
} from './facts.js'
import { findingTable } from './findings.js'
import { asksForUpdate, updateTable } from './updates.js'

/** More findings than this that do not block would push everything else off the screen. */
const MAX_UNFOLDED = 5

/** As much of an artifact as fits the page. */
export interface ArtifactView {
  artifact: ArtifactResult
  run: RunInfo
  /** The findings to list, most important first. */
  shown: Finding[]
  /** How many entries a list may have. With none, only findings are listed. */
  room: number
  /** Such as "###". */
  heading: string
}

/** What a reviewer must see: why there is no verdict, or what blocks. Malware comes before all else. */
export function urgentPart(view: ArtifactView): string {
  const { artifact, room, heading } = view
  const titled = (title: string, body: string): string => body && stack(heading && `${heading} ${title}`, body)
  const shown = view.shown.filter(({ blocking }) => blocking)
  const isMalware = ({ assessment }: Finding): boolean => assessment === 'malware'
  const outdated = shown.filter(asksForUpdate)
  const placeOf = ({ topic }: Block): string =>
    topic === 'malware' || (topic === 'vulnerabilities' && outdated.length > 0) ? topic : 'others'
  const blocks = groupBy(room > 0 ? artifact.blocks.filter((block) => saysMore(block, shown)) : [], placeOf)
  const reasons = (place: string): string => bullets(blocks.get(place) ?? [], Math.max(room, 3), reasonLine)
  const rest = shown.filter((finding) => !isMalware(finding) && !asksForUpdate(finding))
  const malware = stack(reasons('malware'), blockingTable(view, shown.filter(isMalware), false))
  const updates = stack(reasons('vulnerabilities'), updatePart(view, outdated))
  const others = stack(reasons('others'), blockingTable(view, rest, false))
  const missing = shown.length > 0 ? total(view, 'blocking') - shown.length : 0
  return stack(
    room > 0 && problemQuote(artifact.error, room),
    titled('Malware', malware),
    titled('Packages to update', updates),
    titled(malware || updates ? 'What else blocks' : 'What blocks', others),
    missing > 0 && `… and ${formatCount(missing)} more.`,
    lacksFindings(artifact) && `${ICONS.warning} **Findings incomplete.** ${INCOMPLETE_FINDINGS}`,
  )
}

/** That the level is reached goes without saying, beside the findings that reach it. */
function saysMore({ topic, reason }: Block, shown: Finding[]): boolean {
  return !/^[^.]*the `fail-on` level[^.]*\.$/.test(reason) || !shown.some(({ assessment }) => assessment === topic)
}

function reasonLine({ topic, reason }: Block): string {
  return `**${capitalize(TOPIC_NAMES[topic])}:** ${prose(reason)}`
}

function updatePart(view: ArtifactView, shown: Finding[]): string {
  const { artifact, run } = view
  const summary =
    shown.length === 1 ? 'The advisory, and why it blocks' : `${plural(shown.length, 'finding')}, and why each blocks`
  return stack(
    updateTable(shown, artifact.findings, run, wasCompared(artifact)),
    fold(summary, blockingTable(view, shown, true)),
  )
}

function blockingTable({ artifact, run }: ArtifactView, findings: Finding[], folded: boolean): string {
  return findingTable(findings, { run, states: wasCompared(artifact), actionable: true, folded })
}

/** Findings that do not block, but that someone chose to accept or that nobody could judge. */
export function acceptedPart(view: ArtifactView): string {
  const unknown = groupTable(view, 'unknown')
  const waived = groupTable(view, 'waived')
  return stack(
    unknown && `❔ **${plural(total(view, 'unknown'), 'unknown package')}**, not counted as clean`,
    unknown,
    waived && `📝 **${plural(total(view, 'waived'), 'waived finding')}**`,
    waived,
  )
}

export function wholeArtifact(view: ArtifactView, nextSteps = ''): string {
  return stack(urgentPart(view), nextSteps, acceptedPart(view), backgroundPart(view))
}

export function backgroundPart(view: ArtifactView): string {
  return stack(assessmentPart(view), otherFindingsPart(view), closingPart(view))
}

export function nameAndVersion(artifact: ArtifactResult): string {
  return joinParts([code(artifactName(artifact)), code(artifact.version, 60)], ' ')
}

function assessmentPart({ artifact, room, heading }: ArtifactView): string {
  if (room === 0) return ''
  const assessments = assessmentTable(artifact, room)
  return stack(
    assessments && heading && `${heading} Assessments`,
    assessments,
    checkLine(artifact, room),
    baselineLine(artifact),
  )
}

function otherFindingsPart(view: ArtifactView): string {
  const section = (group: Group, title: (count: number) => string, open = false): string => {
    const count = total(view, group)
    const folded = !open || count > MAX_UNFOLDED
    const body = groupTable(view, group, folded)
    return folded ? fold(title(count), body) : body && stack(`**${title(count)}**`, body)
  }
  const noun = wasCompared(view.artifact) ? 'new finding' : 'finding'
  return stack(
    section('new', (count) => `${plural(count, noun)} that ${count === 1 ? 'does' : 'do'} not block`, true),
    section('fixed', (count) => `🎉 ${plural(count, 'finding')} fixed since the baseline`),
    section('inherited', (count) => `${plural(count, 'finding')} ${alreadyOn(view.artifact.findings)}`),
    section(
      'existing',
      (count) =>
        `${plural(count, 'existing finding')}${view.artifact.baseline === null ? '' : ', also in the baseline'}`,
    ),
    section('informational', (count) => `${plural(count, 'informational finding')} that the service accepts`),
  )
}

function closingPart({ artifact, room }: ArtifactView): string {
  if (room === 0) return ''
  return stack(
    changeSection(artifact.changes, room),
    unexaminedLine(artifact, room),
    attachedLine(artifact, room),
    noteList(artifact.notes, room),
  )
}

function total({ artifact }: ArtifactView, group: Group): number {
  return artifact.findings.filter((finding) => groupOf(finding) === group).length
}

function groupTable(view: ArtifactView, group: Group, folded = false): string {
  const findings = view.shown.filter((finding) => groupOf(finding) === group)
  if (findings.length === 0) return ''
  const missing = total(view, group) - findings.length
  return stack(
    findingTable(findings, { run: view.run, states: false, actionable: group !== 'fixed', folded }),
    missing > 0 && `… and ${formatCount(missing)} more.`,
  )
}
