import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { makeCertificates } from '../support/certificates.js'
import { tagPush } from '../support/events.js'
import { closeServers, startProxy, startServer } from '../support/servers.js'
import { inWorkflow, type Workflow } from '../support/workflow.js'

/** Only the test's proxy can reach this name. */
const PROXIED = 'service.test'
/** 127.0.0.1 in a spelling that the toolkit does not exempt from the proxy, and that needs no DNS. */
const DIRECT = '[::ffff:7f00:1]'
const PASSWORD = 'p@ss:w/rd'
const ENCODED = `a%40b:${encodeURIComponent(PASSWORD)}`

const folder = mkdtempSync(join(tmpdir(), 'artifact-gate-test-'))
const { authorityFile, tls } = makeCertificates(folder, [`DNS:${PROXIED}`, 'IP:127.0.0.1', 'IP:::ffff:7f00:1'])
const TRUST = { NODE_EXTRA_CA_CERTS: authorityFile }
afterAll(() => rmSync(folder, { recursive: true }))
afterEach(closeServers)

const hostOf = (url: string) => new URL(url).host

/** A release that reaches the service, storage and GitHub, with an upload to the first and the last. */
function attachRelease({ action, github }: Workflow, env: Record<string, string>, inputs = {}) {
  github.addRelease({ tag: 'v1.1.0', draft: true })
  return action({ 'attach-to-release': true, ...inputs }, tagPush('v1.1.0'), env)
}

describe('a proxy', () => {
  const behindProxy = { tls, hostname: PROXIED }

  test.each([
    ['https_proxy', `http://${ENCODED}@127.0.0.1`],
    ['HTTPS_PROXY', `${ENCODED}@localhost`],
  ])(
    'in %s=%s carries the service, storage and GitHub, and its password stays hidden',
    inWorkflow(async (workflow, name, address) => {
      const { emulator, faults } = workflow
      const proxy = await startProxy(`a@b:${PASSWORD}`)
      faults.add({ match: { operation: 'upload' }, kind: 'reset', afterBytes: 1 })
      faults.add({ match: { origin: 'storage' }, kind: 'cut-off' })
      const step = await attachRelease(workflow, { ...TRUST, [name]: `${address}:${proxy.port}` })
      expect([step.verdict, step.artifact.attached.length]).toEqual(['pass', 2])
      const hosts = [emulator.portalUrl, emulator.storageUrl, emulator.githubUrl].map(hostOf)
      expect(new Set(proxy.tunnels)).toEqual(new Set(hosts))
      expect(emulator.requests.filter(({ headers }) => headers['proxy-authorization'])).toEqual([])
      expect(step.masks).toEqual(expect.arrayContaining([PASSWORD, encodeURIComponent(PASSWORD)]))
    }, behindProxy),
  )

  test(
    'without a scheme serves the CLI too',
    inWorkflow(async ({ cli, emulator }) => {
      const proxy = await startProxy()
      const { code } = await cli(['usage'], { ...TRUST, https_proxy: `localhost:${proxy.port}` })
      expect([code, proxy.tunnels[0]]).toEqual([0, hostOf(emulator.portalUrl)])
    }, behindProxy),
  )

  test(
    'that refuses the credentials is named, and not asked again',
    inWorkflow(async ({ action, emulator, write }) => {
      // With no clone, only GitHub could say that there is none.
      write('.github/artifact-gate.yml', '')
      const proxy = await startProxy('a@b:another')
      const step = await action({}, undefined, { ...TRUST, https_proxy: `http://${ENCODED}@127.0.0.1:${proxy.port}` })
      expect(step.error).toMatch(/proxy wants other credentials \(407\).*percent-encoded/)
      expect(proxy.refusals).toEqual([hostOf(emulator.portalUrl)])
      expect(step.log + step.summary).not.toMatch(/w(\/|%2F)rd/)
    }, behindProxy),
  )

  test(
    'is passed by for all three hosts by `no_proxy`',
    inWorkflow(
      async (workflow) => {
        const proxy = await startProxy('a@b:another')
        const env = { ...TRUST, https_proxy: `http://127.0.0.1:${proxy.port}` }
        expect((await workflow.action({}, undefined, env)).error).toMatch('407')
        proxy.refusals.length = 0
        const step = await attachRelease(workflow, { ...env, NO_PROXY: `other.test, ${DIRECT}` })
        expect([step.error, step.artifact.attached.length, proxy.refusals]).toEqual(['', 2, []])
      },
      { tls, hostname: DIRECT },
    ),
  )

  test(
    'is passed by for one host, and still carries the others',
    inWorkflow(async (workflow) => {
      const { portalUrl, storageUrl, githubUrl } = workflow.emulator
      const proxy = await startProxy()
      const env = { ...TRUST, https_proxy: `http://127.0.0.1:${proxy.port}`, no_proxy: DIRECT }
      const step = await attachRelease(workflow, env, { 'portal-url': portalUrl.replace(PROXIED, DIRECT) })
      expect([step.error, new Set(proxy.tunnels)]).toEqual(['', new Set([storageUrl, githubUrl].map(hostOf))])
    }, behindProxy),
  )

  test(
    'whose address cannot be read gets a warning that does not quote it',
    inWorkflow(async ({ action }) => {
      const { annotations, log } = await action({}, undefined, { https_proxy: 'http://a:hidden#word@127.0.0.1:1' })
      expect(annotations).toContainEqual({ level: 'warning', message: expect.stringMatching(/`https_proxy`.*ignored/) })
      expect(log).not.toMatch('hidden')
    }),
  )
})

