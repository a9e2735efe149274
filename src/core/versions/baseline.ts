import { shippedInPortal, type Standing } from '../model/analysis.js'
import type { Status } from '../model/status.js'
import type { Candidate } from './candidates.js'

export interface Baseline {
  /** The name under which the package holds it. */
  version: string | null
  /** False for one that serves for the diff only. */
  lifts: boolean
  reason: string
}

/** Why a tag is not the baseline. */
export type Obstacle = 'unscanned' | 'unfinished' | 'rejected' | 'revoked' | 'blocked'

/** `blocked` still gives way when the tag turns out to have a published release. */
export function obstacleOf(scanStatus: Status | null, standing: Standing | null): Obstacle | null {
  if (standing === null) return 'unscanned'
  if (standing.approval === 'rejected' || standing.approval === 'revoked') return standing.approval
  if (scanStatus === null) return 'unfinished'
  return scanStatus === 'fail' && !shippedInPortal(standing) ? 'blocked' : null
}

export interface Inspected extends Candidate {
  obstacle: Obstacle | null
}

const OBSTACLES: Record<Obstacle, string> = {
  unscanned: 'was never scanned',
  unfinished: 'has no finished analysis',
  rejected: 'is rejected',
  revoked: 'is revoked',
  blocked: 'failed its checks and never shipped',
}
const MAX_NAMED = 3

/** Takes the first candidate without an obstacle. `rule` completes "It is …". */
export function chooseBaseline(inspected: readonly Inspected[], rule: string): Baseline {
  const chosen = inspected.find(({ obstacle }) => obstacle === null)
  const fallback = inspected.find(({ obstacle }) => obstacle === 'blocked')
  const taken = chosen ?? fallback
  const skipped = describeSkipped(taken ? inspected.slice(0, inspected.indexOf(taken)) : inspected)
  if (taken === undefined) {
    const reason = `The package holds no earlier release to compare with, so there is no diff.${skipped}`
    return { version: null, lifts: false, reason }
  }
  const source = taken.tag === taken.stored ? 'It is' : `Its tag ${taken.tag} is`
  if (chosen) return { version: taken.stored, lifts: true, reason: `${source} ${rule}.${skipped}` }
  return {
    version: taken.stored,
    lifts: false,
    reason:
      `${taken.tag} ${OBSTACLES.blocked}, so it serves for the diff but lifts nothing. To accept it, approve it or ` +
      `mark it released in the Portal, or publish its GitHub release.${skipped}`,
  }
}

function describeSkipped(skipped: readonly Inspected[]): string {
  const named = skipped.slice(0, MAX_NAMED).map(({ tag, obstacle }) => `${tag} ${OBSTACLES[obstacle ?? 'unscanned']}`)
  if (skipped.length > MAX_NAMED) named.push(`${skipped.length - MAX_NAMED} more do not count either`)
  return named.length === 0 ? '' : ` Passed over: ${named.join('; ')}.`
}
