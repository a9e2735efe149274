import { Refusal, UnexpectedAnswer } from '../../src/core/errors.js'
import { isAbsent } from '../../src/core/lookup.js'
import { Secrets } from '../../src/core/secrets.js'
import { startEmulator } from '../../src/emulator/index.js'
import { showsValue } from '../../src/service/portal/answers.js'
import { PortalApi } from '../../src/service/portal/api.js'
import { PortalClient } from '../../src/service/portal/client.js'
import { ProjectClient } from '../../src/service/portal/project-client.js'
import { VersionClient } from '../../src/service/portal/version-client.js'
import { Transport } from '../../src/system/transport.js'

const HELD = { project: 'shop', package: 'app.tgz', version: 'v1.0.0' }
const PACKAGE = { project: HELD.project, package: HELD.package }

let emulator: Awaited<ReturnType<typeof startEmulator>>
beforeEach(async () => {
  emulator = await startEmulator({ analysisMs: 0 })
  emulator.portal.seed({ ...HELD, content: 'build' })
})
afterEach(() => emulator.close())

/** Clients whose clock jumps over every wait. */
function clients(settings = {}) {
  let now = 0
  const network = {
    transport: new Transport(),
    clock: { now: () => now, sleep: async (ms: number) => void (now += ms) },
    log: { info: () => undefined, debug: () => undefined },
    deadline: { signal: new AbortController().signal, at: Infinity },
    maxIdleMs: 60_000,
  }
  const { portalUrl: url, token, organization, group } = emulator
  const api = new PortalApi({ url, token, organization, group, purlType: 'rl', ...settings }, network, new Secrets())
  return { portal: new PortalClient(api), projects: new ProjectClient(api), versions: new VersionClient(api) }
}
type Clients = ReturnType<typeof clients>

const failure = (work: Promise<unknown>) =>
  work.then(
    () => null,
    (error) => error,
  )

