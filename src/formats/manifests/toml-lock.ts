import type { Declaration, Manifest } from '../../core/placement/manifest.js'
import { readToml } from './toml.js'
import { child, select, textOf } from './tree.js'

/** Cargo.lock, poetry.lock and uv.lock, which all list `[[package]]` tables. */
export function readTomlLock(text: string): Manifest {
  const declarations = select(readToml(text), 'package').flatMap((entry): Declaration[] => {
    const name = child(entry, 'name')
    return name ? [{ name: name.text, requirement: textOf(entry, 'version'), line: name.line, role: 'locked' }] : []
  })
  return { declarations }
}
