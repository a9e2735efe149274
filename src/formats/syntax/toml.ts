import { parseTOML, type AST } from 'toml-eslint-parser'
import { remember } from '../../core/maps.js'
import { append, createRoot, type Node } from './tree.js'

/** Each `[[table]]` repeats its name. Throws on malformed TOML. */
export function parseToml(source: string): Node {
  const root = createRoot()
  const tables = new Map<Node, Map<string, Node>>()
  let linesBefore = 0
  const lineOf = ({ loc }: AST.TOMLNode): number => linesBefore + loc.start.line

  function add(parent: Node, syntax: AST.TOMLTable | AST.TOMLKeyValue | AST.TOMLContentNode): void {
    if (syntax.type === 'TOMLValue') parent.text = String(syntax.value)
    else if (syntax.type === 'TOMLKeyValue') add(follow(parent, syntax.key, false), syntax.value)
    else if (syntax.type === 'TOMLArray') {
      syntax.elements.forEach((item, index) => add(append(parent, `${index}`, lineOf(item)), item))
    } else {
      const table = syntax.type === 'TOMLTable' ? follow(parent, syntax.key, syntax.kind === 'array') : parent
      for (const pair of syntax.body) add(table, pair)
    }
  }

  /** Follows a dotted key, making the tables on its way. */
  function follow(from: Node, { keys }: AST.TOMLKey, repeats: boolean): Node {
    return keys.reduce((parent, key) => {
      const name = key.type === 'TOMLBare' ? key.name : key.value
      const known = remember(tables, parent, () => new Map<string, Node>())
      if (repeats && key === keys.at(-1)) known.delete(name)
      return remember(known, name, () => append(parent, name, lineOf(key)))
    }, from)
  }

  // The library needs fifty times a text's size in memory, so a lock file is given to it one package at a time.
  for (const part of source.split(/(?<=\n)(?=\[\[package\]\]\n)/)) {
    for (const syntax of parseTOML(part, { tomlVersion: '1.1' }).body[0].body) add(root, syntax)
    linesBefore += part.split('\n').length - 1
  }
  return root
}
