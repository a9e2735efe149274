import type { Declaration, Manifest, Role } from '../../core/placement/manifest.js'
import { readToml } from './toml.js'
import { child, declarationsIn, textOf, type Node } from './tree.js'

const SECTIONS: Record<string, Role> = {
  dependencies: 'dependency',
  'target/*/dependencies': 'dependency',
  'dev-dependencies': 'development',
  'target/*/dev-dependencies': 'development',
  'build-dependencies': 'development',
  'target/*/build-dependencies': 'development',
  'workspace/dependencies': 'constraint',
}

export function readCargoToml(text: string): Manifest {
  return { declarations: declarationsIn(readToml(text), SECTIONS, readCrate) }
}

function readCrate(entry: Node, role: Role): Declaration {
  const realName = child(entry, 'package')
  const requirement = entry.text || textOf(entry, 'version')
  return { name: realName?.text ?? entry.name, requirement, line: (realName ?? entry).line, role }
}
