import { GateError } from '../../core/errors.js'
import type { VersionRef } from '../../core/versions/names.js'
import type { Build } from '../../ports/portal.js'
import { describeBuild, VersionClient } from '../../service/portal/version-client.js'
import { toggle } from '../inputs.js'
import type { Session } from '../session.js'

export const wait = toggle('wait for the analysis to finish')

export function analysisFailed(ref: VersionRef, build: Build): GateError {
  return new GateError(
    `The analysis of ${describeBuild(ref, build)} ended in ERROR. The service gives no reason.`,
    'Try `artifact-gate version rescan`, or upload it again.',
  )
}

/**
 * Gives the result that `fetch` gives once there is an analysis. The routes for results answer a failed analysis as
 * they do a running one, so only the status tells whether to go on waiting.
 */
export async function whenAnalysed<T>(
  session: Session,
  target: { ref: VersionRef; build: Build; wait: boolean },
  fetch: () => Promise<T | null>,
): Promise<T> {
  const { ref, build } = target
  const client = new VersionClient(session.portal)
  let running = false
  return session.poll(`the analysis of ${describeBuild(ref, build)}`, async () => {
    // Exports have a tighter rate limit than the status has.
    const result = running ? null : await fetch()
    if (result !== null) return result
    const { progress } = await client.status(ref, build)
    if (progress.state === 'failed') throw analysisFailed(ref, build)
    if (!target.wait) {
      throw new GateError(`${describeBuild(ref, build)} has no result yet (${progress.label}).`, 'Add --wait.')
    }
    const justFinished = running && progress.state === 'done'
    running = progress.state === 'running'
    return justFinished ? fetch() : null
  })
}
