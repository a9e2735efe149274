import { within } from '../../src/app/patience.js'
import { systemClock } from '../../src/system/clock.js'

const HOUR = 3_600_000
const never = new Promise(() => undefined)
const running = new AbortController().signal

test('gives what the work gives, and ends its sleep', async () => {
  let sleep
  const clock = { ...systemClock, sleep: (ms, signal) => (sleep = systemClock.sleep(ms, signal)) }
  expect(await within(clock, HOUR, running, Promise.resolve('done'))).toBe('done')
  await expect(sleep).rejects.toMatchObject({ name: 'AbortError' })
})

test.each([
  ['the time is up', 1, running],
  ['the run was interrupted', HOUR, AbortSignal.abort()],
])('gives nothing when %s', async (_, ms, signal) => {
  expect(await within(systemClock, ms, signal, never)).toBeUndefined()
})

test('fails when the work does', async () => {
  await expect(within(systemClock, HOUR, running, Promise.reject(new Error('broken')))).rejects.toThrow('broken')
})
