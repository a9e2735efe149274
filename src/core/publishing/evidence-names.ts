import { shortHash } from '../hash.js'
import { portableName, type VersionRef } from '../versions/names.js'

/** Leaves room, within the 255 characters of a file name, for a report's name and a temporary ending. */
const MAX_STEM_LENGTH = 200

/** A name for each artifact that is safe as a folder and in an asset, and unique even where letter case is ignored. */
export function evidenceNames(refs: readonly VersionRef[]): string[] {
  const names = refs.map((ref) => portableName(ref.package))
  const isShared = (name: string): boolean =>
    names.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1
  return refs.map((ref, index) => {
    const name = names[index] ?? ''
    return isShared(name) ? `${name}-${shortHash(8, ref.project, ref.package, ref.version)}` : name
  })
}

/**
 * `project` is given where it is not the repository's own, since several projects can share one release. Its two
 * hyphens keep the package `app` of the project `web` from replacing the assets of the package `web-app`.
 */
export function assetName(project: string | null, evidenceName: string, version: string, fileName: string): string {
  const stem = `${project === null ? '' : `${portableName(project)}--`}${evidenceName}-${portableName(version)}`
  const short = stem.length > MAX_STEM_LENGTH ? `${stem.slice(0, MAX_STEM_LENGTH)}-${shortHash(8, stem)}` : stem
  return `${short}.${fileName}`
}
