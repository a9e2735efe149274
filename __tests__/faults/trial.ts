import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Fault, LoggedRequest } from '../../src/emulator/index.js'
import { openWorkflow, type Step, type Workflow } from '../support/workflow.js'
import { VERSION_CAP, type Action, type Scenario } from './scenarios.js'

/** Chooses the fault for a request. `place` names that request in the same way in every run of a scenario. */
export type Injector = (place: string, request: LoggedRequest) => Fault | undefined

export interface StepRecord extends Step {
  /** From its first request to its exit, less `timeout`. */
  overrunMs: number
  /** The name under which each asset was stored. */
  attachments: string[]
  after: ReturnType<typeof stateOf>
}

export type Trial = Awaited<ReturnType<typeof runTrial>>

/** The emulator's clock moves only at a status request, so an analysis takes two polls however busy the machine is. */
const TICK_MS = 10_000
/** A step that is still alive this long after its deadline is ended, and has broken that invariant. */
const KILL_AFTER_MS = 30_000
const RANDOM_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g

function stateOf({ portal, github }: Workflow) {
  return structuredClone({
    versions: Object.entries(portal.projects().app ?? {}).flatMap(([name, versions]) =>
      versions.map((held) => ({ ...held, name: `${name}@${held.version}` })),
    ),
    spentBytes: portal.usage.used,
    comments: github.comments,
    checkRuns: github.checkRuns,
    hasSarif: github.sarifUploads.length > 0,
    assets: github.releases.flatMap(({ assets }) => assets.filter(({ state }) => state === 'uploaded')),
  })
}

function filesUnder(folder: string) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : []
  return entries
    .filter((entry) => entry.isFile())
    .map(({ name, parentPath }) => ({ name, content: readFileSync(join(parentPath, name)) }))
}

/** Runs one scenario through the built action, and records all that the invariants look at. */
export async function runTrial(scenario: Scenario, timeoutMs: number, inject: Injector) {
  let now = Date.now()
  const options = { now: () => now, analysisMs: 2 * TICK_MS, rateLimits: false as const, versionCap: VERSION_CAP }
  const workflow = await openWorkflow(options)
  const temporary = join(workflow.workspace, '..', 'temp')
  const steps: StepRecord[] = []
  const places = new Map<LoggedRequest, string>()
  const counts = new Map<string, number>()
  const knownAssets = new Set<number>()
  let attachments: string[] = []
  let firstRequestAt: number | undefined

  // An asset can be renamed or deleted by the very next request.
  function noteAssets() {
    for (const { id, name, state } of workflow.github.releases.flatMap(({ assets }) => assets)) {
      if (state !== 'uploaded' || knownAssets.has(id)) continue
      knownAssets.add(id)
      attachments.push(name)
    }
  }

  workflow.faults.decide((request) => {
    firstRequestAt ??= Date.now()
    if (request.operation === 'status') now += TICK_MS
    noteAssets()
    const { operation, path, query } = request
    const subject = path.replace(RANDOM_ID, 'ID').replace(/^.*?\/(Platform|repos\/acme\/app)\/?|pkg:rl\//g, '')
    const target = [operation, subject, query.build, query.name].filter(Boolean).join(' ')
    counts.set(target, (counts.get(target) ?? 0) + 1)
    const place = `${target} #${counts.get(target)}`
    places.set(request, place)
    return inject(place, request)
  })

  const action: Action = async (inputs, event) => {
    firstRequestAt = undefined
    attachments = []
    const { child, step } = workflow.start({ ...inputs, timeout: `${timeoutMs / 1000}s` }, event)
    const killer = setTimeout(() => child.kill('SIGKILL'), timeoutMs + KILL_AFTER_MS)
    const ended = await step.finally(() => clearTimeout(killer))
    const overrunMs = Date.now() - (firstRequestAt ?? Date.now()) - timeoutMs
    noteAssets()
    steps.push({ ...ended, overrunMs, attachments, after: stateOf(workflow) })
    return ended
  }

  try {
    const play = scenario.prepare(workflow)
    const before = stateOf(workflow)
    // The harness itself refuses a step that prints a token, a signed link or a stack trace.
    const refusal = await play(action).then(
      () => null,
      (error: Error) => error.message,
    )
    const { addresses, storage } = workflow.emulator
    return {
      before,
      steps,
      refusal,
      requests: [...places].map(([request, place]) => ({ ...request, place })),
      files: filesUnder(temporary),
      addresses,
      signatures: storage.links.map(({ signature }) => signature),
    }
  } finally {
    await workflow.close()
  }
}
