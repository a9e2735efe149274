import type { Manifest } from '../../core/placement/manifest.js'
import { lockedLines, readLines } from './lines.js'

export function readGoMod(text: string): Manifest {
  let block: string | undefined
  return readLines(text, (content) => {
    const [code = ''] = content.split('//', 1)
    const words: string[] = code.match(/[()]|[^\s()]+/g) ?? []
    if (words[1] === '(' || words[0] === ')') {
      block = words.includes(')') ? undefined : words[0]
      return null
    }
    const directive = block ?? words.shift()
    // What a `replace` brings in stands after its arrow; a folder there has no version.
    const [name, requirement] = directive === 'replace' ? words.slice(words.indexOf('=>') + 1) : words
    if (!name || !requirement || (directive !== 'require' && directive !== 'replace')) return null
    return { name: name.replaceAll('"', ''), requirement, role: 'dependency' }
  })
}

/** A line for `/go.mod` alone is a version that was considered but not built. */
export const readGoSum = lockedLines(/^(\S+) (v[^\s/]+) /)
