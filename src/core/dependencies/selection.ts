import type { Component } from '../model/finding.js'
import { displayName, formatPurl, packageKey, parsePurl, type Purl } from '../model/purl.js'
import { visible } from '../text.js'
import { exactVersion, publishedVersion, versionKey } from './versions.js'

const ECOSYSTEMS = ['npm', 'pypi', 'gem', 'nuget', 'vsx', 'psgallery', 'maven', 'clawhub']
const LOCK_FILE = /(^|[/.-])(lock(file)?|shrinkwrap)(\.\w+)?$/i

/** A package as an SBOM, an input or GitHub names it. */
export interface Named extends Component {
  /** The manifest that brings it in, where that is known. */
  manifest?: string
}

export interface Dependency {
  component: Component
  manifest: string
  /** What to ask the catalogue for, or why it cannot be asked. */
  query: Purl | string
}

interface Candidate extends Dependency {
  /** Equal for all spellings of one version of one package. */
  key: string
  purl: Purl | null
  isExact: boolean
}

export function withoutBaseline(named: readonly Named[], baseline: readonly Named[]): Named[] {
  const known = new Set(baseline.map((each) => toCandidate(each).key))
  return named.filter((each) => !known.has(toCandidate(each).key))
}

/** Each package version once. */
export function toDependencies(named: readonly Named[]): Dependency[] {
  const candidates = named.map(toCandidate)
  const locked = candidates.filter(({ isExact, manifest }) => isExact && LOCK_FILE.test(manifest))
  const chosen = new Map<string, Dependency>()
  for (const candidate of candidates) {
    const { key, component, manifest, query, isExact } = candidate
    if (chosen.has(key)) continue
    if (isExact || !locked.some((pinned) => resolves(pinned, candidate)))
      chosen.set(key, { component, manifest, query })
  }
  return [...chosen.values()]
}

function toCandidate({ purl: text, name, version: stated, manifest = '' }: Named): Candidate {
  const parsed = parsePurl(text)
  if (parsed === null) {
    const component = { name: name || text, version: stated, purl: '' }
    const query = text === '' ? 'It has no package URL to look it up by.' : 'Its package URL is malformed.'
    return { key: `${component.name}\n${stated}`, component, manifest, query, purl: null, isExact: false }
  }
  const spelled = parsed.version || visible(stated)
  const exact = exactVersion(parsed.type, spelled)
  const purl = { ...parsed, version: exact ?? '', qualifiers: {} }
  return {
    key: `${packageKey(purl)}@${exact === null ? spelled : versionKey(purl.type, exact)}`,
    component: { name: displayName(purl), version: exact ?? spelled, purl: formatPurl(purl) },
    manifest,
    query: queryFor(purl),
    purl,
    isExact: exact !== null,
  }
}

function queryFor(purl: Purl): Dependency['query'] {
  const { type, name, version } = purl
  if (!ECOSYSTEMS.includes(type)) return `The catalogue does not cover the ecosystem ${type}.`
  if (version === '') return 'No exact version is named, so there is none to judge.'
  // The package URL specification writes PyPI's underscores as hyphens.
  return { ...purl, name: type === 'pypi' ? name.replaceAll('_', '-') : name, version: publishedVersion(type, version) }
}

/** GitHub lists a package twice: as the manifest's range, and as the version in the lock file beside or above it. */
function resolves(pinned: Candidate, range: Candidate): boolean {
  if (pinned.purl === null || range.purl === null || packageKey(pinned.purl) !== packageKey(range.purl)) return false
  const folder = pinned.manifest.slice(0, pinned.manifest.lastIndexOf('/') + 1)
  return range.manifest.startsWith(folder) && !LOCK_FILE.test(range.manifest)
}
