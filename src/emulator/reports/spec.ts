import type { Category, Severity, Status } from './types.js'

export interface AdvisorySpec {
  id: string
  /** 9.8 by default, which blocks. */
  score?: number
  /** `EXISTS`, `UNPROVEN`, `MALWARE`, `MANDATE`, `FIXABLE`. */
  flags?: string[]
  /** Dismissed in this place only. */
  triaged?: boolean
  name?: string
  summary?: string
}

export interface SoftwareSpec {
  purl?: string
  /** Taken from `purl` by default, as is `version`. */
  product?: string
  version?: string
  license?: string
  advisories?: AdvisorySpec[]
}

export interface FileSpec {
  /** Inside the artifact; empty for the artifact itself. */
  path: string
  sha256?: string
}

export interface ComponentSpec extends FileSpec, SoftwareSpec {
  size?: number
  dependencies?: SoftwareSpec[]
}

export interface SecretSpec extends FileSpec {
  service?: string
  /** Only its digest reaches the report. */
  value?: string
  line?: number | null
  rule?: string
  status?: 'fail' | 'warning'
}

export interface MalwareSpec extends FileSpec {
  threat?: string
  /** A warning, not a failure. */
  suspicious?: boolean
}

export interface RuleSpec {
  id: string
  /** The catalogue's category, such as `hardening`, `integrity` or `licenses`. */
  category: string
  /** `fail` by default. `warning` and `pass` both match without blocking, and `pass` shows in no assessment. */
  status?: Status
  /** The artifact itself by default. */
  paths?: string[]
  /** Follows from `category` by default. */
  assessment?: Category
  description?: string
  label?: string
  severity?: Severity
  priority?: number
}

export interface ReportSpec {
  /** The artifact's file name. An upload's own name replaces it. */
  name?: string
  components?: ComponentSpec[]
  secrets?: SecretSpec[]
  malware?: MalwareSpec[]
  rules?: RuleSpec[]
  /** Puts key material in the report, without failing any rule. A string is used as the private exponent. */
  privateKey?: boolean | string
  /** Files that could not be unpacked. */
  unexamined?: { path: string; reason?: 'bad_checksum' | 'bad_format' | 'bad_password' | 'unsupported' }[]
}
