import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as standIn from '../../src/system/without-undici.js'
import { ACTION, CLI, ROOT } from '../support/bundles.js'

const linesOf = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n'))

test('the toolkit imports from undici exactly what the stand-in has', () => {
  const toolkit = join(ROOT, 'node_modules', '@actions')
  const imports = readdirSync(toolkit)
    .flatMap((name) => linesOf(join(toolkit, name, 'lib')))
    .filter((line) => /['"]undici['"/]/.test(line))
  expect(new Set(imports)).toEqual(new Set(Object.keys(standIn).map((name) => `import { ${name} } from 'undici';`)))
})

test.each([ACTION, CLI])('%s has the stand-in, and not the library', (bundle) => {
  const lines = linesOf(dirname(bundle))
  expect(lines.some((line) => line.includes('not through the toolkit'))).toBe(true)
  expect(lines.some((line) => line.includes('class UndiciError'))).toBe(false)
})
