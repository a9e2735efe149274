import { chooseBaseline } from '../../../src/core/versions/baseline.js'
import { obstacleOf } from '../../../src/core/versions/standing.js'

test.each([
  ['pass', { released: false, approval: 'pending' }, null],
  ['warning', { released: false, approval: 'pending' }, null],
  ['fail', { released: false, approval: 'pending' }, 'blocked'],
  ['fail', { released: true, approval: 'pending' }, null],
  ['fail', { released: false, approval: 'approved' }, null],
  ['pass', { released: true, approval: 'rejected' }, 'rejected'],
  ['pass', { released: true, approval: 'revoked' }, 'revoked'],
  [null, { released: true, approval: 'pending' }, 'unfinished'],
  ['pass', null, 'unscanned'],
])('a candidate with the status %s and the standing %j has the obstacle %s', (status, standing, obstacle) => {
  expect(obstacleOf(status, standing)).toBe(obstacle)
})

test.each([
  [['blocked', null], 'v1', true, 'It is best. Passed over: v0 failed its checks and never shipped.'],
  [
    ['unscanned', 'blocked', 'blocked'],
    'v1',
    false,
    'v1 failed its checks and never shipped, so it serves for the diff but lifts nothing',
  ],
  [['rejected', 'revoked', 'unfinished', 'unscanned'], null, false, 'v2 has no finished analysis; 1 more'],
])('of candidates with the obstacles %j it is %s', (obstacles, version, lifts, reason) => {
  const inspected = obstacles.map((obstacle, index) => ({
    tag: `v${index}`,
    stored: `v${index}`,
    obstacle,
    rule: 'best',
  }))
  expect(chooseBaseline(inspected)).toEqual({ version, lifts, reason: expect.stringContaining(reason) })
})
