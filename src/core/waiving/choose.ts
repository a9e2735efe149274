import { GateError } from '../errors.js'
import { groupBy } from '../maps.js'
import { byImportance, filesToCover, type Finding } from '../model/finding.js'
import type { ArtifactResult } from '../model/result.js'
import { scopesOf, type Scope } from './narrowest.js'

const MAX_LISTED_IDS = 50
const MAX_LISTED_FILES = 10

export interface Wish {
  ids: readonly string[]
  /** All that block, but for malware. */
  all: boolean
  sha256s: readonly string[]
}

export interface Located {
  artifact: ArtifactResult
  finding: Finding
}

/** A finding, and the waivers that it takes. */
export interface Chosen extends Located {
  scopes: Scope[]
}

export function openFindings(artifacts: readonly ArtifactResult[]): Located[] {
  return artifacts
    .flatMap((artifact) => artifact.findings.map((finding) => ({ artifact, finding })))
    .filter(({ finding }) => finding.state !== 'fixed')
    .sort((a, b) => byImportance(a.finding, b.finding))
}

export function isMalware({ finding }: Located): boolean {
  return finding.assessment === 'malware'
}

/** The findings that are meant. Throws when an id or a hash names none, and for malware without its hash. */
export function chooseFindings(artifacts: readonly ArtifactResult[], { ids, all, sha256s }: Wish): Chosen[] {
  const open = openFindings(artifacts)
  const byId = groupBy(open, ({ finding }) => finding.id.toLowerCase())
  const unknown = ids.filter((id) => !byId.has(id.toLowerCase()))
  if (unknown.length > 0) throw new GateError(`The result has no finding ${unknown.join(', ')}.`, whatThereIs(open))

  const groups = ids.map((id) => byId.get(id.toLowerCase()) ?? [])
  const pinned = (ids.length > 0 ? groups.flat() : open.filter(isMalware)).flatMap((each) => pin(each, sha256s) ?? [])
  const stray = sha256s.find((hash) => !pinned.some(({ scopes }) => scopes.some(({ sha256 }) => sha256 === hash)))
  if (stray !== undefined) {
    const partly = groups.flat().find(({ finding }) => finding.files.some(({ sha256 }) => sha256 === stray))
    const listed = groups.flat().some(({ finding }) => finding.moreFiles) ? 'file that the result lists' : 'file'
    throw new GateError(
      partly
        ? `${partly.finding.id} is also in files with other hashes. Give \`--sha256\` for each of them, or for none.`
        : `No ${ids.length > 0 ? `finding of ${ids.join(', ')}` : 'malware'} is in a ${listed} with the SHA-256 ${stray}.`,
      ids.length > 0 ? filesOf(groups.flat()) : 'For any other finding, give its id too.',
    )
  }

  const pinnedFindings = new Set(pinned.map(({ finding }) => finding))
  const named = groups
    .filter((group) => !group.some(({ finding }) => pinnedFindings.has(finding)))
    .flatMap(mostPressing)
  const malware = named.filter(isMalware)
  if (malware.length > 0) {
    throw new GateError(
      'Malware is waived only by its hash. If you have made sure that a file is harmless, add `--sha256` with its hash.',
      filesOf(malware),
    )
  }
  const blocking = all ? open.filter((each) => each.finding.blocking && !isMalware(each)) : []
  const others = [...new Set([...named, ...blocking])]
  return [...pinned, ...others.map((each) => ({ ...each, scopes: scopesOf(each.finding, each.artifact.package) }))]
}

/** One rule can block in a new file and be old debt in hundreds. A waiver would free those from their deadlines. */
function mostPressing(group: Located[]): Located[] {
  const pressing = group.filter(({ finding }) => finding.blocking || finding.waiver !== null)
  return pressing.length > 0 ? pressing : group
}

/** Null unless each of the finding's files, or its artifact, has one of these hashes. */
function pin({ artifact, finding }: Located, sha256s: readonly string[]): Chosen | null {
  const scopes: Scope[] = []
  for (const file of filesToCover(finding)) {
    const sha256 = [file.sha256, artifact.sha256].find((hash) => hash !== null && sha256s.includes(hash))
    if (!sha256) return null
    scopes.push(...scopesOf({ ...finding, files: [file] }, artifact.package).map((scope) => ({ ...scope, sha256 })))
  }
  return { artifact, finding, scopes }
}

function abridged(items: Iterable<string>, max: number, unlisted = 0): string[] {
  const all = [...new Set(items)]
  return all.length > max ? [...all.slice(0, max), `and ${all.length - max + unlisted} more`] : all
}

function whatThereIs(open: Located[]): string {
  const list = (heading: string, blocks: boolean): string[] => {
    const ids = open.filter(({ finding }) => finding.blocking === blocks).map(({ finding }) => finding.id)
    return ids.length === 0 ? [] : [`${heading}: ${abridged(ids, MAX_LISTED_IDS).join(', ')}.`]
  }
  return [...list('These block', true), ...list('These do not block', false)].join('\n') || 'It has no findings.'
}

function filesOf(located: Located[]): string {
  const lines = located.flatMap(({ artifact, finding: { id, files, component } }) =>
    (files.length > 0 ? files : [{ path: '', sha256: null }]).map(({ path, sha256 }) => {
      const hash = sha256 ?? (artifact.sha256 && `${artifact.sha256}, which is that of ${artifact.package}`)
      return `${id} in ${path || component?.purl || artifact.package}: ${hash ?? 'the result has no hash for it'}`
    }),
  )
  const unlisted = located.reduce((sum, { finding }) => sum + (finding.moreFiles ?? 0), 0)
  return abridged(lines, MAX_LISTED_FILES, unlisted).join('\n')
}
