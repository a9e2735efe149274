import type { Listing, PackageReport } from '../core/dependencies/listing.js'
import type { Purl } from '../core/model/purl.js'

/** The Community catalogue of public packages. */
export interface Catalogue {
  /** The most packages that one request looks up. */
  readonly batchSize: number
  /** Null when the account states no limit. */
  remainingQuota(): Promise<number | null>
  /** One listing for each package URL, in the same order. A package that gets no answer is an error. */
  lookUp(purls: readonly Purl[]): Promise<Listing[]>
  /** Null when the catalogue has no report for the version. */
  report(purl: Purl): Promise<PackageReport | null>
}
