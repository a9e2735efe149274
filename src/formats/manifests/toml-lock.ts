import type { Declaration, Manifest } from '../../core/placement/manifest.js'
import { child, select, textOf, type Node } from '../syntax/tree.js'

/** Cargo.lock, poetry.lock and uv.lock, which all list `[[package]]` tables. */
export function readTomlLock(root: Node): Manifest {
  const declarations = select(root, 'package').flatMap((entry): Declaration[] => {
    const name = child(entry, 'name')
    return name ? [{ name: name.text, requirement: textOf(entry, 'version'), line: name.line, role: 'locked' }] : []
  })
  return { declarations }
}
