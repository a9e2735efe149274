import type { Declaration, Manifest, Role } from '../../core/placement/manifest.js'
import { child, readSections, select, textOf, type Node } from '../syntax/tree.js'

/** A plugin's dependencies are left out: they run the build and are not packed. */
const SECTIONS: Record<string, Role> = {
  'project/dependencies': 'dependency',
  'project/profiles/profile/dependencies': 'dependency',
  'project/dependencyManagement/dependencies': 'constraint',
  'project/profiles/profile/dependencyManagement/dependencies': 'constraint',
}

export function readPom(root: Node): Manifest {
  const variables = new Map(select(root, 'project/properties/*').map(({ name, text }) => [name, text]))
  for (const field of ['groupId', 'version']) {
    const [inherited] = select(root, `project/parent/${field}`)
    const [own = inherited] = select(root, `project/${field}`)
    if (inherited) variables.set(`project.parent.${field}`, inherited.text)
    if (own) variables.set(`project.${field}`, own.text)
  }
  return { declarations: readSections(root, SECTIONS, readDependency), variables }
}

function readDependency(dependency: Node, role: Role): Declaration[] {
  const artifact = child(dependency, 'artifactId')
  if (!artifact) return []
  const isUnpacked = role === 'dependency' && ['test', 'provided'].includes(textOf(dependency, 'scope'))
  return [
    {
      name: `${textOf(dependency, 'groupId')}:${artifact.text}`,
      requirement: textOf(dependency, 'version'),
      line: artifact.line,
      role: isUnpacked ? 'development' : role,
    },
  ]
}
