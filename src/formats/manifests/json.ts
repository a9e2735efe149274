import { lineCounter } from './lines.js'
import { append, checkDepth, createRoot, type Node } from './tree.js'

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|[{}[\]]/g

/** Keeps objects, arrays and strings, as they are written. Throws on malformed JSON. */
export function readJson(text: string): Node {
  JSON.parse(text)
  const lineAt = lineCounter(text)
  const document = createRoot()
  const open = [document]
  let key: Node | undefined

  for (const { 0: token, 1: colon, index } of text.matchAll(TOKEN)) {
    const parent = open.at(-1) ?? document
    if (colon) {
      key = append(parent, token.slice(1, -colon.length - 1), lineAt(index))
      continue
    }
    if (token === '}' || token === ']') open.pop()
    else {
      const node = key ?? append(parent, '', lineAt(index))
      if (token.startsWith('"')) node.text = token.slice(1, -1)
      else checkDepth(open.push(node))
    }
    key = undefined
  }
  return document.children[0] ?? document
}
