export const REPORT_TYPES = [
  'cyclonedx',
  'spdx',
  'sarif',
  'checks',
  'json',
  'diff',
  'cve',
  'uri',
  'summary-pdf',
] as const
export type ReportType = (typeof REPORT_TYPES)[number]

export const DEFAULT_PURL_TYPE = 'rl'

/** The archive is fetched in another way, but saved and checked like a report. */
export type EvidenceType = ReportType | 'archive'

export type Content = 'json' | 'csv' | 'pdf' | 'binary'

const STANDARD_FORMATS: readonly ReportType[] = ['cyclonedx', 'spdx', 'sarif']

/** The service's own formats carry its purl type in their names, as in `rl-json`. */
export function serviceReportName(type: ReportType, purlType: string): string {
  return STANDARD_FORMATS.includes(type) ? type : `${purlType}-${type}`
}

/** Reads our spelling or the service's. */
export function parseReportType(text: string, purlType: string): ReportType | null {
  const word = text.toLowerCase()
  const spellings = (type: ReportType): string[] => [
    type,
    serviceReportName(type, purlType),
    serviceReportName(type, DEFAULT_PURL_TYPE),
  ]
  return REPORT_TYPES.find((type) => spellings(type).includes(word)) ?? null
}

export function contentOf(type: EvidenceType): Content {
  if (type === 'archive') return 'binary'
  if (type === 'summary-pdf') return 'pdf'
  return type === 'cve' || type === 'uri' ? 'csv' : 'json'
}

/** The names that the vendor's tools use, so that scripts written for those keep working. */
export function reportFileName(type: EvidenceType, purlType: string): string {
  if (type === 'archive') return `report.${purlType}-safe`
  if (type === 'json') return `report.${purlType}.json`
  if (type === 'summary-pdf') return 'report.summary.pdf'
  return `report.${type}.${contentOf(type)}`
}

/** These can hold whole private keys found in the artifact. */
export function mayHoldKeys(type: EvidenceType): boolean {
  return type === 'archive' || type === 'json'
}
