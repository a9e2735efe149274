import fc from 'fast-check'
import { nameProblem } from '../../../src/core/versions/names.js'
import { compareVersions } from '../../../src/core/versions/order.js'
import { parseTag, tagPrefix, versionOfTag } from '../../../src/core/versions/tags.js'

test.each([
  ['v1.2.3', '', 'v1.2.3'],
  ['V1.2', '', 'V1.2'],
  ['api/v1.2.3', 'api/', 'v1.2.3'],
  ['rel-7.1.0', 'rel-', '7.1.0'],
  ['@acme/cli@7.1.0', '@acme/cli@', '7.1.0'],
  ['eslint-config-v3.0.0-pre.2', 'eslint-config-', 'v3.0.0-pre.2'],
  ['log4j-2.17.1', 'log4j-', '2.17.1'],
  ['2fa-v1.0.0', '2fa-', 'v1.0.0'],
  ['s3-1.2.0', 's3-', '1.2.0'],
  ['tools/v2/v2.1.0', 'tools/v2/', 'v2.1.0'],
  ['go1.21.0', 'go', '1.21.0'],
  ['curl-8_5_0', 'curl-', '8_5_0'],
  ['nightly-2030-01-15', 'nightly-', '2030-01-15'],
  ['REL7_4_1', 'REL', '7_4_1'],
  ['build-123', 'build-', '123'],
  ['v1.28.3+k3s2', '', 'v1.28.3+k3s2'],
  ['v2', '', 'v2'],
])('%s has the prefix %j, with the version %s', (tag, prefix, text) => {
  expect(parseTag(tag)).toMatchObject({ prefix, text })
})

test.each(['latest', 'auth0-legacy', 'deploy/prod', 'v', ''])('%j is no version', (tag) => {
  expect(parseTag(tag)).toBeNull()
})

test('a prefix settles where a tag is split', () => {
  expect([versionOfTag('sdk-2.0-1.3.0'), versionOfTag('sdk-2.0-1.3.0', 'sdk-2.0-')]).toEqual(['2.0-1.3.0', '1.3.0'])
  expect(versionOfTag('api-v1.0.0', 'api-v')).toBe('v1.0.0')
})

test('a tag keeps the name that the first release stored', () => {
  expect(['REL7_4_1', 'rc-8_22_0-2', 'nightly-2030-01-15'].map((tag) => versionOfTag(tag))).toEqual([
    '4_1',
    '8_22_0-2',
    '2030-01-15',
  ])
})

test.each([
  ['v*', 'v'],
  ['"v"', 'v'],
  ["'api/v*.*.*'", 'api/v'],
  ['v[0-9]+', 'v'],
  ['refs/tags/v', 'v'],
  ['@acme/api@', '@acme/api@'],
  ['*-api', '*-api'],
])('the prefix typed as %s is %s', (typed, prefix) => {
  expect(tagPrefix(typed)).toBe(prefix)
})

test('versions are ordered by their numbers, with prereleases first', () => {
  const ascending =
    `0.9 v0.10.0 1.0.0-1 1.0.0-alpha 1.0.0-alpha.1 1.0.0-beta 1.0.0rc9 1.0.0-rc.10 1.0.0 1.0.0+2 1.0.0+10
    1.0.0.post1 1.0.0.1 1.0.1.Final 5.9.1 5.10.0 9007199254740993.0 9007199254740994.0`.split(/\s+/)
  const sorted = ascending.toReversed().sort((a, b) => compareVersions(parseTag(a), parseTag(b)))
  expect(sorted).toEqual(ascending)
})

describe('any tag', () => {
  const unit = fc.constantFrom(...'v0123456789.-_+/@~ rc\n日', 'beta', '1.2.3')
  const tags = fc.oneof(fc.string({ unit, maxLength: 24 }), fc.string({ unit: 'binary', maxLength: 300 }))

  test('that ends in a version is split before it', () => {
    const prefix = fc.constantFrom('', 'api/', 'rel-', '@acme/cli@', 'log4j-', 'tools/v2/')
    const numbers = fc.array(fc.nat(), { minLength: 2, maxLength: 4 })
    const holds = (prefix: string, lead: string, numbers: number[], mark: string) => {
      const text = lead + numbers.join('.') + mark
      expect(parseTag(prefix + text)).toMatchObject({ prefix, text })
    }
    const marks = fc.constantFrom('', '-rc.1', 'beta2', '+k3s2')
    fc.assert(fc.property(prefix, fc.constantFrom('', 'v'), numbers, marks, holds), { seed: 1, numRuns: 500 })
  })

  test('gives a legal name', () => {
    const holds = (tag: string) => expect(nameProblem(versionOfTag(tag))).toBeNull()
    fc.assert(fc.property(tags, holds), { seed: 1, numRuns: 3000 })
  })

  test('has a consistent place in the order', () => {
    const versions = fc
      .string({ unit, maxLength: 8 })
      .map((mark) => parseTag(`1.0${mark}`))
      .filter(Boolean)
    const ties = new Set()
    const holds = (...three) => {
      const [low, middle, high] = three.sort(compareVersions)
      expect(compareVersions(low, middle) + compareVersions(middle, low)).toBe(0)
      const steps = [compareVersions(low, middle), compareVersions(middle, high)]
      expect(compareVersions(low, high) < 0).toBe(steps.some((step) => step < 0))
      expect(Math.max(...steps, compareVersions(low, high))).toBeLessThanOrEqual(0)
      ties.add(steps[0] === 0)
    }
    fc.assert(fc.property(versions, versions, versions, holds), { seed: 1, numRuns: 2000 })
    expect(ties).toEqual(new Set([true, false]))
  })
})
