import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import ts from 'typescript'
import { ROOT } from './support/bundles.js'

const SRC = join(ROOT, 'src')

/** The files that each file of src/ imports. Imports of types count, since they tangle a reader just as much. */
function importGraph() {
  const files = readdirSync(SRC, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'))
  const importsOf = (file: string) =>
    ts
      .preProcessFile(readFileSync(join(SRC, file), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => relative(SRC, join(SRC, dirname(file), fileName.replace(/\.js$/, '.ts'))))
  return new Map(files.map((file) => [file, importsOf(file)]))
}

function cyclesIn(graph: Map<string, string[]>) {
  const cycles: string[] = []
  const visited = new Set<string>()
  const visit = (file: string, path: string[]) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '))
    if (visited.has(file)) return
    visited.add(file)
    for (const imported of graph.get(file) ?? []) visit(imported, [...path, file])
  }
  for (const file of graph.keys()) visit(file, [])
  return cycles
}

test('no files of src/ import each other in a cycle', () => {
  expect(cyclesIn(importGraph())).toEqual([])
})

test('one import that closes a cycle is found', () => {
  const graph = importGraph()
  graph.get(join('system', 'retry.ts'))?.push(join('system', 'http.ts'))
  expect(cyclesIn(graph)).toContainEqual(expect.stringContaining('retry.ts'))
})
