import { backoffMs, isTransientStatus, rateLimitWaitMs, retryAfterMs } from '../../src/system/retry.js'

const NOW = Date.parse('2030-01-01T00:00:00Z')

test.each([
  [1, 0, 300],
  [1, 0.5, 400],
  [1, 1, 500],
  [2, 0.5, 800],
  [6, 0.5, 12_800],
  [7, 0.5, 15_000],
  [2000, 1, 18_750],
])('after %i failures with jitter %d the wait is %i ms', (failures, jitter, wait) => {
  expect(backoffMs(failures, jitter)).toBe(wait)
})

test.each([
  ['20', 20_000],
  [' 1.5 ', 1500],
  ['0', 0],
  ['Tue, 01 Jan 2030 00:00:30 GMT', 30_000],
  ['Mon, 31 Dec 2029 00:00:00 GMT', 0],
  ['-5', null],
  ['soon', null],
  [undefined, null],
])('Retry-After: %j is %j ms', (value, wait) => {
  expect(retryAfterMs({ 'retry-after': value }, NOW)).toBe(wait)
})

const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': `${NOW / 1000 + 90}` }

test.each([
  [429, { 'retry-after': '20' }, 'Expected available in 5 seconds.', 20_000],
  [429, {}, 'Expected available in 5 seconds.', 6000],
  [429, {}, '', 60_000],
  [403, spent, '', 91_000],
  [403, { ...spent, 'retry-after': '7' }, '', 7000],
  [403, { ...spent, 'x-ratelimit-remaining': '12' }, 'You have exceeded a secondary rate limit', 60_000],
  [403, { ...spent, 'x-ratelimit-remaining': '12' }, 'Resource not accessible', null],
  [503, { 'retry-after': '20' }, '', null],
])('a %i with %j and %j is a rate limit of %j ms', (status, headers, text, wait) => {
  expect(rateLimitWaitMs({ status, headers, text }, NOW)).toBe(wait)
})

test('only timeouts and faults of the server may pass', () => {
  const statuses = [400, 401, 404, 408, 409, 500, 501, 502, 503, 504, 522]
  expect(statuses.filter(isTransientStatus)).toEqual([408, 500, 502, 503, 504, 522])
})
