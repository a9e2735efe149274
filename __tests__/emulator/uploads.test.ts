import { expect, test } from '@jest/globals'
import { once } from 'node:events'
import { request, type IncomingMessage } from 'node:http'
import { APP, send, sha256, start, UPLOAD_HEADERS } from './harness.js'

test('an upload is hashed, charged and logged', async () => {
  const { emulator, portal } = await start()
  const disposition = `attachment; filename="__ v1.zip"; filename*=UTF-8''${encodeURIComponent('設定 v1.zip')}`
  const headers = { ...UPLOAD_HEADERS, 'content-disposition': disposition }
  expect((await portal('POST', '/scan/K@1.0%2B5?platform=Linux', 'hello', headers)).status).toBe(201)
  expect(emulator.portal.versions('shop', 'app')).toMatchObject([
    { version: '1.0+5', file: '設定 v1.zip', sha256: sha256('hello'), metadata: { platform: 'Linux' } },
  ])
  expect((await portal('GET', '/usage/Acme')).json.organization_usage.this_month_used_bytes_portal).toBe(5)
  expect(emulator.requests[0]).toMatchObject({ origin: 'service', operation: 'upload', status: 201, bodySize: 5 })
})

test.each([
  ['1', 409, 'already exists'],
  ['1?replace=true', 400, 'descendants'],
  ['2?build=repro', 400, 'reproducible'],
  ['9?build=repro', 404, "doesn't exist"],
  ['3', 400, 'maximum number'],
  ['2?replace=true&diff_with=0', 400, 'previous version'],
  ['2?replace=true&diff_with=2', 400, 'previous version'],
  ['2?replace=true&force=true', 400, 'force'],
  ['2?replace=true', 402, 'capacity'],
  ['a%2Fb', 400, 'forbidden'],
  ['3?license=MIT', 400, 'license'],
  ['3?license=GNU+Affero+General+Public+License+v3.0', 400, 'license'],
  ['3?license=Unicode+License+v3', 400, 'license'],
  ['3?platform=Browser&architecture=x64', 400, 'does not suit'],
])('an upload to %s is refused with %i', async (target, status, words) => {
  const { emulator, upload } = await start({ versionCap: 2, capacity: 4 })
  emulator.portal.seed({ ...APP, version: '1' })
  emulator.portal.seed({ ...APP, version: '2', diffWith: '1', repro: {} })
  const before = emulator.portal.versions('shop', 'app')
  expect(await upload(target)).toMatchObject({ status, json: { error: expect.stringContaining(words) } })
  expect(emulator.portal.versions('shop', 'app')).toEqual(before)
})

test('force deletes the oldest version, released or not', async () => {
  const { emulator, upload, portal } = await start({ versionCap: 2 })
  for (const version of ['1', '2']) emulator.portal.seed({ ...APP, version, released: true })
  await upload('3?force=true')
  expect((await portal('GET', '/list/K')).json.versions).toMatchObject([{ version: '3' }, { version: '2' }])
})

test('a bad token, an unknown group and a low role are told apart', async () => {
  const { portal } = await start({ tokens: { reader: 'viewer' } })
  expect((await portal('GET', '/list/Acme', undefined, { authorization: 'Bearer constructor' })).status).toBe(401)
  expect((await portal('GET', '/list/Acme/platform')).json.error).toMatch(/group .* does not exist/)
  expect((await portal('POST', '/scan/K@1', 'x', { ...UPLOAD_HEADERS, authorization: 'Bearer reader' })).status).toBe(
    403,
  )
})

test.each([
  ['1', 409, false],
  ['2', 201, true],
])('with Expect, version %s gets %i, and is asked for its body: %s', async (version, status, asked) => {
  const { emulator } = await start()
  emulator.portal.seed({ ...APP, version: '1' })
  const headers = { ...UPLOAD_HEADERS, authorization: `Bearer ${emulator.token}`, expect: '100-continue' }
  const url = `${emulator.portalUrl}/api/public/v1/scan/Acme/Platform/pkg:rl/shop/app@${version}`
  const upload = request(url, { method: 'POST', headers })
  upload.on('continue', () => upload.end('bytes'))
  const [response] = (await once(upload, 'response')) as [IncomingMessage]
  expect([response.statusCode, upload.writableEnded]).toEqual([status, asked])
  response.resume()
})

test('of two uploads that race for a name, one wins', async () => {
  const { upload } = await start()
  const answers = await Promise.all([upload('1', Buffer.alloc(2e6, 1)), upload('1', Buffer.alloc(2e6, 2))])
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409])
})

test('a small file can be downloaded; of a large one only the hash is kept', async () => {
  const { upload, portal } = await start()
  const large = Buffer.alloc(9 * 1024 ** 2, 7)
  await Promise.all([upload('small', 'hello'), upload('large', large)])
  const info = async (version: string) =>
    (await portal('GET', `/status/K@${version}?download=true`)).json.analysis.report.info
  expect((await send('GET', (await info('small')).portal.download)).bytes.toString()).toBe('hello')
  const ofLarge = await info('large')
  expect(ofLarge.file.hashes).toEqual([['sha256', sha256(large)]])
  expect((await send('GET', ofLarge.portal.download)).status).toBe(404)
})

test('an import takes its bytes from the sources set, and can fail after its 201', async () => {
  const { emulator, portal } = await start()
  Object.assign(emulator.portal.importSources, { 'pkg:npm/a@1': 'tarball', 'pkg:npm/gone@1': null })
  expect((await portal('POST', '/purl-import/K@1?max_size=3', { purl: 'pkg:npm/a@1' })).json.error).toContain(
    'max_size',
  )
  expect((await portal('POST', '/url-import/K@1', { url: 'nowhere' })).status).toBe(400)
  await portal('POST', '/purl-import/K@1', { purl: 'pkg:npm/a@1', 'bearer-token': 'secret' })
  expect((await portal('POST', '/purl-import/K@2', { purl: 'pkg:npm/gone@1' })).status).toBe(201)
  expect(emulator.portal.versions('shop', 'app')).toMatchObject([{ sha256: sha256('tarball') }, { state: 'ERROR' }])
  expect(emulator.portal.imports[0]?.['bearer-token']).toBe('secret')
})

test('an exceeded limit blocks every call of the token until the wait is over', async () => {
  const { upload, portal, clock } = await start()
  for (let count = 0; count < 30; count++) expect((await upload('1?replace=true')).status).toBe(201)
  clock.now += 40_000
  expect((await upload('1?replace=true')).headers.get('retry-after')).toBe('20')
  expect((await portal('GET', '/list/K')).status).toBe(429)
  clock.now += 20_000
  expect((await upload('1?replace=true')).status).toBe(201)
})
