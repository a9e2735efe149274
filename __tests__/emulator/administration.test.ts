import { expect, test } from '@jest/globals'
import { buffer } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'
import { fromBufferPromise } from 'yauzl'
import { APP, send, start } from './harness.js'

test('approval takes only the moves that exist', async () => {
  const { emulator, portal } = await start()
  emulator.portal.seed({ ...APP, version: '1' })
  expect((await portal('PUT', '/approve/K@1', {})).status).toBe(400)
  const statuses: number[] = []
  for (const move of ['revoke', 'reject', 'reject', 'approve', 'reject', 'revoke', 'approve']) {
    statuses.push((await portal('PUT', `/${move}/K@1`, { reason: move })).status)
  }
  expect(statuses).toEqual([400, 200, 400, 200, 400, 200, 400])
  const { json } = await portal('GET', '/list/K@1')
  expect(json).toMatchObject({ approval_status: 'ApprovalRevoked', approval_information: { reason: 'revoke' } })
})

test('an edit dates a release and resets an architecture that no longer fits', async () => {
  const { emulator, portal } = await start()
  emulator.portal.seed({ ...APP, version: '1', metadata: { product: 'App', platform: 'Windows', architecture: 'x64' } })
  await portal('PATCH', '/edit/K@1', { is_released: true, platform: 'Browser' })
  expect((await portal('GET', '/list/K@1')).json).toMatchObject({
    is_released: true,
    software_info: { product: 'App', architecture: 'Generic', release_date: '2026-03-01T00:00:00.000Z' },
  })
})

test('a delete removes what its path names, and an empty name matches nothing', async () => {
  const { emulator, portal } = await start()
  emulator.portal.seed({ ...APP, version: '1', repro: {} })
  expect((await portal('DELETE', '/delete/K@')).status).toBe(404)
  await portal('DELETE', '/delete/K@1?build=repro')
  expect(emulator.portal.versions('shop', 'app')).toMatchObject([{ reproSha256: null }])
  await portal('DELETE', '/delete/K@1')
  expect(emulator.portal.projects()).toEqual({ shop: { app: [] } })
  await portal('DELETE', '/delete/K')
  expect(emulator.portal.projects()).toEqual({ shop: {} })
  expect((await portal('DELETE', '/delete/Acme/Platform/pkg:rl/shop')).status).toBe(204)
  expect(emulator.portal.projects()).toEqual({})
})

test('packages are created once, and renamed only to a free name', async () => {
  const { portal } = await start()
  expect((await portal('POST', '/create/K', { description: 'First' })).status).toBe(201)
  expect((await portal('POST', '/create/K')).status).toBe(409)
  await portal('POST', '/create/K2')
  expect((await portal('PATCH', '/edit/K', { name: 'app2' })).status).toBe(409)
  await portal('PATCH', '/edit/K', { name: 'app3' })
  expect((await portal('GET', '/list/K3')).json.description).toBe('First')
})

test('a profile import replaces the configuration unless the form says otherwise', async () => {
  const { portal } = await start()
  const importRule = async (id: string, replace?: string): Promise<string[]> => {
    const form = new FormData()
    const profile = { 'rl-profile': { configuration: { policy: { overrides: { [id]: { enabled: false } } } } } }
    form.set('configuration_file', new Blob([JSON.stringify(profile)]), 'profile.json')
    if (replace) form.set('replace', replace)
    await portal('POST', '/profile/Acme/Platform/import?replace=false', form)
    const { json } = await portal('GET', '/profile/Acme/Platform/export')
    return Object.keys(json['rl-profile'].configuration.policy.overrides)
  }
  await importRule('SQ1')
  expect(await importRule('SQ2', 'false')).toEqual(['SQ1', 'SQ2'])
  expect(await importRule('SQ3')).toEqual(['SQ3'])
  expect((await portal('POST', '/profile/Acme/import', {})).status).toBe(400)
})

