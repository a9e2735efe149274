import { previewState, surplusReleases } from '../../../src/core/storage/retention.js'

const pending = { released: false, approval: 'pending' }

test.each([
  [pending, 'done', 300_000, 'idle'],
  [pending, 'done', 299_999, 'busy'],
  [pending, 'running', 900_000, 'busy'],
  [pending, 'failed', null, 'idle'],
  [{ released: true, approval: 'pending' }, 'done', 900_000, 'kept'],
])('a preview that is %j and %s for %s ms is %s', (standing, state, age, expected) => {
  expect(previewState('pr-1', standing, { state, timestamp: age === null ? null : 1e6 - age }, 1e6)).toBe(expected)
})

test.each([
  ['v1.10.0 pr-1 v1.2.0 v1.9.0', 'v2.0.0', 'v1.10.0', 2, 'v1.2.0 v1.9.0'],
  ['v1.10.0 v1.2.0 v1.9.0', 'v1.2.1', 'v1.2.0', 3, 'v1.9.0'],
  ['v1.10.0 v1.9.0', 'v2.0.0', 'v1.10.0', 1, 'v1.9.0'],
  ['v2.0.0 v1.9.0', 'v2.0.0', 'v1.9.0', 2, ''],
  ['autumn summer spring', 'winter', 'autumn', 3, 'spring'],
  ['v1.10.0 v1.9.0', 'pr-7', 'v1.10.0', 1, ''],
  ['v1.10.0 v1.9.0', 'v2.0.0', null, undefined, ''],
])('of %s, storing %s against %s and keeping %s deletes %j', (stored, version, baseline, keep, deleted) => {
  expect(surplusReleases(stored.split(' '), version, baseline, keep).join(' ')).toBe(deleted)
})
