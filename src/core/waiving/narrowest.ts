import { groupBy } from '../maps.js'
import { compareText, type Component, type Finding, type Justification } from '../model/finding.js'
import { formatPurl, parsePurl, type Purl } from '../model/purl.js'
import { globOfPath } from './path-glob.js'

/** What a waiver covers. */
export interface Scope {
  advisory?: string[]
  rule?: string[]
  purl?: string
  package?: string
  path?: string
  sha256?: string
}

/** Why, and until when. */
export interface Terms {
  justification?: Justification | undefined
  reason: string
  owner?: string | undefined
  ticket?: string | undefined
  expires: string
}

export type NewWaiver = Scope & Terms

/** Findings, with the package of their artifact. */
export interface Found {
  package: string
  findings: readonly Finding[]
}

/** The narrowest waivers that cover these findings, in their order. Malware gets none: its hash must be typed. */
export function narrowestWaivers(artifacts: readonly Found[]): Scope[] {
  return joinScopes(
    artifacts.flatMap(({ package: name, findings }) =>
      findings.flatMap((finding) => (finding.assessment === 'malware' ? [] : scopesOf(finding, name))),
    ),
  )
}

/** Together they cover the finding. One version of a package is named by its package URL, and a file by its path. */
export function scopesOf({ id, advisory, component, files }: Finding, artifactPackage: string): Scope[] {
  const what = advisory ? { advisory: [id] } : { rule: [id] }
  const purl = purlOf(component)
  const where = purl ? { purl: formatPurl(purl) } : component?.name.trim() ? { package: component.name } : null
  if (advisory && purl?.version) return [{ ...what, ...where }]
  // No glob names the artifact itself, whose path is empty.
  if (files.length === 0 || files.some(({ path }) => path === '')) {
    return [{ ...what, ...(where ?? (artifactPackage !== '' && { package: artifactPackage })) }]
  }
  return files.map(({ path }) => ({ ...what, ...where, path: globOfPath(path, component?.version) }))
}

/** One waiver for all the advisories, or all the rules, of one place. */
export function joinScopes(scopes: readonly Scope[]): Scope[] {
  const placeOf = ({ advisory, purl, package: name, path, sha256 }: Scope): string =>
    JSON.stringify([advisory === undefined, purl, name, path, sha256])
  return [...groupBy(scopes, placeOf).values()].map((group) => {
    const key = group[0]?.advisory ? 'advisory' : 'rule'
    return { ...group[0], [key]: [...new Set(group.flatMap((scope) => scope[key] ?? []))].sort(compareText) }
  })
}

/** Null for a name with a star, which in a waiver would name other packages too. Qualifiers play no part in matching. */
function purlOf(component: Component | null): Purl | null {
  const purl = parsePurl(component?.purl ?? '')
  if (purl === null || `${purl.namespace}${purl.name}`.includes('*')) return null
  return { ...purl, version: purl.version || (component?.version ?? ''), qualifiers: {} }
}
