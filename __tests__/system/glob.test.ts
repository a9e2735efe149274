import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { matchFiles } from '../../src/system/glob.js'

const top = mkdtempSync(join(tmpdir(), 'glob-'))
/** The workspace's own name must not be read as a pattern. */
const root = join(top, 'work [1] (a) {b,c}')
const OUT = ['out/.hidden', 'out/a1.zip', 'out/a[1].zip', 'out/deep/b.zip', 'out/setup.exe']

beforeAll(() => {
  for (const file of [...OUT, 'odd/{a,b}.txt', 'odd/+(a).txt', 'odd/a.txt', '#1', '!x', '../beside/c.zip']) {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), file)
  }
  mkdirSync(join(root, 'links'))
  symlinkSync('../out/deep', join(root, 'links/folder'))
  symlinkSync('../out/setup.exe', join(root, 'links/file'))
  symlinkSync('.', join(root, 'links/circle'))
  symlinkSync('knot', join(top, 'knot'))
})
afterAll(() => rmSync(top, { recursive: true }))

test.each([
  [['out'], OUT],
  [['out/'], OUT],
  [['out/*'], OUT],
  [['ou?/**'], OUT],
  [['out/*/**'], OUT],
  [['out/*.zip'], ['out/a1.zip', 'out/a[1].zip']],
  [['**/b.zip'], ['links/folder/b.zip', 'out/deep/b.zip']],
  [['out/d*'], ['out/deep/b.zip']],
  [['out/a[1].zip'], ['out/a[1].zip']],
  [['out/a[0-9].zip'], ['out/a1.zip']],
  [['out/a[[]1].*'], ['out/a[1].zip']],
  [['odd/{a,b}.*'], ['odd/{a,b}.txt']],
  [['odd/+(a).*'], ['odd/+(a).txt']],
  [['out\\*.exe'], ['out/setup.exe']],
  [['./none/../out/*.exe'], ['out/setup.exe']],
  [['../beside/*'], ['../beside/c.zip']],
  [[join(top, 'bes*')], ['../beside/c.zip']],
  [['links'], ['links/file', 'links/folder/b.zip']],
  [
    ['out', '! out/*.zip', '!out/deep', '# a comment'],
    ['out/.hidden', 'out/setup.exe'],
  ],
  [
    ['#1', '!x'],
    ['!x', '#1'],
  ],
])('%j matches %j', async (lines, files) => {
  const { paths, unmatched } = await matchFiles(root, lines)
  expect([paths.map((path) => relative(root, path)), unmatched]).toEqual([files, []])
})

test.each(['none', 'none/*', 'out/*.ZIP', 'out/setup.exe/x/*'])('%s is reported as unmatched', async (line) => {
  expect((await matchFiles(root, ['out', line])).unmatched).toEqual([line])
})

test('a match that cannot be read is an error', async () => {
  await expect(matchFiles(root, ['../kn*'])).rejects.toThrow('Could not search ../kn* (ELOOP).')
})
