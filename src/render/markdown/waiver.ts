import { DAY_MS, dayOf, momentOrNull } from '../../core/dates.js'
import { byImportance } from '../../core/model/finding.js'
import type { Result } from '../../core/model/result.js'
import { narrowestWaivers } from '../../core/waiving/narrowest.js'
import { waiverEntries, yamlText } from '../../core/waiving/yaml.js'
import { code } from '../escape.js'
import { waivable, waiverDays } from '../next-steps.js'
import { formatCount, plural } from '../units.js'
import { joinParts } from '../wording.js'
import { fold, stack } from './elements.js'

const REASON = 'TODO say why this risk is accepted'
/** For more, there is the `waive` command. */
const MAX_FINDINGS = 100
const MAX_BYTES = 6000

/** The waivers for what blocks, ready to paste into the policy file. */
export function waiverSection(result: Result): string {
  const { policy, verdict, artifacts } = result
  const today = momentOrNull(policy?.day)
  if (verdict !== 'fail' || policy === undefined || today === null) return ''
  const all = artifacts
    .flatMap((artifact) => waivable(artifact).map((finding) => ({ package: artifact.package, finding })))
    .sort((a, b) => byImportance(a.finding, b.finding))
  const scopes = narrowestWaivers(all.slice(0, MAX_FINDINGS).map((each) => ({ ...each, findings: [each.finding] })))
  const expires = dayOf(today + waiverDays(result) * DAY_MS)
  let bytes = 0
  const items = scopes
    .map((scope) => `  - ${waiverEntries({ ...scope, reason: REASON, expires }, inertValue).join('\n    ')}`)
    .filter((item) => (bytes += Buffer.byteLength(item)) <= MAX_BYTES)
  if (items.length === 0) return ''

  const isPartial = items.length < scopes.length || all.length > MAX_FINDINGS
  const isByBase = policy.source === 'base' || (policy.source === null && artifacts.some(isOfPullRequest))
  const instructions = [
    policy.source === null
      ? `Save this as ${code(policy.path)}, with your own reason.`
      : `Add this to ${code(policy.path)}, with your own reason. If the file has \`waivers:\` already, leave that line out.`,
    isByBase && "Merge it in a pull request of its own, since one that changes more is judged by its base's policy.",
    isPartial &&
      (all.length > 1
        ? `It covers only the worst of the ${formatCount(all.length)} findings.`
        : "It covers only some of the finding's files."),
  ]
  // Every line starts with a key, so no value can close the fence.
  const yaml = ['```yaml', 'waivers:', ...items, '```'].join('\n')
  const summary = items.length === 1 ? 'A waiver' : plural(items.length, 'waiver')
  return fold(`📝 ${summary}, ready to paste`, stack(joinParts(instructions, ' '), yaml))
}

function isOfPullRequest({ version }: { version: string }): boolean {
  return /^pr-\d+$/.test(version)
}

/** A comment marker is looked for in the raw text, where a fence does not hide it. */
function inertValue(text: string): string {
  if (!text.includes('<!--')) return yamlText(text)
  return JSON.stringify(text).replace(/<|[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