describe('a lookup', () => {
  const lookups: [string, RegExp, (clients: Clients, ref: typeof HELD) => Promise<unknown>, object][] = [
    ['packages', /list\/.*shop$/, ({ portal }, ref) => portal.listPackages(ref.project), { project: 'other' }],
    ['versions', /list\/.*tgz$/, ({ portal }, ref) => portal.listVersions(ref), { package: 'other' }],
    ['standing', /list\/.*@/, ({ portal }, ref) => portal.standing(ref), { version: 'other' }],
    ['status', /status\//, ({ portal }, ref) => portal.progress(ref), { package: 'other' }],
    ['checks', /checks\//, ({ portal }, ref) => portal.checks(ref), { project: 'other' }],
  ]
  const notFound = ['<title>Not Found</title>', 'Not Found', '', { message: 'no route' }, { error: 'Not Found' }]

  describe.each(lookups)('of the %s', (_, path, lookUp, elsewhere) => {
    test('proves what is absent', async () => {
      expect(isAbsent(await lookUp(clients(), { ...HELD, ...elsewhere }))).toBe(true)
    })

    test.each(notFound)('gets past one 404 that says %j, and takes a lasting one for an error', async (body) => {
      emulator.faults.add({ match: { path }, kind: 'status', status: 404, body })
      expect(isAbsent(await lookUp(clients(), HELD))).toBe(false)
      expect(emulator.requests[0].fault).toBe('status')
      emulator.faults.add({ match: { path }, kind: 'status', status: 404, body, times: Infinity })
      expect(await failure(lookUp(clients(), HELD))).toBeInstanceOf(UnexpectedAnswer)
    })

    test('proves nothing at a wrong address', async () => {
      expect(await failure(lookUp(clients({ url: `${emulator.portalUrl}/elsewhere` }), HELD))).toBeInstanceOf(Refusal)
    })
  })
})

describe('a write', () => {
  const file = {
    size: 1,
    open: async function* () {
      yield Buffer.from('x')
    },
  }
  const upload = { build: 'version', fileName: 'a', content: file, replace: false, diffWith: null, metadata: {} }
  const next = { ...HELD, version: 'v2.0.0' }
  const show = () => clients().versions.show(HELD)
  const isGone = async (ref: typeof HELD) => isAbsent(await clients().portal.standing(ref))
  const isApproved = async () => (await show()).approval_status === 'Approved'
  const writes: [string, (clients: Clients) => Promise<unknown>, () => Promise<boolean>][] = [
    [
      'upload',
      ({ portal }) => portal.upload(next, upload, async () => !(await isGone(next))),
      async () => !(await isGone(next)),
    ],
    ['approve', ({ portal }) => portal.moveApproval(HELD, 'approve', 'Fine', isApproved), isApproved],
    [
      'release',
      ({ portal }) => portal.setReleaseDate(HELD, '2030-01-02T03:04:05Z', true),
      async () => (await show()).is_released,
    ],
    [
      'edit',
      ({ versions }) => versions.edit(HELD, undefined, { product: 'Shop' }),
      async () => (await show()).software_info?.product === 'Shop',
    ],
    ['delete', ({ portal }) => portal.deleteVersion(HELD), () => isGone(HELD)],
    ['delete of a package', ({ projects }) => projects.delete(PACKAGE), () => isGone(HELD)],
    ['rename', ({ projects }) => projects.edit(PACKAGE, { name: 'other' }), () => isGone(HELD)],
    [
      'description',
      ({ projects }) => projects.edit(PACKAGE, { description: 'New' }),
      async () => (await clients().projects.package(PACKAGE)).description === 'New',
    ],
    [
      'create',
      ({ projects }) => projects.create({ project: 'other' }, undefined),
      async () => (await clients().portal.listProjects()).includes('other'),
    ],
  ]
  const answers = [
    [200, '<!-- blocked --><html>'],
    [200, 'OK'],
    [200, ''],
    [200, { status: 'ok' }],
    [201, { status: 'ok' }],
    [204, ''],
    [404, 'Not Found'],
  ] as const

  describe.each(writes)('such as %s', (_, write, isDone) => {
    test.each(answers)('is not done by a proxy that answers %i %j, and is then repeated', async (status, body) => {
      emulator.faults.add({
        match: ({ method }) => method !== 'GET',
        kind: 'status',
        status,
        body,
        headers: { server: 'filter' },
        times: 5,
      })
      expect([(await failure(write(clients())))?.constructor, await isDone()]).toEqual([UnexpectedAnswer, false])
      await write(clients())
      expect(await isDone()).toBe(true)
    })
  })

  test.each([
    [200, '<html>', undefined],
    [200, '', undefined],
    [200, { status: 'ok' }, undefined],
    [202, { status: 'ok' }, undefined],
    [202, 'Accepted', 'filter'],
  ])("does not take %i %j from the server %s for the Portal's answer to a rescan", async (status, body, server) => {
    const { portal } = clients()
    await portal.progress(HELD)
    const headers = server && { server }
    emulator.faults.add({ match: { method: 'POST' }, kind: 'status', status, body, headers, times: Infinity })
    expect(await failure(portal.rescan(HELD, async () => false))).toBeInstanceOf(UnexpectedAnswer)
  })

  test.each(['', { message: 'Up to date' }])('takes %j from a Portal that names its server', async (body) => {
    const { portal } = clients()
    const headers = { server: 'edge' }
    emulator.faults.add({ kind: 'alter', change: (reply) => ({ ...reply, headers: { ...reply.headers, ...headers } }) })
    await portal.progress(HELD)
    emulator.faults.add({ kind: 'status', status: 200, body, headers })
    expect(await portal.rescan(HELD, async () => false)).toBe(false)
  })

  test('is not sent again when a proxy finds it too large', async () => {
    emulator.faults.add({ kind: 'proxy', status: 413, form: 'html', times: Infinity })
    const { remedy } = await failure(clients().portal.upload(next, upload, async () => false))
    expect([remedy, emulator.requests.length]).toEqual([expect.stringContaining('proxy'), 1])
  })
})

test.each([
  [400, { message: 'Request forbidden by rule 3' }, /"Request forbidden by rule 3"\. Its status is 400/],
  [400, { category: ['not a valid choice'] }, /\(400\): .*category.*not a valid choice/],
  [
    403,
    '<html><head><title>Blocked by policy 12</title>',
    /"Blocked by policy 12"\. Its status is 403 \(server "fw"\)/,
  ],
  [422, { error: 'Unsupported file type' }, /\(422\): "Unsupported file type" \(server "fw"\)/],
])('a %i of unknown cause is quoted, with no advice', async (status, body, quote) => {
  emulator.faults.add({ kind: 'status', status, body, headers: { server: 'fw' }, times: Infinity })
  expect(await failure(clients().portal.usage())).toMatchObject({ message: expect.stringMatching(quote), remedy: '' })
})

test.each([
  ['2030-01-02T04:04:05+01:00', '2030-01-02T03:04:05Z', true],
  ['2030-01-02T00:00:00Z', '2030-01-02T03:04:05Z', true],
  ['2030-01-02T03:04:05Z', '2030-01-02T03:04:05.678Z', true],
  ['2030-01-01T00:00:00Z', '2030-01-02T03:04:05Z', false],
  [null, '2030-01-02T03:04:05Z', false],
  ['Shop', 'shop ', true],
  [null, '', true],
  [false, true, false],
])('%j, read back, shows %j: %s', (shown, sent, expected) => {
  expect(showsValue(shown, sent)).toBe(expected)
})

test.each([
  [1, true],
  [Infinity, expect.any(UnexpectedAnswer)],
])(
  "a proxy's text in answer to a rescan, %d times, does not say that the analysis is up to date",
  async (times, end) => {
    const { portal } = clients()
    await portal.progress(HELD)
    emulator.portal.changePolicy()
    emulator.faults.add({ match: { operation: 'rescan' }, kind: 'proxy', status: 200, form: 'text', times })
    expect(await portal.rescan(HELD, async () => false).catch((error) => error)).toEqual(end)
  },
)
