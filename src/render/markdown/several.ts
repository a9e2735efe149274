/** The body of a page about more than one artifact. */

import { groupBy } from '../../core/maps.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { code, link } from '../escape.js'
import { findingName } from '../finding-text.js'
import { hasAnalysis } from '../ranking.js'
import { plural } from '../units.js'
import { artifactName, findingTally, joinParts, unexaminedCount } from '../wording.js'
import {
  acceptedPart,
  backgroundPart,
  nameAndVersion,
  urgentPart,
  wholeArtifact,
  type ArtifactView,
} from './artifact.js'
import { fold, ICONS, stack, table } from './elements.js'

/** A row of the overview costs far less than a section. */
const ROWS_PER_SECTION = 10

/** What needs attention comes first, then a table of all the artifacts, then the passing ones in a fold. */
export function severalArtifacts(
  artifacts: ArtifactResult[],
  views: ArtifactView[],
  room: number,
  nextSteps: string,
): string {
  const quiet = views.filter(isQuiet)
  const alike = groupBy(
    views.filter((view) => !isQuiet(view)),
    blockingKey,
  )
  const attention = stack(...[...alike.values()].map(sectionsOfAlike), nextSteps)
  const all = overview(artifacts, room * ROWS_PER_SECTION)
  return stack(
    attention,
    attention && all && '### All artifacts',
    all,
    fold(`Details of ${plural(quiet.length, 'passing artifact')}`, stack(...quiet.map(wholeSection))),
  )
}

function isQuiet({ artifact }: ArtifactView): boolean {
  return artifact.verdict === 'pass' && hasAnalysis(artifact)
}

/** Builds of one program for several platforms tend to fail alike, and that is worth reading only once. */
function blockingKey({ artifact, shown }: ArtifactView): string | ArtifactResult {
  const blocking = shown.filter((finding) => finding.blocking)
  const allShown = blocking.length > 0 && blocking.length === artifact.findings.filter((each) => each.blocking).length
  if (!allShown || artifact.verdict !== 'fail') return artifact
  return JSON.stringify([artifact.blocks.map(({ topic }) => topic), blocking.map(findingName).sort()])
}

function sectionsOfAlike(views: ArtifactView[]): string {
  const [first, ...others] = views
  if (first === undefined) return ''
  const summary = `${ICONS.fail} The same findings block ${plural(others.length, 'more artifact')}`
  return stack(openSection(first), fold(summary, stack(...others.map(wholeSection))))
}

function openSection(view: ArtifactView): string {
  if (!hasAnalysis(view.artifact)) return wholeSection(view)
  const details = fold('Assessments and details', backgroundPart(view))
  return titled(view, stack(urgentPart(view), acceptedPart(view), details))
}

function wholeSection(view: ArtifactView): string {
  return titled(view, wholeArtifact(view))
}

function titled({ artifact }: ArtifactView, body: string): string {
  return body && stack(`### ${ICONS[artifact.verdict]} ${nameAndVersion(artifact)}`, body)
}

function overview(artifacts: ArtifactResult[], room: number): string {
  const rows = artifacts.slice(0, room).map(overviewRow)
  const more =
    rows.length > 0 && artifacts.length > room && `… and ${plural(artifacts.length - room, 'more artifact')}.`
  return stack(table(['Verdict', 'Artifact', 'Version', 'Baseline', 'Findings'], rows), more)
}

function overviewRow(artifact: ArtifactResult): string[] {
  const { verdict, version, baseline, notes, reportUrl } = artifact
  const unexamined = unexaminedCount(artifact.unexamined)
  const warnings = notes.filter(({ level }) => level === 'warning').length
  const caveats = [
    unexamined > 0 && `${plural(unexamined, 'file')} not examined`,
    warnings > 0 && plural(warnings, 'warning'),
  ]
  return [
    `${ICONS[verdict]}&nbsp;${verdict}`,
    link(code(artifactName(artifact)), reportUrl),
    code(version, 60),
    code(baseline ?? '', 60) || '–',
    joinParts([findingTally(artifact), ...caveats], '; ') || '–',
  ]
}
