import type { Declaration, Role } from '../../core/placement/manifest.js'

/** A key, element or attribute with its line. JSON, TOML, XML and indented files are all read into this. */
export interface Node {
  name: string
  line: number
  text: string
  children: Node[]
}

const MAX_DEPTH = 100

export function createRoot(): Node {
  return { name: '', line: 1, text: '', children: [] }
}

export function append(parent: Node, name: string, line: number, text = ''): Node {
  const node = { name, line, text, children: [] }
  parent.children.push(node)
  return node
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new SyntaxError('Nested too deeply')
}

/** The nodes at a path below `node`. `*` stands for any name. */
export function select(node: Node, ...path: string[]): Node[] {
  return path.reduce(
    (nodes, step) => nodes.flatMap(({ children }) => children.filter(({ name }) => step === '*' || name === step)),
    [node],
  )
}

export function child(node: Node, name: string): Node | undefined {
  return node.children.find((candidate) => candidate.name === name)
}

/** Empty when there is no such child. */
export function textOf(node: Node, name: string): string {
  return child(node, name)?.text ?? ''
}

export function textsByName(nodes: readonly Node[]): Map<string, string> {
  return new Map(nodes.map(({ name, text }) => [name, text]))
}

/** Reads the entries of each section, given by its slash-separated path, under that section's role. */
export function declarationsIn(
  root: Node,
  sections: Record<string, Role>,
  read: (entry: Node, role: Role) => Declaration | Declaration[],
): Declaration[] {
  return Object.entries(sections).flatMap(([path, role]) =>
    select(root, ...path.split('/'), '*').flatMap((entry) => read(entry, role)),
  )
}
