import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createSourceTree } from '../../src/git/source-tree.js'
import { sha256 } from '../support/repository.js'

let outside
let root

beforeEach(() => {
  outside = mkdtempSync(join(tmpdir(), 'source-tree-'))
  root = join(outside, 'repository')
  mkdirSync(root)
})
afterEach(() => rmSync(outside, { recursive: true }))

const open = (folder = root) => createSourceTree(folder, new AbortController().signal)
const git = (...args) => execFileSync('git', ['-C', root, ...args], { stdio: 'ignore' })

function write(...paths) {
  for (const path of paths) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), path)
  }
}

describe('in a clone', () => {
  beforeEach(() => git('init'))

  test('lists tracked files, without links and installed packages', async () => {
    write('build/tool.js', 'src/größe 1.js', 'node_modules/ms/package.json')
    symlinkSync('build/tool.js', join(root, 'link.js'))
    git('add', '--force', '.')
    write('output/package.json')
    expect(await open().files()).toEqual(['build/tool.js', 'src/größe 1.js'])
  })

  test('lists a subfolder from its own root', async () => {
    write('api/go.mod', 'web/package.json')
    git('add', '.')
    expect(await open(join(root, 'api')).files()).toEqual(['go.mod'])
  })

  test("starts no program that the clone's settings name", async () => {
    write('a.js')
    git('add', '.')
    git('config', 'core.fsmonitor', `touch "${join(outside, 'started')}"`)
    expect(await open().files()).toEqual(['a.js'])
    expect(existsSync(join(outside, 'started'))).toBe(false)
  })
})

describe('without git', () => {
  test('leaves out build output and installed packages', async () => {
    write('bin/run.sh', 'package.json', 'dist/package.json', 'web/node_modules/ms/package.json', 'target/pom.xml')
    write('Shop/bin/Shop.dll', 'Shop/obj/Shop.props', 'env/pyvenv.cfg', 'env/lib/requirements.txt')
    expect(await open().files()).toEqual(['bin/run.sh', 'package.json'])
  })

  test('an empty or missing folder has no files', async () => {
    const missing = open(join(root, 'missing'))
    expect([await open().files(), await missing.files(), await missing.sha256('a')]).toEqual([[], [], null])
  })
})

test('reads a file up to the limit', async () => {
  write('a.txt')
  expect(String(await open().read('a.txt', 5))).toBe('a.txt')
  expect(await open().read('a.txt', 4)).toBeNull()
})

test.each([10, 3_000_000])('hashes %d bytes', async (size) => {
  const content = Buffer.alloc(size, 'abc')
  writeFileSync(join(root, 'file'), content)
  expect(await open().sha256('file')).toBe(sha256(content))
})

test.each(['../private', 'link', 'folder-link/private', 'loop', 'src', 'missing'])('does not read %s', async (path) => {
  write('src/a.js')
  writeFileSync(join(outside, 'private'), 'private')
  symlinkSync(join(outside, 'private'), join(root, 'link'))
  symlinkSync(outside, join(root, 'folder-link'))
  symlinkSync('loop', join(root, 'loop'))
  const tree = open()
  expect([await tree.files(), await tree.read(path, 100), await tree.sha256(path)]).toEqual([['src/a.js'], null, null])
})

test('the root may be a link', async () => {
  write('a.txt')
  symlinkSync(root, join(outside, 'workspace'))
  expect(await open(join(outside, 'workspace')).sha256('a.txt')).toBe(sha256('a.txt'))
})

test('the end of the run is an error, not a missing file', async () => {
  const tree = createSourceTree(root, AbortSignal.abort(new Error('deadline')))
  await expect(tree.files()).rejects.toThrow('deadline')
  await expect(tree.read('a.txt', 1)).rejects.toThrow('deadline')
})
