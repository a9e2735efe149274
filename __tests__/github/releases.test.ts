import { asset, emulatedForge, forgeAt } from '../support/forge.js'

const DRAFT = { tag: 'v1', draft: true }
const PROXY_ANSWERS = [
  { kind: 'proxy', status: 200, form: 'empty' },
  { kind: 'proxy', status: 200, form: 'json' },
  { kind: 'proxy', status: 404, form: 'html' },
  { kind: 'status', status: 204, body: '' },
  { kind: 'status', status: 404, body: { message: 'Not Found' } },
  { kind: 'status', status: 200, body: { id: 1, name: 'gateway' } },
] as const

const contentsOf = ({ assets }) => assets.map(({ name, content }) => `${name}: ${content}`)

describe('finding a release', () => {
  test('waits for a draft that is not listed yet, and rereads only the first page', async () => {
    const { forge, github, count } = await emulatedForge()
    for (let patch = 0; patch < 250; patch++) github.addRelease({ tag: `v0.${patch}` })
    const { id } = github.addRelease({ ...DRAFT, unlistedFor: 6 })
    expect(await forge.releases.find('v1')).toMatchObject([{ id }])
    expect(count('list-releases')).toBe(7)
  })

  test('gives up after ten seconds, or sooner when the deadline is near', async () => {
    const { forge, clock, githubUrl, githubToken } = await emulatedForge()
    expect([await forge.releases.find('v1'), clock.now()]).toEqual([[], 10_000])
    expect([await forgeAt(githubUrl, githubToken, clock, 14_000).releases.find('v1'), clock.now()]).toEqual([
      [],
      11_000,
    ])
  })

  test.each([
    ['page one, and page eleven fails', 1199, 11, 1],
    ['page one, and page two fails', 1199, 2, 1],
    ['page five, and page six fails', 750, 6, 1],
    ['page five, and page four fails', 750, 4, 'Could not list the releases'],
  ])('among 1,200, with the draft on %s', async (_, position, broken, outcome) => {
    const { forge, github, faults, requests } = await emulatedForge()
    for (let index = 0; index < 1200; index++) github.addRelease(index === position ? DRAFT : { tag: `v0.${index}` })
    faults.add({ kind: 'status', status: 500, times: Infinity, match: ({ query }) => query.page === `${broken}` })
    const found = await forge.releases.find('v1').then(
      ({ length }) => length,
      ({ message }) => message.split('.')[0],
    )
    expect(found).toBe(outcome)
    expect(requests.filter(({ query }) => Number(query.page) > 6)).toEqual([])
  })

  test('notices a second draft on the next page', async () => {
    const { forge, github } = await emulatedForge()
    for (let index = 0; index < 150; index++) github.addRelease(index % 149 === 0 ? DRAFT : { tag: `v0.${index}` })
    expect(await forge.releases.find('v1')).toHaveLength(2)
  })
})

describe('attaching', () => {
  async function onRelease() {
    const emulated = await emulatedForge()
    const stored = emulated.github.addRelease(DRAFT)
    const [release] = await emulated.forge.releases.find('v1')
    const attach = (name: string, content: string, forge = emulated.forge) =>
      forge.releases.attach(release, name, ...asset(content))
    return { ...emulated, stored, attach }
  }

  test('132 files takes one list, and stays under 80 writes a minute', async () => {
    const { attach, stored, github, requests, count } = await onRelease()
    github.writesPerMinute = 80
    for (let index = 0; index < 132; index++) await attach(`report-${index}`, 'content')
    expect([stored.assets.length, count('upload-asset'), count('list-assets')]).toEqual([132, 132, 1])
    expect(requests.filter(({ status }) => status === 403)).toEqual([])
  })

  test('the same bytes again writes nothing, and other bytes replace them', async () => {
    const { attach, stored, count } = await onRelease()
    for (const content of ['first', 'first', 'second', 'first']) await attach('app.zip', content)
    expect([contentsOf(stored), count('upload-asset')]).toEqual([['app.zip: first'], 3])
  })

  test.each([1, 2, 3, 4, 5])('leaves one copy when another run does all its work before request %i', async (nth) => {
    const { attach, stored, github, faults, githubUrl, githubToken } = await onRelease()
    github.addAsset(stored, 'app.zip', 'earlier')
    let seen = 0
    faults.decide(() =>
      ++seen === nth
        ? { kind: 'hold', until: attach('app.zip', 'theirs', forgeAt(githubUrl, githubToken)) }
        : undefined,
    )
    await attach('app.zip', 'ours')
    expect(contentsOf(stored)).toEqual([nth <= 2 ? 'app.zip: ours' : 'app.zip: theirs'])
  })

  test.each(['upload-asset', 'update-asset', 'delete-asset'])(
    "takes no proxy's answer to %s for GitHub's",
    async (operation) => {
      const { attach, stored, github, faults } = await onRelease()
      github.addAsset(stored, 'app.zip', 'earlier')
      for (const [index, answer] of PROXY_ANSWERS.entries()) {
        faults.add({ ...answer, match: { operation } })
        await attach('app.zip', `build ${index}`)
        expect(contentsOf(stored)).toEqual([`app.zip: build ${index}`])

        faults.add({ ...answer, match: { operation }, times: Infinity })
        await expect(attach('app.zip', 'blocked')).rejects.toThrow('Could not')
        faults.clear()
      }
    },
  )
})
