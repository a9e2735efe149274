import type { Lookup } from '../core/lookup.js'
import type { ApprovalMove, Build, Checks, Progress } from '../core/model/analysis.js'
import type { EvidenceType } from '../core/model/report-types.js'
import type { Metadata } from '../core/options/metadata.js'
import type { Usage } from '../core/storage/capacity.js'
import type { PackageRef, VersionRef } from '../core/versions/names.js'
import type { Standing } from '../core/versions/standing.js'
import type { Payload } from './payload.js'

export interface StoredVersion {
  name: string
  id: string
}

export interface NewVersion {
  replace: boolean
  /** The service then deletes a version of its own choice from a full package. The gate never sets it. */
  force?: boolean
  diffWith: string | null
  metadata: Metadata
}

export interface Upload extends NewVersion {
  build: Build
  fileName: string
  content: Payload
}

export interface ImportSource {
  /** A URL or a package URL. */
  address: string
  user?: string | undefined
  password?: string | undefined
  token?: string | undefined
  maxSize?: number | undefined
}

/** After a write whose reply was lost: whether it took effect. It is repeated only if not. */
export type WasStored = () => Promise<boolean>

/** One group of one Portal. A write resolves only when it is known to have happened. */
export interface Portal {
  /** Throws unless the token opens the group. */
  listProjects(): Promise<string[]>
  listPackages(project: string): Promise<Lookup<string[]>>
  /** Newest first. */
  listVersions(ref: PackageRef): Promise<Lookup<StoredVersion[]>>
  standing(ref: VersionRef): Promise<Lookup<Standing>>
  progress(ref: VersionRef, build?: Build): Promise<Lookup<Progress>>
  /** Null while there is no finished analysis. */
  checks(ref: VersionRef): Promise<Lookup<Checks | null>>
  upload(ref: VersionRef, upload: Upload, wasStored: WasStored): Promise<void>
  importFrom(ref: VersionRef, source: ImportSource, version: NewVersion, wasStored: WasStored): Promise<void>
  /** True when a new analysis has started; false when the stored one is current. */
  rescan(ref: VersionRef, wasStored: WasStored): Promise<boolean>
  /** A version that is already gone counts as deleted. */
  deleteVersion(ref: VersionRef): Promise<void>
  /** By one edition of its specification, the service dates a release that has no date to 1970. */
  setReleaseDate(ref: VersionRef, date: string, markReleased: boolean): Promise<void>
  moveApproval(ref: VersionRef, move: ApprovalMove, reason: string, wasStored: WasStored): Promise<void>
  /**
   * Saves a report or the archive at `path`, whole or not at all. `inspect` reads it before it counts, and a
   * `FormatError` from there fetches it again. False while there is no finished analysis.
   */
  download(ref: VersionRef, type: EvidenceType, path: string, options?: DownloadOptions): Promise<Lookup<boolean>>
  usage(): Promise<Usage>
}

export interface DownloadOptions {
  build?: Build
  inspect?: (content: AsyncIterable<Uint8Array>) => Promise<void>
}
