import type { RunEvent } from '../../core/model/event.js'
import type { Result } from '../../core/model/result.js'
import { findOwn, identify, isNewer, isOutdated, parseIdentity, type Identity } from '../../core/publishing/identity.js'
import type { Comment, Forge } from '../../ports/forge.js'
import type { World } from '../../ports/world.js'
import {
  isFailedComment,
  isOutdatedComment,
  isRedComment,
  MARKER_PREFIX,
  outdatedComment,
  renderComment,
} from '../../render/comment.js'
import { currentHead } from '../pull-request.js'
import type { Run } from '../run.js'

/** Longer than another job takes from reading a comment to marking it as outdated. */
const SIBLING_DELAY_MS = 2000

type Marked = Comment & { identity: Identity }

async function listMarked({ comments }: Forge, pullRequest: number): Promise<Marked[]> {
  return (await comments.own(pullRequest, MARKER_PREFIX)).flatMap((comment) => {
    const identity = parseIdentity(comment.body.split('\n', 1).join())
    return identity ? [{ ...comment, identity }] : []
  })
}

function failsCommit({ identity, body }: Marked, own: Identity): boolean {
  return identity.job === own.job && identity.commit === own.commit && isFailedComment(body)
}

/** Whether a comment shows that this job has failed this commit. It is the one record that an outage does not hide. */
export async function hasFailedBefore(
  run: Pick<Run, 'options' | 'job' | 'event' | 'notes' | 'publishingForge'>,
): Promise<boolean> {
  const { options, job, event, notes } = run
  const forge = run.publishingForge()
  if (forge === null || event.pullRequest === null || options.comment === 'never') return false
  const comments = await notes.orWarn('Earlier results are unknown.', listMarked(forge, event.pullRequest.number))
  return (comments ?? []).some((comment) => failsCommit(comment, identify(options, job, event.commit, [])))
}

/** Keeps one comment for each step, and never lets an older run overwrite it. */
export async function publishComment(
  { log, clock, cancellation }: Pick<World, 'log' | 'clock' | 'cancellation'>,
  forge: Forge,
  { event, own, onlyOnFailure }: { event: RunEvent; own: Identity; onlyOnFailure: boolean },
  result: Result,
): Promise<void> {
  if (event.pullRequest === null) return
  const { number } = event.pullRequest
  const { comments } = forge
  const list = (): Promise<Marked[]> => listMarked(forge, number)

  const head = await currentHead(event, forge, log)
  const all = await list()
  const body = renderComment(result)
  const [earlier, ...copies] = findOwn(all, own, (each) => isRedComment(each.body) === isRedComment(body))
  if (head === null ? earlier && isNewer(earlier.identity, own) : head !== event.commit) {
    return log.info('The pull request has a newer commit, so the comment is left alone.')
  }
  const metOutage = [result, ...result.artifacts].some(({ error }) => error?.outage)
  if (metOutage && earlier && failsCommit(earlier, own))
    return log.info("The comment keeps this commit's earlier findings.")
  const isStale = ({ identity, body }: Marked): boolean => isOutdated(identity, own) && isRedComment(body)
  const siblings = all.filter((each) => each !== earlier && each.identity.job === own.job)
  for (const other of siblings) {
    if (copies.includes(other)) await comments.remove(other.id)
    else if (isStale(other)) await comments.update(other.id, outdatedComment(other.body))
  }

  if (earlier && (await comments.update(earlier.id, body))) {
    log.info('Updated the comment.')
    if (siblings.length === 0 || !isRedComment(body)) return
    // GitHub has no conditional write. Another job of the matrix may have taken this comment for an outdated or its own one.
    await clock.sleep(SIBLING_DELAY_MS, cancellation)
    const now = (await list()).find(({ id }) => id === earlier.id)
    if (now && (isNewer(now.identity, own) || now.body.trim() === body.trim())) return
    if (now && isOutdatedComment(now.body) && (await comments.update(now.id, body))) return
  }
  if (result.skippedFor === 'no-files' || (onlyOnFailure && result.verdict === 'pass')) return
  await comments.create(number, body, async () => (await list()).some((each) => each.body.trim() === body.trim()))
  log.info('Posted the comment.')
}
