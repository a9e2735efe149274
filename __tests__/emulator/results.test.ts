import { expect, test } from '@jest/globals'
import { composeDiff, composeReport } from '../../src/emulator/index.js'
import { APP, reportPath, send, sha256, start } from './harness.js'

const failing = composeReport({ components: [{ path: 'lib/a,b.jar', advisories: [{ id: 'CVE-2030-1' }] }] })

test('results answer 202 until the clock passes the end of the analysis', async () => {
  const { upload, portal, clock } = await start({ analysisMs: 5000 })
  await upload('1')
  clock.now += 4999
  expect((await portal('GET', '/status/K@1')).json.analysis).toMatchObject({ status: 'PROCESSING', report: null })
  expect(await portal('GET', '/checks/K@1')).toMatchObject({
    status: 202,
    json: { message: expect.stringContaining('not done') },
  })
  expect((await portal('GET', reportPath('rl-json', '1'))).json).toEqual({ error: expect.stringContaining('not done') })
  clock.now += 1
  expect((await portal('GET', '/status/K@1')).json.analysis.status).toBe('DONE')
  expect((await portal('GET', '/checks/K@1')).json.analysis.report.info.summary.scan_label).toBe('L5:PASS')
})

test('a failed analysis shows only in the status', async () => {
  const { emulator, upload, portal } = await start()
  emulator.portal.replay({}, { failed: true })
  await upload('1')
  expect((await portal('GET', '/status/K@1')).json.analysis.status).toBe('ERROR')
  expect((await portal('GET', '/checks/K@1')).json.message).toContain('complete analysis')
})

test("the last matching rule is replayed, as the upload's own report", async () => {
  const { emulator, upload, portal } = await start({ purlType: 'xx' })
  emulator.portal.replay({}, { failed: true })
  const tricky = { a: 'a "report": {[\\', ...failing }
  emulator.portal.replay({ version: /^pr-/ }, { report: Buffer.from(JSON.stringify(tricky, null, 2)) })
  await upload('pr-1', 'hello')
  const { json } = await portal('GET', reportPath('xx-json', 'pr-1', 'xx'))
  expect(json.report.info.file).toMatchObject({ name: 'app.zip', size: 5 })
  expect(json.report.info.file.hashes).toContainEqual(['sha256', sha256('hello')])
  expect(json.report.metadata).toEqual(failing.report.metadata)
  expect(json.timestamp).toBe((await portal('GET', '/status/K@pr-1')).json.analysis.timestamp)
  expect((await portal('GET', reportPath('rl-json', 'pr-1', 'xx'))).status).toBe(400)
  expect((await portal('GET', reportPath('xx-json', 'pr-1'))).status).toBe(404)
})

test('a document of the wrong kind is refused when it is given', async () => {
  const { emulator } = await start()
  expect(() => emulator.portal.replay({}, { report: composeDiff() })).toThrow('as rl-json')
  expect(() => emulator.portal.replay({}, { report: Buffer.from('{"report":{') })).toThrow('not a complete')
  expect(() => emulator.portal.replay({}, { diff: failing })).toThrow('as rl-diff')
})

test.each([
  ['cyclonedx', 'lib/a,b.jar'],
  ['spdx', 'SPDX-2.3'],
  ['sarif', 'SQ31104'],
  ['rl-checks', 'L5:FAIL'],
  ['rl-cve', 'CVE-2030-1,3,9.8,,"lib/a,b.jar"'],
  ['rl-uri', 'classification,threat-name'],
  ['rl-summary-pdf', 'Status: fail'],
])('%s is derived from the replayed report', async (type, words) => {
  const { emulator, portal } = await start()
  emulator.portal.seed({ ...APP, version: '1', report: failing })
  expect((await portal('GET', reportPath(type, '1'))).bytes.toString()).toContain(words)
})

test('diff and repro checks count in the overall status', async () => {
  const { emulator, upload, portal } = await start()
  const base = emulator.portal.seed({ ...APP, version: '1' })
  emulator.portal.replay({}, { diff: composeDiff({ added: ['new.js'], status: 'warning' }), reproCheck: 'fail' })
  await upload('2?diff_with=1')
  const checks = async () => (await portal('GET', '/checks/K@2')).json.analysis.report
  expect((await checks()).scans['scan-version'].checks[1]).toMatchObject({ label: 'DF:WARNING', reference: base.id })
  await upload('2?build=repro', 'other')
  expect((await checks()).info.summary).toMatchObject({ scan_label: 'RB:FAIL', reproducible: 'repro-check-fail' })

  const { report } = (await portal('GET', reportPath('rl-diff', '2'))).json
  expect(report.info.source['rl-store'].version).toBe('1')
  expect(report.diff[0].changes.hash).toMatchObject([{ previous: base.sha256, current: sha256('bytes') }])
  expect((await portal('GET', reportPath('rl-diff', '1'))).json.error).toContain('predecessor')
})

test('a rescan starts only after a policy change, and gets a new timestamp', async () => {
  const { emulator, upload, portal } = await start()
  await upload('1')
  const analysis = async () => (await portal('GET', '/checks/K@1')).json.analysis
  const before = await analysis()
  expect((await portal('POST', '/sync/K@1')).status).toBe(200)
  emulator.portal.changePolicy({ version: '1' }, { report: failing })
  expect((await portal('POST', '/sync/K@1')).status).toBe(202)
  const after = await analysis()
  expect(after.report.info.summary.scan_status).toBe('fail')
  expect(after.timestamp).not.toBe(before.timestamp)
  expect((await portal('POST', '/sync/K@1')).status).toBe(200)
})

test('a rescan also covers the stale descendants, and no other version', async () => {
  const { emulator, upload, portal } = await start()
  for (const version of ['1', '2?diff_with=1', '3']) await upload(version)
  for (const version of ['2', '3']) emulator.portal.changePolicy({ version }, { report: failing })
  expect((await portal('POST', '/sync/K@1')).status).toBe(202)
  const statusOf = async (version: string) =>
    (await portal('GET', `/checks/K@${version}`)).json.analysis.report.info.summary.scan_status
  expect([await statusOf('1'), await statusOf('2'), await statusOf('3')]).toEqual(['pass', 'fail', 'pass'])
})

test('an upload rescans a stale baseline', async () => {
  const { emulator, upload, portal, clock } = await start({ analysisMs: 1000 })
  emulator.portal.seed({ ...APP, version: '1', engine: { catalogue: 2 } })
  expect((await portal('GET', reportPath('rl-json', '1'))).json.catalogue).toBe(2)
  await upload('2?diff_with=1')
  expect((await portal('GET', reportPath('rl-json', '1'))).status).toBe(202)
  clock.now += 1000
  expect((await portal('GET', reportPath('rl-json', '1'))).json.catalogue).toBe(6)
})

test('the archive is a zip behind a signed link that expires and takes no token', async () => {
  const { emulator, portal, clock } = await start()
  emulator.portal.seed({ ...APP, version: '1' })
  const link: string = (await portal('GET', '/pack/safe/K@1')).json.download_link
  const { bytes } = await send('GET', link)
  expect(bytes.toString('latin1')).toMatch(/^PK.*report\.rl\.json/s)
  expect((await send('GET', link)).bytes).toEqual(bytes)
  expect((await send('GET', link, undefined, { authorization: 'Bearer x' })).status).toBe(400)
  expect((await send('GET', `${link}0`)).status).toBe(403)
  clock.now += 60_001
  expect((await send('GET', link)).status).toBe(403)
})
