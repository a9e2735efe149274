import { dayOf } from '../../core/dates.js'
import { abridged } from '../../core/findings/abridge.js'
import { present } from '../../core/gate/missing-reports.js'
import type { UsedWaivers } from '../../core/gate/policy.js'
import { recordPolicy, type SourcedPolicy } from '../../core/gate/record.js'
import { judgeReports, type Judged, type Reports, type Terms } from '../../core/gate/reports.js'
import { waiverNotes } from '../../core/gate/waiver-notes.js'
import type { PolicyRecord } from '../../core/model/policy-record.js'
import type { Note } from '../../core/model/result.js'
import type { World } from '../../ports/world.js'
import type { Item, Shown } from '../item.js'
import type { Locator } from '../locate/index.js'
import { judgeWithAliases } from './aliases.js'

export interface Verdicted extends Shown {
  usedWaivers: UsedWaivers
}

/** The judge stage: reports in, a verdict out, with each finding placed in the repository. */
export class Judge {
  private locator: Promise<Locator> | undefined
  private day: string | undefined

  constructor(
    private readonly world: Pick<World, 'forge' | 'tree' | 'clock' | 'files'>,
    readonly policy: SourcedPolicy,
  ) {}

  /** One day for all of a run's verdicts, also across midnight. */
  private get today(): string {
    return (this.day ??= dayOf(this.world.clock.now()))
  }

  /** What the verdict would be on these reports alone. */
  preview(reports: Reports, terms: Terms): Judged {
    return judgeReports(reports, terms, this.policy, this.today)
  }

  async judge(reports: Reports, terms: Terms, file?: string): Promise<Verdicted> {
    const artifactFile = file && (this.world.files.insideWorkspace(file) ?? file)
    const { usedWaivers, ...judged } = await judgeWithAliases(this.world.forge, this.policy, (policy) =>
      judgeReports(reports, terms, policy, this.today),
    )
    if (judged.findings.length === 0) return { usedWaivers, shown: judged }
    this.locator ??= import('../locate/index.js').then(({ createLocator }) => createLocator(this.world.tree))
    const findings = await (
      await this.locator
    ).locate(judged.findings.map(abridged), { artifactFile, graph: present(reports.report)?.graph })
    return { usedWaivers, shown: { ...judged, findings } }
  }

  /** The rules that these were judged by, for the result. */
  record(items: readonly Item<Verdicted>[]): PolicyRecord {
    return recordPolicy(
      this.policy,
      items.flatMap(({ state }) => state?.usedWaivers ?? []),
      this.today,
    )
  }

  /** Says which waivers are unused, expired or about to expire. */
  reviewWaivers(items: readonly Item<Verdicted>[]): Note[] {
    const isWhole = items.every(({ result, state }) => result.findingsComplete && state !== null)
    const used = new Set(items.flatMap(({ state }) => [...(state?.usedWaivers.keys() ?? [])]))
    return waiverNotes(this.policy.waivers, isWhole ? used : null, this.today)
  }
}
