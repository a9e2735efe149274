import { dayOf } from '../../core/dates.js'
import { GateError } from '../../core/errors.js'
import { Missing } from '../../core/gate/missing-reports.js'
import type { Policy } from '../../core/gate/policy.js'
import { judgeStoredRelease } from '../../core/gate/reports.js'
import type { Checks } from '../../core/model/analysis.js'
import type { Verdict } from '../../core/model/status.js'
import { describeRef, type VersionRef } from '../../core/versions/names.js'
import { needsJudging, obstacleOf, type Obstacle } from '../../core/versions/standing.js'
import type { Downloader } from '../analysis/download.js'
import { storedChecks } from '../analysis/lag.js'
import { loadOwnReports } from '../analysis/load.js'
import type { ReleaseHistory } from './releases.js'

export interface Inspection {
  obstacle: Obstacle | null
  checks: Checks | null
}

/** Finds out whether stored releases are accepted. The policy is read only when one has to be judged. */
export class Inspector {
  constructor(
    private readonly world: Downloader,
    private readonly history: ReleaseHistory,
    private readonly policy: () => Promise<Policy>,
  ) {}

  async inspect(ref: VersionRef, tags?: readonly string[]): Promise<Inspection> {
    const [standing, checks] = await Promise.all([this.history.standing(ref, tags), storedChecks(this.world, ref)])
    const own = checks && (standing && needsJudging(standing) ? await this.ownVerdict(ref, checks) : 'skipped')
    return { obstacle: obstacleOf(standing, own), checks }
  }

  private async ownVerdict(ref: VersionRef, checks: Checks): Promise<Verdict> {
    const { world } = this
    const { sha256 } = checks.artifact
    const [policy, { reports, copies }] = await Promise.all([
      this.policy(),
      loadOwnReports(world, ref, { checks, sha256 }, { diff: true }),
    ])
    for (const path of [copies.json, copies.diff]) if (path) await world.files.remove(path)
    const judged = judgeStoredRelease(reports, { package: ref.package, sha256 }, policy, dayOf(world.clock.now()))
    const outage = [reports.report, reports.diff].find((each) => each instanceof Missing && each.why === 'outage')
    // To pass it over would make an older release the baseline, and with it flaws that were fixed since.
    if (judged !== 'error' || !(outage instanceof Missing)) return judged
    throw new GateError(`It is unknown whether ${describeRef(ref)} can be the baseline. ${outage.cause}`, 'Run again.')
  }
}
