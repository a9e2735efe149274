/** The packages to update: one short row for each, however many advisories it has. */

import { highestVersion } from '../../core/fixes/versions.js'
import { groupBy } from '../../core/maps.js'
import type { Finding } from '../../core/model/finding.js'
import type { RunInfo } from '../../core/model/result.js'
import { code, link, prose } from '../escape.js'
import { componentName } from '../finding-text.js'
import { formatCount, plural } from '../units.js'
import { joinParts } from '../wording.js'
import { fold, inline, lines, small, stack, table } from './elements.js'
import { isDeclaredOnly, originLines, rowKey, sourceLink, worstOf, worstRating } from './subject.js'

const HEADERS = ['Severity', 'Package', 'Update to', 'Line', 'Advisories']
const MAX_OPEN_ROWS = 10

export function asksForUpdate({ blocking, advisory, component, assessment }: Finding): boolean {
  return blocking && advisory !== null && component !== null && assessment !== 'malware'
}

/** A page is rendered many times until it fits, so an artifact's findings are grouped only once. */
const grouped = new WeakMap<Finding[], Map<string, Finding[]>>()

/** A package with a finding among the `shown` gets a row, which speaks for `all` of its findings. */
export function updateTable(shown: Finding[], all: Finding[], run: RunInfo, states: boolean): string {
  const byPackage = grouped.get(all) ?? groupBy(all.filter(asksForUpdate), rowKey)
  grouped.set(all, byPackage)
  const rows = [...new Set(shown.map(rowKey))]
    .map((key) => byPackage.get(key) ?? [])
    .sort((a, b) => Number(isDeclaredOnly(a)) - Number(isDeclaredOnly(b)))
  const cells = rows.map((row) => [
    worstRating(row),
    packageCell(row),
    fixCell(row),
    lineCell(row, run),
    advisoryCell(row, states),
  ])
  const folded = cells.slice(MAX_OPEN_ROWS)
  return stack(
    table(HEADERS, cells.slice(0, MAX_OPEN_ROWS)),
    fold(plural(folded.length, 'more package'), table(HEADERS, folded)),
    rows.some(isDeclaredOnly) &&
      'The artifact has no copy of a package that is **only declared**. Update what declares it, or waive it if nothing installs it later.',
  )
}

function packageCell(row: Finding[]): string {
  const component = row[0]?.component
  return lines(component && code(componentName(component)), originLines(row))
}

function fixCell(row: Finding[]): string {
  if (isDeclaredOnly(row) && row.some(({ via }) => via.length > 0)) return '–'
  const versions = row.flatMap(({ fixedIn }) => fixedIn ?? [])
  const highest = highestVersion(versions)
  const share = (count: number): string =>
    count < row.length ? small(`known to fix ${formatCount(count)} of ${formatCount(row.length)}`) : ''
  if (highest !== undefined) return lines(`**${code(highest, 60)}**`, share(versions.length))
  const fixable = row.filter(({ advisory }) => advisory?.fixable).length
  return fixable === 0 ? 'no&nbsp;known&nbsp;fix' : lines('a&nbsp;later&nbsp;version', share(fixable))
}

/** A line that does not name the package needs a word on what it has to do with it. */
function lineCell(row: Finding[], run: RunInfo): string {
  const advice = row.find(({ location }) => location)?.advice ?? ''
  const source = /Its version comes from the (BOM|parent POM)/.exec(advice)?.[1]
  return lines(sourceLink(row, run) || '–', source && small(`set by the ${source}`))
}

function advisoryCell(row: Finding[], states: boolean): string {
  const { id, url, advisory } = worstOf(row)
  const isExploited = row.some((finding) => finding.advisory?.exploited)
  const isNew = states && row.some(({ state }) => state === 'new')
  const more = row.length > 1 && `+${formatCount(row.length - 1)}&nbsp;more`
  const facts = inline(prose(advisory?.name ?? '', 60), isExploited && 'exploited', isNew && '**new**')
  return lines(joinParts([link(code(id, 60), url), more], '&nbsp;'), small(facts))
}
