import { withoutVersion } from '../findings/copies.js'
import type { Occurrence } from '../findings/exposures.js'
import { remember } from '../maps.js'
import { packageKey, parsePurl, type Purl } from '../model/purl.js'
import { ecosystemOf } from '../placement/manifest.js'
import { recognise, type Entry, type Kinship } from './names.js'
import { versionFit, type VersionFit } from './versions.js'

/** Why a match may not be what was asked for. It counts all the same. */
export type Doubt = 'version-unknown' | 'range' | 'variant' | 'span' | 'name' | 'path'

/** What came close to a wanted package, and is no hit. */
export interface NearMisses {
  query: string
  /** Its versions that do not match. */
  versions: string[]
  /** Other packages of its name, as package URLs. */
  namesakes: string[]
}

type Candidate = Occurrence & Entry
type Named = Candidate & { version: string; kinship: Kinship }

/** Those with one `key` are one version of one package. */
export type Sighting = Occurrence & { doubt: Doubt | null; key: string }

const DOUBT_OF_KINSHIP: Partial<Record<Kinship, Doubt>> = {
  hinted: 'name',
  alike: 'name',
  member: 'path',
  parent: 'path',
}
const DOUBT_OF_FIT: Partial<Record<VersionFit, Doubt>> = {
  variant: 'variant',
  span: 'span',
  allowed: 'range',
  unknown: 'version-unknown',
}

export function isCopy({ software, file }: Occurrence): boolean {
  return software === file
}

/** Parses each package URL once, however many packages are wanted. */
export function candidatesAmong(occurrences: readonly Occurrence[]): Candidate[] {
  const parsed = new Map<string, Purl | null>()
  return occurrences.map((each) => {
    const { component } = each.software
    const purl = component?.purl ? remember(parsed, component.purl, () => parsePurl(component.purl)) : null
    return { ...each, component, purl, path: isCopy(each) ? (each.file?.path ?? '') : '' }
  })
}

export function findPackage(
  candidates: readonly Candidate[],
  wanted: Purl,
): { found: Sighting[] } & Omit<NearMisses, 'query'> {
  const named = candidates.flatMap((each): Named | [] => {
    const seen = recognise(wanted, each)
    return seen ? { ...each, ...seen } : []
  })
  const same = named.filter(({ kinship }) => kinship === 'same')
  const copies = [...new Set(same.filter(isCopy).map(({ version }) => version))]
  const [found, versions, namesakes]: [Sighting[], Set<string>, Set<string>] = [[], new Set(), new Set()]
  for (const each of named) {
    const { kinship, purl, version, component } = each
    // A Go package belongs to the module with the longest path.
    if (kinship === 'parent' && same.length > 0) continue
    if (kinship === 'namesake') {
      namesakes.add(withoutVersion(component?.purl ?? ''))
      continue
    }
    // `pkg:generic` has no rules for versions, but the package that it finds may have.
    const type = ecosystemOf(wanted.type) ?? purl?.type ?? wanted.type
    const fit = versionFit({ ...wanted, type }, version, !isCopy(each))
    const isVague = wanted.version === '' ? !/^v?\d[\w.+-]*$/.test(version) : fit === 'allowed' || fit === 'unknown'
    if (fit === 'no') versions.add(version)
    else if (!isVague || !isSettled(each, type, copies)) {
      const other = purl && kinship !== 'same' && kinship !== 'hinted' ? packageKey(purl) : ''
      found.push({ ...each, doubt: DOUBT_OF_KINSHIP[kinship] ?? DOUBT_OF_FIT[fit] ?? null, key: `${other}@${version}` })
    }
  }
  return { found, versions: [...versions], namesakes: [...namesakes] }
}

/** A copy says which version is meant by a mere name, or by a declaration that allows the copy's. */
function isSettled(entry: Named, type: string, copies: readonly string[]): boolean {
  if (entry.kinship === 'hinted') return copies.length > 0
  if (entry.kinship !== 'same' || isCopy(entry) || !entry.purl) return false
  const { purl } = entry
  return copies.some((version) => versionFit({ ...purl, type, version }, entry.version, true) !== 'no')
}
