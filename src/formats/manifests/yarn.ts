import type { Declaration, Manifest } from '../../core/placement/manifest.js'
import { unquote } from './lines.js'
import { resolveAlias, splitAtVersion } from './npm.js'
import { readOutline } from './outline.js'
import { textOf, type Node } from './tree.js'

/** Classic and Berry: an entry is headed by all the `name@range` requests that it answers. */
export function readYarnLock(text: string): Manifest {
  return { declarations: readOutline(text).children.flatMap(readEntry) }
}

function readEntry(entry: Node): Declaration[] {
  const requirement = textOf(entry, 'version') || classicVersion(entry)
  const requests = entry.name
    .split(',')
    .map((descriptor) => splitAtVersion(descriptor.trim().replace(/^"|"$/g, '')))
    .filter(([, range]) => range && !range.startsWith('workspace:'))
    .map(([name, range]) => resolveAlias(name, range))
  const [first] = requests
  if (!first || !requirement) return []
  const ranges = requests.map((request) => request.requirement)
  // Berry's `name@npm:latest` looks like an alias, so its own record of the name comes first.
  const [resolvedName] = splitAtVersion(textOf(entry, 'resolution'))
  return [{ name: resolvedName || first.name, requirement, line: entry.line, role: 'locked', requests: ranges }]
}

/** Classic writes `version "1.0.0"`, without a colon. */
function classicVersion({ children }: Node): string {
  const field = children.find(({ name }) => name.startsWith('version '))
  return unquote(field?.name.slice('version '.length) ?? '')
}
