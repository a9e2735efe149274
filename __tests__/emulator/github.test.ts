import { expect, test } from '@jest/globals'
import { gzipSync } from 'node:zlib'
import { commitSha } from '../../src/emulator/index.js'
import { send, sha256, start } from './harness.js'

const SHA = commitSha('main')

test('lists hold at most 100 items a page and link to the next', async () => {
  const { emulator, github } = await start({ githubPrefix: '/api/v3' })
  emulator.github.addTags(...Array.from({ length: 130 }, (_, index) => `v${index}`))
  expect((await github('GET', '/tags')).json).toHaveLength(30)
  const first = await github('GET', '/tags?per_page=500')
  expect(first.json).toHaveLength(100)
  expect(first.headers.get('link')).toContain(
    `<${emulator.githubUrl}/repos/acme/app/tags?per_page=500&page=2>; rel="next"`,
  )
  expect((await github('GET', '/tags?per_page=100&page=2')).headers.get('link')).not.toContain('next')
})

test('a comparison follows the history that was set', async () => {
  const { emulator, github } = await start()
  emulator.github.addTags('api/v1', 'v2')
  emulator.github.setHistory('api/v1', 'release/1', 'main')
  const compare = async (range: string) => (await github('GET', `/compare/${range}`)).json
  expect(await compare('api%2Fv1...main')).toMatchObject({ status: 'ahead', ahead_by: 2 })
  expect((await compare(`${SHA}...release/1`)).status).toBe('behind')
  expect((await compare('v2...release/1')).status).toBe('diverged')
  expect((await compare('v9...main')).message).toBe('Not Found')
})

test('contents tell a missing file from a missing commit', async () => {
  const { emulator, github } = await start()
  const { baseSha, headSha } = emulator.github.addPull({ number: 7 })
  emulator.github.setFile('main', '.github/a.yml', 'text')
  const read = (ref: string, headers = {}) => github('GET', `/contents/.github%2Fa.yml?ref=${ref}`, undefined, headers)
  expect(atob((await read(baseSha)).json.content)).toBe('text')
  expect((await read('main', { accept: 'application/vnd.github.raw+json' })).bytes.toString()).toBe('text')
  expect((await read(headSha)).json.message).toBe('Not Found')
  expect((await read('other')).json.message).toContain('No commit found')
})

test('pull requests are found by state, head and commit; dependency changes by range', async () => {
  const { emulator, github } = await start()
  const fork = emulator.github.addPull({ number: 1, headRepository: 'guest/app', headRef: 'fix' })
  emulator.github.addPull({ number: 2, state: 'closed' })
  emulator.github.dependencyChanges.push({ purl: 'pkg:npm/%40s/a@1.0.0', manifest: 'package.json' })
  expect((await github('GET', '/pulls?state=closed')).json).toMatchObject([{ number: 2 }])
  expect((await github('GET', '/pulls?state=all&head=guest:fix')).json).toMatchObject([{ number: 1 }])
  expect((await github('GET', `/commits/${fork.headSha}/pulls`)).json).toMatchObject([{ number: 1 }])
  const { json } = await github('GET', `/dependency-graph/compare/main...${fork.headSha}`)
  expect(json).toMatchObject([{ change_type: 'added', name: '@s/a', version: '1.0.0' }])
})

test("a comment has the token's author, a size limit, and needs its permission", async () => {
  const { emulator, github } = await start()
  emulator.github.addPull({ number: 7 })
  const { json } = await github('POST', '/issues/7/comments', { body: 'a'.repeat(65_536) })
  expect(json.user.login).toBe('github-actions[bot]')
  const edit = (body: string) => github('PATCH', `/issues/comments/${json.id}`, { body })
  expect((await edit('a'.repeat(65_537))).status).toBe(422)
  await edit('second')
  emulator.github.identity.permissions['pull-requests'] = 'read'
  const refused = await edit('third')
  expect([refused.status, refused.headers.get('x-accepted-github-permissions')]).toEqual([403, 'pull_requests=write'])
  expect((await github('GET', '/issues/7/comments')).json).toMatchObject([{ body: 'second' }])
})

