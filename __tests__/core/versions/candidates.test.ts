import { rankCandidates } from '../../../src/core/versions/candidates.js'
import { versionOfTag } from '../../../src/core/versions/tags.js'

const words = (text: string) => text.split(' ').filter(Boolean)

/** Unless told otherwise, the package holds every tag under its version. */
function baselineOf(current: string, tagList: string | null, { stored, tagPrefix, untagged } = {}) {
  const tags = tagList === null ? null : words(tagList)
  const tag = untagged || current.startsWith('pr-') ? null : current
  const held = stored === undefined ? tags.map((each) => versionOfTag(each)) : words(stored)
  const { candidates } = rankCandidates({
    version: tag ? versionOfTag(tag) : current,
    tag,
    tagPrefix,
    tags,
    stored: held,
  })
  return candidates.find((candidate) => candidate.stored !== null)?.stored ?? null
}

test.each([
  ['its own prefix', 'api-v2.0.0', 'api-v1.0.0 web-v1.5.0', {}, 'v1.0.0'],
  ['no other prefix', 'v2.0.0', 'web-v1.5.0', {}, null],
  ['no floating tag', 'v2.0.0', 'v1 v1.9 v1.9.0 v2 v2.0.0-rc1 v2.0.0', {}, 'v1.9.0'],
  ['a full tag before a higher floating one', 'v2.1.0', 'v1.9.0 v2', {}, 'v1.9.0'],
  ['a floating tag where there is no other', 'v3', 'v1 v2', {}, 'v2'],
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
  ['a version stored under its tag', 'api/v1.1.0', 'api/v1.0.0', { stored: 'api-v1.0.0 v0.1.0' }, null],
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
