import type { Finding } from '../model/finding.js'
import { reaches, type Status } from '../model/status.js'
import { blocksAt, type Level } from './fail-on.js'
import { deadlineOf, type FixBy } from './fix-by.js'
import { awaitsFix, LOWEST_SCORE, reachesSeverity, threatOf, type SeverityLevel } from './severity.js'
import type { Cover, WaiverMatcher } from './waivers.js'

// Whether one finding blocks, and why. The phrases hold no text from a report or a waiver.

/** What may lift a block. */
export interface Relief {
  onlyNew: boolean
  /** False when only the base branch makes a finding old. */
  baselineLifts: boolean
  onlyFixable: boolean
  /** `development: malware`. */
  easesDevelopment: boolean
  fixBy: FixBy
  today: string
  waivers: WaiverMatcher
  ruleStatuses: ReadonlyMap<string, Status>
  /** False when findings may be missing. Then nothing is lifted. */
  complete: boolean
}

/** What `fail-on` sets for the finding's assessment. */
export interface Bar {
  level: Level
  /** Whether the assessment as a whole reaches `level`. */
  isReached: boolean
  severity?: SeverityLevel | undefined
}

interface Reach {
  reached: boolean
  why: string
}

/** What blocks in a development dependency under any policy: it runs on the machines that hold the keys. */
export const ALWAYS_BLOCKING = ['malware', 'tampering'] as const

const INCOMPLETE = 'the report is incomplete, so nothing is lifted'

export function judgeFinding(finding: Finding, bar: Bar, relief: Relief): Finding {
  if (finding.state === 'fixed') return { ...finding, why: 'fixed since the baseline' }
  const { reached, why } = reachOf(finding, bar, relief.complete)
  const applied = relief.waivers.apply(finding, rulesToWaive(finding, bar, relief))
  if (!reached) return { ...finding, ...applied, why }

  const lift = liftOf(finding, applied.waiver, relief)
  if (lift.by !== null && relief.complete) return { ...finding, ...applied, liftedBy: lift.by, why: lift.why }
  return { ...finding, ...applied, blocking: true, why: lift.by === null ? (lift.why ?? why) : INCOMPLETE }
}

export function reachesByStatus({ status }: Finding, { level, isReached }: Bar): boolean {
  return isReached && blocksAt(status, level)
}

function reachOf(finding: Finding, bar: Bar, isComplete: boolean): Reach {
  const byStatus = { reached: reachesByStatus(finding, bar), why: whyByStatus(finding, bar) }
  const { severity } = bar
  // A rule that passes, with no open advisory behind it, may be what the Portal's triage left.
  if (severity === undefined || (finding.advisory === null && finding.status === 'pass')) return byStatus

  const threat = threatOf(finding)
  if (threat.score >= LOWEST_SCORE[severity]) {
    return { reached: true, why: `${threat.isScored ? 'its score' : "the service's rating"} reaches ${severity}` }
  }
  if (reachesSeverity(threat, severity)) {
    return {
      reached: true,
      why: `${threat.mandated ? 'its patch is mandated' : 'used by malware'}, whatever its score`,
    }
  }
  if (!threat.isScored) return finding.advisory ? { ...byStatus, why: `no score, and ${byStatus.why}` } : byStatus
  if (byStatus.reached && !isComplete) return { reached: true, why: INCOMPLETE }
  return { reached: false, why: `its score is below ${severity}` }
}

function whyByStatus(finding: Finding, bar: Bar): string {
  const { status, assessment } = finding
  if (assessment === 'unknown') return `no verdict, which fail-on ${bar.isReached ? 'blocks' : 'lets through'}`
  if (assessment === 'policy') return finding.id === 'denied' ? 'the policy denies it' : 'the policy has a minimum age'
  if (status === 'pass') return 'the service does not object'
  if (bar.level === 'never') return `fail-on has ${assessment}=never`
  if (status === 'fail') return 'the service fails it'
  return reachesByStatus(finding, bar) ? 'the service warns, and fail-on blocks warnings' : 'the service only warns'
}

/** A waiver by `rule` has to name each rule that makes the finding block, and a stricter level adds rules. */
function rulesToWaive(finding: Finding, bar: Bar, { ruleStatuses }: Relief): string[] {
  const isByScore = bar.severity !== undefined && threatOf(finding).score >= LOWEST_SCORE[bar.severity]
  const isByWarning = bar.level === 'warning' && reachesByStatus(finding, bar)
  const needed: Status = isByScore ? 'pass' : isByWarning ? 'warning' : finding.status
  return finding.rules.filter((rule) => reaches(ruleStatuses.get(rule) ?? 'fail', needed))
}

/** What lifts a finding that reaches its level. Where nothing does, `why` is set if one might have expected it. */
function liftOf(
  finding: Finding,
  waiver: Cover | null,
  relief: Relief,
): { by: Finding['liftedBy']; why?: string | undefined } {
  if (waiver && !waiver.expired) return { by: 'waiver', why: `waived until ${waiver.expires}` }
  if (relief.easesDevelopment && finding.development && !ALWAYS_BLOCKING.some((topic) => topic === finding.assessment))
    return { by: 'development', why: 'only for development, where only malware and tampering block' }

  const isOld = relief.onlyNew && finding.state === 'existing'
  const deadline = isOld ? deadlineOf(finding, relief.fixBy) : undefined
  // A release may have shipped the finding only because of its waiver, so that one's end must count.
  const obstacle = waiver
    ? `its waiver expired on ${waiver.expires}`
    : isOld
      ? debtObstacle(finding, relief)
      : undefined
  const isExcused = relief.onlyFixable && awaitsFix(finding)
  if (isOld && obstacle === undefined) {
    return { by: 'only-new', why: `lifted by only-new${deadline && !isExcused ? ` until ${deadline}` : ''}` }
  }
  if (isExcused) return { by: 'only-fixable', why: 'the report lists no fix, so lifted by only-fixable' }
  const isExploited = relief.onlyFixable && finding.advisory?.fixable === false && threatOf(finding).exploited
  return { by: null, why: obstacle ?? (isExploited ? 'the report lists no fix, but it is exploited' : undefined) }
}

/** Why `only-new` does not lift an existing finding. */
function debtObstacle(finding: Finding, relief: Relief): string | undefined {
  if (finding.assessment === 'malware') return 'only-new never lifts malware'
  if (!relief.baselineLifts && finding.inheritedFrom === undefined) return 'old, but the baseline lifts nothing'
  return isOverdue(finding, relief) ? `old, but its fix-by day was ${deadlineOf(finding, relief.fixBy)}` : undefined
}

export function isOverdue(finding: Finding, { onlyNew, fixBy, today }: Relief): boolean {
  return onlyNew && finding.state === 'existing' && (deadlineOf(finding, fixBy) ?? today) < today
}
