import { describe, expect, test } from '@jest/globals'
import { displayName, formatPurl, packageKey, parsePurl, purlOf } from '../../src/core/model/purl.js'

describe('parsePurl', () => {
  test.each([
    ['pkg:npm/lodash@4.17.21', 'npm', '', 'lodash', '4.17.21'],
    ['pkg:npm/%40acme/cli@1.0.0', 'npm', '@acme', 'cli', '1.0.0'],
    ['pkg:npm/@acme/cli@1.0.0', 'npm', '@acme', 'cli', '1.0.0'],
    ['pkg:npm/@acme/cli', 'npm', '@acme', 'cli', ''],
    ['pkg:npm/%40acme%2Fcli@1.0.0', 'npm', '@acme', 'cli', '1.0.0'],
    [' PKG://NPM/@acme/cli@1.0.0\n', 'npm', '@acme', 'cli', '1.0.0'],
    ['pkg:npm/JSONStream@1.3.5', 'npm', '', 'JSONStream', '1.3.5'],
    ['pkg:maven/maven-source-plugin@2.0', 'maven', '', 'maven-source-plugin', '2.0'],
    ['pkg:maven/org.acme:core@2.0', 'maven', 'org.acme', 'core', '2.0'],
    ['pkg:golang/golang.org/x/net@v0.1', 'golang', 'golang.org/x', 'net', 'v0.1'],
    ['pkg:pypi/torch@2.1.0+cpu#lib', 'pypi', '', 'torch', '2.1.0+cpu'],
  ])('reads %j', (text, type, namespace, name, version) => {
    expect(parsePurl(text)).toEqual({ type, namespace, name, version, qualifiers: {} })
  })

  test('keeps the qualifiers that have a value', () => {
    expect(parsePurl('pkg:pypi/a@1?Artifact_Tag=py3%20any&empty=')?.qualifiers).toEqual({ artifact_tag: 'py3 any' })
  })

  test.each(['', 'lodash', 'pkg:', 'pkg:npm', 'pkg:npm/', 'https://acme.test/a', 'pkg:npm/%zz', 'pkg:n m/a'])(
    'gives null for %j',
    (text) => expect(parsePurl(text)).toBeNull(),
  )
})

test.each([
  ['pkg:npm/%40acme/cli@1', 'pkg:npm/@acme/cli@2?a=b', true],
  ['pkg:pypi/Zope.Interface', 'pkg:pypi/zope_interface', true],
  ['pkg:cargo/serde_json', 'pkg:cargo/serde-json', true],
  ['pkg:nuget/Newtonsoft.Json', 'pkg:nuget/newtonsoft.json', true],
  ['pkg:maven/org.freemarker/FreeMarker', 'pkg:maven/org.freemarker/freemarker', true],
  ['pkg:npm/a_b', 'pkg:npm/a-b', false],
  ['pkg:npm/cli', 'pkg:npm/@acme/cli', false],
  ['pkg:npm/redis', 'pkg:pypi/redis', false],
])('packageKey of %s and %s agree: %s', (a, b, same) => {
  expect(packageKey(parsePurl(a)) === packageKey(parsePurl(b))).toBe(same)
})

test.each([
  ['pkg:npm/%40acme/cli@1.0.0', '@acme/cli'],
  ['pkg:maven/org.acme/core@1.0.0', 'org.acme:core'],
  ['pkg:maven/core@1.0.0', 'core'],
  ['pkg:golang/golang.org/x/net@v0.1.0', 'golang.org/x/net'],
  ['pkg:gem/rack', 'rack'],
])('%s is shown as %s, and can be built from that', (text, name) => {
  const purl = parsePurl(text)
  expect(displayName(purl)).toBe(name)
  expect(formatPurl(purlOf(purl.type, name, purl.version))).toBe(text)
})

test('formatPurl encodes and sorts', () => {
  expect(formatPurl(parsePurl('pkg:npm/@acme/cli@1.0.0?b=2&a=x y'))).toBe('pkg:npm/%40acme/cli@1.0.0?a=x%20y&b=2')
})
