import { APPROVAL_MOVES } from '../../../src/core/model/analysis.js'
import { planApproval } from '../../../src/core/versions/approval.js'

test.each([
  ['pending', 'move', 'move', 'forbidden'],
  ['rejected', 'move', 'already', 'forbidden'],
  ['approved', 'already', 'forbidden', 'move'],
  ['revoked', 'forbidden', 'forbidden', 'already'],
])('from %s: approve is %s, reject is %s, revoke is %s', (state, ...plans) => {
  expect(APPROVAL_MOVES.map((move) => planApproval(state, move))).toEqual(plans)
})
