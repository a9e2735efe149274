import type { Inventory, Match } from './inventory.js'
import { bandOf } from './rules.js'
import type { ReportSpec } from './spec.js'
import type { ReportInfo } from './types.js'

const LICENSE_FAMILIES =
  'copyleft freemium freeware non_commercial permissive proprietary public_domain shareware undeclared weak_copyleft'

function tally(keys: string, found: [key: string, amount?: number][]): Record<string, number> {
  const counts = Object.fromEntries(keys.split(' ').map((key) => [key, 0]))
  for (const [key, amount = 1] of found) if (key in counts) counts[key] = (counts[key] ?? 0) + amount
  return counts
}

function qualityCounts(matches: Match[], weigh: (match: Match) => number): Record<string, number> {
  return tally(
    'fail high low medium pass total warning',
    matches.flatMap((match) => {
      const keys = ['total', match.rule.severity, match.rule.status === 'fail' ? 'fail' : 'pass']
      return keys.map((key): [string, number] => [key, weigh(match)])
    }),
  )
}

/** `total` includes triaged advisories; the other counts do not. */
function advisoryCounts(inventory: Inventory): Record<string, number> {
  const keys = [...inventory.advisories.values()].flatMap(({ spec, active }) => {
    if (!active) return ['total', 'triaged']
    const flags = (spec.flags ?? []).map((flag) => (flag === 'EXISTS' ? 'exploit' : flag.toLowerCase()))
    return ['total', bandOf(spec), ...flags, spec.name ? 'named' : '']
  })
  return tally(
    'critical exploit fixable high low malware mandate medium named total triaged',
    keys.map((key) => [key]),
  )
}

export function statisticsOf(
  inventory: Inventory,
  unexamined: ReportSpec['unexamined'] = [],
): ReportInfo['statistics'] {
  const matches = [...inventory.matches.values()]
  const components = Object.values(inventory.components)
  const familyOf = (license: string): string => license.split(' (')[0]?.toLowerCase().replace(/\W/g, '_') ?? ''
  return {
    ...tally(
      'bad_checksum bad_format bad_password unsupported',
      unexamined.map(({ reason = 'bad_password' }) => [reason]),
    ),
    components: components.length,
    extracted: components.length,
    licenses: tally(
      LICENSE_FAMILIES,
      components.map(({ identity }) => [familyOf(identity.license)]),
    ),
    quality: {
      issues: qualityCounts(matches, () => 1),
      metrics: qualityCounts(matches, (match) => match.components.size),
      priority: matches.length > 0 ? Math.min(...matches.map(({ rule }) => rule.priority)) : null,
      status: matches.some(({ rule }) => rule.status === 'fail') ? 'fail' : 'pass',
    },
    vulnerabilities: advisoryCounts(inventory),
  }
}
