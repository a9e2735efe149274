import fc from 'fast-check'
import picomatch from 'picomatch'
import { pathMatcher } from '../../src/core/gate/path-pattern.js'
import { linearTest } from '../../src/core/linear-regexp.js'
import { namesFitting } from '../../src/core/versions/naming.js'

const OPTIONS = { dot: true, nonegate: true, windows: false }
const joined = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((parts) => parts.join(''))

test('a glob matches what the backtracking engine matches', () => {
  const syntax =
    '* * * ** **/ /** / / ? a a b . .. - [ab] [^a] [!a] [a-c] [[:alpha:]] {a,b} {a..c} {,a} {a,*/b} @(a|b) !(a) !(*.a) *(a|b.) +(ab) ?(a) (a|b) { } ( ) [ ] | + ! " ,'
  const paths = fc.array(joined([...'aaabb.-/c', '..', 'ab', '\n'], 6), { minLength: 30, maxLength: 30 })
  let matched = 0
  const agrees = (glob: string, names: string[]) => {
    const [before, now] = [picomatch(glob, OPTIONS), pathMatcher(glob)]
    matched += names.filter((name) => before(name)).length
    expect(names.filter((name) => now(name))).toEqual(names.filter((name) => before(name) || `./${name}` === glob))
  }
  fc.assert(fc.property(joined(syntax.split(' '), 5), paths, agrees), { seed: 1, numRuns: 4000 })
  expect(matched).toBeGreaterThan(2000)
})

test('it still does once its states no longer fit the cache', () => {
  const expression = picomatch.makeRe(`${'?'.repeat(11)}a*`, OPTIONS)
  const names = fc.sample(fc.string({ unit: fc.constantFrom('a', 'b'), minLength: 300, maxLength: 300 }), {
    seed: 1,
    numRuns: 40,
  })
  expect(names.filter(linearTest(expression))).toEqual(names.filter((name) => name[11] === 'a'))
})

// A backtracking engine needs hours for each of these.
test.each([
  ['**/*-*-*-*-*-*-*.pem', `keys/${'a-'.repeat(100)}`, '.pem'],
  [`${'**/a/'.repeat(12)}b`, 'a/'.repeat(100), 'b'],
  [`${'{a,a}'.repeat(60)}b`, 'a'.repeat(60), 'b'],
  ['+(a|?a)b', 'a'.repeat(200), 'b'],
  [`${'!(x)-'.repeat(12)}b`, 'a-'.repeat(100), 'b'],
])('%s is decided for a long name', (glob, name, ending) => {
  expect([name + ending, `${name}.txt`].map(pathMatcher(glob))).toEqual([true, false])
})

test('a template with many placeholders is decided for a long name', () => {
  const names = ['a-'.repeat(50), `${'b-'.repeat(14)}x`]
  expect([...namesFitting(`${'{name}-'.repeat(14)}x`, names)]).toEqual([[names[1], 'b']])
})

const ROUTES = ['pages/[id].js', 'pages/[id]/edit.js', 'app/(shop)/[[...all]].js', 'docs/what?.md', 'a/{x,y}.js']
const OTHERS = ['pages/d.js', 'pages/d/edit.js', 'app/shop/a.js', 'docs/whats.md', 'a/x.js']

test.each([
  ['pages/[id].js', ['pages/[id].js']],
  ['./pages/[id].js', ['pages/[id].js']],
  ['pages\\[id].js', ['pages/[id].js']],
  ['pages/\\[id\\].js', ['pages/[id].js']],
  ['**/[id].js', ['pages/[id].js']],
  ['pages/[id]/*', ['pages/[id]/edit.js']],
  ['app/(shop)/**', ['app/(shop)/[[...all]].js']],
  ['app/*/[[...all]].*', ['app/(shop)/[[...all]].js']],
  ['docs/what?.md', ['docs/what?.md']],
  ['a/{x,y}.js', ['a/{x,y}.js']],
  ['pages/[cd].js', ['pages/d.js']],
])('where brackets are part of names, %s matches %j', (glob, expected) => {
  expect([...ROUTES, ...OTHERS].filter(pathMatcher(glob, ROUTES))).toEqual(expected)
})

test.each([
  ['test\\keys\\a.pem', 'test/keys/a.pem'],
  ['**\\bin\\*.pem', 'x/bin/1.pem'],
  ['test/keys/*.pem', 'test\\keys\\a.pem'],
  ['keys/a\\.pem', 'keys/a.pem'],
  ['clés/*.pem'.normalize('NFC'), 'clés/a.pem'.normalize('NFD')],
  ['clés/*.pem'.normalize('NFD'), 'clés/a.pem'.normalize('NFC')],
  ['clé\u200b/a b.pem', 'clé/a\u202fb.pem'],
])('%s matches %s, and not its neighbour', (glob, path) => {
  expect([path, `${path}x`].map(pathMatcher(glob))).toEqual([true, false])
})
