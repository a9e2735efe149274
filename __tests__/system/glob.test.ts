import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, relative } from 'node:path'
import fc from 'fast-check'
import { minimatch } from 'minimatch'
import { matchFiles } from '../../src/system/glob.js'

const top = mkdtempSync(join(tmpdir(), 'glob-'))
/** The workspace's own name must not be read as a pattern. */
const root = join(top, 'work [1] (a) {b,c}')
const OUT = ['out/.hidden', 'out/a1.zip', 'out/a[1].zip', 'out/deep/b.zip', 'out/setup.exe']

const match = (lines: string[], signal = new AbortController().signal) => matchFiles(root, lines, signal)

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
  mkdirSync(join(top, 'broken'))
  writeFileSync(join(top, 'broken/a.zip'), 'a')
  symlinkSync('gone', join(top, 'broken/b.zip'))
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
  [['out/*.{ exe, zip }'], ['out/a1.zip', 'out/a[1].zip', 'out/setup.exe']],
  [['odd/{a,b}.txt'], ['odd/{a,b}.txt']],
  [['out/*.{exe,zip,deb}'], ['out/a1.zip', 'out/a[1].zip', 'out/setup.exe']],
  [['out\\{a1.zip,d{eep,?ep}/*}'], ['out/a1.zip', 'out/deep/b.zip']],
  [['out', '!**/*.{zip,exe}'], ['out/.hidden']],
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
  const { paths, unmatched } = await match(lines)
  expect([paths.map((path) => relative(root, path)), unmatched]).toEqual([files, []])
})

test.each(['none', 'none/*', 'out/*.ZIP', 'out/setup.exe/x/*', 'out/*.{rpm,deb}', 'a.zip, '.repeat(40)])(
  '%s is reported as unmatched',
  async (line) => {
    expect((await match(['out', line])).unmatched).toEqual([line])
  },
)

test('a pattern far longer than any name matches nothing', async () => {
  expect((await match(['['.repeat(20_000)])).unmatched).toHaveLength(1)
})

test.each([
  ['out/{a1,a2}.zip', 'out/a2.zip'],
  ['{out, uot}/*.zip', 'uot/*.zip'],
  ['out/{a,typo}*.{zip,deb}', 'out/typo*.zip'],
])('what the braces of %s ask for by name must be there', async (line, missing) => {
  expect((await match([line])).unmatched).toEqual([missing])
})

test.each(['{a,b}'.repeat(500), '{1..999999999}'])('braces are expanded only so far (%#)', async (line) => {
  await expect(match([line])).rejects.toThrow('stand for over 256 patterns')
})

const problemsOf = async (...lines: string[]) =>
  (await match(lines)).unreadable.map(({ path, problem }) => `${basename(path)} ${problem}`)

test.each([
  [['../kn*'], ['knot cannot be read (ELOOP)']],
  [['../kn*/*.zip', '!../kn*/*.map'], ['knot cannot be read (ELOOP)']],
  [['../broken'], ['b.zip is a link that leads nowhere']],
  [['../broken/*.zip'], ['b.zip is a link that leads nowhere']],
  [['../broken/b.zip'], ['b.zip is a link that leads nowhere']],
  [['../broken/**/a.zip'], []],
  [['../broken', '!../broken/b.*'], []],
])('of %j, what cannot be read is %j', async (lines, problems) => {
  expect(await problemsOf(...lines)).toEqual(problems)
})

const onLinux = process.platform === 'linux' ? test : test.skip

onLinux('a pipe, and a name that is not UTF-8, are told when they match', async () => {
  const latin1 = (path: string) => Buffer.from(`${top}/raw/${path}`, 'latin1')
  mkdirSync(latin1('größe'), { recursive: true })
  for (const name of ['café.zip', 'größe/c.exe', 'plain.deb']) writeFileSync(latin1(name), name)
  execFileSync('mkfifo', [join(top, 'raw/pipe.zip')])
  expect(await problemsOf('../raw/*.zip', '../raw/**/*.exe')).toEqual([
    'caf\uFFFD.zip has a name that is not UTF-8',
    'c.exe has a name that is not UTF-8',
    'pipe.zip is no regular file',
  ])
  expect(await problemsOf('../raw/**/*.deb')).toEqual([])
})

test('a pattern of many stars gets through a long name, and matches what a plain glob does', async () => {
  const names = [`${'a-'.repeat(70)}.zip`, 'a', 'ab', 'aab', 'abab', 'ba-b', 'b-a-ab', '-ab-ba']
  mkdirSync(join(top, 'stars'))
  for (const name of names) writeFileSync(join(top, 'stars', name), name)
  const matched = async (glob: string) => (await match([`../stars/${glob}`])).paths.map((path) => basename(path))
  expect(await matched(`${'*-'.repeat(30)}*.pem`)).toEqual([])
  expect(await matched(`${'*[-_]'.repeat(30)}*.zip`)).toEqual([names[0]])

  const part = fc.constantFrom('*', '*', 'a', 'b', '-', '?', '[ab]', '[!a]')
  const agrees = fc.asyncProperty(fc.array(part, { minLength: 1, maxLength: 6 }), async (parts) => {
    const glob = parts.join('')
    expect(await matched(glob)).toEqual(names.filter((name) => minimatch(name, glob)).sort())
  })
  await fc.assert(agrees, { seed: 1, numRuns: 200 })
})

test('a search ends with the run', async () => {
  const reason = new Error('The run was cancelled.')
  await expect(match(['**/*.zip'], AbortSignal.abort(reason))).rejects.toBe(reason)
})
