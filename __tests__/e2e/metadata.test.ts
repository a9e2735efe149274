import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import MarkdownIt from 'markdown-it'
import { isMap, parse, parseDocument, visit } from 'yaml'
import { readInputs } from '../../src/core/options/read.js'
import { inputName, OPTION_ENTRIES, OUTPUTS } from '../../src/core/options/table.js'
import { ROOT } from '../support/bundles.js'

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8')
const filesIn = (folder: string, extension: string) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension))
    .map((name) => join(folder, name))

const action = parse(read('action.yml'))

describe('action.yml', () => {
  test('has the inputs and defaults of the option table', () => {
    const declared = Object.entries(action.inputs).map(([name, input]) => [name, input.default])
    const table = OPTION_ENTRIES.map(([key, option]) => [inputName(key), option.default])
    expect(Object.fromEntries(declared)).toStrictEqual({
      ...Object.fromEntries(table),
      'github-token': '${{ github.token }}',
    })
  })

  test('has the outputs of the option table', () => {
    expect(Object.keys(action.outputs)).toEqual(Object.keys(OUTPUTS))
  })

  test('starts a committed bundle on Node 24', () => {
    expect(action.runs.using).toBe('node24')
    expect(existsSync(join(ROOT, action.runs.main))).toBe(true)
  })
})

function yamlBlocks(markdown: string) {
  const fences = new MarkdownIt()
    .parse(markdown, {})
    .filter(({ type, info }) => type === 'fence' && /^ya?ml/.test(info))
  return fences.map(({ content }) => content)
}

/** Our steps, and the fragments in the docs that show a `with:` alone. */
function ourSteps(yaml: string) {
  const steps = []
  visit(parseDocument(yaml), {
    Map(_, node) {
      const isOurs = /\/artifact-gate@/.test(`${node.get('uses') ?? '/artifact-gate@'}`)
      if (isOurs && isMap(node.get('with'))) steps.push(node.toJSON())
    },
  })
  return steps
}

const pages = [...readdirSync(ROOT).filter((name) => name.endsWith('.md')), ...filesIn('docs', '.md')]
const sources = [
  ...filesIn('examples', '.yml').map((file) => ({ file, text: read(file), steps: ourSteps(read(file)) })),
  ...pages.map((file) => ({ file, text: read(file), steps: yamlBlocks(read(file)).flatMap(ourSteps) })),
].filter(({ steps }) => steps.length > 0)

describe.each(sources)('$file', ({ text, steps }) => {
  test('gives the action only inputs that exist', () => {
    const names = steps.flatMap((step) => Object.keys(step.with))
    expect(names.filter((name) => !(name in action.inputs))).toEqual([])
  })

  test('gives them values that they take', () => {
    const literal = (value: unknown = '') => (`${value}`.includes('${{') ? '' : `${value}`)
    expect(steps.flatMap((step) => readInputs((name) => literal(step.with[name])).problems)).toEqual([])
  })

  const ids = steps.map(({ id }) => id)
  const outputs = [...text.matchAll(/steps\.([\w-]+)\.outputs\.([\w-]+)/g)].filter(([, id]) => ids.includes(id))
  for (const name of new Set(outputs.map(([, , name]) => name))) {
    test(`reads \`${name}\`, which is an output`, () => expect(action.outputs).toHaveProperty(name))
  }
})
