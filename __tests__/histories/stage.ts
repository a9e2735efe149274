import type { Result } from '../../src/core/model/result.js'
import {
  commitSha,
  composeDiff,
  composeReport,
  type Faults,
  type GitHub,
  type Portal,
} from '../../src/emulator/index.js'
import { branchPush, pullRequest, tagPush, type Event } from '../support/events.js'
import { library } from '../support/reports.js'
import { APP, sha256 } from '../support/workflow.js'
import { RULE, type Build, type Decision, type Run, type Settings } from './generator.js'
import { isRelease, type Held, type State } from './oracle.js'

export type Inputs = Record<string, string | number | boolean | undefined>

/** The product, and the emulated services that it reaches. */
export interface Driver {
  portal: Portal
  github: GitHub
  faults: Faults
  /** How far the Portal's clock jumps before each run. */
  gapMs: number
  /** The product's time. */
  now(): number
  write(path: string, content: string): void
  /** `whileWaiting` is called again and again during the run. A run in this process stands still until that returns. */
  run(inputs: Inputs, event: Event, whileWaiting?: () => Promise<void>): Promise<Result>
}

/** The Portal's clock is behind the product's by this, so that a finished preview has had its grace. */
export const PORTAL_LAG_MS = 3_600_000

const POLICY = '.github/artifact-gate.yml'
const DAY_MS = 86_400_000
const IMPLANT = composeDiff({ added: [{ path: 'implant.node', malicious: true }] })

const APPROVALS = {
  Undetermined: 'none',
  Approved: 'person',
  ApprovedAutomatically: 'automatic',
  ApprovalRejected: 'rejected',
  ApprovalRevoked: 'revoked',
} as const
const MOVES = {
  approve: { Undetermined: 'Approved', ApprovalRejected: 'Approved' },
  'auto-approve': { Undetermined: 'ApprovedAutomatically' },
  reject: { Undetermined: 'ApprovalRejected' },
  revoke: { Approved: 'ApprovalRevoked', ApprovedAutomatically: 'ApprovalRevoked' },
}

/** Runs overlap, so each build has a folder of its own. */
export const pathOf = ({ content }: Build) => `${content.replace(' ', '-')}/${APP.package}`

function reportOf({ content, flaws, hasMalware }: Build) {
  const advisories = Object.entries(flaws).filter(([id]) => id !== RULE)
  return composeReport({
    components: [
      { path: 'app.exe', sha256: sha256(content) },
      ...advisories.map(([id, level]) => library(id.toLowerCase(), '1.0.0', { id, score: level === 'fail' ? 9.8 : 5 })),
    ],
    rules: RULE in flaws ? [{ id: RULE, category: 'hardening', status: flaws[RULE], paths: ['app.exe'] }] : [],
    malware: hasMalware ? [{ path: 'miner.js' }] : [],
  })
}

/** Puts the facts of a history into the emulator, and reads them back in the oracle's terms. */
export class Stage {
  private readonly builds = new Map<string, Build>()
  private waivers: State['waivers'] = {}

  constructor(
    private readonly driver: Driver,
    private readonly settings: Settings,
  ) {}

  state(): State {
    const { portal, github } = this.driver
    const held = portal
      .versions(APP.project, APP.package)
      .map(({ version, sha256, state, approval, released, diffWith }): Held => ({
        version,
        build: this.builds.get(sha256) as Build,
        uploads: portal.store.events.filter((event) => event.resource_name === version).length,
        state: state === 'DONE' ? 'done' : state === 'ERROR' ? 'error' : 'running',
        approval: APPROVALS[approval],
        isReleased: released || github.releases.some(({ tag }) => tag === version),
        diffWith,
        diffShowsImplant: this.stored(version)?.main.outcome.diff !== undefined,
      }))
    return { ...this.settings, held, waivers: this.waivers }
  }

  seed(version: string, build: Build): void {
    this.register(version, build)
    this.driver.portal.seed({ ...APP, version, content: build.content, report: reportOf(build) })
  }

  /** Builds the artifact, and gives the event that starts its run. */
  push({ version, build }: Run): Event {
    this.register(version, build)
    this.driver.write(pathOf(build), build.content)
    if (isRelease(version)) return tagPush(version)
    return version.startsWith('pr-')
      ? pullRequest(Number(version.slice(3)))
      : branchPush(version.replace('branch-', ''))
  }

  /** Says what the service will find in the build, when it compares it with `base`. */
  prepareAnalysis({ version, build, how }: Run, base: Held | undefined): void {
    this.driver.portal.replay(
      { version, sha256: sha256(build.content) },
      {
        report: reportOf(build),
        diff: build.hasImplant && base?.build.hasImplant === false ? IMPLANT : undefined,
        failed: build.isBroken,
        analysisMs: how === 'scan' ? 0 : Infinity,
      },
    )
    // The run may have a failed analysis restarted before it uploads, and no step would end a slow one.
    const held = this.stored(version)?.main
    if (held?.outcome.failed)
      this.driver.portal.replay({ version, sha256: held.file.sha256 }, { failed: true, analysisMs: 0 })
  }

  endAnalysis(version: string): void {
    const stored = this.stored(version)
    if (stored) stored.main.finishesAt = Math.min(stored.main.finishesAt, this.driver.portal.settings.now())
  }

  /** What a person, or the Portal by itself, does to a version. What the service would refuse is left undone. */
  decide(decision: Decision, version: string): void {
    const stored = this.stored(version)
    if (!stored || stored.main.finishesAt === Infinity || stored.main.outcome.failed) return
    if (decision === 'release') stored.released = true
    else if (decision !== 'publish') stored.approval = MOVES[decision][stored.approval] ?? stored.approval
    else if (isRelease(version)) this.driver.github.addRelease({ tag: version })
  }

  waive(advisory: string, days: number): void {
    this.setWaivers({ ...this.waivers, [advisory]: days })
  }

  /** The bundle's clock cannot be moved, so the days pass by moving each waiver's end. */
  passDays(days: number): void {
    this.setWaivers(Object.fromEntries(Object.entries(this.waivers).map(([id, left]) => [id, left - days])))
  }

  private setWaivers(waivers: State['waivers']): void {
    this.waivers = waivers
    const entries = Object.entries(waivers).map(([advisory, days]) => {
      const expires = new Date(this.driver.now() + days * DAY_MS).toISOString().slice(0, 10)
      return `  - advisory: ${advisory}\n    reason: Not reachable\n    expires: ${expires}\n`
    })
    if (entries.length === 0) return
    const policy = `waivers:\n${entries.join('')}`
    this.driver.write(POLICY, policy)
    this.driver.github.setFile('main', POLICY, policy)
  }

  private register(version: string, build: Build): void {
    const { github } = this.driver
    this.builds.set(sha256(build.content), build)
    const [kind, name] = version.split('-')
    if (kind === 'branch') github.branches.set(name, commitSha(name))
    else if (kind !== 'pr') {
      if (!github.resolve(version)) github.addTags(version)
    } else if (!github.resolve(`refs/pull/${name}/head`)) github.addPull({ number: Number(name) })
  }

  private stored(version: string) {
    return this.driver.portal.store.findVersion({ ...APP, version })
  }
}
