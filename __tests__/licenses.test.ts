import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ACTION, CLI } from './support/bundles.js'

test.each([
  ['action', ACTION, ['@actions/core', 'valibot', 'tunnel', 'crc-32', '@octokit/core']],
  ['cli', CLI, ['commander', 'valibot', 'tunnel', 'yauzl', 'pend']],
])('the licences of the %s bundle cover its main file, its lazy chunks and their dependencies', (_, bundle, names) => {
  const lines = readFileSync(join(dirname(bundle), 'licenses.txt'), 'utf8').split('\n')
  expect(lines).toEqual(expect.arrayContaining(names))
})
