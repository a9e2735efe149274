import { limitNotReady } from '../../src/app/analysis/wait.js'

const REF = { project: 'shop', package: 'app.tgz', version: 'v1.0.0' }

test.each([
  ['done', 179, 'waits'],
  ['done', 180, 'gives up'],
  ['failed', 180, 'gives up'],
  ['running', 3600, 'waits'],
])('with the status %s and no result for %i s, a run %s', async (state, seconds, outcome) => {
  let now = 0
  const notReady = limitNotReady({ clock: { now: () => now }, portal: { progress: async () => ({ state }) } }, REF)
  const wait = async () => {
    for (; now <= seconds * 1000; now += 1000) await notReady()
    return 'waits'
  }
  expect(await wait().catch(({ message }) => (/no result for 3m/.test(message) ? 'gives up' : message))).toBe(outcome)
})
