import { publicAddress } from '../../core/options/addresses.js'
import { clip } from '../../render/escape.js'
import { formatBytes } from '../../render/units.js'
import type { PackageRecord, VersionRecord } from '../../service/community/records.js'
import { fields, sections, table, type Cell } from '../layout.js'

const MAX_TEXT_LENGTH = 120
const NO_VERDICT = 'no verdict'
const SIGNED_LINK = /^https?:\/\/\S*[?&][\w-]*(?:signature|sig|token|credential)=/i

export const VERSION_HEADERS = ['VERSION', 'PUBLISHED', 'STATUS', 'INCIDENTS', 'RISK']

/** The catalogue lists links to a version's reports, and whoever has a signed one can use it. */
export function withoutSignatures(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), (_, member: unknown) =>
    typeof member === 'string' && SIGNED_LINK.test(member) ? publicAddress(member) : member,
  )
}

function incidentTypes(incidents: Record<string, { type?: string | null }> | null | undefined): string {
  return [...new Set(Object.values(incidents ?? {}).map(({ type }) => type))].join(', ')
}

export function versionRows({ versions }: PackageRecord): Cell[][] {
  return (versions ?? []).map(({ version, published, quality, incidents }) => [
    version,
    published?.slice(0, 10),
    quality?.status ?? NO_VERDICT,
    incidentTypes(incidents),
    quality?.assessment,
  ])
}

export function packageLines(record: PackageRecord): string[] {
  const { identity, incidents } = record
  return sections(
    fields({
      Package: identity.purl,
      Description: clip(identity.description ?? '', MAX_TEXT_LENGTH),
      Licence: identity.license,
      Homepage: identity.homepage,
      Source: identity.repository,
      Latest: record.latest_version,
      Versions: record.total_versions,
      'Malware incidents, ever': incidents?.malware,
      'Removals, ever': incidents?.removal,
      'All versions malicious': record.all_malicious || null,
      Quarantined: record.is_quarantined || null,
      Removed: record.was_removed || null,
    }),
    table(VERSION_HEADERS, versionRows(record)),
  )
}

export function versionLines({ info, metadata }: VersionRecord): string[] {
  const size = info.file?.size
  return sections(
    fields({
      Version: info.file?.identity?.purl,
      Status: info.statistics?.quality?.status ?? NO_VERDICT,
      Incidents: incidentTypes(metadata?.incidents),
      Licence: info.file?.identity?.license,
      Published: info.file?.identity?.published,
      File: info.file?.name,
      Size: typeof size === 'number' ? formatBytes(size) : null,
      'Analysed at': info.analysis?.timestamp,
    }),
    table(
      ['ASSESSMENT', 'STATUS', 'RISK'],
      Object.entries(metadata?.assessments ?? {}).map(([name, item]) => [
        name,
        item?.enabled === false ? 'not assessed' : (item?.status ?? NO_VERDICT),
        item?.label,
      ]),
    ),
    table(
      ['ADVISORY', 'CVSS', 'SUMMARY'],
      Object.entries(metadata?.vulnerabilities ?? {}).map(([id, { cvss, name, summary }]) => [
        id,
        cvss?.baseScore,
        clip(summary || name || '', MAX_TEXT_LENGTH),
      ]),
    ),
  )
}
