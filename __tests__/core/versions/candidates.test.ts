import { rankCandidates } from '../../../src/core/versions/candidates.js'
import { versionOfTag } from '../../../src/core/versions/tags.js'

const words = (text: string) => text.split(' ').filter(Boolean)

/** Unless told otherwise, the package holds every tag under its version. */
function rank(current: string, tagList: string | null, { stored, untagged, ...rest } = {}) {
  const tags = tagList === null ? null : words(tagList)
  const tag = untagged || current.startsWith('pr-') ? null : current
  const held = stored === undefined ? tags.map((each) => versionOfTag(each)) : words(stored)
  return rankCandidates({
    version: tag ? versionOfTag(tag, rest.tagPrefix) : current,
    tag,
    tags,
    stored: held,
    ...rest,
  })
}

const firstHeld = (...question) => rank(...question).candidates.find(({ stored }) => stored !== null)
const baselineOf = (...question) => firstHeld(...question)?.stored ?? null

test.each([
  ['its own prefix', 'api-v2.0.0', 'api-v1.0.0 web-v1.5.0', {}, 'v1.0.0'],
  ['no other prefix than the named one', 'v2.0.0', 'web-v1.5.0', { tagPrefix: 'v' }, null],
  ["no sibling's tag", 'api-v2.0.0', 'api-v2.0.0 web-v1.5.0', { package: 'api.zip' }, null],
  ["no sibling's tag for a first release", 'api-v2.0.0', 'web-v1.5.0', { package: 'api.zip' }, null],
  ["no sibling's tag for a preview", 'pr-7', '@acme/web@1.0.0 @acme/api@1.1.0', { package: 'acme-web.tgz' }, '1.0.0'],
  ['the release before a change of prefix', 'shop-v1.15.0', 'v1.13.0 v1.14.0', { package: 'shop.zip' }, 'v1.14.0'],
  ['the new prefix for a preview', 'pr-7', 'v1.13.0 v1.14.0 shop-v1.15.0', {}, 'v1.15.0'],
  ['a lower release without any tags', 'v1.1.0', '', { stored: 'v1.2.0 pr-3 v1.1.0-rc.1 v1.0.0' }, 'v1.0.0'],
  ['a release for a preview without any tags', 'pr-7', '', { stored: 'v1.3.0-rc.1 v1.2.0 v1.0.0' }, 'v1.2.0'],
  ['the base of a hotfix', 'v3.2.0-hotfix-1', 'v3.1.0 v3.2.0', {}, 'v3.2.0'],
  ['the hotfix for the next release', 'v3.2.1', 'v3.2.0 v3.2.0-hotfix-1', {}, 'v3.2.0-hotfix-1'],
  ['a lettered patch', '3.7', '3.6 3.6a 3.6b', {}, '3.6b'],
  ['a final where all have a suffix', '1.5.8-1', '1.5.7-9 1.5.7-15 1.5.8-rc1', {}, '1.5.7-15'],
  ['a suffixed final for a preview', 'pr-7', '1.5.7-9 1.5.7-15 1.5.8-rc1', {}, '1.5.7-15'],
  ['no nightly for a preview', 'pr-7', 'v1.0.0 nightly-2030-01-14 nightly-2030-01-15', {}, 'v1.0.0'],
  ['no nightly where there is nothing else', 'pr-7', 'nightly-2030-01-15', {}, null],
  ['the nightly before', 'nightly-2030-01-15', 'v1.0.0 nightly-2030-01-14', {}, '2030-01-14'],
  ['a two-part tag that only prereleases extend', '7.6.1', '7.5.2 7.6 7.6.1-pre1', {}, '7.6'],
  ['a tag whose first number joins its prefix', 'REL7_4_1', 'REL7_3_5 REL7_4', {}, '7_4'],
  [
    'a tag stored before its prefix was understood',
    'sdk-2.0-1.4.0',
    'sdk-2.0-1.3.0',
    { tagPrefix: 'sdk-2.0-' },
    '2.0-1.3.0',
  ],
  ['no floating tag', 'v2.0.0', 'v1 v1.9 v1.9.0 v2 v2.0.0-rc1 v2.0.0', {}, 'v1.9.0'],
  ['a full tag before a higher floating one', 'v2.1.0', 'v1.9.0 v2', {}, 'v1.9.0'],
  ['a floating tag where there is no other', 'v3', 'v1 v2', {}, 'v2'],
  ['a plain date above a dotted one', '20250201', '20241206.1 20241207 20250110', {}, '20250110'],
  ['a plain date for a preview', 'pr-7', '1.0.0 20241206 20241206.1 20241207', {}, '20241207'],
  ['the re-spin of the day before', '20241207', '20241016 20241206 20241206.1', {}, '20241206.1'],
  [
    'a date whose re-spin was not scanned',
    '20241207',
    '20241016 20241206 20241206.1',
    { stored: '20241016 20241206' },
    '20241206',
  ],
  ['a plain counter above a dotted one', 'build-102', 'build-98 build-98.1 build-100 build-101', {}, '101'],
  ['a small counter above a dotted one', 'v9', 'v6 v6.1 v7 v8', {}, 'v8'],
  ['no stray number among versions', 'pr-7', '1.8 1.9 512 20200101', {}, '1.9'],
  ['no tag that floats over a prerelease', 'pr-7', 'v1 v1.9 v2 v2.0-rc1', {}, 'v1.9'],
  ["a re-spin's own date", '2024.10.01-1', '2024.09.01 2024.10.01', {}, '2024.10.01'],
  ['the last re-spin', '2024.10.02', '2024.10.01 2024.10.01-1 2024.10.01-2', {}, '2024.10.01-2'],
  ['a long-term release for a preview', 'pr-7', 'v1.0.0 v1.1.0-lts v1.1.1-lts', {}, 'v1.1.1-lts'],
  ['a tag that is no version for a preview', 'pr-7', 'b3999 b4000', { stored: 'b4000 b3999' }, 'b4000'],
  ['no prerelease that is no version', 'pr-7', 'r27b r28-beta1 nightly', { stored: 'nightly r28-beta1 r27b' }, 'r27b'],
  ['a version before a name for a preview', 'pr-7', 'latest v1.0.0', {}, 'v1.0.0'],
  ['a two-part tag that floats over nothing', 'v1.3', 'v1.1.1 v1.2', {}, 'v1.2'],
  ['the two-part tag before its own patch', 'v1.2.1', 'v1.1.1 v1.2 v1.2.1', {}, 'v1.2'],
  ['the prerelease before', '1.1.0-rc.10', '1.0.0 1.1.0-rc.9 1.1.0-rc.10', {}, '1.1.0-rc.9'],
  ['the last final for a final', '1.1.0', '1.0.0 1.1.0-rc.9 1.1.0-rc.10', {}, '1.0.0'],
  ['version order for a backport', 'v1.0.1', 'v1.0.0 v2.0.0 v1.0.1', {}, 'v1.0.0'],
  ['version order after a backport', 'v2.0.1', 'v1.0.0 v2.0.0 v1.0.1 v2.0.1', {}, 'v2.0.0'],
  ['not itself under another spelling', 'v1.1.0', 'v1.0.0 1.1.0 v1.1.0', {}, 'v1.0.0'],
  [
    'the prefix that the package holds',
    '7.1.0',
    'rel-5.0.0 rel-7.0.0 docs-7.0.5',
    { untagged: true, stored: '5.0.0 7.0.0' },
    '7.0.0',
  ],
  ['the next lower one that was scanned', '7.1.0', 'rel-5.0.0 rel-7.0.0', { untagged: true, stored: '5.0.0' }, '5.0.0'],
  ['a version stored without its v', 'v1.1.0', 'v1.0.0', { stored: '1.0.0' }, '1.0.0'],
  ['a version stored with a v', '1.1.0', '1.0.0', { stored: 'v1.0.0' }, 'v1.0.0'],
  ['a release that no tag names', 'api/v1.1.0', 'api/v1.0.0', { stored: 'api-v1.0.0 v0.1.0' }, 'api-v1.0.0'],
  ['a version stored under its tag', 'rel-1.1.0', 'rel-1.0.0', { stored: 'rel-1.0.0' }, 'rel-1.0.0'],
  ['no version without a tag', 'v1.1.0', 'v1.0.0', { stored: 'v1.0.5 v1.0.0' }, 'v1.0.0'],
  ['the highest final for a preview', 'pr-7', 'v1.0.0 v1.10.0 v1.9.0 v2.0.0-rc.1', {}, 'v1.10.0'],
  ['the named prefix for a preview', 'pr-7', 'api/v1.0.0 web/v2.0.0', { tagPrefix: 'api/' }, 'v1.0.0'],
  ['a prefix named without its separator', 'pr-7', 'api-v1.0.0 api-docs-v2.0.0', { tagPrefix: 'api' }, 'v1.0.0'],
  ['a prefix named with its v', 'pr-7', 'v1.0.0 web-v2.0.0', { tagPrefix: 'v' }, 'v1.0.0'],
  ['a prefix that reaches into the version', 'pr-7', 'v1.4.0 v2.0.0', { tagPrefix: 'v1.' }, 'v1.4.0'],
  [
    'stored versions when tags are unknown',
    'api/v1.1.0',
    null,
    { stored: 'pr-9 v1.2.0 v1.0.0 commit-1234567' },
    'v1.0.0',
  ],
  ['never a preview', 'nightly', null, { stored: 'pr-9 branch-1.0' }, null],
])('takes %s (%#)', (_, current, tags, options, baseline) => {
  expect(baselineOf(current, tags, options)).toBe(baseline)
})

