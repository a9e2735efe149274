/** A key, item, element or attribute with its line. JSON, YAML, TOML and XML are all read into this. */
export interface Node {
  /** An item of a list is named by its index. */
  name: string
  line: number
  text: string
  children: Node[]
}

export function createRoot(): Node {
  return { name: '', line: 1, text: '', children: [] }
}

export function append(parent: Node, name: string, line: number, text = ''): Node {
  const node = { name, line, text, children: [] }
  parent.children.push(node)
  return node
}

/** The nodes at a path below `node`, such as `project/parent/version`, where `*` stands for any name. */
export function select(node: Node, path: string): Node[] {
  const childrenNamed = (parents: Node[], step: string): Node[] =>
    parents.flatMap(({ children }) => children.filter(({ name }) => step === '*' || name === step))
  return path.split('/').reduce(childrenNamed, [node])
}

export function child(node: Node, name: string): Node | undefined {
  return node.children.find((candidate) => candidate.name === name)
}

/** Empty when there is no such child. */
export function textOf(node: Node, name: string): string {
  return child(node, name)?.text ?? ''
}

/** Reads the entries of the section at each path, with what the table says about that section. */
export function readSections<About, Entry>(
  root: Node,
  sections: Record<string, About>,
  read: (entry: Node, about: About) => Entry | Entry[],
): Entry[] {
  return Object.entries(sections).flatMap(([path, about]) =>
    select(root, `${path}/*`).flatMap((entry) => read(entry, about)),
  )
}
