import { exactVersion, isSameVersion, publishedVersion } from '../../../src/core/dependencies/versions.js'

test.each([
  ['npm', '1.2.3', '1.2.3'],
  ['npm', '= v1.2.3', '1.2.3'],
  ['npm', '1.2.3-rc.x+b5', '1.2.3-rc.x+b5'],
  ['npm', '1.2', null],
  ['npm', '1.x.x', null],
  ['npm', '^1.2.3', null],
  ['npm', '1.2.3 - 2.0.0', null],
  ['npm', '1.2.3||2.0.0', null],
  ['npm', 'latest', null],
  ['pypi', '== 2.0', '2.0'],
  ['pypi', '1!2.0.post1+cpu', '1!2.0.post1+cpu'],
  ['pypi', '==2.*', null],
  ['pypi', '>= 2,< 3', null],
  ['gem', '~> 7.1', null],
  ['nuget', '[6.0.1]', '6.0.1'],
  ['nuget', '[6.0,7.0)', null],
  ['nuget', '[6.0,7.0]', null],
  ['maven', '5.3.1.RELEASE', '5.3.1.RELEASE'],
  ['maven', 'Hoxton.SR12', 'Hoxton.SR12'],
  ['maven', '1.+', null],
  ['maven', 'RELEASE', null],
  ['maven', 'latest.release', null],
  ['maven', '${spring.version}', null],
  ['maven', '', null],
])('in %s, "%s" names the version %s', (ecosystem, text, version) => {
  expect(exactVersion(ecosystem, text)).toBe(version)
})

test.each([
  ['pypi', '2', '2.0.0', true],
  ['pypi', 'v1.0.0-RC.1', '1.0rc1', true],
  ['pypi', '1.0-alpha', '1.0a0', true],
  ['pypi', '1.0-1', '1.0.post1', true],
  ['pypi', '2024.01.05', '2024.1.5', true],
  ['pypi', '1.10', '1.1', false],
  ['pypi', '1.0rc1', '1.0', false],
  ['pypi', '1.0+cpu', '1.0', false],
  ['nuget', '1.0', '1.0.0.0', true],
  ['nuget', '1.0.0-Beta+abc', '1.0.0-beta', true],
  ['nuget', '1.0.0.1', '1.0.0', false],
  ['maven', '1.0', '1.0.0', false],
  ['maven', '33.0-jre', '33.0-android', false],
  ['npm', '1.0.0-RC', '1.0.0-rc', false],
  ['gem', '1.0', '1.0.0', false],
])('in %s, %s and %s are one version: %s', (ecosystem, a, b, same) => {
  expect(isSameVersion(ecosystem, a, b)).toBe(same)
})

test.each([
  ['nuget', '1.02', '1.2.0'],
  ['nuget', '1.0.0.0-Beta', '1.0.0-Beta'],
  ['pypi', '2.0', '2.0'],
])('in %s, %s is asked for as %s', (ecosystem, version, published) => {
  expect(publishedVersion(ecosystem, version)).toBe(published)
})
