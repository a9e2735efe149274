import type { Approval, ApprovalMove } from '../model/analysis.js'
import type { Problem } from '../model/result.js'

export const MAX_REASON_LENGTH = 500

export const APPROVAL_AFTER: Record<ApprovalMove, Approval> = {
  approve: 'approved',
  reject: 'rejected',
  revoke: 'revoked',
}

const MOVES_FROM: Record<Approval, ApprovalMove[]> = {
  pending: ['approve', 'reject'],
  rejected: ['approve'],
  approved: ['revoke'],
  revoked: [],
}

/** What the service lets one do with a version in this state, as a next step. */
export function describeMoves(state: Approval): string {
  const moves = MOVES_FROM[state].map((move) => `\`${move}\``)
  return moves.length === 0
    ? 'A revoked version stays revoked; upload the fixed artifact as a new version.'
    : `From ${state}, the only ${moves.length === 1 ? 'move is' : 'moves are'} ${moves.join(' and ')}.`
}

export function planApproval(state: Approval, move: ApprovalMove): 'already' | 'move' | 'forbidden' {
  if (state === APPROVAL_AFTER[move]) return 'already'
  return MOVES_FROM[state].includes(move) ? 'move' : 'forbidden'
}

/** The way on for a version that is rejected or revoked. */
export function wayOutOf(state: Approval): string {
  return state === 'rejected' ? 'To overrule that, use the command `approve`.' : describeMoves(state)
}

/** A pass never overrules a person who has turned the version down. */
export function promotionProblem(state: Approval, hasPassed: boolean): Problem {
  const subject = hasPassed ? 'The version passed, but it' : 'The version'
  const message = `${subject} is ${state} in the Portal, so it is neither approved nor marked as released.`
  return { message, remedy: wayOutOf(state) }
}
