/** What a row of findings says about their package or file. */

import { SEVERITIES, type Finding, type Severity } from '../../core/model/finding.js'
import type { RunInfo } from '../../core/model/result.js'
import { clip, clipMiddle, code, encodePath, link } from '../escape.js'
import { chainText, componentName, locationName, pathsOf, rating } from '../finding-text.js'
import { joinParts, listSome } from '../wording.js'
import { lines, small } from './elements.js'

const SEVERITY_ICONS: Record<Severity, string> = { critical: '🔴', high: '🟠', medium: '🟡', low: '🔵', unknown: '⚪' }
const PATH_LENGTH = 120
const LIST_LENGTH = 2

const showPath = (path: string): string => code(path, PATH_LENGTH)

function isAboutPackage(finding: Finding): boolean {
  return finding.component !== null && (finding.advisory !== null || finding.path === '')
}

/** Two packages can share a name and a version, as in two Maven groups. */
export function rowKey(finding: Finding): string {
  const { component, path } = finding
  if (!component || !isAboutPackage(finding)) return `file ${clipMiddle(path, 1000)}`
  return `package ${componentName(component)} ${clip(component.purl, 1000).split('?')[0]}`
}

export function worstOf(row: Finding[]): Finding {
  return row.reduce((a, b) => (isWorse(b, a) ? b : a))
}

function isWorse(a: Finding, b: Finding): boolean {
  const bySeverity = SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity)
  return (bySeverity || (a.advisory?.score ?? 0) - (b.advisory?.score ?? 0)) > 0
}

export function worstRating(row: Finding[]): string {
  if (row.some(({ assessment, status }) => assessment === 'malware' && status === 'fail')) return '☣️&nbsp;**malware**'
  if (row.every(({ assessment }) => assessment === 'policy')) return '⛔&nbsp;policy'
  const worst = worstOf(row)
  return `${SEVERITY_ICONS[worst.severity]}&nbsp;${rating(worst) || 'unknown'}`
}

export function isDeclaredOnly(row: Finding[]): boolean {
  return row.every(({ declaredOnly }) => declaredOnly)
}

function declarers(row: Finding[]): string {
  return listSome(
    [...new Set(row.flatMap((finding) => finding.via.map(componentName)))],
    LIST_LENGTH,
    showPath,
    row[0]?.moreVia,
  )
}

function paths(row: Finding[]): string {
  return listSome([...new Set(row.flatMap(pathsOf))], LIST_LENGTH, showPath, row[0]?.moreFiles)
}

/** How the package gets into the artifact, where that is not plain. */
export function originLines(row: Finding[]): string {
  const chain = row.find(({ location }) => location)?.chain ?? []
  const via = declarers(row)
  const route = chainText(chain, showPath)
  if (!isDeclaredOnly(row)) return small((route || via) && `via ${route || via}`)
  const label = joinParts(['**only declared**', via ? `by ${via}` : paths(row) && `in ${paths(row)}`], ' ')
  return lines(small(label), route !== via && small(route && `via ${route}`))
}

export function subjectCell(row: Finding[]): string {
  const [first] = row
  if (first === undefined) return ''
  const name = first.component ? code(componentName(first.component)) : ''
  const [subject, context] = isAboutPackage(first) ? [name, !isDeclaredOnly(row) && paths(row)] : [paths(row), name]
  return lines(subject || 'the artifact itself', originLines(row), context && small(`in ${context}`))
}

export function sourceLink(row: Finding[], { repositoryUrl, commit }: RunInfo): string {
  const location = row.find((finding) => finding.location)?.location
  if (!location) return ''
  // A rendered file, such as Markdown, has line anchors only in its plain view.
  const view = /\.(?:md|markdown|rst|csv|tsv|svg|ipynb)$/i.test(location.file.slice(-10)) ? '?plain=1' : ''
  const anchor = location.line === null ? '' : `${view}#L${location.line}`
  const address = commit && repositoryPage(repositoryUrl, `blob/${commit}/${location.file}`, anchor)
  return link(showPath(locationName(location)), address)
}

export function repositoryPage(repositoryUrl: string | null, path: string, suffix = ''): string | null {
  if (!repositoryUrl || path.length > 1000) return null
  return `${repositoryUrl.replace(/\/$/, '')}/${encodePath(path)}${suffix}`
}
