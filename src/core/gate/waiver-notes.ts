import { daysBetween } from '../dates.js'
import { parsePurl } from '../model/purl.js'
import type { Note } from '../model/result.js'
import { WAIVER_CRITERIA, type Waiver } from './policy.js'

const EXPIRY_NOTICE_DAYS = 14

/** Only the dependency gate has findings with these ids. */
const DEPENDENCY_RULE =
  /^(unknown-package|too-new|denied|malware-incident|quarantined|removed|incident|repository|\w+-assessment)$/i

/** `used` is null when some findings are unknown, so that no waiver can be called unused. */
export function waiverNotes(waivers: readonly Waiver[], used: ReadonlySet<Waiver> | null, today: string): Note[] {
  return waivers.flatMap((waiver) => [
    ...(waiver.expires < today ? [] : wordingNotes(waiver)),
    ...standingNotes(waiver, used?.has(waiver) === false, today),
  ])
}

function standingNotes(waiver: Waiver, isUnused: boolean, today: string): Note[] {
  const subject = describeWaiver(waiver)
  const daysLeft = daysBetween(today, waiver.expires)
  if (isUnused) {
    if (waiver.rule?.some((rule) => DEPENDENCY_RULE.test(rule))) return []
    return [{ level: 'notice', message: `${subject} is unused: no finding matches it.${whyUnused(waiver)}` }]
  }
  if (daysLeft < 0) return [{ level: 'warning', message: `${subject} expired on ${waiver.expires}.` }]
  return daysLeft > EXPIRY_NOTICE_DAYS ? [] : [{ level: 'notice', message: `${subject} expires on ${waiver.expires}.` }]
}

/** The reasons of the waivers and the command that a comment offers for pasting, or as little. */
const PLACEHOLDER = /say why this risk is accepted|^(todo|tbd|text)?[\s\p{P}]*$/iu

/** Both would reach the evidence as statements that nobody made. */
function wordingNotes(waiver: Waiver): Note[] {
  const faults = [
    PLACEHOLDER.test(waiver.reason) && 'has a placeholder as its `reason`. Write why the risk is accepted.',
    waiver.justification !== undefined &&
      waiver.advisory === undefined &&
      'has a `justification` but no `advisory`, so VEX says `not_affected` of every advisory that it matches, future ones too. Name the advisories, or remove the justification.',
  ]
  return faults.flatMap((fault) => (fault ? { level: 'warning', message: `${describeWaiver(waiver)} ${fault}` } : []))
}

const MAX_NAMED = 5

export function describeWaiver(waiver: Waiver): string {
  const named = WAIVER_CRITERIA.flatMap((key) => {
    const all = [waiver[key] ?? []].flat()
    return all.length > MAX_NAMED
      ? `${all.slice(0, MAX_NAMED - 1).join(', ')} and ${all.length - MAX_NAMED + 1} more`
      : all
  })
  return `The waiver for ${named.join(', ')} (${waiver.origin})`
}

function whyUnused({ rule = [], sha256, purl = '' }: Waiver): string {
  if (sha256 === undefined && rule.some((id) => /^(SQ30|malicious)/i.test(id)))
    return ' Malware is waived by `sha256` only.'
  const { namespace = '', name = '', version = '' } = parsePurl(purl) ?? {}
  const hasStrayStar = `${namespace}${name === '*' ? '' : name}${version}`.includes('*')
  return hasStrayStar ? ' In `purl`, `*` can only stand for the whole name.' : ''
}
