import type { Declaration, Manifest } from '../../core/placement/manifest.js'
import { append, createRoot, textOf, type Node } from '../syntax/tree.js'
import { resolveAlias, splitAtVersion } from './npm.js'

/** Classic and Berry: an entry is headed by all the `name@range` requests that it answers. */
export async function readYarnLock(text: string): Promise<Manifest> {
  const root = /^"?__metadata"?:/m.test(text) ? (await import('../syntax/yaml.js')).parseYaml(text) : parseClassic(text)
  return { declarations: root.children.flatMap(readEntry) }
}

/** Classic only looks like YAML: it writes `version "1.0.0"`, without a colon. */
function parseClassic(text: string): Node {
  if (/^<{7}/m.test(text)) throw new SyntaxError('Unresolved merge conflict')
  const root = createRoot()
  text.split('\n').forEach((content, at) => {
    const [, version] = /^ {2}"?version"?:? "?([^"\s]+)/.exec(content) ?? []
    if (/^[^\s#]/.test(content)) append(root, content.trimEnd().replace(/:$/, ''), at + 1)
    else if (version) append(root.children.at(-1) ?? root, 'version', at + 1, version)
  })
  return root
}

function readEntry(entry: Node): Declaration[] {
  const requirement = textOf(entry, 'version')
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
