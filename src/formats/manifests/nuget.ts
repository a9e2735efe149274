import type { Declaration, Manifest, Role } from '../../core/placement/manifest.js'
import { readJson } from './json.js'
import { child, declarationsIn, select, textOf, type Node } from './tree.js'
import { readXml } from './xml.js'

const ITEM_ROLES = new Map<string, Role>([
  ['packagereference', 'dependency'],
  ['globalpackagereference', 'development'],
  ['packageversion', 'constraint'],
])

/** Project files and the `.props` and `.targets` files that they import. MSBuild ignores letter case. */
export function readMsBuild(text: string): Manifest {
  const nodes = descendants(readXml(text))
  const properties = nodes.filter(({ name }) => name === 'PropertyGroup').flatMap(({ children }) => children)
  return {
    declarations: nodes.flatMap(readItem),
    variables: new Map(properties.map(({ name, text }) => [name.toLowerCase(), plainReferences(text)])),
  }
}

function descendants({ children }: Node): Node[] {
  return children.flatMap((node) => [node, ...descendants(node)])
}

function readItem(item: Node): Declaration[] {
  const role = ITEM_ROLES.get(item.name.toLowerCase())
  if (!role) return []
  const field = (wanted: string): Node | undefined => item.children.find(({ name }) => name.toLowerCase() === wanted)
  const id = field('include') ?? field('update')
  if (!id) return []
  const requirement = plainReferences((field('versionoverride') ?? field('version'))?.text ?? '')
  return [{ name: id.text, requirement, line: id.line, role: field('include') ? role : 'constraint' }]
}

function plainReferences(text: string): string {
  return text.replace(/\$\(([\w.-]+)\)/g, (_, name: string) => `\${${name.toLowerCase()}}`)
}

export function readPackagesConfig(text: string): Manifest {
  const declarations = select(readXml(text), 'packages', 'package').flatMap((entry): Declaration[] => {
    const id = child(entry, 'id')
    return id ? [{ name: id.text, requirement: textOf(entry, 'version'), line: id.line, role: 'dependency' }] : []
  })
  return { declarations }
}

export function readNugetLock(text: string): Manifest {
  const declarations = declarationsIn(readJson(text), { 'dependencies/*': 'locked' }, (entry, role) => {
    const requirement = textOf(entry, 'resolved')
    return requirement ? { name: entry.name, requirement, line: entry.line, role } : []
  })
  return { declarations }
}
