import { afterAll, expect, test } from '@jest/globals'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { composeReport, runEmulator, type RunOptions } from '../../src/emulator/index.js'
import { send, start, UPLOAD_HEADERS } from './harness.js'

const folder = mkdtempSync(join(tmpdir(), 'emulator-'))
afterAll(() => rmSync(folder, { recursive: true }))

function save(name: string, document: object): string {
  writeFileSync(join(folder, name), JSON.stringify(document))
  return join(folder, name)
}

async function printedBy(options: RunOptions): Promise<string> {
  let printed = ''
  await runEmulator(options, (text) => (printed += text), AbortSignal.abort())
  return printed
}

test('it serves a scenario and the options until the signal aborts', async () => {
  const report = save('bad.json', composeReport({ malware: [{ path: 'x' }] }))
  const versions = [{ project: 'shop', package: 'app', version: 'v1', report: 'bad.json' }]
  const scenario = save('scenario.json', { options: { analysisMs: 0 }, tags: ['v1'], versions })
  const options = { scenario, reports: [`v2=${report}`], pullRequest: 7, draftRelease: 'v2', json: true }
  const stop = new AbortController()
  let running: Promise<void> | undefined
  const line = await new Promise<string>((resolve, reject) => {
    running = runEmulator(options, resolve, stop.signal).catch(reject)
  })
  const { portalUrl, token, stateUrl } = JSON.parse(line)
  try {
    const headers = { ...UPLOAD_HEADERS, authorization: `Bearer ${token}` }
    const url = (verb: string): string => `${portalUrl}/api/public/v1/${verb}/Acme/Platform/pkg:rl/shop/app@v2`
    await send('POST', url('scan'), 'bytes', headers)
    expect((await send('GET', url('checks'), undefined, headers)).bytes.toString()).toContain('L5:FAIL')
    const state = await send('GET', stateUrl)
    expect(state.json).toMatchObject({
      portal: { projects: { shop: { app: [{ version: 'v1' }, { version: 'v2' }] } } },
      github: { tags: [{ name: 'v1' }], pulls: [{ number: 7 }], releases: [{ tag: 'v2', draft: true }] },
      requests: [{ operation: 'upload' }, { operation: 'checks' }],
    })
    expect(state.bytes.toString()).not.toContain(token)
  } finally {
    stop.abort()
    await running
  }
  await expect(send('GET', stateUrl)).rejects.toThrow('fetch failed')
})

test('it prints its addresses and says that it replays', async () => {
  expect(await printedBy({})).toMatch(/replays[^]*portal-url +http:\/\/127\.0\.0\.1:\d+\/acme\n/)
})

test('a typo in a scenario, a missing report and a taken port are errors', async () => {
  await expect(printedBy({ scenario: save('typo.json', { tagz: [] }) })).rejects.toThrow(/typo\.json: tagz/)
  await expect(printedBy({ reports: [join(folder, 'none.json')] })).rejects.toThrow(/Cannot replay .*none\.json/)
  const { emulator } = await start()
  await expect(printedBy({ port: Number(new URL(emulator.portalUrl).port) })).rejects.toThrow('EADDRINUSE')
})
