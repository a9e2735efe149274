import { randomUUID } from 'node:crypto'
import { digest } from '../ids.js'
import { Inventory, type Match } from './inventory.js'
import { assess, malwareRule, ruleFrom, rulesOfAdvisory, scoreOf, secretRule } from './rules.js'
import type { ReportSpec, SecretSpec } from './spec.js'
import { statisticsOf } from './statistics.js'
import type { Component, RlJson, Violation, Vulnerability } from './types.js'

export const ENGINE = { version: '5.5.1.197', catalogue: 6 }
export const COMPOSED_AT = '2026-01-15T12:00:00Z'

/** Real reports write an empty map as null. */
function mapOrNull<T>(entries: [string, T][]): Record<string, T> | null {
  return entries.length > 0 ? Object.fromEntries(entries) : null
}

function withRandomKeys<T>(values: T[]): Record<string, T> | null {
  return mapOrNull(values.map((value) => [randomUUID(), value]))
}

/** Builds a self-consistent rl-json document. With no description it is a clean one. */
export function composeReport(spec: ReportSpec = {}): RlJson {
  const inventory = new Inventory()
  for (const component of spec.components ?? []) inventory.add(component)
  const [rootId, root] = inventory.findOrAdd({ path: '' })
  Object.assign(root, { name: spec.name ?? 'artifact.zip', format: 'ZIP', type: 'Package' })

  const secrets = (spec.secrets ?? []).map((secret) => addSecret(inventory, secret))
  for (const { suspicious, threat = 'Text.Trojan.Emulated', ...file } of spec.malware ?? []) {
    const entry = inventory.findOrAdd(file)
    entry[1].classification = { result: threat, status: suspicious ? 'Suspicious' : 'Malicious' }
    inventory.match(malwareRule(suspicious), entry)
  }
  for (const rule of spec.rules ?? []) {
    for (const path of rule.paths ?? ['']) inventory.match(ruleFrom(rule), inventory.findOrAdd({ path }))
  }

  const matches = [...inventory.matches.values()]
  const statistics = statisticsOf(inventory, spec.unexamined)
  const errors = mapOrNull((spec.unexamined ?? []).map(({ path }) => [path, ['The file could not be unpacked.']]))
  const materials = spec.privateKey ? [privateKeyEntry(spec.privateKey, rootId)] : []
  const info = {
    detections: detectionsOf(Object.values(inventory.components)),
    disabled: [],
    file: { ...root, quality: { ...root.quality, status: statistics.quality.status as 'pass' | 'fail' } },
    inhibitors: { customized: false, exclusions: {}, next_level: 5, scan_level: 5 },
    properties: [],
    statistics,
    unpacking: { errors: errors ? { path: errors } : {}, warnings: {} },
    warnings: [],
  }
  const metadata = {
    assessments: assess(matches.map((match) => ({ ...match, count: match.advisories.size || match.components.size }))),
    components: inventory.components,
    cryptography: { algorithms: null, certificates: null, materials: withRandomKeys(materials), protocols: null },
    dependencies: mapOrNull(Object.entries(inventory.dependencies)),
    indicators: null,
    licenses: null,
    ml_models: null,
    secrets: withRandomKeys(secrets),
    services: null,
    violations: withRandomKeys(matches.map(violationEntry)),
    vulnerabilities: mapOrNull(vulnerabilityEntries(inventory)),
  }
  const { catalogue, version } = ENGINE
  return { catalogue, duration: '00:00:01.000', report: { info, metadata }, schema: 3, timestamp: COMPOSED_AT, version }
}

function addSecret(inventory: Inventory, secret: SecretSpec): object {
  const file = inventory.findOrAdd(secret)
  const { rule } = inventory.match(secretRule(secret.rule, secret.status), file)
  const evidence = {
    audit: null,
    canary: false,
    endpoints: null,
    file_offset: 0,
    line_number: secret.line === undefined ? 1 : secret.line,
    liveness: 'skipped',
    references: { component: [file[0]] },
    rule_id: rule.id,
    secret: `rl-sha256:${digest('sha256', secret.value ?? 'secret')}`,
  }
  return {
    evidence: [evidence],
    exposed: false,
    service: secret.service ?? 'API token',
    timestamp: '2026-01-15T12:00:00',
  }
}

function privateKeyEntry(exponent: true | string, componentId: string): object {
  const properties = ['modulusN', 'exponentD', 'rsaFactor1', 'rsaFactor2'].map((name) => [
    name,
    name === 'exponentD' && exponent !== true ? exponent : digest('sha512', name),
  ])
  return { properties, references: { component: [componentId] }, type: 'private-key', violations: [] }
}

function violationEntry({ rule, components }: Match): Violation {
  const blocks = rule.status === 'fail'
  const files = components.size
  return {
    audit: null,
    category: rule.category,
    description: rule.description,
    effort: 'medium',
    enabled: true,
    priority: rule.priority,
    references: { component: [...components] },
    rule_id: rule.id,
    severity: rule.severity,
    statistics: { applicable: files, enforcements: blocks ? files : 0, exclusions: 0, violations: files },
    status: blocks ? 'fail' : 'pass',
  }
}

function vulnerabilityEntries(inventory: Inventory): [string, Vulnerability][] {
  const audit = { author: 'Emulator', reason: 'The flawed code is not used.', timestamp: '2026-01-15T12:00:00+0000' }
  return [...inventory.advisories.values()].map(({ spec, active, triaged }) => [
    spec.id,
    {
      ...(triaged && { audit }),
      cvss: { baseScore: scoreOf(spec).toFixed(1), metrics: [['Attack Vector', 'Network']], version: 3 },
      exploit: [...(spec.flags ?? []), ...(active ? [] : ['TRIAGED'])],
      name: spec.name ?? '',
      sources: spec.flags?.includes('MANDATE') ? ['NVD', 'KEV'] : ['NVD'],
      ...(spec.summary !== undefined && { summary: spec.summary }),
      violations: active ? rulesOfAdvisory(spec).map(({ id }) => id) : [],
    },
  ])
}

function detectionsOf(components: Component[]): Record<string, Record<string, number>> {
  const detections: Record<string, Record<string, number>> = {}
  for (const { classification } of components) {
    const byThreat = (detections[classification.status] ??= {})
    const threat = classification.result.split('.')[1] ?? (classification.result || 'No Threats Detected')
    byThreat[threat] = (byThreat[threat] ?? 0) + 1
  }
  return detections
}
