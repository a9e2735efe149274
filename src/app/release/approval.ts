import type { ApprovalMove } from '../../core/model/analysis.js'
import { APPROVAL_AFTER, describeMoves, MAX_REASON_LENGTH, planApproval } from '../../core/versions/approval.js'
import { GateError, isRefusal } from '../../core/errors.js'
import { describeRef, type VersionRef } from '../../core/versions/names.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { notice, type Run } from '../run.js'
import { confirmOurs } from '../scan/wait.js'

/** Brings a version into the state that `move` leads to. Asking for the state that it has succeeds. */
export async function moveApproval(
  run: Run,
  ref: VersionRef,
  move: ApprovalMove,
  artifact: ArtifactResult,
): Promise<void> {
  const { portal, options, job } = run
  const goal = APPROVAL_AFTER[move]
  const standing = await portal.standing(ref)
  if (standing === null) {
    throw new GateError(`${describeRef(ref)} does not exist.`, 'Check `group`, `project`, `package` and `version`.')
  }
  const plan = planApproval(standing.approval, move)
  if (plan === 'already') return notice(artifact, `${describeRef(ref)} is already ${goal}.`)
  if (plan === 'forbidden') {
    throw new GateError(
      `${describeRef(ref)} is ${standing.approval}, so it cannot be ${goal}.`,
      describeMoves(standing.approval),
    )
  }
  if (options.dryRun) return notice(artifact, `Would ${move} ${describeRef(ref)}.`)
  if (move === 'approve') await confirmOurs(run, ref, artifact.sha256)

  const reason = options.reason ?? (job.url ?? `artifact-gate ${options.command}`).slice(0, MAX_REASON_LENGTH)
  const hasMoved = async (): Promise<boolean> => (await portal.standing(ref))?.approval === goal
  try {
    await portal.moveApproval(ref, move, run.secrets.redact(reason), hasMoved)
  } catch (error) {
    // Another run may have made the same move just now.
    if (!isRefusal(error, 400) || !(await hasMoved())) throw error
  }
  notice(artifact, `${describeRef(ref)} is now ${goal}.`)
}

/** A pass never overrules a person who has turned the version down. */
export async function assertPromotable({ portal }: Run, ref: VersionRef): Promise<void> {
  const approval = (await portal.standing(ref))?.approval
  if (approval !== 'rejected' && approval !== 'revoked') return
  throw new GateError(
    `${describeRef(ref)} passed, but it is ${approval} in the Portal, so it is neither approved nor marked as released.`,
    approval === 'rejected' ? 'To overrule that, use the command `approve`.' : describeMoves(approval),
  )
}

/** What `approve-on-pass` and `mark-released` ask for. */
export async function promote(run: Run, ref: VersionRef, artifact: ArtifactResult): Promise<void> {
  const { portal, options } = run
  if (options.approveOnPass) await moveApproval(run, ref, 'approve', artifact)
  if (options.markReleased) {
    await confirmOurs(run, ref, artifact.sha256)
    await portal.markReleased(ref)
    notice(artifact, `${describeRef(ref)} is marked as released.`)
  }
}
