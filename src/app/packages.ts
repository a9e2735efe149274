import { orNull } from '../core/lookup.js'
import { namesFitting } from '../core/versions/naming.js'
import type { Portal } from '../ports/portal.js'
import { listSome } from '../render/wording.js'

export function isPackagePattern(name: string): boolean {
  return /\{(name|dir)\}/.test(name)
}

/** `{name}` and `{dir}` stand for anything, so the default is every package of the project. */
export async function matchingPackages(
  portal: Portal,
  project: string,
  pattern: string,
  held?: string[],
): Promise<string[]> {
  if (!isPackagePattern(pattern)) return [pattern]
  return [...namesFitting(pattern, held ?? orNull(await portal.listPackages(project)) ?? []).keys()]
}

/** For a name that was not found, says which there are. `packages` is null where the project is missing too. */
export async function namesOnOffer(portal: Portal, packages: string[] | null): Promise<string | null> {
  const [owner, names] = packages
    ? ['project has the packages', packages]
    : ['group has the projects', await portal.listProjects()]
  return names.length > 0 ? `The ${owner} ${listSome(names, 20, String)}.` : null
}