test('an audit export is filtered and ends in a link', async () => {
  const { portal, clock } = await start({ analysisMs: 1000 })
  await portal('POST', '/create/K')
  const request = {
    name: 'March',
    should_create_cef: false,
    should_create_ndjson: true,
    datetime_start: '2026-03-01T00:00:00Z',
    datetime_end: '2026-03-02T00:00:00Z',
    filters: [{ filter_by: 'action', operation: 'is', values: ['package.created', 'project.created'] }],
  }
  const tooOld = { ...request, datetime_start: '2025-01-01T00:00:00Z' }
  expect((await portal('POST', '/audit-log/Acme/export', tooOld)).status).toBe(400)
  const { json: job } = await portal('POST', '/audit-log/Acme/export', request)
  expect(job).toMatchObject({ cef_status: 'NOT_SELECTED', ndjson_status: 'IN_PROGRESS', ndjson_presigned_url: null })
  clock.now += 1000
  const { json: done } = await portal('GET', `/audit-log/Acme/export/${job.id}/status`)
  const { bytes } = await send('GET', done.ndjson_presigned_url)
  const zip = await fromBufferPromise(bytes)
  const members: Record<string, Buffer> = {}
  for await (const entry of zip.eachEntry())
    members[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry))
  expect(Object.keys(members)).toEqual(['audit_log_ndjson.gz', 'description.txt'])
  const record = JSON.parse(gunzipSync(members['audit_log_ndjson.gz'] as Buffer).toString())
  expect(record).toMatchObject({ action: 'package.created', package_name: 'app' })
})

test.each([
  ['2026-12-25 12:09:07.123456', '2026-12-25T12:09:07.123456Z'],
  ['2026-12-25 12:09:07+01:00', '2026-12-25T12:09:07+01:00'],
  ['25.12.2026 12:09', null],
])('the release date %s is stored as %s', async (sent, stored) => {
  const { emulator, portal } = await start()
  emulator.portal.seed({ ...APP, version: '1' })
  expect((await portal('PATCH', '/edit/K@1', { release_date: sent })).status).toBe(stored ? 200 : 400)
  expect((await portal('GET', '/list/K@1')).json.software_info.release_date).toBe(stored)
})

const SCIM = { accept: 'application/scim+json', 'content-type': 'application/scim+json' }

test('SCIM pages and filters users', async () => {
  const { emulator, portal } = await start()
  for (let index = 1; index <= 60; index++)
    emulator.portal.addUser({ userName: `u${index}@example.com`, active: index > 1 })
  const list = async (query: string) => (await portal('GET', `/scim/v2/Users?${query}`, undefined, SCIM)).json
  expect(await list('startIndex=51')).toMatchObject({ totalResults: 61, itemsPerPage: 11 })
  expect((await list('filter=USERNAME sw "u1" and active eq true or userName eq "U2@example.com"')).totalResults).toBe(
    11,
  )
  expect(await list('filter=userName eq "a" and')).toMatchObject({ status: 400, scimType: 'invalidFilter' })
  expect((await portal('GET', '/scim/v2/Users')).status).toBe(406)
  emulator.portal.singleSignOn = false
  expect((await list('')).status).toBe(403)
})

test('SCIM creates, changes and deletes a user', async () => {
  const { portal } = await start()
  const schemas = ['urn:ietf:params:scim:schemas:core:2.0:User']
  const create = () => portal('POST', '/scim/v2/Users', { schemas, emails: [{ value: 'a@example.com' }] }, SCIM)
  const path = `/scim/v2/Users/${(await create()).json.id}`
  expect((await create()).status).toBe(409)
  const patch = (op: string) => {
    const Operations = [{ op, value: { 'name.givenName': 'Ada', active: false } }]
    return portal('PATCH', path, { schemas: ['urn:ietf:params:scim:api:messages:2.0:PatchOp'], Operations }, SCIM)
  }
  expect((await patch('add')).status).toBe(501)
  expect((await patch('replace')).json).toMatchObject({ active: false, name: { givenName: 'Ada' } })
  expect((await portal('PUT', path, { schemas, name: { familyName: 'King' } }, SCIM)).json.displayName).toBe('King')
  expect((await portal('DELETE', path, undefined, SCIM)).status).toBe(204)
  expect((await portal('GET', path, undefined, SCIM)).status).toBe(404)
})
