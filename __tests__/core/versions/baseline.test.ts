import { chooseBaseline } from '../../../src/core/versions/baseline.js'
import { obstacleOf } from '../../../src/core/versions/standing.js'

test.each([
  [{}, 'pass', null],
  [{}, 'fail', 'blocked'],
  [{}, 'error', 'unread'],
  [{ published: null }, 'pass', null],
  [{ published: null }, 'fail', 'unread'],
  [{ published: true }, 'skipped', null],
  [{ released: true }, 'skipped', null],
  [{ approval: 'approved' }, 'skipped', null],
  [{ approval: 'approved', isAutomatic: true }, 'fail', 'blocked'],
  [{ released: true, approval: 'rejected' }, 'skipped', 'rejected'],
  [{ released: true, approval: 'revoked' }, 'skipped', 'revoked'],
  [{ released: true }, null, 'unfinished'],
  [null, 'pass', 'unscanned'],
])('a release with the standing %j and the verdict %s has the obstacle %s', (standing, own, obstacle) => {
  expect(obstacleOf(standing && { released: false, approval: 'pending', ...standing }, own)).toBe(obstacle)
})

test.each([
  [['blocked', null], false, 'v1', true, false, 'It is best. Passed over: v0 failed its checks and never shipped.'],
  [
    ['unscanned', 'blocked', 'blocked'],
    false,
    'v1',
    false,
    false,
    'v1 failed its checks and never shipped, so it serves for the diff but lifts nothing',
  ],
  [
    ['rejected', 'revoked', 'unfinished', 'unscanned'],
    false,
    null,
    false,
    false,
    'v2 has no finished analysis; 1 more',
  ],
  [['unread', null], false, 'v1', true, true, 'a guess, since a later release could not be judged'],
  [[null], true, 'v0', true, true, 'a guess, since ancestry could not be read'],
])('of candidates with the obstacles %j (%#)', (obstacles, lacksAncestry, version, isAccepted, isGuess, reason) => {
  const inspected = obstacles.map((obstacle, index) => ({
    tag: `v${index}`,
    stored: `v${index}`,
    obstacle,
    rule: 'best',
  }))
  expect(chooseBaseline(inspected, lacksAncestry)).toEqual({
    version,
    isAccepted,
    isGuess,
    reason: expect.stringContaining(reason),
  })
})

test.each([
  [['blocked!', 'blocked!', 'blocked', 'blocked'], 'v2'],
  [['blocked!', 'rejected', 'unread'], 'v2'],
  [['blocked!', 'blocked!'], 'v0'],
])('with none accepted, a release whose own diff blocks (!) is the last choice: of %j, %s', (entries, version) => {
  const inspected = entries.map((entry, index) => ({
    tag: `v${index}`,
    stored: `v${index}`,
    obstacle: entry.replace('!', ''),
    hasBadDiff: entry.endsWith('!'),
    rule: 'best',
  }))
  expect(chooseBaseline(inspected, false)).toMatchObject({ version, isAccepted: false })
})
