import { RateWindow } from '../../src/core/rate-window.js'

test.each([
  [[], 0, 0],
  [[0, 10], 10, 0],
  [[0, 10, 20], 20, 80],
  [[0, 10, 20], 99, 1],
  [[0, 10, 20], 100, 0],
  [[0, 10, 20], 500, 0],
  [[0, 10, 20, 100], 100, 10],
  [[0, 0, 0, 100, 100, 100], 150, 50],
])('with three events in 100 ms allowed, after %j the wait at %i is %i', (events, now, wait) => {
  const window = new RateWindow(3, 100)
  for (const time of events) window.record(time)
  expect(window.waitAt(now)).toBe(wait)
})
