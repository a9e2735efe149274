import { evictionOrder, idleFrom, surplusReleases } from '../../../src/core/storage/retention.js'

const words = (text: string) => text.split(' ').filter(Boolean)

/** A mark after a name: `*` has shipped, `!` failed, `?` GitHub could not say, `~` is running, `#` is revoked, `@` is in use. */
function surplus(oldestFirst: string, version: string, baseline: string | null, keep: number) {
  const others = words(oldestFirst).map((entry) => ({
    version: entry.replace(/[*!?~#@]+$/, ''),
    standing: {
      released: entry.includes('*'),
      approval: entry.includes('#') ? 'revoked' : 'pending',
      published: entry.includes('?') ? null : false,
    },
    hasFailed: entry.includes('!'),
    isRunning: entry.includes('~'),
  }))
  const inUse = oldestFirst.match(/\S+(?=@)/g) ?? []
  return surplusReleases(others.reverse(), { version, baseline, inUse, keep, tags: [] })
    .map((each) => (each.isExpendable ? `(${each.version})` : each.version))
    .join(' ')
}

test.each([
  [
    'the four classes',
    'v1.0.0* v2.0.0* v2.1.0-rc.1 v2.0.1! v2.1.0*',
    'v3.0.0',
    'v2.1.0',
    1,
    '(v2.0.1) (v2.1.0-rc.1) v2.0.0 v1.0.0',
  ],
  ['the oldest upload of a class', 'v1.2.0* v1.1.0* v1.3.0*', 'v1.4.0', 'v1.3.0', 3, 'v1.2.0'],
  ['candidates before production', 'v1.0.0* v2.0.0-rc.1 v2.0.0-rc.2', 'v2.0.0-rc.3', 'v2.0.0-rc.2', 3, '(v2.0.0-rc.1)'],
  ['nightlies as prereleases', 'v1.0.0* nightly v1.1.0*', 'v1.2.0', 'v1.1.0', 3, '(nightly)'],
  ['a shipped prerelease, only after a pass', 'v2.0.0-rc.1* v1.0.0*', 'v2.0.0', 'v1.0.0', 2, 'v2.0.0-rc.1'],
  ['no backport', 'v2.0.0* v1.0.1* v2.1.0*', 'v2.2.0', 'v2.1.0', 3, 'v2.0.0'],
  ['not the highest shipped final', 'v2.0.0* v1.0.0*', 'v1.0.1', 'v1.0.0', 1, ''],
  ['nor the highest that is not revoked', 'v1.0.0* v2.0.0* v3.0.0*#', 'v0.9.1', null, 1, 'v1.0.0'],
  ['nor one that may be the highest', 'v1.0.0* v2.0.0!? v3.0.0', 'v0.9.1', null, 1, ''],
  ['a failed one that shipped as any other', 'v1.0.0* v1.1.0*! v1.2.0*', 'v1.3.0', 'v1.2.0', 3, 'v1.0.0'],
  [
    'no final for the sake of a failed higher one',
    'v2.0.0* v1.0.0* v1.0.1! v3.0.0*',
    'v3.1.0',
    'v3.0.0',
    3,
    '(v1.0.1) v2.0.0',
  ],
  ['neither a running release nor its baseline', 'v1.0.0* v1.1.0* v2.0.0* v1.1.1~', 'v2.1.0', 'v2.0.0', 1, 'v1.0.0'],
  ['nor the one that a run in progress uses', 'v1.0.0 v1.1.0@ v1.2.0 v2.0.0*', 'v2.1.0', 'v2.0.0', 1, 'v1.0.0 v1.2.0'],
  ['names that are no versions', 'spring* summer* autumn*', 'winter', 'autumn', 3, 'spring'],
  ['nothing within the limit', 'v1.0.0! v1.1.0*', 'v1.2.0', 'v1.1.0', 3, ''],
  ['nothing for a preview', 'v1.0.0! v1.1.0*', 'pr-7', 'v1.1.0', 1, ''],
])('`keep-releases` deletes %s', (_, stored, version, baseline, keep, deleted) => {
  expect(surplus(stored, version, baseline, keep)).toBe(deleted)
})

test('a full package loses closed and queued previews, then the oldest, and the default branch last', () => {
  const oldestFirst = words('branch-main branch-next pr-1 v1.0.0 branch-fix pr-2 commit-abc1234 MR-3')
  expect(evictionOrder(oldestFirst.reverse(), new Set(['pr-2']), ['branch-next', 'branch-main'])).toEqual(
    words('pr-2 commit-abc1234 pr-1 branch-fix MR-3 branch-next branch-main'),
  )
})

test.each([
  ['done', 400, 430],
  ['done', 9000, 1030],
  ['running', 400, 1030],
  ['failed', null, -Infinity],
])('at 1000, a preview that is %s since %s is idle from %s', (state, timestamp, from) => {
  expect(idleFrom({ state, timestamp }, 30, 1000)).toBe(from)
})
