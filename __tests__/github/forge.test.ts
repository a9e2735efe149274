import { createForge } from '../../src/github/forge.js'
import { Transport } from '../../src/system/transport.js'
import { start } from '../emulator/harness.js'

const COMMIT = 'a'.repeat(40)

/** A client whose clock jumps over every wait. */
function forgeAt(apiUrl: string, token?: string) {
  let now = 0
  const clock = { now: () => now, sleep: async (ms: number) => void (now += ms) }
  const log = { info: () => undefined, debug: () => undefined }
  const deadline = { signal: new AbortController().signal, at: 3_600_000 }
  const network = { transport: new Transport(), clock, log, deadline, maxIdleMs: 60_000 }
  return createForge({ apiUrl, token, repository: 'acme/app' }, network)
}

async function emulated(options = {}) {
  const { emulator } = await start(options)
  return { ...emulator, forge: forgeAt(emulator.githubUrl, emulator.githubToken) }
}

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
  expect((await forge.checkRunIds(COMMIT, 'gate')).sort()).toEqual(ids.sort())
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