describe('a private certificate authority', () => {
  test(
    'is trusted through NODE_EXTRA_CA_CERTS',
    inWorkflow(
      async (workflow) => {
        const step = await attachRelease(workflow, TRUST)
        expect([step.verdict, step.artifact.attached.length]).toEqual(['pass', 2])
      },
      { tls },
    ),
  )

  test.each(['127.0.0.1', PROXIED])(
    'is otherwise an error at %s that names the variable, and nothing is sent',
    inWorkflow(
      async ({ action, emulator }, host) => {
        const proxy = await startProxy()
        const inputs = { 'portal-url': emulator.portalUrl.replace('127.0.0.1', host) }
        const step = await action(inputs, undefined, { https_proxy: `http://127.0.0.1:${proxy.port}` })
        expect([step.verdict, emulator.requests]).toEqual(['error', []])
        expect(step.error).toMatch(new RegExp(`certificate of ${host}:\\d+ is not trusted.*NODE_EXTRA_CA_CERTS`))
      },
      { tls },
    ),
  )
})

test(
  'on GitHub Enterprise Server, every request and link uses its addresses',
  inWorkflow(
    async (workflow) => {
      const { action, emulator, github, openPull, release, requests } = workflow
      release('v1.0.0')
      const event = openPull()
      await action({}, event)
      const preview = await action({ 'check-run': true, 'upload-sarif': true }, event)
      expect([preview.verdict, preview.outputs.baseline]).toEqual(['pass', 'v1.0.0'])
      expect(preview.annotations.map(({ level }) => level)).toEqual(['notice'])
      expect([github.comments, github.checkRuns, github.sarifUploads].map(({ length }) => length)).toEqual([1, 1, 1])
      expect(github.comments[0].body).toMatch(`${emulator.githubServerUrl}/acme/app/actions/runs/2`)
      expect(requests('graphql').map(({ path }) => path)).toEqual(['/api/graphql'])

      expect((await attachRelease(workflow, {})).artifact.attached).toHaveLength(2)
      expect(requests('upload-asset')[0].path).toMatch(/^\/api\/uploads\//)
      expect(requests('unknown')).toEqual([])
    },
    { githubPrefix: '/api/v3' },
  ),
)

describe('another origin', () => {
  test.each(['show-package', 'list-tags'])(
    'gets no token when %s is redirected to it',
    inWorkflow(async ({ action, faults, release }, operation) => {
      const other = await startServer((_, response) => response.writeHead(403).end())
      release('v1.0.0')
      faults.add({ match: { operation }, kind: 'status', status: 302, headers: { location: other.url } })
      await action()
      expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined])
    }),
  )

  test(
    'gets no redirected upload',
    inWorkflow(async ({ action, faults }) => {
      const other = await startServer((_, response) => response.writeHead(201).end())
      faults.add({ match: { operation: 'upload' }, kind: 'status', status: 307, headers: { location: other.url } })
      expect((await action()).error).toMatch(`redirected (307) to ${other.url}`)
      expect(other.requests).toEqual([])
    }),
  )

  test(
    'is not asked for a next page',
    inWorkflow(async ({ action, faults, release }) => {
      const other = await startServer((_, response) => response.end('[]'))
      release('v1.0.0')
      const headers = { link: `<${other.url}/tags?page=2>; rel="next"` }
      faults.add({ match: { operation: 'list-tags' }, kind: 'status', status: 200, body: [], headers })
      expect((await action()).notes).toMatch('next page is on another host')
      expect(other.requests).toEqual([])
    }),
  )

  test(
    'that is storage gets no token, and its 500 shows no link in the debug log even when it quotes it',
    inWorkflow(async ({ action, faults, emulator, requests }) => {
      faults.decide(({ origin }) => {
        if (origin === 'storage') return { kind: 'status', status: 500, body: emulator.storage.links.at(-1)?.url }
      })
      const step = await action({ archive: true })
      expect(step.error).toMatch("fault at the Portal's storage (500)")
      expect(step.log).toMatch(`::debug::GET ${hostOf(emulator.storageUrl)}`)
      expect(step.log + step.summary).not.toMatch(/objects\/|X-Amz/)
      expect(requests('fetch-object').map(({ headers }) => headers.authorization)).toEqual(Array(5).fill(undefined))
    }),
  )
})
