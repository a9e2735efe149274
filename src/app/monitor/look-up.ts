import type { Checked } from '../../core/dependencies/findings.js'
import { needsReport } from '../../core/dependencies/judge.js'
import { unlisted, whyUnknown } from '../../core/dependencies/listing.js'
import type { Dependency } from '../../core/dependencies/selection.js'
import { GateError, isInconclusive, toProblem } from '../../core/errors.js'
import type { FailOn } from '../../core/gate/fail-on.js'
import { Missing, type Gaps } from '../../core/gate/missing-reports.js'
import type { Monitoring } from '../../core/model/monitoring.js'
import type { Problem } from '../../core/model/result.js'
import { packageOf } from '../../core/monitor/listed.js'
import { Notes } from '../../core/notes.js'
import type { Catalogue } from '../../ports/catalogue.js'
import { plural } from '../../render/units.js'
import { checkQuota, queriesOf, withReports } from '../dependencies/look-up.js'
import type { Run } from '../run.js'

/** After so many in a row, the catalogue is taken to be out of reach. */
const MAX_FAILED_SEARCHES = 3
const MAX_FAILED_REPORTS = 8

/** What the catalogue has said about one release's packages. */
export interface Answers {
  checked: Checked[]
  gaps: Gaps
  /** Why some of them are not in `checked`. */
  doubt: Problem | null
}

const keyOf = ({ component }: Dependency): string => packageOf(component)

/** Looks up each package once, however many releases hold it. A failure discards no answer. */
export class PackageLookUp {
  /** The first failure that is not about one package. */
  error: Problem | null = null
  private lookedUpAt: string | null = null
  private readonly asked = new Set<string>()
  private readonly answers = new Map<string, Checked>()
  private readonly refusals = new Map<string, GateError>()
  private gaps: Gaps = {}

  constructor(
    private readonly world: Pick<Run, 'log' | 'clock' | 'notes'>,
    private readonly catalogue: Catalogue,
    private readonly failOn: FailOn,
  ) {}

  /** `lists` has the packages of each release. */
  async ask(lists: Dependency[][]): Promise<void> {
    const all = new Map(lists.flat().map((each) => [keyOf(each), each]))
    const fresh = [...all].flatMap(([key, each]) => (this.asked.has(key) ? [] : [each]))
    for (const key of all.keys()) this.asked.add(key)
    const checked = fresh.flatMap((dependency): Checked[] =>
      typeof dependency.query === 'string' ? [{ dependency, listing: unlisted(dependency.query), report: null }] : [],
    )
    const covered = fresh.filter(({ query }) => typeof query !== 'string')
    try {
      if (covered.length > 0) {
        await checkQuota(this.catalogue, covered.length, this.world.notes, 'Narrow `watch` or `package`')
        this.world.log.info(
          `Looking up ${plural(covered.length, 'package')} of ${plural(lists.length, 'release')} in the Community catalogue, and the report of each that blocks.`,
        )
      }
      await this.search(covered, checked)
      if (this.error === null) this.stamp()
    } catch (error) {
      this.error ??= toProblem(error)
    }
    for (const each of await this.reported(checked)) this.answers.set(keyOf(each.dependency), each)
  }

  answersFor(dependencies: Dependency[]): Answers {
    const checked = dependencies.flatMap((dependency) => {
      const answer = this.answers.get(keyOf(dependency))
      return answer ? [{ ...answer, dependency }] : []
    })
    // A report that is missing leaves the releases without that package their verdict.
    const lacks = this.gaps.packages && checked.some((each) => each.report === null && needsReport(each, this.failOn))
    const open = dependencies.filter((each) => !this.answers.has(keyOf(each)))
    const cause = open.map((each) => this.refusals.get(keyOf(each))).find(Boolean)
    const message = `The look-up has no answer for ${plural(open.length, 'package')}. ${cause?.message ?? ''}`.trim()
    const doubt = open.length > 0 ? { message, remedy: cause?.remedy ?? '' } : null
    return { checked, gaps: lacks ? this.gaps : {}, doubt }
  }

  basis(): Pick<Monitoring, 'lookedUpAt' | 'coverage'> {
    const judged = [...this.answers.values()].filter(({ listing }) => whyUnknown(listing, this.failOn) === null)
    return { lookedUpAt: this.lookedUpAt, coverage: { packages: this.asked.size, judged: judged.length } }
  }

  /** Adds to `checked` batch by batch, so that it keeps what came before a failure. */
  private async search(covered: Dependency[], checked: Checked[]): Promise<void> {
    const { batchSize } = this.catalogue
    for (let start = 0, failures = 0; start < covered.length; start += batchSize) {
      const batch = covered.slice(start, start + batchSize)
      try {
        const listings = await this.catalogue.lookUp(queriesOf(batch))
        for (const [index, dependency] of batch.entries()) {
          const listing = listings[index]
          if (listing instanceof GateError) this.refusals.set(keyOf(dependency), listing)
          else if (listing) checked.push({ dependency, listing, report: null })
        }
        this.stamp()
        failures = 0
      } catch (error) {
        if (!isInconclusive(error) || ++failures >= MAX_FAILED_SEARCHES) throw error
        this.error ??= toProblem(error)
      }
    }
  }

  private async reported(checked: Checked[]): Promise<Checked[]> {
    try {
      // Its notices name packages that block, which a public log must not. The findings say the same.
      const { reported, gaps } = await withReports(this.catalogue, checked, this.failOn, new Notes(), {
        maxFailures: MAX_FAILED_REPORTS,
      })
      this.gaps = { ...this.gaps, ...gaps }
      return reported
    } catch (error) {
      // A listing shows malware without its report.
      this.error ??= toProblem(error)
      this.gaps = { packages: new Missing('outage', this.error.message) }
      return checked
    }
  }

  private stamp(): void {
    this.lookedUpAt = new Date(this.world.clock.now()).toISOString()
  }
}
