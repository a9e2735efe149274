import { groupBy } from '../../core/maps.js'
import type { ArtifactResult, Result } from '../../core/model/result.js'
import { code, link, prose, safeUrl } from '../escape.js'
import { nextSteps } from '../next-steps.js'
import { rankArtifacts, rankFindings, type PlacedFinding } from '../ranking.js'
import { formatBytes, plural } from '../units.js'
import { capitalize, isLetThrough, joinParts, verdictFigures, verdictTitle } from '../wording.js'
import { nameAndVersion, wholeArtifact } from './artifact.js'
import { bullets, ICONS, inline, lines, problemQuote, small, stack } from './elements.js'
import { noteList } from './facts.js'
import { repositoryPage } from './findings.js'
import { severalArtifacts } from './several.js'

/** A result with its findings and artifacts most important first. */
export interface Content {
  result: Result
  findings: PlacedFinding[]
  artifacts: ArtifactResult[]
  /** These take a pass over every finding, so they are made once for all the tries. */
  subject: string
  steps: string
}

export interface Allowance {
  /** How many findings are listed. */
  findings: number
  /** How many entries each other list may have, the artifacts' sections among them. */
  room: number
}

export function contentOf(result: Result): Content {
  const findings = rankFindings(result)
  const artifacts = rankArtifacts(result, findings)
  return { result, findings, artifacts, subject: subjectLine(result), steps: nextStepList(result) }
}

export function renderPage(content: Content, allowance: Allowance): string {
  const { result, artifacts, subject } = content
  const { room } = allowance
  const steps = room > 0 ? content.steps : ''
  const shown = groupBy(content.findings.slice(0, allowance.findings), ({ artifact }) => artifact)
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
    subject,
    isLetThrough(result) && '> **The job passes anyway**, because `warn-only` is on. The verdict is still `fail`.',
    result.verdict === 'submitted' && '> Nothing has been judged. The `collect` command waits for the verdict.',
    skipReason && `> ${prose(skipReason.message)}`,
    problemQuote(result.error, room),
    single
      ? stack(...listed.map((view) => wholeArtifact(view, steps)))
      : severalArtifacts(artifacts, listed, room, steps),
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

function nextStepList(result: Result): string {
  const steps = nextSteps(result)
  if (steps.length <= 1) return steps.map((step) => `**What to do:** ${step}`).join('')
  return stack('**What to do**', bullets(steps, steps.length, String))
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
  const links = inline(only && linked('**Full report**', only.reportUrl), linked('Workflow run', run.url))
  return links || bytes ? stack('---', lines(links, bytes)) : ''
}

function digest({ sha256 }: ArtifactResult): string {
  return `SHA-256 ${code((sha256 ?? '').slice(0, 12))}`
}
