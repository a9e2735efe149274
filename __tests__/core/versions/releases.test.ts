import { compareVersions } from '../../../src/core/versions/order.js'
import { heldVersionOf, readReleases } from '../../../src/core/versions/releases.js'

test.each([
  ['1.0.0 1.1.0-1 1.1.0-harbor 1.1.0-rc.1 1.1.0', '1.0.0 1.1.0'],
  ['3.6b 3.7-rc 3.7 3.7a 3.7b', '3.6b 3.7 3.7a 3.7b'],
  ['1.9.17b1 1.9.17 1.9.17p1 1.9.17p10', '1.9.17 1.9.17p1 1.9.17p10'],
  ['v3.2.0 v3.2.0-hotfix-1-rc1 v3.2.0-hotfix-1 v3.2.0-hotfix-2', 'v3.2.0 v3.2.0-hotfix-1 v3.2.0-hotfix-2'],
  ['v1 1.5.7-9 1.5.7-15 1.5.8-rc1 1.5.8-1', 'v1 1.5.7-9 1.5.7-15 1.5.8-1'],
  ['2.54.0.windows.2 2.55.0-rc2.windows.1 2.55.0.windows.1', '2.54.0.windows.2 2.55.0.windows.1'],
  ['2024.10.01-0 2024.10.01-rc1 2024.10.01 2024.10.01-2 2024.10.01-10', '2024.10.01 2024.10.01-2 2024.10.01-10'],
  ['20241001 20241001-1-rc1 20241001-1 20241002', '20241001 20241001-1 20241002'],
  ['2024-10-01 2024-10-01.1 2024-10-01-2', '2024-10-01 2024-10-01.1 2024-10-01-2'],
  ['v1.1.0 v1.1.0-lts v1.2.0 v1.2.0-security.1', 'v1.1.0 v1.1.0-lts v1.2.0 v1.2.0-security.1'],
  ['1.0.0a1 1.0.0b2 1.0.0-M3 1.0.0-SNAPSHOT', ''],
  ['1.2.0+nightly.5 1.2.0 1.3.0-Nightly20300115 nightly-2030-01-15', '1.2.0'],
])('%s are in order, and the finals are "%s"', (list, finals) => {
  const names = list.split(' ')
  const releases = readReleases(names.toReversed())
  const versionOf = (name) => releases.get(name).version
  expect([...releases.keys()].sort((a, b) => compareVersions(versionOf(a), versionOf(b)))).toEqual(names)
  expect(names.filter((name) => releases.get(name).isFinal).join(' ')).toBe(finals)
})

test('a name that is no version is final, unless it is a nightly', () => {
  expect(Object.fromEntries(readReleases(['harbor', 'Nightly-build']))).toEqual({
    harbor: { version: null, isFinal: true },
    'Nightly-build': { version: null, isFinal: false },
  })
})

test('the tags show a nightly that was stored without its prefix', () => {
  const releases = readReleases(['2030-01-15', '2030-01-16'], ['nightly-2030-01-15', '2030-01-16'])
  expect([...releases.values()].map(({ isFinal }) => isFinal)).toEqual([false, true])
})

test.each([
  ['1.0.0', 'v1.0.0 v1.0.1', 'v1.0.0'],
  ['v1.0.0', '1.0.0', '1.0.0'],
  ['1.0.0', 'v1.0.0 1.0.0', '1.0.0'],
  ['@acme/api@1.0.0', '1.0.0', '1.0.0'],
  ['refs/tags/api/v1.0.0', '1.0.0', '1.0.0'],
  ['1.0.0', 'rel-1.0.0', 'rel-1.0.0'],
  ['1.0.0-RC1', 'v1.0.0-rc1', 'v1.0.0-rc1'],
  ['1.0.0', 'api-1.0.0 web-1.0.0', null],
  ['1.0.0', 'v1.0.0-rc.1 v1.0.1', null],
  ['7', 'pr-7', null],
  ['pr-7', '7 v7', null],
])('%s among %s is %s', (typed, held, found) => {
  expect(heldVersionOf(typed, held.split(' '))).toBe(found)
})
