import { chooseCommunityAccess } from '../../src/core/options/community-access.js'

const portal = { 'portal-url': 'portal.test/acme/api/public/v1/', token: 'portal-token' }
const base = 'https://data.reversinglabs.com/api/oss/community/v2'

test.each([
  [
    { 'community-token': 't', ...portal },
    { kind: 'free', url: `${base}/free`, token: 't' },
  ],
  [
    { 'community-token': 't', 'community-url': 'mirror.test/v2/' },
    { kind: 'free', url: 'https://mirror.test/v2', token: 't' },
  ],
  [
    { 'community-user': 'u', 'community-password': 'p' },
    { kind: 'intelligence', url: base, user: 'u', password: 'p' },
  ],
  [
    { 'community-token': '', ...portal },
    { kind: 'portal', url: 'https://portal.test/acme/api/public/v1/community', token: 'portal-token' },
  ],
])('%j picks its way in', (settings, access) => {
  expect(chooseCommunityAccess(settings)).toEqual(access)
})

test.each([
  [{}, 'no credential'],
  [{ token: 't' }, 'no credential'],
  [{ 'community-token': 't', 'community-user': 'u' }, 'two tiers'],
  [{ 'community-user': 'u', ...portal }, 'without `community-password`'],
  [{ 'community-password': 'p', ...portal }, 'without `community-user`'],
  [{ 'community-user': 'u:v', 'community-password': 'p' }, 'colon'],
  [{ 'community-url': 'mirror.test', ...portal }, 'never sent there'],
  [{ 'community-token': 't', 'community-url': 'http://mirror.test' }, '`community-url` must use https://'],
])('%j is refused', (settings, message) => {
  expect(() => chooseCommunityAccess(settings)).toThrow(message)
})
