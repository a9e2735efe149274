import { unquote } from './lines.js'
import { append, checkDepth, createRoot, type Node } from './tree.js'

/**
 * Reads `key: value` lines nested by indentation; any other line is a key alone. That is all the YAML that lock files
 * use, and a full parser takes seconds for a large one.
 */
export function readOutline(text: string): Node {
  const root = createRoot()
  const open: { indent: number; node: Node }[] = []
  text.split('\n').forEach((raw, at) => {
    const content = raw.trim()
    if (!content || content.startsWith('#')) return
    if (content.startsWith('<<<<<<<')) throw new SyntaxError('Unresolved merge conflict')
    const indent = raw.search(/\S/)
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop()
    const colon = `${content} `.indexOf(': ')
    const key = colon < 0 ? content : content.slice(0, colon)
    const [value = ''] = content.slice(key.length + 1).split(' #', 1)
    const node = append(open.at(-1)?.node ?? root, unquote(key), at + 1, unquote(value.trim()))
    checkDepth(open.push({ indent, node }))
  })
  return root
}
