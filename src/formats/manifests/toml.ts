import { remember } from '../../core/maps.js'
import { lineCounter, unquote } from './lines.js'
import { append, checkDepth, createRoot, type Node } from './tree.js'

const BLANK = /(?:\s|#[^\n]*)*/y
const KEY = /[ \t]*([\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*/y
const LONG_STRING = /"""(?:[^\\]|\\[^])*?"{3,5}|'''[^]*?'{3,5}/y
const SCALAR = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\n]*'|[\w+-][\w+:. -]*/y

/** The items of an array are children without a name; each `[[table]]` repeats its name. Throws on malformed TOML. */
export function readToml(text: string): Node {
  const lineAt = lineCounter(text)
  const root = createRoot()
  const tables = new Map<Node, Map<string, Node>>()
  let at = 0

  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = at
    const match = pattern.exec(text)
    if (match) at = pattern.lastIndex
    return match?.[1] ?? match?.[0]
  }

  function accept(token: string): boolean {
    const isNext = text.startsWith(token, at)
    if (isNext) at += token.length
    return isNext
  }

  function fail(): never {
    throw new SyntaxError(`Unexpected text on line ${lineAt(at)}`)
  }

  /** Follows a dotted key, making the tables on its way. */
  function readKey(from: Node, repeats = false): Node {
    for (let node = from, depth = 1; ; depth++) {
      checkDepth(depth)
      const parent = node
      const name = unquote(take(KEY) ?? fail())
      const isLast = !accept('.')
      const known = remember(tables, parent, () => new Map<string, Node>())
      if (isLast && repeats) known.delete(name)
      node = remember(known, name, () => append(parent, name, lineAt(at)))
      if (isLast) return node
    }
  }

  function readPair(table: Node, depth: number): void {
    const node = readKey(table)
    if (take(/=[ \t]*/y) === undefined) fail()
    readValue(node, depth)
  }

  function readValue(node: Node, depth: number): void {
    checkDepth(depth)
    if (accept('[')) readItems(']', () => readValue(append(node, '', lineAt(at)), depth + 1))
    else if (accept('{')) readItems('}', () => readPair(node, depth + 1))
    else if (!take(LONG_STRING)) node.text = unquote(take(SCALAR) ?? fail())
  }

  function readItems(end: string, readItem: () => void): void {
    for (take(BLANK); !accept(end); take(BLANK)) if (!accept(',')) readItem()
  }

  let table = root
  for (take(BLANK); at < text.length; take(BLANK)) {
    const opening = take(/\[\[?/y)
    if (!opening) readPair(table, 1)
    else {
      table = readKey(root, opening === '[[')
      if (!accept(']'.repeat(opening.length))) fail()
    }
  }
  return root
}
