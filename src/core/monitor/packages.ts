import { toDependencies, type Dependency } from '../dependencies/selection.js'
import { componentsOf } from '../findings/components.js'
import { softwareIn } from '../findings/exposures.js'
import { unlistedIn } from '../findings/inventory.js'
import type { Finding } from '../model/finding.js'
import type { Report } from '../model/report.js'
import { packageOf } from './listed.js'

/** What the look-up needs of a release's report. */
export interface Packages {
  dependencies: Dependency[]
  /** The advisories that the Portal's users have dismissed in every copy of a package that has them. */
  dismissed: Set<string>
  /** What the report should list and does not. Then the release may hold more packages. */
  lacks: string | null
}

const keyOf = ({ id, component }: Pick<Finding, 'id' | 'component'>): string =>
  `${id.toUpperCase()}\n${packageOf(component)}`

export function packagesIn(report: Report): Packages {
  // What only the tests of a package need has not shipped, and a range names nothing to look up.
  const shipped = componentsOf(report).filter(({ forDevelopment }) => !forDevelopment)
  const declared = toDependencies(shipped.filter(({ declaredOnly }) => declaredOnly))
  const dependencies = toDependencies([
    ...shipped.filter(({ declaredOnly }) => !declaredOnly),
    ...declared.flatMap(({ component, query }) => (typeof query === 'string' ? [] : [component])),
  ])
  const copies = [...softwareIn(report)].map(({ software }) => software)
  const dismissed = new Set(copies.flatMap(({ component, triaged }) => triaged.map((id) => keyOf({ id, component }))))
  if (dismissed.size > 0)
    for (const { component, active } of copies) for (const id of active) dismissed.delete(keyOf({ id, component }))
  // A report lists at least the artifact itself.
  return { dependencies, dismissed, lacks: report.files.size === 0 ? 'files' : unlistedIn(report) }
}

export function isDismissed(finding: Finding, packages: Packages | null): boolean {
  return packages?.dismissed.has(keyOf(finding)) === true
}
