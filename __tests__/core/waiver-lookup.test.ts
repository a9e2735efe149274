import fc from 'fast-check'
import picomatch from 'picomatch'
import { fixedPartsOf, pathMatcher, spellingOf } from '../../src/core/gate/path-pattern.js'
import { WaiverMatcher } from '../../src/core/gate/waivers.js'
import { packaged } from '../support/repository.js'
import { vulnerability } from '../support/results.js'

const joined = (...parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 5 }).map((all) => all.join(''))
const NAMES = ['left', 'right', '/', '.js', '-1', 'a']
const paths = joined(...NAMES, '[a]', '(a)', 'é', '\\')
const globs = joined(
  ...NAMES,
  '*',
  '**',
  '**/',
  '/**',
  '?',
  '[a-z]',
  '[',
  ']',
  '{left,a}',
  '(a)',
  '!(left)',
  '|',
  '+',
  './',
  '\\',
  'é',
)

test('a path that a glob matches has all of its fixed parts', () => {
  let matches = 0
  fc.assert(
    fc.property(globs, fc.array(paths, { minLength: 100, maxLength: 100 }), (glob, tried) => {
      for (const path of [glob, ...tried].filter(pathMatcher(glob))) {
        matches++
        for (const part of fixedPartsOf(glob)) expect(spellingOf(path)).toContain(part)
      }
    }),
    { seed: 17, numRuns: 2000 },
  )
  expect(matches).toBeGreaterThan(4000)
})

test('a path without wildcards needs no glob library', () => {
  fc.assert(
    fc.property(joined(...NAMES, '.'), joined(...NAMES, '.'), (glob, path) => {
      const expected = path === glob.replace(/^\.\//, '') || picomatch.makeRe(glob, { dot: true }).test(path)
      expect(pathMatcher(glob)(path)).toBe(expected)
    }),
    { seed: 17, numRuns: 3000 },
  )
})

test('among many waivers, each is used just where it would be alone', () => {
  const [ids, purls] = [
    ['CVE-2030-1', 'CVE-2030-2'],
    ['pkg:npm/left@1.0.0', 'pkg:npm/Right@1.0.0', 'pkg:maven/g/left@1'],
  ]
  const hashes = ['a', 'b', 'c'].map((digit) => digit.repeat(64))
  const fields = {
    advisory: fc.subarray(
      ids.map((id) => id.toLowerCase()),
      { minLength: 1 },
    ),
    rule: fc.constantFrom(['sq1'], ['SQ2']),
    purl: fc.constantFrom(...purls, 'pkg:npm/right', 'pkg:npm/*'),
    package: fc.constantFrom('app', 'LEFT', 'g:left'),
    path: fc.constantFrom('**', 'lib/**', '**/left.js', 'lib/right.js', '*/ri?ht*'),
    sha256: fc.constantFrom(...hashes),
  }
  const waiver = fc
    .record(fields, { requiredKeys: [] })
    .map((scope) => ({ ...scope, reason: 'r', expires: '2030-01-01' }))
  const file = fc.record({
    path: fc.constantFrom('lib/left.js', 'lib\\right.js', 'left.js'),
    sha256: fc.constantFrom(...hashes),
  })
  const findings = fc
    .tuple(fc.constantFrom(...ids), fc.constantFrom(...purls), fc.array(file, { minLength: 1, maxLength: 2 }))
    .map(([id, purl, files]) => vulnerability(id, packaged(purl), { files, rules: ['SQ1'] }))
  const fitsPlainly = ({ advisory, rule, purl, package: name, path, sha256 }, { id, component, files }) =>
    (advisory?.includes(id.toLowerCase()) ?? true) &&
    rule?.[0] !== 'SQ2' &&
    (!purl || component.purl.toLowerCase().startsWith(purl.toLowerCase().replace('*', ''))) &&
    { LEFT: component.name === 'left', 'g:left': component.purl.includes('maven') }[name] !== false &&
    files.some(
      (each) => [undefined, hashes[0], each.sha256].includes(sha256) && (!path || pathMatcher(path)(each.path)),
    )

  fc.assert(
    fc.property(fc.array(waiver, { maxLength: 12 }), findings, (waivers, finding) => {
      const matcher = new WaiverMatcher(waivers, { package: 'app', sha256: hashes[0] }, '2029-01-01', [], undefined)
      matcher.apply(finding, finding.rules)
      expect(waivers.map((each) => matcher.used.has(each))).toEqual(waivers.map((each) => fitsPlainly(each, finding)))
    }),
    { seed: 17, numRuns: 1000 },
  )
})
