export const CATEGORIES = ['licenses', 'secrets', 'vulnerabilities', 'hardening', 'tampering', 'malware'] as const

export type Category = (typeof CATEGORIES)[number]
export type Status = 'pass' | 'warning' | 'fail'
export type Severity = 'high' | 'medium' | 'low'
export type Hashes = [algorithm: string, hex: string][]

export interface Classification {
  result: string
  status: string
}

export interface Evaluation {
  count: number
  label: string
  priority: number | null
  status: Status
  violations: string[]
}

export type Assessments = Record<Category, Evaluation & { evaluations: Evaluation[]; final: boolean }>

export interface FileFacts {
  format: string
  hashes: Hashes
  name: string
  path: string
  size: number
  subtype: string
  type: string
  version: string
}

export interface Software {
  classification: Classification
  cpe: string
  license: string
  product: string
  purl: string
  version: string
  vulnerabilities: { active: string[]; triaged: string[] } | null
  [other: string]: unknown
}

export interface Component extends FileFacts {
  classification: Classification
  identity: Software & { dependencies: string[] }
  quality: { effort: Severity; priority: number | null; severity: Severity; status: Status }
  [other: string]: unknown
}

export interface Violation {
  category: string
  description: string
  priority: number
  references: { component: string[] }
  rule_id: string
  severity: Severity
  status: Status
  [other: string]: unknown
}

export interface Vulnerability {
  cvss: { baseScore: string; metrics: [string, string][]; version: number }
  exploit: string[]
  name: string
  violations: string[]
  [other: string]: unknown
}

export interface ReportInfo {
  file: Component
  inhibitors: { customized: boolean; exclusions: Record<string, number>; next_level: number; scan_level: number }
  statistics: { quality: { status: string; [other: string]: unknown }; [other: string]: unknown }
  [other: string]: unknown
}

interface Envelope<Report> {
  catalogue: number
  duration: string
  report: Report
  schema: number
  timestamp: string
  version: string
}

export type RlJson = Envelope<{
  info: ReportInfo
  metadata: {
    assessments: Assessments
    components: Record<string, Component> | null
    dependencies: Record<string, Software> | null
    violations: Record<string, Violation> | null
    vulnerabilities: Record<string, Vulnerability> | null
    services: Record<string, { endpoints?: { value: string; classification?: Classification }[] }> | null
    [other: string]: unknown
  }
}>

export interface DiffChange {
  change: 'added' | 'removed' | 'changed'
  current: string
  previous: string
  tags: string[]
}

export interface DiffEntry {
  changes: Record<string, DiffChange[]>
  file: FileFacts
  uuid: string
  violations: unknown[]
  warnings: unknown[]
}

export type RlDiff = Envelope<{
  diff: DiffEntry[] | null
  info: { summary: { status: string; [other: string]: unknown }; [other: string]: unknown }
}>
