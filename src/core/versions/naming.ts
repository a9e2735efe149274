import { groupBy } from '../maps.js'
import { earlierPackageName } from './file-names.js'
import { isPreview, legalName, type PackageRef } from './names.js'
import { nearestName } from './nearest-name.js'
import { packageNameOf, type BuildFacts } from './package-names.js'

/** A file, a bundle or an import that needs a package. */
export interface Nameable {
  /** The input `package`, or the name on its line of `artifacts`. */
  template: string
  fileName: string
  /** What `{dir}` stands for. */
  folder: string
  /** What `{name}` stands for, where that does not come from the file's name. */
  fixedName?: string | undefined
}

function fill({ template, folder }: Nameable, name: string): string {
  return template.replace(/\{(name|dir)\}/g, (_, word) => legalName(word === 'dir' ? folder : name))
}

/** What `{name}` stands for in each of the packages that fit a template. */
export function namesFitting(template: string, packages: readonly string[]): Map<string, string> {
  const parts = template.split(/\{(name|dir)\}/).map((part, index, all) => {
    if (index % 2 === 0) return part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    // A placeholder stands for the same text each time. Free each time, they would take exponential time.
    return all.some((other, at) => at < index && at % 2 === 1 && other === part) ? `\\k<${part}>` : `(?<${part}>.+)`
  })
  const pattern = new RegExp(`^${parts.join('')}$`)
  return new Map(
    packages.flatMap((each) => (pattern.test(each) ? [[each, pattern.exec(each)?.groups?.name ?? '']] : [])),
  )
}

function earlierPackageOf(subject: Nameable): string {
  return fill(subject, subject.fixedName ?? earlierPackageName(subject.fileName))
}

/** Whether the project's packages could change the subject's name. If not, they need not be read. */
export function dependsOnHeld(subject: Nameable, build: BuildFacts): boolean {
  if (!subject.template.includes('{name}') || subject.fixedName !== undefined) return false
  const name = packageNameOf(subject.fileName, build)
  return name !== earlierPackageName(subject.fileName) || (isPreview(build.version ?? '') && /\d/.test(name))
}

/**
 * The package of each subject. One that the project holds under the name that the first release of artifact-gate
 * gave it keeps that name, and with it its history, unless that name would be a sibling's too.
 */
export function packagesOf(
  subjects: readonly Nameable[],
  buildOf: (index: number) => BuildFacts,
  held: readonly string[],
): string[] {
  const earlier = subjects.map(earlierPackageOf)
  const sharers = groupBy(earlier, (name) => name)
  return subjects.map((subject, index) => {
    const kept = earlier[index] ?? ''
    if (subject.fixedName !== undefined || (held.includes(kept) && sharers.get(kept)?.length === 1)) return kept
    const heldNames = [...namesFitting(subject.template, held).values()]
    return fill(subject, packageNameOf(subject.fileName, buildOf(index), heldNames))
  })
}

/** A new name has no baseline, and is often an old package that the file's name no longer gives. */
export function newPackageWarning(
  ref: PackageRef,
  file: string,
  held: readonly string[],
  ofThisRun: readonly string[],
): string | null {
  const unclaimed = held.filter((name) => !ofThisRun.includes(name))
  const nearest = held.includes(ref.package) ? null : nearestName(ref.package, unclaimed.length > 0 ? unclaimed : held)
  if (nearest === null) return null
  const input =
    ofThisRun.length > 1 ? `write its line of \`artifacts\` as \`${nearest} = ${file}\`` : `set \`package: ${nearest}\``
  return `The package ${ref.package} is new to the project ${ref.project}, so it has no baseline. The nearest that the project holds is ${nearest}. To continue that one, ${input}.`
}
