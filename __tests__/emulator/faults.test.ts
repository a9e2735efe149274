import { expect, test } from '@jest/globals'
import type { Fault } from '../../src/emulator/index.js'
import { APP, send, sha256, start } from './harness.js'

test('a rule skips, then hits the given number of matching requests', async () => {
  const { emulator, portal, github } = await start()
  emulator.faults.add({ match: { origin: 'service' }, kind: 'status', status: 429, retryAfter: 20, skip: 1, times: 2 })
  const waits: (string | null)[] = []
  for (let count = 0; count < 4; count++) {
    expect((await github('GET', '')).status).toBe(200)
    waits.push((await portal('GET', '/list/Acme')).headers.get('retry-after'))
  }
  expect(waits).toEqual([null, '20', '20', null])
})

test.each<[Fault, number | 'broken', number]>([
  [{ kind: 'status', status: 502 }, 502, 0],
  [{ kind: 'html' }, 200, 0],
  [{ kind: 'reset' }, 'broken', 0],
  [{ kind: 'reset', afterBytes: 100_000 }, 'broken', 0],
  [{ kind: 'cut-off' }, 'broken', 1],
  [{ kind: 'lost-reply' }, 'broken', 1],
  [{ kind: 'lost-reply', status: 504 }, 504, 1],
  [{ kind: 'delay', ms: 20 }, 201, 1],
])('under %j an upload sees %s and stores %i', async (fault, seen, stored) => {
  const { emulator, upload } = await start()
  emulator.faults.add({ match: { operation: 'upload' }, ...fault })
  const status = await upload('1', Buffer.alloc(1e6)).then(
    (answer) => answer.status,
    () => 'broken',
  )
  expect([status, emulator.portal.versions('shop', 'app').length]).toEqual([seen, stored])
  expect(emulator.requests[0]?.fault).toBe(fault.kind)
})

test('a cut-off answer begins as a good one', async () => {
  const { emulator } = await start()
  const ask = () => fetch(`${emulator.githubUrl}/repos/acme/app`, { headers: { authorization: emulator.githubToken } })
  emulator.faults.add({ kind: 'cut-off' })
  const response = await ask()
  expect(response.status).toBe(200)
  await expect(response.text()).rejects.toThrow('terminated')
  emulator.faults.add({ kind: 'cut-off', cleanly: true })
  expect(await (await ask()).text()).toMatch(/^\{"id".*[^}]$/)
})

test.each([false, true])('a stall never ends (in the body: %s)', async (midBody) => {
  const { emulator } = await start()
  emulator.faults.add({ kind: 'stall', midBody })
  const read = fetch(emulator.portalUrl, { signal: AbortSignal.timeout(300) }).then((response) => response.text())
  await expect(read).rejects.toMatchObject({ name: expect.stringMatching(/Timeout|Abort/) })
})

test('a stale DONE waits for a replace, then shows the old hash once', async () => {
  const { emulator, upload, portal } = await start()
  emulator.portal.seed({ ...APP, version: '1', content: 'old' })
  emulator.faults.add({ kind: 'stale-done' })
  const hash = async () =>
    new Map((await portal('GET', '/status/K@1')).json.analysis.report.info.file.hashes).get('sha256')
  await hash()
  await upload('1?replace=true', 'new')
  expect([await hash(), await hash()]).toEqual([sha256('old'), sha256('new')])
})

test('a decider is asked on every origin, and an expired link stays expired', async () => {
  const { emulator, portal, github } = await start()
  emulator.portal.seed({ ...APP, version: '1' })
  const asked: string[] = []
  emulator.faults.decide(({ origin }) => (asked.push(origin) === 2 ? { kind: 'expired-link' } : undefined))
  const link = async (): Promise<string> => (await portal('GET', '/pack/safe/K@1')).json.download_link
  const first = await link()
  const statuses = [await send('GET', first), await send('GET', first), await send('GET', await link())]
  expect(statuses.map(({ status }) => status)).toEqual([403, 403, 200])
  await github('GET', '')
  expect(new Set(asked)).toEqual(new Set(['service', 'storage', 'github']))
})

test("a proxy answers in the server's place, and an altered answer comes from a request that ran", async () => {
  const { emulator, upload } = await start()
  emulator.faults.add({ kind: 'proxy', status: 404, form: 'commented-html' })
  emulator.faults.add({ kind: 'alter', change: (reply) => ({ ...reply, status: 200 }) })
  const blocked = await upload('1', Buffer.from('build'))
  expect([blocked.status, blocked.headers.get('server'), emulator.portal.projects()]).toEqual([404, 'web-filter', {}])
  const altered = await upload('1', Buffer.from('build'))
  expect([altered.status, emulator.portal.versions('shop', 'app').length]).toEqual([200, 1])
})
