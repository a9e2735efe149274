import type { RequestListener } from 'node:http'
import { Refusal } from '../../src/core/errors.js'
import { asset, emulatedForge as emulated, forgeAt } from '../support/forge.js'
import { closeServers, startServer } from '../support/servers.js'

afterEach(closeServers)

const COMMIT = 'a'.repeat(40)

test('the ids of check runs come from every page, for one name and one commit', async () => {
  const { forge, github } = await emulated()
  const add = (externalId: string, name = 'gate', headSha = COMMIT) => {
    const rest = { status: 'completed', conclusion: 'success', detailsUrl: null, output: {}, annotations: [] }
    github.checkRuns.push({ id: github.nextId(), name, headSha, externalId, ...rest })
  }
  const ids = Array.from({ length: 130 }, (_, index) => `run-${index}`)
  for (const id of ids) add(id)
  add('other name', 'lint')
  add('other commit', 'gate', 'b'.repeat(40))
  expect((await forge.checkRuns(COMMIT, 'gate')).map(({ id }) => id).sort()).toEqual(ids.sort())
})

test('a comment is deleted, and one that is gone counts as deleted', async () => {
  const { forge, github } = await emulated()
  const [first, second] = ['first', 'second'].map((body) => github.addComment({ issue: 1, body }))
  await forge.comments.remove(first.id)
  await forge.comments.remove(first.id)
  expect(github.comments).toEqual([second])

  github.identity.permissions['pull-requests'] = 'read'
  await expect(forge.comments.remove(second.id)).rejects.toMatchObject({ status: 403 })
})

const page =
  (names: unknown[], next?: string): RequestListener =>
  (_, response) =>
    response
      .writeHead(200, next === undefined ? {} : { link: `<${next}>; rel="next"` })
      .end(JSON.stringify(names.map((name) => ({ name }))))
const firstPage: RequestListener = (request, response) =>
  page(['v1'], `http://${request.headers.host}/tags?page=2`)(request, response)
const reply =
  (status: number, body: string): RequestListener =>
  (_, response) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(body)

describe('a list', () => {
  test.each([
    ['cut off', reply(200, '[{"name":"v')],
    ['empty', reply(200, '')],
    ['of another shape', page([2])],
    ['a fault', reply(502, '{}')],
  ])('has a page that is %s fetched again', async (_, broken) => {
    const { url, requests } = await startServer(firstPage, broken, page(['v2']))
    expect(await forgeAt(url, 'secret').history.tags()).toEqual(['v1', 'v2'])
    expect(requests.map((request) => request.url)).toEqual([
      '/repos/acme/app/tags?per_page=100',
      '/tags?page=2',
      '/tags?page=2',
    ])
  })

  test('is not ended by a 409, which Octokit takes for the last page', async () => {
    const { url } = await startServer(firstPage, reply(409, '{"message":"Conflict"}'))
    await expect(forgeAt(url).history.tags()).rejects.toBeInstanceOf(Refusal)
  })

  test('is refused when its next page is on another host', async () => {
    const other = await startServer(page(['v2']))
    const { url } = await startServer(page(['v1'], `${other.url}/tags?page=2`))
    await expect(forgeAt(url, 'secret').history.tags()).rejects.toThrow('next page is on another host')
    expect(other.requests).toEqual([])
  })

  test('is refused when it never ends', async () => {
    const { url } = await startServer(firstPage)
    await expect(forgeAt(url).history.tags()).rejects.toThrow('more than 20000 entries')
  })
})

test('the token stays behind at a redirect to another origin, and none is made up', async () => {
  const other = await startServer(page(['v1']))
  const { url, requests } = await startServer((_, response) => response.writeHead(301, { location: other.url }).end())
  for (const token of ['secret', undefined]) expect(await forgeAt(url, token).history.tags()).toEqual(['v1'])
  expect(requests.map(({ headers }) => headers.authorization)).toEqual(['token secret', undefined])
  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined])
})

test.each(['123n', 'id: "123n", ["9007199254740993n"] 9007199254740993', '{owner} :repo %2F ü'])(
  'the text %j stays as it is in a comment, a tag and a path',
  async (text) => {
    const { forge, github } = await emulated({ githubPrefix: '/api/v3' })
    github.addPull({ number: 1 })
    await forge.comments.create(1, text, async () => false)
    expect(await forge.comments.own(1, '')).toMatchObject([{ body: text }])
    github.addRelease({ tag: `api/${text}` })
    expect(await forge.releases.isPublished(`api/${text}`)).toBe(true)
    github.setFile(COMMIT, `.github/${text}`, 'policy')
    expect(String(await forge.readFile(`.github/${text}`, COMMIT))).toBe('policy')
  },
)

test('an upload that breaks off is opened again and stored whole', async () => {
  const { forge, github, faults } = await emulated()
  const [content, sha256] = asset(Buffer.alloc(300_000, 'asset'))
  const { assets } = github.addRelease({ tag: 'v1' })
  faults.add({ kind: 'reset', afterBytes: 1000, match: { operation: 'upload-asset' } })
  await forge.releases.attach((await forge.releases.find('v1'))[0], 'app.zip', content, sha256)
  expect(assets).toMatchObject([{ name: 'app.zip', contentType: 'application/octet-stream', sha256 }])
})
