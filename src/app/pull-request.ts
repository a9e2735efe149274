import { GateError, survivable } from '../core/errors.js'
import type { RunEvent } from '../core/model/event.js'
import type { Notes } from '../core/notes.js'
import type { Forge } from '../ports/forge.js'
import type { Log } from '../ports/log.js'
import type { Origin, World } from '../ports/world.js'

type Subject = Pick<Origin, 'event' | 'job'>

/** GitHub leaves a fork's pull request out of a `workflow_run` event, so it is looked up by its branch. */
export async function withNamedPullRequest({
  event,
  job,
  forge,
  notes,
}: Subject & { forge: Forge | null; notes: Notes }): Promise<Subject> {
  const { unnamedHead, commit } = event
  if (unnamedHead === null || forge === null) return { event, job }
  const open = await forge.pullRequests.fromHead(unnamedHead, commit)
  const pull = open.find(({ headSha }) => headSha === commit) ?? open[0]
  if (pull === undefined) {
    notes.notice(`GitHub lists no open pull request from ${unnamedHead}, so this run is about the commit alone.`)
    return { event, job }
  }
  const { number, closed, baseSha, baseBranch } = pull
  return {
    event: { ...event, pullRequest: { number, closed }, base: { sha: baseSha, branch: baseBranch || null } },
    job: { ...job, analysed: commit === null ? null : { ref: `refs/pull/${number}/head`, sha: commit } },
  }
}

/** The commit that the pull request is at now; null when there is none, or GitHub does not say. */
export async function currentHead(
  { pullRequest, commit }: RunEvent,
  forge: Forge | null,
  log: Log,
): Promise<string | null> {
  if (pullRequest === null || forge === null) return null
  try {
    return await forge.pullRequests.head(pullRequest.number, commit)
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
      askedAt = Infinity
      head = currentHead(event, forge, log).finally(() => (askedAt = clock.now()))
    }
    const current = await head
    if (current === null || event.commit === null || current === event.commit) return
    throw new GateError(
      `This run is for commit ${event.commit.slice(0, 7)}, but the pull request's head is now ${current.slice(0, 7)}.`,
      'The run for the newer commit gives the verdict.',
    )
  }
}
