import { capacityOf } from '../../../src/core/storage/capacity.js'

test.each([
  [500, null, 0, 0, ['organization', 500, false]],
  [900, null, 0, 0, ['organization', 100, true]],
  [1200, null, 0, 0, ['organization', 0, true]],
  [500, null, 0, 501, ['organization', 500, true]],
  [500, 100, 50, 0, ['group', 50, false]],
  [500, 100, 95, 0, ['group', 5, true]],
  [500, 900, 0, 0, ['organization', 500, false]],
  [920, 50, 0, 0, ['organization', 80, true]],
])(
  '%d of 1000 used, group limit %s with %d used, %d needed',
  (usedBytes, groupLimitBytes, groupUsedBytes, needed, expected) => {
    const usage = { capacityBytes: 1000, usedBytes, groupLimitBytes, groupUsedBytes, resetsInMs: 0 }
    const { owner, leftBytes, isLow } = capacityOf(usage, needed)
    expect([owner, leftBytes, isLow]).toEqual(expected)
  },
)
