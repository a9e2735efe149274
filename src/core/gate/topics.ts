import type { Assessment } from '../model/analysis.js'
import type { Finding, FindingTopic } from '../model/finding.js'
import type { Block, Outcome } from '../model/result.js'
import { reaches, worstStatus, type Status } from '../model/status.js'
import { blocksAt, type Level } from './fail-on.js'
import type { WaiverMatcher } from './waivers.js'

/** What may lift a block. */
export interface Relief {
  onlyNew: boolean
  /** False when only the base branch makes a finding old. */
  baselineLifts: boolean
  waivers: WaiverMatcher
  ruleStatuses: ReadonlyMap<string, Status>
  /** False when findings may be missing. Then nothing is lifted. */
  complete: boolean
}

export interface TopicJudgement {
  status: Status
  outcome: Outcome
  /** Why it blocks; empty when it does not. */
  reason: string
  findings: Finding[]
}

/** Judges one assessment together with its findings. */
export function judgeTopic(
  topic: FindingTopic,
  assessment: Assessment | undefined,
  own: readonly Finding[],
  level: Level,
  relief: Relief,
): TopicJudgement {
  const open = own.filter(({ state }) => state !== 'fixed')
  const status = open.some((finding) => finding.status === 'fail') ? 'fail' : (assessment?.status ?? 'pass')
  const reached = blocksAt(status, level)
  const findings = own.map((finding) => judgeFinding(finding, reached ? level : 'never', relief))
  if (!reached) return { status, outcome: 'allowed', reason: '', findings }

  const behind = findings.filter(({ blocking, liftedBy }) => blocking || liftedBy !== null)
  const blocking = behind.filter((finding) => finding.blocking)
  const cause =
    blocking.length > 0 && relief.complete
      ? whyFindingsBlock(topic, blocking, relief)
      : whyNotLifted(assessment, behind, open, level, relief)
  if (cause === null) return { status, outcome: 'lifted', reason: '', findings }
  const reason = `The status is ${status}, which reaches the \`fail-on\` level. ${cause}`.trim()
  return { status, outcome: 'blocks', reason, findings }
}

/** Packages without a verdict. They are neither good nor bad, so any level but `never` blocks them. */
export function judgeUnknown(
  all: readonly Finding[],
  level: Level,
  relief: Relief,
): { findings: Finding[]; blocks: Block[] } {
  const findings = all
    .filter(({ assessment }) => assessment === 'unknown')
    .map((finding) => judgeFinding(finding, level === 'never' ? level : 'warning', relief))
  const reason = 'The catalogue has no verdict for them, and `fail-on` has a level for `unknown`.'
  return { findings, blocks: findings.some(({ blocking }) => blocking) ? [{ topic: 'unknown', reason }] : [] }
}

function judgeFinding(finding: Finding, level: Level, relief: Relief): Finding {
  if (finding.state === 'fixed') return finding
  const reached = blocksAt(finding.status, level)
  const rules = finding.rules.filter((rule) =>
    reaches(relief.ruleStatuses.get(rule) ?? 'fail', reached && level === 'warning' ? 'warning' : finding.status),
  )
  const cover = relief.waivers.cover(finding, rules)
  const waiver = cover && { reason: cover.waiver.reason, expires: cover.waiver.expires, expired: cover.expired }
  if (!reached) return waiver ? { ...finding, waiver } : finding

  const isOld = finding.state === 'existing' && (relief.baselineLifts || finding.inheritedFrom !== undefined)
  // A release may have shipped the finding only because of its waiver, so that one's end must count.
  const lift = cover
    ? cover.expired
      ? null
      : 'waiver'
    : relief.onlyNew && isOld && finding.assessment !== 'malware'
      ? 'only-new'
      : null
  const liftedBy = relief.complete ? lift : null
  return { ...finding, waiver, liftedBy, blocking: liftedBy === null }
}

function whyFindingsBlock(topic: FindingTopic, blocking: Finding[], { onlyNew }: Relief): string {
  const expired = blocking.find(({ waiver }) => waiver?.expired)
  if (expired) return `The waiver for ${expired.id} expired on ${expired.waiver?.expires}.`
  const hasOldMalware = topic === 'malware' && onlyNew && blocking.some(({ state }) => state === 'existing')
  return hasOldMalware ? '`only-new` never lifts malware.' : ''
}

/** Null when the lifted findings account for all that the assessment holds against the artifact. */
function whyNotLifted(
  assessment: Assessment | undefined,
  behind: Finding[],
  open: Finding[],
  level: Level,
  { complete }: Relief,
): string | null {
  if (!complete) return 'Its findings could not be read, so nothing is lifted.'
  const worst = worstStatus(behind.map(({ status }) => status))
  if (behind.length === 0 || !reaches(worst, assessment?.status ?? 'pass')) {
    return 'The report has no finding that accounts for it, so nothing lifts it.'
  }
  const found = new Set(open.flatMap(({ rules }) => rules))
  const [missing] =
    [...(assessment?.rules ?? [])].find(([rule, status]) => blocksAt(status, level) && !found.has(rule)) ?? []
  return missing === undefined ? null : `The report has no finding for rule ${missing}, so nothing lifts it.`
}