test.each([
  ['v1.1.0', 'v1.0.0', {}, false, false],
  ['v1.1.0', '', { stored: '' }, false, false],
  ['v1.1.0', '', { stored: 'v1.0.0' }, true, false],
  ['v1.1.0', null, { stored: 'v1.0.0', tagPrefix: 'api/' }, true, false],
  ['shop-v1.15.0', 'v1.14.0', {}, true, false],
  ['shop-v1.15.0', 'v1.14.0', { tagPrefix: 'shop-' }, false, false],
  ['pr-7', 'v1.14.0', { tagPrefix: 'shop-' }, false, true],
  ['pr-7', 'v1.14.0 vendor', { tagPrefix: 'v' }, false, false],
])(
  '%s after "%s" with %j: releases stand in: %s; the prefix fits no tag: %s',
  (current, tags, options, standsIn, prefixFitsNoTag) => {
    expect(rank(current, tags, options)).toMatchObject({ standsIn, prefixFitsNoTag })
  },
)

test('releases of an earlier prefix follow the tags, in case none of those counts', () => {
  expect(rank('shop-v1.15.1', 'rel-1.14.0 shop-v1.15.0')).toMatchObject({
    standsIn: false,
    candidates: [{ tag: 'shop-v1.15.0' }, { tag: 'rel-1.14.0', stored: '1.14.0', standsIn: true }],
  })
})

test("a version from a file's name is looked up under the package's own prefix", () => {
  const options = { untagged: true, stored: '1.0.0', package: 'acme-web.tgz' }
  expect(firstHeld('1.0.1', '@acme/api@1.0.0 @acme/web@0.9.0 @acme/web@1.0.0', options).tag).toBe('@acme/web@1.0.0')
})
