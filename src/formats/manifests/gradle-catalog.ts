import type { Declaration, Manifest } from '../../core/placement/manifest.js'
import { child, select, textOf, type Node } from '../syntax/tree.js'

/** A library is `"group:name:version"`, or a table with `module` or with `group` and `name`. */
export function readVersionCatalog(root: Node): Manifest {
  const versions = new Map(select(root, 'versions/*').map((version) => [version.name, versionOf(version)]))
  const declarations = select(root, 'libraries/*').flatMap((library): Declaration[] => {
    const name = child(library, 'name')
    const source = name ?? child(library, 'module') ?? library
    const [group, artifact, inline = ''] = name ? [textOf(library, 'group'), name.text] : source.text.split(':')
    const version = child(library, 'version')
    const requirement = version ? (versions.get(textOf(version, 'ref')) ?? versionOf(version)) : inline
    return artifact ? [{ name: `${group}:${artifact}`, requirement, line: source.line, role: 'dependency' }] : []
  })
  return { declarations }
}

function versionOf(version: Node): string {
  return version.text || textOf(version, 'strictly') || textOf(version, 'require') || textOf(version, 'prefer')
}
