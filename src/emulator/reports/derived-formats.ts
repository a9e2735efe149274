import type { Recording, Stamp } from './recording.js'
import type { Component, Software } from './types.js'

export const REPLAY_NOTICE = 'Replayed by the artifact-gate emulator. Nothing was analysed.'

const componentsOf = (report: Recording): [string, Component][] => Object.entries(report.metadata.components ?? {})
const sha256Of = (component: Component): string => new Map(component.hashes).get('sha256') ?? ''

function csv(header: string, rows: (string | number)[][]): string {
  const cell = (value: string | number): string =>
    /[",\r\n]/.test(String(value)) ? `"${String(value).replaceAll('"', '""')}"` : String(value)
  return [header, ...rows.map((row) => row.map(cell).join(',')), ''].join('\r\n')
}

export function cycloneDx(report: Recording, name: string, { timestamp }: Stamp): object {
  const components = componentsOf(report).map(([id, component]) => ({
    'bom-ref': id,
    type: component.identity.purl ? 'library' : 'file',
    name: component.identity.product || component.name,
    version: component.identity.version,
    purl: component.identity.purl,
    hashes: [{ alg: 'SHA-256', content: sha256Of(component) }],
    evidence: { occurrences: [{ location: component.path }] },
  }))
  const metadata = { timestamp, component: { type: 'application', name, description: REPLAY_NOTICE } }
  return { bomFormat: 'CycloneDX', specVersion: '1.6', version: 1, metadata, components }
}

export function spdx(report: Recording, name: string, { timestamp }: Stamp): object {
  const packages = componentsOf(report).map(([id, { identity, name }]) => ({
    SPDXID: `SPDXRef-${id}`,
    name: identity.product || name,
    versionInfo: identity.version,
    downloadLocation: 'NOASSERTION',
    externalRefs: identity.purl
      ? [{ referenceCategory: 'PACKAGE-MANAGER', referenceType: 'purl', referenceLocator: identity.purl }]
      : [],
  }))
  const creationInfo = { created: timestamp, creators: ['Tool: artifact-gate-emulator'], comment: REPLAY_NOTICE }
  return { spdxVersion: 'SPDX-2.3', dataLicense: 'CC0-1.0', SPDXID: 'SPDXRef-DOCUMENT', name, creationInfo, packages }
}

export function sarif(report: Recording, name: string): object {
  const violations = Object.values(report.metadata.violations ?? {})
  const rules = violations.map(({ rule_id: id, description: text }) => ({ id, shortDescription: { text } }))
  const results = violations.flatMap((violation) =>
    violation.references.component.map((id) => ({
      ruleId: violation.rule_id,
      level: violation.status === 'fail' ? 'error' : 'warning',
      message: { text: violation.description },
      locations: [{ physicalLocation: { artifactLocation: { uri: report.metadata.components?.[id]?.path || name } } }],
    })),
  )
  return { version: '2.1.0', runs: [{ tool: { driver: { name: 'artifact-gate emulator', rules } }, results }] }
}

export function cveCsv(report: Recording): string {
  const { dependencies, vulnerabilities } = report.metadata
  const rowsOf = (file: Component, type: string, software?: Software): (string | number)[][] =>
    (software?.vulnerabilities?.active ?? []).map((id) => {
      const { cvss, name = '' } = vulnerabilities?.[id] ?? {}
      const { cpe = '', purl = '', product = '', version = '' } = software ?? {}
      const advisory = [id, cvss?.version ?? '', cvss?.baseScore ?? '', name]
      return [...advisory, file.path, sha256Of(file), type, cpe, purl, product, version, '', '', '']
    })
  return csv(
    'id,cvss-ver,cvss-score,marketing-name,file-path,file-sha256,type,cpe,purl,product-name,product-ver,introduced-ver,introduced-at,resolved-ver',
    componentsOf(report).flatMap(([, file]) => [
      ...rowsOf(file, 'component', file.identity),
      ...(file.identity.dependencies ?? []).flatMap((id) => rowsOf(file, 'dependency', dependencies?.[id])),
    ]),
  )
}

export function uriCsv(report: Recording): string {
  const endpoints = Object.values(report.metadata.services ?? {}).flatMap((service) => service.endpoints ?? [])
  return csv(
    'classification,threat-name,scheme,hostname,encoded-uri,uri-occurrence,uri-tags',
    endpoints.map(({ value, classification }) => {
      const [, scheme = '', hostname = ''] = /^(?:(\w+):\/\/)?([^/:]*)/.exec(value) ?? []
      const status = classification?.status?.toLowerCase() ?? 'unknown'
      return [status, classification?.result ?? '', scheme, hostname, encodeURIComponent(value), 1, '']
    }),
  )
}

/** One page. Its second line holds bytes that are not UTF-8, which shows up a client that saves it as text. */
export function summaryPdf(report: Recording): Buffer {
  const page = `BT /F1 12 Tf 50 780 Td (Status: ${report.info.statistics.quality.status}. ${REPLAY_NOTICE}) Tj ET`
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${page.length} >>\nstream\n${page}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ]
  let pdf = '%PDF-1.4\n%\xe2\xe3\xcf\xd3\n'
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`
  objects.forEach((object, position) => {
    index += `${String(pdf.length).padStart(10, '0')} 00000 n \n`
    pdf += `${position + 1} 0 obj\n${object}\nendobj\n`
  })
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${pdf.length}\n%%EOF\n`
  return Buffer.from(pdf + index + trailer, 'latin1')
}
