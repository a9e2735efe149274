import { GateError, survivable } from '../core/errors.js'
import { orNull } from '../core/lookup.js'
import type { RunEvent } from '../core/model/event.js'
import type { Forge } from '../ports/forge.js'
import type { Log } from '../ports/log.js'
import type { World } from '../ports/world.js'

/** GitHub leaves a fork's pull request out of a `workflow_run` event, so it is looked up by its branch. */
export async function withNamedPullRequest(event: RunEvent, forge: Forge | null): Promise<RunEvent> {
  if (event.unnamedHead === null || forge === null) return event
  const open = await forge.pullRequests.fromHead(event.unnamedHead)
  const pull = open.find(({ headSha }) => headSha === event.commit) ?? open[0]
  if (pull === undefined) return event
  const { number, closed, baseSha, baseBranch } = pull
  return { ...event, pullRequest: { number, closed }, base: { sha: baseSha, branch: baseBranch || null } }
}

/** The commit that the pull request is at now; null when there is none, or GitHub does not say. */
export async function currentHead({ pullRequest }: RunEvent, forge: Forge | null, log: Log): Promise<string | null> {
  if (pullRequest === null || forge === null) return null
  try {
    return orNull(await forge.pullRequests.get(pullRequest.number))?.headSha ?? null
  } catch (error) {
    log.info(`Could not confirm that this commit is still the head. ${survivable(error)}`)
    return null
  }
}

/** An answer this recent serves for all the uploads that start together. */
const FRESH_MS = 3000

/** A check that throws once the pull request has moved on: an older run must not overwrite a newer one's preview. */
export function headGuard(
  event: RunEvent,
  { forge, log, clock }: Pick<World, 'forge' | 'log' | 'clock'>,
): () => Promise<void> {
  let head: Promise<string | null> | undefined
  let askedAt = 0
  return async () => {
    if (head === undefined || clock.now() - askedAt > FRESH_MS) {
      askedAt = clock.now()
      head = currentHead(event, forge, log)
    }
    const current = await head
    if (current === null || event.commit === null || current === event.commit) return
    throw new GateError(
      `This run is for commit ${event.commit.slice(0, 7)}, but the pull request's head is now ${current.slice(0, 7)}.`,
      'The run for the newer commit gives the verdict.',
    )
  }
}
