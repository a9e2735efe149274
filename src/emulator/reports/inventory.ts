import { randomUUID } from 'node:crypto'
import { digest, nameUuid } from '../ids.js'
import { byRisk, rulesOfAdvisory, type Rule } from './rules.js'
import type { AdvisorySpec, ComponentSpec, FileSpec, SoftwareSpec } from './spec.js'
import type { Component, FileFacts, Software } from './types.js'

export interface Match {
  rule: Rule
  components: Set<string>
  advisories: Set<string>
}

export function fileFacts(path: string, sha256: string, size = 1024): FileFacts {
  const name = path.split(/[\\/]/).pop() ?? ''
  return {
    format: /\.(\w+)$/.exec(name)?.[1]?.toUpperCase() ?? '',
    hashes: [
      ['md5', digest('md5', sha256)],
      ['sha1', digest('sha1', sha256)],
      ['sha256', sha256],
    ],
    name,
    path,
    size,
    subtype: 'None',
    type: 'Binary',
    version: 'Generic',
  }
}

/** The files, dependencies and advisories of a report being composed, and the rules that they match. */
export class Inventory {
  readonly components: Record<string, Component> = {}
  readonly dependencies: Record<string, Software> = {}
  readonly advisories = new Map<string, { spec: AdvisorySpec; active: boolean; triaged: boolean }>()
  readonly matches = new Map<string, Match>()
  private readonly byFile = new Map<string, [string, Component]>()

  add(spec: ComponentSpec): [id: string, component: Component] {
    // Real keys look name-based, but do not survive a rebuild.
    const id = nameUuid(randomUUID())
    const sha256 = spec.sha256 ?? digest('sha256', `${spec.path} ${spec.purl ?? ''}`)
    const dependencies = (spec.dependencies ?? []).map((dependency) => {
      const key = randomUUID()
      this.dependencies[key] = { ...this.describe(dependency), scenario: 'release' }
      return key
    })
    const component: Component = {
      classification: { result: '', status: 'Unknown' },
      ...fileFacts(spec.path, sha256, spec.size),
      identity: { ...this.describe(spec), dependencies },
      properties: [],
      quality: { effort: 'low', priority: null, severity: 'low', status: 'pass' },
      sbom: Boolean(spec.purl),
    }
    this.components[id] = component
    for (const key of [`:${spec.path}`, `${sha256}:${spec.path}`]) this.byFile.set(key, [id, component])

    for (const advisory of [spec, ...(spec.dependencies ?? [])].flatMap((software) => software.advisories ?? [])) {
      const known = this.advisories.get(advisory.id) ?? { spec: advisory, active: false, triaged: false }
      this.advisories.set(advisory.id, known)
      known[advisory.triaged ? 'triaged' : 'active'] = true
      if (advisory.triaged) continue
      for (const rule of rulesOfAdvisory(known.spec)) this.match(rule, [id, component]).advisories.add(advisory.id)
    }
    return [id, component]
  }

  findOrAdd({ path, sha256 }: FileSpec): [id: string, component: Component] {
    return this.byFile.get(`${sha256 ?? ''}:${path}`) ?? this.add({ path, sha256 })
  }

  match(rule: Rule, [id, component]: [string, Component]): Match {
    const match = this.matches.get(rule.id) ?? { rule, components: new Set(), advisories: new Set() }
    this.matches.set(rule.id, match)
    match.components.add(id)
    const { priority, severity, status } = match.rule
    const quality: Component['quality'] = {
      effort: 'medium',
      priority,
      severity,
      status: status === 'fail' ? 'fail' : 'pass',
    }
    if (byRisk(quality, component.quality) < 0) component.quality = quality
    return match
  }

  private describe({ purl = '', advisories = [], ...spec }: SoftwareSpec): Software {
    const [, type, name = '', version = ''] = /^pkg:([^/]+)\/(?:.*\/)?([^/@?]+)(?:@([^?#]+))?/.exec(purl) ?? []
    const ids = (triaged: boolean): string[] =>
      advisories.filter((advisory) => Boolean(advisory.triaged) === triaged).map(({ id }) => id)
    return {
      authors: [],
      classification: { result: '', status: 'Unknown' },
      community: type ?? 'general',
      cpe: '',
      edit: null,
      homepage: '',
      license: spec.license ?? '',
      original: [],
      product: spec.product ?? name,
      publisher: '',
      purl,
      repository: '',
      scenario: null,
      verified: purl !== '',
      version: spec.version ?? version,
      vulnerabilities: advisories.length > 0 ? { active: ids(false), triaged: ids(true) } : null,
    }
  }
}
