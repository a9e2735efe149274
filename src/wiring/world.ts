import { tmpdir } from 'node:os'
import { readPipeline } from '../core/ci/systems.js'
import { GateError, Interrupted } from '../core/errors.js'
import type { Variables } from '../core/model/event.js'
import { Notes } from '../core/notes.js'
import type { Inputs } from '../core/options/read.js'
import { REPORT_FILES } from '../core/options/table.js'
import { parseUrl } from '../core/url.js'
import { findCheckout, isInClone } from '../git/checkout-folder.js'
import { cloneFirst, gitRepository } from '../git/clone.js'
import { gitIn } from '../git/run.js'
import { createSourceTree } from '../git/source-tree.js'
import type { Upstream } from '../git/upstream.js'
import { githubLimiter } from '../github/api.js'
import { createForge } from '../github/forge.js'
import type { Forge } from '../ports/forge.js'
import type { World } from '../ports/world.js'
import { formatDuration } from '../render/units.js'
import { PortalApi } from '../service/portal/api.js'
import { PortalClient } from '../service/portal/client.js'
import { extendDeadline, startDeadline, systemClock } from '../system/clock.js'
import { LocalFiles } from '../system/files.js'
import { keepHeapSmall } from '../system/heap.js'
import type { Network } from '../system/http.js'
import { PacedPoller } from '../system/poller.js'
import type { Trace } from '../system/trace.js'
import { Transport } from '../system/transport.js'
import { readOrigin } from './origin.js'

/** What differs between the action and the CLI. */
export interface Host extends Pick<World, 'log' | 'secrets' | 'runner' | 'cancellation' | 'secretName'> {
  variable: Variables
  workspace: string
  tagsFrom: 'github' | 'git'
  /** `policy-ref` was typed as `base`. In the action, that cannot be told from its default. */
  wantsBasePolicy?: boolean
}

const MIN_IDLE_MS = 2000
/** For removing what a run has made, once it is interrupted. The CLI exits 5 s after a signal, and a runner kills later. */
const AFTERMATH_MS = 4000

/** The part of `timeout` that is kept for publishing, so that a timeout is still reported on the pull request. */
function reserveOf(timeoutMs: number): number {
  return Math.min(timeoutMs / 2, Math.max(1000, Math.min(15_000, timeoutMs * 0.15)))
}

/** A file that cannot be written joins the problems of the inputs, which stop a command before its first request. */
async function openTrace({ workspace, secrets, log }: Host, inputs: Inputs): Promise<Trace | undefined> {
  const { traceFile } = inputs.options
  if (traceFile === undefined) return undefined
  const { Trace } = await import('../system/trace.js')
  try {
    return new Trace(traceFile, workspace, secrets, log)
  } catch (error) {
    if (!(error instanceof GateError)) throw error
    inputs.problems.push(`${error.message} ${error.remedy}`)
    return undefined
  }
}

export async function createWorld(host: Host, inputs: Inputs): Promise<World> {
  const { options } = inputs
  const trace = await openTrace(host, inputs)
  keepHeapSmall()
  const { variable, workspace, log, secrets, cancellation } = host
  const endsAt = Date.now() + options.timeout
  const expiry = new Interrupted(
    `The run reached its deadline, \`timeout\` (${formatDuration(options.timeout)}).`,
    'Raise `timeout`.',
  )
  const transport = new Transport()
  const networkFor = (ms: number): Network => ({
    transport,
    trace,
    log,
    clock: systemClock,
    deadline: startDeadline(ms, expiry, cancellation),
    maxIdleMs: Math.max(MIN_IDLE_MS, ms / 4),
  })
  const limiter = githubLimiter(systemClock)
  const forgeOn = (network: Network): Forge | null => {
    const [apiUrl, repository] = [variable('GITHUB_API_URL').replace(/\/+$/, ''), variable('GITHUB_REPOSITORY')]
    return parseUrl(apiUrl) && repository
      ? createForge({ apiUrl, repository, token: options.githubToken }, network, limiter)
      : null
  }

  const network = networkFor(options.timeout - reserveOf(options.timeout))
  const { signal } = network.deadline
  const forge = forgeOn(network)
  const { portalUrl: url = '', token = '', organization = '', group = '', purlType } = options
  const portalOn = (over: Network): PortalApi =>
    new PortalApi({ url, token, organization, group, purlType }, over, secrets)
  const portalApi = portalOn(network)
  const checkout = findCheckout(workspace, variable('GITHUB_REPOSITORY'), variable('GITHUB_SHA'))
  const folders = { workspace, checkout, temporary: variable('RUNNER_TEMP') || tmpdir(), reports: options.reportDir }
  const written = [options.traceFile, ...REPORT_FILES.map((key) => options[key])].filter((path) => path !== undefined)
  const notes = new Notes()
  let upstream: Promise<Upstream> | undefined
  const openUpstream = (): Promise<Upstream> =>
    (upstream ??= import('../git/upstream.js').then(
      ({ Upstream }) => new Upstream(checkout, network.deadline, log, notes, readPipeline(variable)),
    ))
  // Where GitHub serves the repository, it stands in for what the clone lacks.
  const clone = gitRepository(checkout, signal, forge ? undefined : openUpstream)
  return {
    log,
    notes,
    secrets,
    cancellation,
    runner: host.runner,
    secretName: host.secretName,
    clock: systemClock,
    deadline: network.deadline,
    files: new LocalFiles({ ...folders, written }, signal),
    tree: createSourceTree(checkout, signal),
    origin: () =>
      readOrigin(variable, gitIn(workspace, signal), { ...options, wantsBasePolicy: host.wantsBasePolicy === true }),
    portal: new PortalClient(portalApi),
    async probe() {
      const deadline = extendDeadline(network.deadline, AFTERMATH_MS)
      return (await import('../service/portal/probe.js')).portalProbe(portalOn({ ...network, deadline }))
    },
    async catalogue(access, ownLog = log) {
      const { CommunityApi } = await import('../service/community/api.js')
      const { communityCatalogue } = await import('../service/community/catalogue.js')
      return communityCatalogue(new CommunityApi(access, { ...network, log: ownLog }, secrets, portalApi.limiter))
    },
    poller: new PacedPoller(systemClock, signal),
    repository: {
      ...clone,
      ...(host.tagsFrom === 'github' && forge?.history),
      ...(forge && {
        ...cloneFirst(isInClone(checkout) ? clone : null, forge),
        isPublished: (tag) => forge.releases.isPublished(tag),
      }),
    },
    forge,
    // The verdict is known by then, so a silent GitHub may hold the job up for two minutes at most.
    publishingForge: () => forgeOn(networkFor(Math.min(120_000, Math.max(0, endsAt - Date.now())))),
  }
}
