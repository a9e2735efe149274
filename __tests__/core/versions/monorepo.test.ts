import { siblingTagOf } from '../../../src/core/versions/monorepo.js'

test.each([
  ['acme-web-1.0.0.tgz', '@acme/api@1.1.0', '@acme/api@1.0.0 @acme/web@1.0.0', '@acme/web@1.0.0'],
  ['acme-web-1.1.0.tgz', '@acme/api@1.1.0-rc.1', '@acme/web@1.1.0', '@acme/web@1.1.0'],
  ['web_1.0.0-1_amd64.deb', 'apps/api/v1.1.0', 'apps/web/v0.9.0 apps/web/v1.0.0', 'apps/web/v1.0.0'],
  ['acme-util-0.7.1.crate', 'acme-1.5.0', 'acme-0.7.1 acme-util-0.7.1', 'acme-util-0.7.1'],
  ['acme-1.5.0.crate', 'acme-util-0.7.1', 'acme-1.5.0', 'acme-1.5.0'],
  ['plugin-1.0.0.tgz', 'v2.0.0', 'plugin@1.0.0', 'plugin@1.0.0'],
  ['web-1.0.0.tgz', 'v2.0.0', 'v0.9.0 web-v1.0.0', 'web-v1.0.0'],
  ['acme-api-1.1.0.tgz', '@acme/api@1.1.0', '@acme/web@1.1.0', null],
  ['acme-api-1.0.0.tgz', '@acme/api@1.1.0', '@acme/api@1.0.0 @acme/web@1.0.0', null],
  ['acme-web-1.1.0.tgz', '@acme/api@1.1.0', '@acme/web@1.1.0', null],
  ['acme-web-1.0.1.tgz', '@acme/api@1.1.0', '@acme/web@1.0.0', '@acme/web@1.0.1'],
  ['web_1.0.1_amd64.deb', 'api-v1.1.0', 'web-v1.0.0', 'web-v1.0.1'],
  ['plugin-1.0.1.tgz', 'v2.0.0', 'plugin@1.0.0', 'plugin@1.0.1'],
  ['web-1.20.1-1.1.0.jar', 'api-v1.1.0', 'web-v1.0.0', null],
  ['shop-1.3.0-SNAPSHOT.jar', 'v1.2.0', 'v0.9.0 shop-1.0.0', null],
  ['acme-webhooks-1.0.0.tgz', '@acme/api@1.1.0', '@acme/web@1.0.0', null],
  ['acme-web.tgz', '@acme/api@1.1.0', '@acme/web@1.0.0', null],
  ['app-1.0.0.zip', 'v1.1.0', 'v1.0.0', null],
  ['app-release-1.0.0.apk', 'v1.1.0', 'v0.9.0 release-1.0.0', null],
  ['shop-1.0.0.zip', 'v1.2.0', 'shop-1.0.0 v1.1.0', null],
  ['shop-1.0.0.zip', 'nightly', 'shop-1.0.0', null],
])('%s under %s, beside %s, belongs to %s', (file, tag, tags, sibling) => {
  expect(siblingTagOf(file, tag, tags.split(' '))).toBe(sibling)
})
