import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findCheckout } from '../../src/git/checkout-folder.js'

const top = mkdtempSync(join(tmpdir(), 'checkout-'))
afterAll(() => rmSync(top, { recursive: true }))

const OWN = 'https://github.example/Acme/shop'
const TOOLS = 'https://github.example/acme/tools'

test.each([
  ['no clone', {}, ''],
  ['the usual checkout', { '': OWN, copy: OWN }, ''],
  ['a `path`', { a: TOOLS, 'go/src/shop': 'git@github.example:acme/shop.git' }, 'go/src/shop'],
  ['a `path` inside another repository', { '': TOOLS, src: OWN }, 'src'],
  ['base and head side by side', { base: OWN, head: OWN }, 'head'],
  ["a fork's head", { a: '', src: 'https://github.example/fan/shop' }, 'src'],
  ['a clone without a remote', { src: '' }, 'src'],
  ['only other repositories', { tools: TOOLS }, ''],
  ['a mirror under another name', { '': TOOLS, fixture: '' }, ''],
])('with %s', (_, clones: Record<string, string>, expected) => {
  const workspace = mkdtempSync(join(top, 'workspace-'))
  for (const [folder, url] of Object.entries(clones)) {
    const git = join(workspace, folder, '.git')
    mkdirSync(git, { recursive: true })
    writeFileSync(join(git, 'config'), url && `[remote "origin"]\r\n\turl = ${url}\r\n`)
    writeFileSync(join(git, 'HEAD'), `${folder}\n`)
  }
  expect(findCheckout(workspace, 'acme/shop', 'head')).toBe(join(workspace, expected))
})
