import { shortHash } from '../hash.js'
import type { Build } from '../model/analysis.js'

export interface PackageRef {
  project: string
  package: string
}

export interface VersionRef extends PackageRef {
  version: string
}

const MAX_NAME_LENGTH = 200
// The service forbids all but `@`, which separates the version in its addresses.
const FORBIDDEN = /[\\/:*?"<>|@\p{Cc}\p{Cs}]/u

/** Why the service cannot take this as a project, package or version name, or null when it can. */
export function nameProblem(name: string): string | null {
  if (name.trim() === '') return 'is empty'
  if (name === '.' || name === '..') return 'is not a name'
  if (name.length > MAX_NAME_LENGTH) return `is longer than ${MAX_NAME_LENGTH} characters`
  const character = FORBIDDEN.exec(name)?.[0]
  if (character === undefined) return null
  return `holds ${JSON.stringify(character)}; a name cannot hold any of \\ / : * ? " < > | @`
}

/** Makes a derived name legal. Git forbids `~` in a ref, so a changed name never meets a branch that kept its own. */
export function legalName(name: string): string {
  if (nameProblem(name) === null) return name
  const readable = [...name.replace(new RegExp(FORBIDDEN, 'gu'), '-')].slice(0, 90).join('')
  return `${readable}~${shortHash(8, name)}`
}

/** A name that every file system and GitHub's release assets keep as it is. Different names stay different. */
export function portableName(name: string): string {
  const safe = name
    .replace(/[^A-Za-z0-9_+.-]+/g, '-')
    .replace(/\.{2,}/g, '.')
    .slice(0, 80)
    .replace(/^[.-]+|[.-]+$/g, '')
  const reservedOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(safe)
  if (safe === name && !reservedOnWindows) return name
  return `${reservedOnWindows ? '_' : ''}${safe || 'package'}-${shortHash(8, name)}`
}

const PREVIEW = /^(?:[pPmM][rR]-\d+|commit-[0-9a-f]{7,40}|branch-.+)$/s

export function isPreview(version: string): boolean {
  return PREVIEW.test(version)
}

export function pullRequestVersion(number: number): string {
  return `pr-${number}`
}

/** Null for `mr-7`: a merge request's number is not one of GitHub's. */
export function pullRequestOf(version: string): number | null {
  const digits = /^pr-([1-9]\d{0,9})$/i.exec(version)?.[1]
  return digits === undefined ? null : Number(digits)
}

export function describeRef(ref: PackageRef | VersionRef): string {
  return `${ref.project}/${ref.package}${'version' in ref ? `@${ref.version}` : ''}`
}

export function describeBuild(ref: VersionRef, build: Build): string {
  return build === 'repro' ? `the reproducible build of ${describeRef(ref)}` : describeRef(ref)
}

export function branchVersion(branch: string): string {
  return legalName(`branch-${branch}`)
}
