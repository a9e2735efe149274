import type { Assessment, Assessments } from '../analysis.js'
import type { Component } from '../finding.js'
import { displayName, formatPurl, packageKey, parsePurl, type Purl } from '../purl.js'
import type { ReportAdvisory, Rule } from '../report.js'

/** What the Community catalogue says about one version of a package. */
export interface Listing {
  /** Why there is no verdict on its files; null when there is one. The marks below hold either way. */
  unknown: string | null
  assessments: Assessments
  /** The assessment of its registry entry and source repository. */
  repository: Assessment | null
  malicious: boolean
  quarantined: boolean
  removed: boolean
}

export function unlisted(why: string): Listing {
  return { unknown: why, assessments: {}, repository: null, malicious: false, quarantined: false, removed: false }
}

export interface PackageReport {
  sha256: string | null
  rules: Rule[]
  /** Without the triaged ones. */
  advisories: Map<string, ReportAdvisory>
}

const ECOSYSTEMS = ['npm', 'pypi', 'gem', 'nuget', 'vsx', 'psgallery', 'maven', 'clawhub']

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

function toDependency({ purl: text, name, version: stated, manifest = '' }: Named): Dependency & { key: string } {
  const parsed = parsePurl(text)
  if (parsed === null) {
    const component = { name: name || text, version: stated, purl: '' }
    return {
      key: `${component.name}\n${stated}`,
      component,
      manifest,
      query: 'It has no package URL to look it up by.',
    }
  }
  const version = parsed.version || stated
  const isExact = /^v?\d[\w.+!-]*$/i.test(version) && !/\.x$/i.test(version)
  const purl = { ...parsed, version: isExact ? version : '', qualifiers: {} }
  const query = !ECOSYSTEMS.includes(purl.type)
    ? `The catalogue does not cover the ecosystem ${purl.type}.`
    : isExact
      ? purl
      : 'No exact version is named, so there is none to judge.'
  const component = { name: displayName(purl), version, purl: formatPurl(purl) }
  return { key: `${packageKey(purl)}@${version}`, component, manifest, query }
}

/** Each package version once, less those that the baseline has. */
export function newDependencies(named: readonly Named[], baseline: readonly Named[]): Dependency[] {
  const seen = new Set(baseline.map((each) => toDependency(each).key))
  return named.map(toDependency).filter(({ key }) => !seen.has(key) && seen.add(key))
}

/** Registries spell one version in several ways: `v1.0`, `1.0.0`. npm's are always in full. */
export function isSameVersion(a: string, b: string): boolean {
  const plain = (version: string): string =>
    version
      .toLowerCase()
      .replace(/^v(?=\d)/, '')
      .replace(/^([\d.]*?\d)(?:\.0)+$/, '$1')
  return plain(a) === plain(b)
}
