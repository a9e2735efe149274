import { GateError, Refusal } from '../../core/errors.js'
import { isAbsent, required } from '../../core/lookup.js'
import type { ApprovalMove } from '../../core/model/analysis.js'
import type { Job } from '../../core/model/event.js'
import type { Notes } from '../../core/notes.js'
import type { Options } from '../../core/options/read.js'
import type { Secrets } from '../../core/secrets.js'
import {
  APPROVAL_AFTER,
  describeMoves,
  MAX_REASON_LENGTH,
  planApproval,
  promotionProblem,
} from '../../core/versions/approval.js'
import { describeRef, type VersionRef } from '../../core/versions/names.js'
import { isWithdrawn } from '../../core/versions/standing.js'
import type { Portal } from '../../ports/portal.js'
import { plural } from '../../render/units.js'
import { confirmOurs, type Waiter } from '../analysis/wait.js'

export interface ApprovalRequest {
  move: ApprovalMove
  reason: Reason
  waivers?: number
  /** An approval waits for the analysis of these bytes, or with null of any. Left out, it does not wait. */
  sha256?: string | null
  /** The run goes on to mark the version as released. */
  marksReleased?: boolean
  dryRun?: boolean
}

/** `sha256` is that of an approved file. `waivers` counts those that its verdict used, where this run gave one. */
export type Reason = (sha256: string | null, waivers?: number) => string

/** What the Portal records: the input, or else what was approved and a link to the run. */
export function reasonOf({ reason, command }: Pick<Options, 'reason' | 'command'>, job: Job, secrets: Secrets): Reason {
  return (sha256, waivers) => {
    const facts = [
      sha256 && `SHA-256 ${sha256}`,
      waivers !== undefined && plural(waivers, 'waiver'),
      job.url ?? `artifact-gate ${command}`,
    ]
    return secrets.redact(reason ?? facts.filter(Boolean).join(', ').slice(0, MAX_REASON_LENGTH))
  }
}

/** Brings a version into the state that `move` leads to. False when it had that state already. */
export async function moveApproval(
  waiter: Waiter,
  ref: VersionRef,
  request: ApprovalRequest,
  notes: Notes,
): Promise<boolean> {
  const { portal } = waiter
  const { move, sha256, dryRun } = request
  const goal = APPROVAL_AFTER[move]
  const standing = await portal.standing(ref)
  if (isAbsent(standing)) {
    throw new GateError(`${describeRef(ref)} does not exist.`, 'Check `group`, `project`, `package` and `version`.')
  }
  const plan = planApproval(standing.approval, move)
  if (plan === 'forbidden') {
    const message = `${describeRef(ref)} is ${standing.approval}, so it cannot be ${goal}.`
    throw new GateError(message, describeMoves(standing.approval))
  }
  if (
    plan === 'already' &&
    move === 'approve' &&
    standing.isAutomatic &&
    !standing.released &&
    !request.marksReleased
  ) {
    notes.warn(
      `${describeRef(ref)} was approved by the Portal itself, which does not count as shipped. Scan it with \`mark-released\`.`,
    )
    return false
  }
  if (plan === 'already' || dryRun) {
    notes.notice(plan === 'already' ? `${describeRef(ref)} is already ${goal}.` : `Would ${move} ${describeRef(ref)}.`)
    return false
  }
  const approved = move === 'approve' && sha256 !== undefined ? await confirmOurs(waiter, ref, sha256) : null
  const reason = request.reason(approved, request.waivers)

  const hasMoved = async (): Promise<boolean> => required(await portal.standing(ref)).approval === goal
  await portal.moveApproval(ref, move, reason, hasMoved).catch(async (error: unknown) => {
    // Another run may have made the same move just now.
    if (!(error instanceof Refusal) || !(await hasMoved())) throw error
  })
  notes.notice(`${describeRef(ref)} is now ${goal}.`)
  return true
}

/** For a person who turned the version down after its verdict was made. */
export async function assertPromotable(portal: Portal, ref: VersionRef): Promise<void> {
  const standing = required(await portal.standing(ref))
  if (!isWithdrawn(standing)) return
  const { message, remedy } = promotionProblem(standing.approval, true)
  throw new GateError(message, remedy)
}

/** The date for a version that is marked as released without one. A re-run keeps the first run's. */
export async function releaseDateOf({ portal, clock }: Waiter, ref: VersionRef): Promise<string> {
  return required(await portal.standing(ref)).releaseDate ?? new Date(clock.now()).toISOString().replace(/\.\d+/, '')
}
