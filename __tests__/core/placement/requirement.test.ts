import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { ECOSYSTEMS } from '../../../src/core/placement/manifest.js'
import { fitOf } from '../../../src/core/placement/requirement.js'

test.each([
  ['npm', '1.2.3', '1.2.3', 'exact'],
  ['npm', '1.2.3', '1.2.30', 'excluded'],
  ['npm', '1.2.3', '1.2.3-beta.1', 'excluded'],
  ['npm', '1.2', '1.2.9', 'allowed'],
  ['npm', '^1.2.3', '1.10.0', 'allowed'],
  ['npm', '^1.2.3', '2.0.0', 'excluded'],
  ['npm', '^0.2.3', '0.3.0', 'excluded'],
  ['npm', '~1.2.3', '1.3.0', 'excluded'],
  ['npm', '^1 || >= 3.1 < 4', '3.5.0', 'allowed'],
  ['npm', '1.0.0 - 1.4', '1.4.7', 'allowed'],
  ['npm', 'latest', '9.0.0', 'allowed'],
  ['npm', 'github:acme/fork', '1.0.0', 'unknown'],
  ['maven', '4.3.26.RELEASE', '4.3.26', 'exact'],
  ['maven', '(,1.0],[1.2,)', '1.1', 'excluded'],
  ['maven', '(,1.0],[1.2,)', '1.2', 'allowed'],
  ['maven', '1.+', '1.9', 'allowed'],
  ['maven', '${unset}', '1.0', 'unknown'],
  ['maven', '1.${minor}', '1.0', 'unknown'],
  ['pypi', '==2.0', '2.0.0', 'exact'],
  ['pypi', '==2.*', '2.5', 'allowed'],
  ['pypi', '~=2.2', '3.0', 'excluded'],
  ['pypi', '>=1,!=1.5', '1.5', 'excluded'],
  ['pypi', '>=1.0', '1.0rc1', 'excluded'],
  ['pypi', '>=1.0', '1.0.post1', 'allowed'],
  ['cargo', '1.2.3', '1.9.0', 'allowed'],
  ['cargo', '=1.2.3', '1.9.0', 'excluded'],
  ['nuget', '[1.2.3]', '1.2.3', 'exact'],
  ['gem', '~> 2.2.0', '2.3.0', 'excluded'],
  ['gem', '~> 2.2', '2.3.0', 'allowed'],
])('%s: %s against %s is %s', (ecosystem, requirement, version, fit) => {
  expect(fitOf(ecosystem, requirement, version)).toBe(fit)
})

const release = fc.tuple(fc.nat(11), fc.nat(11), fc.nat(11))
const rank = ([major, minor, patch]) => major * 10_000 + minor * 100 + patch

test('a range admits just the versions between its ends, in either notation', () => {
  fc.assert(
    fc.property(fc.constantFrom(...ECOSYSTEMS), release, release, release, (ecosystem, ...releases) => {
      const [from, to, version] = releases.map((numbers) => numbers.join('.'))
      const [low, high, found] = releases.map(rank)
      for (const range of [`>=${from}, <${to}`, `[${from},${to})`]) {
        expect(fitOf(ecosystem, range, version)).toBe(low <= found && found < high ? 'allowed' : 'excluded')
      }
      expect(fitOf(ecosystem, `[${from},${from}]`, from)).toBe('allowed')
      expect(fitOf(ecosystem, `[${from},${from})`, from)).toBe('excluded')
    }),
    { seed: 3, numRuns: 300 },
  )
})

test('a requirement never pins a version whose number it lacks', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123.x*+-^~<>=!|,[]() v$a'), maxLength: 8 })
  fc.assert(
    fc.property(fc.constantFrom(...ECOSYSTEMS), text, (ecosystem, requirement) => {
      expect(fitOf(ecosystem, requirement, '1.0.7')).not.toBe('exact')
    }),
    {
      seed: 3,
      numRuns: 1000,
      examples: [
        ['npm', '1'],
        ['npm', '=1.0'],
        ['maven', '1.0.+'],
        ['pypi', '>=1'],
      ],
    },
  )
})
