import type { Manifest, Role } from '../../core/placement/manifest.js'
import { locked, readRequest, splitAtVersion } from './npm.js'
import { readSections, select, textOf, type Node } from '../syntax/tree.js'

const WORKSPACE_SECTIONS: Record<string, Role> = {
  catalog: 'constraint',
  'catalogs/*': 'constraint',
  overrides: 'constraint',
}
const DIRECT_SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies']

export function readPnpmWorkspace(root: Node): Manifest {
  return { declarations: readSections(root, WORKSPACE_SECTIONS, readRequest) }
}

export function readPnpmLock(root: Node): Manifest {
  const direct = new Set(
    [root, ...select(root, 'importers/*')]
      .flatMap((project) => DIRECT_SECTIONS.flatMap((section) => select(project, `${section}/*`)))
      .map(resolutionOf),
  )
  const declarations = select(root, 'packages/*').map(({ name: key, line }) => {
    const [name, requirement] = splitKey(key)
    return locked({ name, requirement }, line, !direct.has(`${name}@${requirement}`))
  })
  return { declarations }
}

/** A project's dependency holds a version, or for an alias the whole key of the package. */
function resolutionOf(dependency: Node): string {
  const version = dependency.text || textOf(dependency, 'version')
  return splitKey(/^\d/.test(version) ? `${dependency.name}@${version}` : version).join('@')
}

/** Keys are `/name/1.0.0_peers` up to lock file version 5, then `/name@1.0.0(peers)`, and lose the slash in 9. */
function splitKey(key: string): [name: string, version: string] {
  const [, oldName, oldVersion] = /^\/((?:@[^/]+\/)?[^/@]+)\/(\d.*)/.exec(key) ?? []
  const [name, version] = oldName && oldVersion ? [oldName, oldVersion] : splitAtVersion(key.replace(/^\//, ''))
  return [name, version.split(/[(_]/, 1).join('')]
}
