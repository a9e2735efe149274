import { lineCounter } from './lines.js'
import { append, checkDepth, createRoot, type Node } from './tree.js'

const SKIPPED = [
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
  ['<?', '?>'],
  ['<!', '>'],
] as const
const TAG_START = /<(\/?)([^\s<>/]+)/y
const ATTRIBUTE = /\s+([^\s<>/=]+)\s*=\s*("[^"]*"|'[^']*')/y
const TAG_END = /\s*(\/?)>/y

/** Attributes become children, and a node has the line of its text. Entities are left alone. Throws on malformed XML. */
export function readXml(text: string): Node {
  const lineAt = lineCounter(text)
  const document = createRoot()
  const open = [document]
  let at = 0

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at
    const match = pattern.exec(text)
    if (match) at = pattern.lastIndex
    return match
  }

  function skipPast(end: string): void {
    const found = text.indexOf(end, at)
    if (found < 0) throw new SyntaxError(`Missing ${end}`)
    at = found + end.length
  }

  function readTag(parent: Node): void {
    const [, isClosing, name = ''] = take(TAG_START) ?? []
    const node = isClosing ? open.pop() : append(parent, name, lineAt(at))
    if (!name || node?.name !== name) throw new SyntaxError('Unexpected tag')
    for (let attribute = take(ATTRIBUTE); attribute; attribute = take(ATTRIBUTE)) {
      const [, key = '', quoted = ''] = attribute
      const value = quoted.slice(1, -1).trimStart()
      append(node, key, lineAt(at - 1 - value.length), value.trimEnd())
    }
    const end = take(TAG_END)
    if (!end) throw new SyntaxError('Unfinished tag')
    if (!isClosing && !end[1]) checkDepth(open.push(node))
  }

  for (let next = text.indexOf('<'); next >= 0; next = text.indexOf('<', at)) {
    const parent = open.at(-1) ?? document
    const content = text.slice(at, next).trimStart()
    if (content && !parent.text) Object.assign(parent, { text: content.trimEnd(), line: lineAt(next - content.length) })
    at = next
    const skipped = SKIPPED.find(([start]) => text.startsWith(start, at))
    if (skipped) skipPast(skipped[1])
    else readTag(parent)
  }
  if (open.length > 1) throw new SyntaxError('Unclosed element')
  return document
}
