import type { Finding } from '../../core/model/finding.js'
import type { ArtifactResult, RunInfo } from '../../core/model/result.js'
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

/** What a reviewer must see: why there is no verdict, or what blocks. */
export function urgentPart(view: ArtifactView): string {
  const { artifact, room, heading } = view
  const reasons = bullets(
    room > 0 ? artifact.blocks : [],
    Math.max(room, 3),
    ({ topic, reason }) => `**${capitalize(TOPIC_NAMES[topic])}:** ${prose(reason)}`,
  )
  const blocks = stack(reasons, groupTable(view, 'blocking'))
  return stack(
    room > 0 && problemQuote(artifact.error, room),
    blocks && stack(heading && `${heading} What blocks`, blocks),
    lacksFindings(artifact) && `${ICONS.warning} **Findings incomplete.** ${INCOMPLETE_FINDINGS}`,
  )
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
    section('existing', (count) => `${plural(count, 'existing finding')}, also in the baseline`),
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
  const states = group === 'blocking' && wasCompared(view.artifact)
  return stack(
    findingTable(findings, { run: view.run, states, actionable: group !== 'fixed', folded }),
    missing > 0 && `… and ${formatCount(missing)} more.`,
  )
}
