import { releaseTagsAmong } from '../../../src/core/versions/commit-tags.js'

test.each([
  ['latest', 'latest'],
  ['latest v1 v1.0 v1.0.0 v1.0.0-rc.1', 'v1.0.0'],
  ['v1 v1.0.0-rc.1', 'v1.0.0-rc.1'],
  ['latest v1 v1.2 v1.2-rc1', 'v1.2'],
  ['nightly-2030-01-15 v1.0.0', 'v1.0.0'],
  ['api/v1.0.0 api/v1.0.0-rc.1', 'api/v1.0.0'],
  ['api/v1.0.0 web/v2.0.0-rc.1', 'api/v1.0.0 web/v2.0.0-rc.1'],
  ['v1.0.0 v1.0.1 v1.0.1-rc.1', 'v1.0.0 v1.0.1'],
  ['latest stable', 'latest stable'],
])('a commit with the tags %s is the release %s', (tags, releases) => {
  expect(releaseTagsAmong(tags.split(' ')).join(' ')).toBe(releases)
})
