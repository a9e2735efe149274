import { dayOf } from '../../core/dates.js'
import type { Policy, Waiver } from '../../core/gate/policy.js'
import { judgeReports, type Judged, type Reports, type Terms } from '../../core/gate/reports.js'
import { waiverNotes } from '../../core/gate/waivers.js'
import type { Note } from '../../core/model/result.js'
import type { World } from '../../ports/world.js'
import type { Item, Shown } from '../item.js'
import { createLocator, type Locator } from '../locate/index.js'
import { judgeWithAliases } from './aliases.js'

export interface Verdicted extends Shown {
  usedWaivers: ReadonlySet<Waiver>
}

/** The judge stage: reports in, a verdict out, with each finding placed in the repository. */
export class Judge {
  private readonly locator: Locator

  constructor(
    private readonly world: Pick<World, 'forge' | 'tree' | 'clock' | 'files'>,
    readonly policy: Policy,
  ) {
    this.locator = createLocator(world.tree)
  }

  private get today(): string {
    return dayOf(this.world.clock.now())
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
    return { usedWaivers, shown: { ...judged, findings: await this.locator.locate(judged.findings, { artifactFile }) } }
  }

  /** Says which waivers are unused, expired or about to expire. */
  reviewWaivers(items: readonly Item<Verdicted>[]): Note[] {
    const isWhole = items.every(({ result, state }) => result.findingsComplete && state !== null)
    const used = new Set(items.flatMap(({ state }) => [...(state?.usedWaivers ?? [])]))
    return waiverNotes(this.policy.waivers, isWhole ? used : null, this.today)
  }
}
