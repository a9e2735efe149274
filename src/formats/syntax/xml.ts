import sax from 'sax'
import { append, createRoot, type Node } from './tree.js'

const breaksIn = (text: string): number => text.split('\n').length - 1

/** Attributes become children, and an element has the line of its text. Throws on malformed XML. */
export function parseXml(source: string): Node {
  const parser = sax.parser(true)
  const root = createRoot()
  const open: Node[] = []
  const current = (): Node => open.at(-1) ?? root
  let textStartLine = 1

  parser.onopentagstart = ({ name }) => open.push(append(current(), name, parser.line + 1))
  parser.onattribute = ({ name, value }) =>
    append(current(), name, parser.line + 1 - breaksIn(value.trimStart()), value.trim())
  parser.onopentag = parser.oncomment = () => (textStartLine = parser.line + 1)
  parser.ontext = (text) => {
    if (current().text || !text.trim()) return
    current().text = text.trim()
    current().line = textStartLine + breaksIn(text) - breaksIn(text.trimStart())
  }
  parser.onclosetag = () => open.pop()
  parser.onerror = (error) => {
    throw error
  }
  parser.write(source).close()
  return root
}
