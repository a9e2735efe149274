import { expect, test } from '@jest/globals'
import { send, start } from './harness.js'

const queries = (...purls: string[]): object[] => purls.map((purl, index) => ({ uuid: String(index), purl }))
const six = queries(...Array<string>(6).fill('pkg:npm/a@1.0.0'))

test('each base takes its own credential and batch size', async () => {
  const { emulator, portal } = await start()
  const bearer = { authorization: `Bearer ${emulator.communityToken}` }
  const basic = { authorization: `Basic ${btoa(`${emulator.communityUser}:${emulator.communityPassword}`)}` }
  expect((await send('POST', `${emulator.communityUrl}/find/packages`, six, bearer)).status).toBe(413)
  expect((await send('POST', `${emulator.communityUrl}/find/packages`, six, basic)).status).toBe(401)
  expect((await send('POST', `${emulator.intelligenceUrl}/find/packages`, six, basic)).status).toBe(200)
  emulator.community.batchSizes.portal = 5
  const relayed = await portal('POST', '/community/find/packages', six)
  expect([relayed.status, JSON.parse(relayed.json.error)]).toEqual([413, { error: expect.any(String) }])
})

test('a search judges the version asked for, and fails item by item', async () => {
  const { emulator, portal } = await start()
  emulator.community.seed('pkg:npm/%40s/a@1.0.0', { purl: 'pkg:npm/@s/a@1.1.0', malware: true })
  emulator.community.seed({ purl: 'pkg:pypi/new@1', pending: true })
  const asked = queries('pkg:npm/@S/a@1.0.0', 'pkg:pypi/new@1', 'pkg:npm/other@1', 'pkg:cargo/a@1')
  const { packages, errors } = (await portal('POST', '/community/find/packages', asked)).json.community
  expect(packages).toMatchObject([
    { uuid: '1', package: { versions: [{ assessments: { repository: { status: 'pending' } } }] } },
    { uuid: '0', package: { incidents: { malware: 1 }, versions: [{ assessments: { malware: { status: 'pass' } } }] } },
  ])
  expect(errors).toMatchObject([{ error: { code: 400 } }, { error: { code: 404 } }])
  const compact = await portal('POST', '/community/find/packages?compact=true', asked)
  expect(compact.bytes.toString()).not.toContain('assessments')
})

test.each([
  ['match_pattern=1.*', ['1.10.0', '1.2.0']],
  ['match_expression=>=1.10.0 <3', ['2.0.0', '1.10.0']],
  ['match_expression=^1.3.0', ['1.10.0']],
  ['offset=1&limit=1', ['1.10.0']],
])('%s selects %j', async (query, versions) => {
  const { emulator, portal } = await start()
  emulator.community.seed('pkg:npm/a@1.2.0', 'pkg:npm/a@2.0.0', 'pkg:npm/a@1.10.0')
  const { json } = await portal('GET', `/community/report/package/pkg:npm/a?${query}`)
  expect(json.community.package.versions).toMatchObject(versions.map((version) => ({ version })))
})

test("a version's report comes in either spelling, and costs quota", async () => {
  const { emulator, portal } = await start()
  emulator.community.seed({ purl: 'pkg:npm/@s/a@1.0.0%2Bx', advisories: [{ id: 'CVE-2030-1' }] })
  emulator.community.quota.allowed = 2
  const report = () => portal('GET', '/community/report/version/pkg:npm/@s/a@1.0.0%2Bx')
  const { metadata } = (await report()).json.community.report
  expect(metadata.vulnerabilities['CVE-2030-1'].cvss).toEqual({ version: '3', baseScore: 9.8 })
  Object.assign(emulator.community, { omitWrapper: true, metadataBesideReport: true })
  expect((await report()).json.metadata).toEqual(metadata)
  expect((await report()).status).toBe(402)
  expect((await portal('GET', '/community/user/account')).json.account.entitlements.api_requests.used).toBe(2)
})
