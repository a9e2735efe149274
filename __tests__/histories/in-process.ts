// The product's own commands and clients in this process. Only the sockets, the disk and the clock are replaced.
import { execute } from '../../src/app/execute.js'
import { Interrupted, TransientError } from '../../src/core/errors.js'
import { serviceReportName } from '../../src/core/model/report-types.js'
import { Notes } from '../../src/core/notes.js'
import { readInputs } from '../../src/core/options/read.js'
import { Secrets } from '../../src/core/secrets.js'
import { GitHubApi } from '../../src/emulator/github/api.js'
import { GitHub } from '../../src/emulator/github/github.js'
import { Faults } from '../../src/emulator/http/faults.js'
import { json, Refusal } from '../../src/emulator/http/reply.js'
import { findRoute, type Route } from '../../src/emulator/http/route.js'
import { withDefaults, type EmulatorOptions } from '../../src/emulator/options.js'
import { PortalApi as EmulatedApi } from '../../src/emulator/portal/api.js'
import { Portal } from '../../src/emulator/portal/portal.js'
import { githubRoutes, portalRoutes } from '../../src/emulator/routes.js'
import { Storage } from '../../src/emulator/storage.js'
import { readEvent } from '../../src/github/event.js'
import { createForge } from '../../src/github/forge.js'
import type { World } from '../../src/ports/world.js'
import { PortalApi } from '../../src/service/portal/api.js'
import { PortalClient } from '../../src/service/portal/client.js'
import { NOT_READY } from '../../src/service/portal/downloads.js'
import { lookUp } from '../../src/system/look-up.js'
import { PacedPoller } from '../../src/system/poller.js'
import type { Outgoing } from '../../src/system/transport.js'
import { MemoryFiles } from './memory-files.js'
import { PORTAL_LAG_MS, type Driver } from './stage.js'

/** No connection is made to it. */
const ADDRESS = 'http://127.0.0.1:1'

async function* streamOf(chunks: Iterable<Uint8Array | string>) {
  for (const chunk of chunks) yield Buffer.from(chunk)
}

/** Hands each request straight to the emulator's route. Of the faults it plays `status` and `reset`. */
function directTransport(routes: Route[], faults: Faults) {
  return {
    async exchange({ method, url, headers, body = '' }: Outgoing) {
      const route = findRoute(routes, method, url.pathname)
      if (!route) throw new Error(`The emulator has no route for ${method} ${url.pathname}.`)
      const request = {
        operation: route.operation,
        method,
        path: url.pathname,
        query: Object.fromEntries(url.searchParams),
        headers,
        bodySize: 0,
      }
      const open = () => (typeof body === 'object' && 'open' in body ? body.open() : streamOf([body]))
      const { onWire, suffers } = faults.planFor(request)
      const call = { request, params: route.params, body: open, suffers }
      if (onWire) route.breakOff?.(call)
      if (onWire?.kind === 'reset') throw new TransientError('The connection was reset.')
      let reply
      try {
        reply = onWire?.kind === 'status' ? json(onWire.status, { error: 'Failed' }) : await route.handle(call)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        reply = error.reply
      }
      return { ...reply, body: streamOf([Buffer.concat(reply.body)]), close() {} }
    },
  }
}

/** A run's own time, which passes only when it sleeps. */
function virtualTime(
  start: number,
  timeout: number,
  reached: (time: number) => void,
  whileWaiting?: () => Promise<void>,
): Pick<World, 'clock' | 'deadline'> {
  const expiry = new AbortController()
  const deadline = { signal: expiry.signal, at: start + timeout }
  let now = start
  async function sleep(ms: number) {
    await whileWaiting?.()
    if ((now += ms) >= deadline.at) expiry.abort(new Interrupted('The run reached its deadline.'))
    reached(now)
    expiry.signal.throwIfAborted()
  }
  return { clock: { now: () => now, sleep }, deadline }
}

/** The product's client saves a report on the disk. */
function clientOn(api: PortalApi, files: MemoryFiles): PortalClient {
  const client = new PortalClient(api)
  client.download = (ref, type, path, { inspect } = {}) => {
    const route = `report/${api.versionPath(ref, serviceReportName(type, api.settings.purlType))}`
    const saving = api.send({ purpose: `download ${route}`, method: 'GET', path: route }, async ({ status, body }) => {
      if (status === NOT_READY) return false
      await files.write(path, body)
      await inspect?.(files.read(path))
      return true
    })
    return lookUp(saving)
  }
  return client
}

export function openInProcess(options: EmulatorOptions = {}): Driver {
  const [faults, gapMs] = [new Faults(), 60_000]
  const files = new MemoryFiles()
  let now = Date.UTC(2030, 0, 15, 12)
  const settings = withDefaults({ now: () => now - PORTAL_LAG_MS, instance: '', rateLimits: false, ...options })
  const { token, organization, group, purlType, repository, githubToken } = settings
  const [portal, github] = [new Portal(settings), new GitHub(settings)]
  const transport = directTransport(
    [
      ...portalRoutes(new EmulatedApi(portal, new Storage(ADDRESS, settings.now))),
      ...githubRoutes(new GitHubApi(github, ADDRESS, '')),
    ],
    faults,
  )

  const run: Driver['run'] = async (own, event, whileWaiting) => {
    const given = { 'portal-url': ADDRESS, token, organization, group, ...own }
    const inputs = readInputs((name) => given[name]?.toString())
    const { clock, deadline } = virtualTime(
      (now += gapMs),
      inputs.options.timeout,
      (time) => (now = Math.max(now, time)),
      whileWaiting,
    )
    const [log, secrets] = [{ debug() {}, info() {} }, new Secrets()]
    const network = { transport, clock, deadline, log, maxIdleMs: Infinity }
    const forge = createForge({ apiUrl: ADDRESS, repository, token: githubToken }, network)
    const variables = {
      GITHUB_REPOSITORY: repository,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_REF: event.ref,
      GITHUB_SHA: event.sha,
    }
    const payload = { repository: { default_branch: 'main', private: true }, ...event.payload }
    const world = {
      ...{ clock, deadline, log, secrets, files, forge, cancellation: new AbortController().signal },
      tree: { files: async () => [], read: async () => null, sha256: async () => null },
      runner: { setOutputs() {}, claim: () => false, writeSummary: null },
      notes: new Notes(),
      secretName: String,
      origin: async () => ({ ...readEvent((name) => variables[name] ?? '', payload), repositoryName: 'app' }),
      portal: clientOn(
        new PortalApi({ url: ADDRESS, token, organization, group: given.group, purlType }, network, secrets),
        files,
      ),
      poller: new PacedPoller(clock, deadline.signal),
      repository: { ...forge, ...forge.history, isPublished: (tag: string) => forge.releases.isPublished(tag) },
      publishingForge: () => null,
    }
    return (await execute(world, inputs)).result
  }
  return {
    portal,
    github,
    faults,
    gapMs,
    run,
    now: () => now,
    write: (path, content) => void files.contents.set(path, Buffer.from(content)),
  }
}
