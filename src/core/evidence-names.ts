import { shortHash } from './hash.js'
import { portableName, type PackageRef } from './names.js'

/** A name for each package that is safe as a folder and in an asset, and unique even where letter case is ignored. */
export function evidenceNames(packages: readonly PackageRef[]): string[] {
  const names = packages.map((ref) => portableName(ref.package))
  const isShared = (name: string): boolean =>
    names.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1
  return packages.map((ref, index) => {
    const name = names[index] ?? ''
    return isShared(name) ? `${name}-${shortHash(8, ref.project, ref.package)}` : name
  })
}

/** `project` is given where it is not the repository's own, since several projects can share one release. */
export function assetName(project: string | null, evidenceName: string, version: string, fileName: string): string {
  return `${project === null ? '' : `${portableName(project)}-`}${evidenceName}-${portableName(version)}.${fileName}`
}
