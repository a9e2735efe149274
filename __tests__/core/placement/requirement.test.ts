import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { ECOSYSTEMS } from '../../../src/core/placement/manifest.js'
import { fitOf, FITS } from '../../../src/core/placement/requirement.js'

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

test('any text has a fit', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123.x*+-^~<>=!|,[]() v$a'), maxLength: 300 })
  fc.assert(
    fc.property(fc.constantFrom(...ECOSYSTEMS), text, text, (...input) => FITS.includes(fitOf(...input))),
    { seed: 3, numRuns: 1000 },
  )
})