test('the Actions token learns its name from GraphQL only', async () => {
  const { emulator } = await start({ githubPrefix: '/api/v3' })
  const headers = { authorization: `token ${emulator.githubToken}` }
  expect((await send('GET', `${emulator.githubUrl}/user`, undefined, headers)).status).toBe(403)
  const { json } = await send('POST', emulator.githubGraphqlUrl, { query: 'query { viewer { login } }' }, headers)
  expect(json.data.viewer.login).toBe('github-actions[bot]')
})

test('a check run takes 50 annotations a request, and appends them', async () => {
  const { github } = await start()
  const annotation = { path: 'a', start_line: 1, end_line: 1, annotation_level: 'failure', message: 'm' }
  const output = (count: number, summary = 's') => ({ title: 't', summary, annotations: Array(count).fill(annotation) })
  const create = (body: object) => github('POST', '/check-runs', { name: 'gate', head_sha: SHA, ...body })
  expect((await create({ output: output(51) })).status).toBe(422)
  expect((await create({ output: output(0, 'é'.repeat(40_000)) })).status).toBe(422)
  const { id } = (await create({ output: output(50) })).json
  await github('PATCH', `/check-runs/${id}`, { conclusion: 'failure', output: output(10) })
  const { json } = await github('GET', '/commits/main/check-runs?check_name=gate')
  expect(json.check_runs).toMatchObject([{ status: 'completed', output: { annotations_count: 60 } }])
})

test.each([
  ['lib/a%20b.so', 'complete'],
  ['', 'failed'],
  ['image:tag/lib.so', 'failed'],
])('SARIF with the location "%s" is accepted, and ends %s', async (uri, status) => {
  const { github } = await start()
  const results = [{ message: { text: 'm' }, locations: [{ physicalLocation: { artifactLocation: { uri } } }] }]
  const document = { version: '2.1.0', runs: [{ tool: { driver: { name: 'gate' } }, results }] }
  const sarif = gzipSync(JSON.stringify(document)).toString('base64')
  const { json } = await github('POST', '/code-scanning/sarifs', { commit_sha: SHA, ref: 'refs/heads/main', sarif })
  expect((await github('GET', `/code-scanning/sarifs/${json.id}`)).json.processing_status).toBe(status)
})

test('a draft shows only in the list, and only with write access', async () => {
  const { emulator, github } = await start()
  emulator.github.addRelease({ tag: 'v1', draft: true })
  expect((await github('GET', '/releases/tags/v1')).status).toBe(404)
  expect((await github('GET', '/releases')).json).toHaveLength(1)
  emulator.github.identity.permissions.contents = 'read'
  expect((await github('GET', '/releases')).json).toEqual([])
})

test('assets are renamed, unique, and frozen once an immutable release is published', async () => {
  const { emulator, github } = await start({ githubPrefix: '/api/v3' })
  const release = emulator.github.addRelease({ tag: 'v1', draft: true, immutable: true })
  const address: string = (await github('GET', `/releases/${release.id}`)).json.upload_url
  expect(address).toContain('/api/uploads/')
  const headers = { authorization: `Bearer ${emulator.githubToken}`, 'content-type': 'application/zip' }
  const attach = (name: string) =>
    send('POST', address.replace(/\{.*/, `?name=${encodeURIComponent(name)}`), 'zip', headers)

  const { json } = await attach('My Äpp 1.0+b~1.zip')
  expect(json).toMatchObject({ name: 'My.App.1.0+b.1.zip', state: 'uploaded', digest: `sha256:${sha256('zip')}` })
  expect((await attach(json.name)).json.errors).toMatchObject([{ code: 'already_exists' }])
  const starter = emulator.github.addAsset(release, 'b.zip')
  const rename = () => github('PATCH', `/releases/assets/${json.id}`, { name: 'b.zip' })
  expect((await rename()).status).toBe(422)
  await github('DELETE', `/releases/assets/${starter.id}`)
  expect((await rename()).json.name).toBe('b.zip')
  release.draft = false
  expect((await attach('c.zip')).json.message).toContain('immutable')
})
