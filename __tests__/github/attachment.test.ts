import { GateError } from '../../src/core/errors.js'
import { Attachment, Conflict, type Asset, type AssetStore } from '../../src/github/attachment.js'

const NAME = 'app.zip'

/** Plays the runs against one release. Before each request, `choose` picks which of the waiting runs goes on. */
async function play(before: [name: string, isWhole: boolean][], runs: number, choose: (count: number) => number) {
  let lastId = 0
  const add = (name: string, isWhole: boolean, sha256: string) => {
    if (assets.some((each) => each.name === name)) throw new Conflict('taken')
    assets.push({ id: ++lastId, name, isWhole, size: 1, sha256 })
    return lastId
  }
  const find = (id: number) => {
    const found = assets.find((each) => each.id === id)
    if (!found) throw new Conflict('gone')
    return found
  }
  let assets: Asset[] = []
  for (const [name, isWhole] of before) add(name, isWhole, 'earlier')

  const waiting: (() => void)[] = []
  let active = runs
  let hadWhole = false
  let wasLost = false
  function next() {
    const hasWhole = assets.some(({ isWhole }) => isWhole)
    wasLost ||= hadWhole && !hasWhole
    hadWhole ||= hasWhole
    if (active > 0 && waiting.length === active) waiting.splice(choose(active), 1)[0]()
  }
  const turn = () => new Promise<void>((resolve) => (waiting.push(resolve), next()))

  function storeFor(sha256: string): AssetStore {
    let known: Map<number, Asset> | undefined
    const refresh = async () => {
      await turn()
      known = new Map(assets.map((each) => [each.id, { ...each }]))
    }
    return {
      refresh,
      known: async () => (known ?? (await refresh()), [...known!.values()]),
      async upload(name) {
        await turn()
        const id = add(name, false, sha256)
        await turn()
        known!.set(id, { ...Object.assign(find(id), { isWhole: true }) })
        return { ...find(id) }
      },
      async rename({ id }, name) {
        await turn()
        if (assets.some((each) => each.name === name && each.id !== id)) throw new Conflict('taken')
        known!.set(id, { ...Object.assign(find(id), { name }) })
      },
      async remove({ id }) {
        await turn()
        assets = assets.filter((each) => each.id !== id)
        known!.delete(id)
      },
      backOff: async (failures) => failures < 5,
    }
  }
  const outcomes = await Promise.all(
    Array.from({ length: runs }, (_, run) =>
      new Attachment(storeFor(`run ${run}`), NAME, { size: 1, sha256: `run ${run}` })
        .put()
        .then(
          () => 'attached',
          (error) => (error instanceof GateError ? 'error' : String(error)),
        )
        .finally(() => (active--, next())),
    ),
  )
  const left = assets.map(({ name, isWhole, sha256 }) => `${name} ${isWhole && sha256?.startsWith('run')}`)
  return `${wasLost ? 'lost' : 'kept'}; ${outcomes.sort().join()}; ${left.join()}`
}

const RELEASES: [string, [string, boolean][]][] = [
  ['no copy', []],
  ['an earlier copy', [[NAME, true]]],
  ['a broken upload', [[NAME, false]]],
  [
    'the leftovers of a killed run',
    [
      [`${NAME}.old`, true],
      [`${NAME}.new`, true],
    ],
  ],
]

test.each(RELEASES)(
  'two runs leave one whole copy on a release with %s, in every order of their requests',
  async (_, before) => {
    const endings = new Set<string>()
    // Depth first: each play repeats the last one up to its last open choice.
    let path: { taken: number; count: number }[] = []
    do {
      let depth = 0
      endings.add(await play(before, 2, (count) => (path[depth++] ??= { taken: 0, count }).taken))
      path = path.slice(0, path.findLastIndex(({ taken, count }) => taken < count - 1) + 1)
      if (path.length > 0) path[path.length - 1].taken++
    } while (path.length > 0)
    expect([...endings]).toEqual([`kept; attached,attached; ${NAME} true`])
  },
)

test.each(RELEASES)('so do four runs on a release with %s, in orders drawn by seed', async (_, before) => {
  const endings = new Set<string>()
  let state = 1
  const draw = (count: number) => (state = (state * 48_271) % 2_147_483_647) % count
  for (let round = 0; round < 1000; round++) endings.add(await play(before, 4, draw))
  // A run that is overtaken again and again may give up, and then says so.
  for (const ending of endings) expect(ending).toMatch(/^kept; (attached,){3}(attached|error); app\.zip true$/)
})
