import { PacedPoller } from '../../src/system/poller.js'

/** A poller on a clock that moves only when it sleeps. */
function openPoller() {
  let now = 1000
  const clock = { now: () => now, sleep: (ms) => Promise.resolve(void (now += ms)) }
  const poller = new PacedPoller(clock, new AbortController().signal)
  const timeOf = async (request) => (await request, now - 1000)
  return { poller, timeOf }
}

test('polls are 700 ms apart, and a first look does not wait between them', async () => {
  const { poller, timeOf } = openPoller()
  expect(await timeOf(poller.turn(0))).toBe(0)
  expect(await timeOf(poller.firstLook())).toBe(0)
  expect(await timeOf(poller.turn(0))).toBe(700)
})

test.each([
  ['a poll', (poller) => poller.turn(0)],
  ['another first look', (poller) => poller.firstLook()],
])('after 120 first looks, %s waits for the next minute', async (_, next) => {
  const { poller, timeOf } = openPoller()
  for (let looks = 0; looks < 120; looks++) expect(await timeOf(poller.firstLook())).toBe(0)
  expect(await timeOf(next(poller))).toBe(61_000)
})
