import type { ArtifactResult, Result } from '../../core/result.js'
import { code, link, prose, safeUrl } from '../escape.js'
import { bucketsBy, hasAnalysis, type PlacedFinding } from '../ranking.js'
import { formatBytes, plural } from '../units.js'
import {
  artifactName,
  capitalize,
  findingTally,
  isLetThrough,
  joinParts,
  unexaminedCount,
  verdictFigures,
  verdictTitle,
} from '../wording.js'
import {
  acceptedPart,
  assessmentPart,
  closingPart,
  otherFindingsPart,
  urgentPart,
  type ArtifactView,
} from './artifact.js'
import { fold, ICONS, inline, problemQuote, small, stack, table } from './elements.js'
import { noteList } from './facts.js'
import { repositoryPage } from './findings.js'

/** A row of the overview costs far less than a section. */
const ROWS_PER_SECTION = 10

/** A result with its findings and artifacts most important first. */
export interface Content {
  result: Result
  findings: PlacedFinding[]
  artifacts: ArtifactResult[]
}

export interface Allowance {
  /** How many findings are listed. */
  findings: number
  /** How many entries each other list may have, the artifacts' sections among them. */
  room: number
}

export function renderPage(content: Content, allowance: Allowance): string {
  const { result, artifacts } = content
  const { room } = allowance
  const shown = bucketsBy(content.findings.slice(0, allowance.findings), ({ artifact }) => artifact)
  const single = artifacts.length === 1
  const views = artifacts.map((artifact, index) => ({
    artifact,
    run: result.run,
    shown: (shown.get(artifact) ?? []).map(({ finding }) => finding),
    room: index < room ? room : 0,
    heading: single ? '###' : '',
  }))
  const listed = views.filter((view) => view.room > 0 || view.shown.length > 0)
  const [skipReason] = result.verdict === 'skipped' ? result.notes : []
  const page = stack(
    verdictHeading(result),
    subjectLine(result),
    isLetThrough(result) && '> **The job passes anyway**, because `warn-only` is on. The verdict is still `fail`.',
    result.verdict === 'submitted' && '> Nothing has been judged. The `collect` command waits for the verdict.',
    skipReason && `> ${prose(skipReason.message)}`,
    problemQuote(result.error, room),
    single ? listed.map(wholeArtifact).join('') : severalArtifacts(artifacts, listed, room),
    noteList(result.notes.slice(skipReason ? 1 : 0), room),
    omissionNotice(content.findings.length - allowance.findings, views.length - listed.length),
    footer(result),
  )
  return `${page}\n`
}

export function verdictHeading(result: Result): string {
  return `## ${isLetThrough(result) ? ICONS.warning : ICONS[result.verdict]} ${verdictTitle(result)}`
}

function subjectLine(result: Result): string {
  const { commit, repositoryUrl } = result.run
  const figures = capitalize(verdictFigures(result).join(' · '))
  const [only] = result.artifacts.length === 1 && result.command !== 'dependencies' ? result.artifacts : []
  return inline(
    figures && `**${figures}**`,
    only && nameAndVersion(only),
    commit && `commit ${link(code(commit.slice(0, 7)), repositoryPage(repositoryUrl, `commit/${commit}`))}`,
  )
}

function nameAndVersion(artifact: ArtifactResult): string {
  return joinParts([code(artifactName(artifact)), code(artifact.version, 60)], ' ')
}

function wholeArtifact(view: ArtifactView): string {
  return stack(urgentPart(view), acceptedPart(view), background(view))
}

function background(view: ArtifactView): string {
  return stack(assessmentPart(view), otherFindingsPart(view), closingPart(view))
}

function severalArtifacts(artifacts: ArtifactResult[], views: ArtifactView[], room: number): string {
  const isQuiet = ({ artifact }: ArtifactView): boolean => artifact.verdict === 'pass' && hasAnalysis(artifact)
  const quiet = views.filter(isQuiet)
  const openSection = (view: ArtifactView): string =>
    hasAnalysis(view.artifact)
      ? stack(urgentPart(view), acceptedPart(view), fold('Assessments and details', background(view)))
      : wholeArtifact(view)
  return stack(
    overview(artifacts, room * ROWS_PER_SECTION),
    ...views.filter((view) => !isQuiet(view)).map((view) => titled(view, openSection(view))),
    fold(
      `${ICONS.pass} Details of ${plural(quiet.length, 'passing artifact')}`,
      stack(...quiet.map((view) => titled(view, wholeArtifact(view)))),
    ),
  )
}

function titled({ artifact }: ArtifactView, body: string): string {
  return body && stack(`### ${ICONS[artifact.verdict]} ${nameAndVersion(artifact)}`, body)
}

function overview(artifacts: ArtifactResult[], room: number): string {
  const rows = artifacts.slice(0, room).map((artifact) => {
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
  })
  const more =
    rows.length > 0 && artifacts.length > room && `… and ${plural(artifacts.length - room, 'more artifact')}.`
  return stack(table(['Verdict', 'Artifact', 'Version', 'Baseline', 'Findings'], rows), more)
}

function omissionNotice(findings: number, artifacts: number): string {
  const omitted = joinParts(
    [findings > 0 && plural(findings, 'finding'), artifacts > 0 && `the details of ${plural(artifacts, 'artifact')}`],
    ' and ',
  )
  const rest = 'The least important went first. The result file (output `result-file`) has everything.'
  return omitted && `✂️ **Left out to fit: ${omitted}.** ${rest}`
}

function footer({ artifacts, run }: Result): string {
  const [only] = artifacts.length === 1 ? artifacts : []
  const linked = (label: string, address: string | null): string | null => safeUrl(address) && link(label, address)
  const bytes =
    only?.sha256 && small(inline(code(only.file), only.size !== null && formatBytes(only.size), digest(only)))
  const links = inline(only && linked('**Full report**', only.reportUrl), linked('Workflow run', run.url), bytes)
  return links && stack('---', links)
}

function digest({ sha256 }: ArtifactResult): string {
  return `SHA-256 ${code((sha256 ?? '').slice(0, 12))}`
}
