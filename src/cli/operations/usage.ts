import { dayOf } from '../../core/dates.js'
import { oneOf } from '../../core/options/parsers.js'
import { formatBytes, formatCount } from '../../render/units.js'
import { SCOPES } from '../../service/admin/scope.js'
import { readUsage, type UsageReport } from '../../service/admin/usage-client.js'
import { option } from '../inputs.js'
import { fields, sections, table } from '../layout.js'
import { operation } from '../operation.js'

type Amount = number | null | undefined

function share(used: Amount, limit: Amount, format: (amount: number) => string = formatBytes): string {
  if (typeof used !== 'number') return ''
  return typeof limit === 'number' ? `${format(used)} of ${format(limit)}` : format(used)
}

function usageLines(usage: UsageReport, group: string, now: number): string[] {
  const { organization_usage: total, cli_usage: cli } = usage
  const resetsIn = total.time_to_capacity_reset_seconds
  const groups = usage.groups_usage ?? (usage.group_usage ? [{ ...usage.group_usage, name: group }] : [])
  const licences = [
    ...(cli?.shared_pool ? [{ ...cli.shared_pool, kind: 'shared pool' }] : []),
    ...(cli?.site_keys ?? []).map((key) => ({ ...key, kind: key.deleted ? 'site key (deleted)' : 'site key' })),
  ]
  return sections(
    fields({
      'Portal analysis': share(total.this_month_used_bytes_portal, total.total_capacity_bytes_portal),
      'CLI analysis': share(total.this_month_used_bytes_cli, total.total_capacity_bytes_cli),
      'Flex allowance': share(total.promo_capacity_bytes || null, null),
      Downloads: share(total.downloaded_this_month_bytes, total.download_capacity_bytes),
      Packages: share(total.package_count, total.max_packages, formatCount),
      'Resets on': typeof resetsIn === 'number' ? dayOf(now + resetsIn * 1000) : null,
      'Not evaluated': Object.entries(total.entitlements ?? {})
        .flatMap(([name, entitled]) => (entitled === false ? [name] : []))
        .join(', '),
    }),
    table(
      ['GROUP', 'PROJECTS', 'FILE STREAM'],
      groups.map((item) => [
        item.name,
        share(item.projects_usage_bytes, item.projects_usage_limit_bytes),
        share(item.filestream_usage_bytes, item.filestream_usage_limit_bytes),
      ]),
    ),
    table(
      ['CLI LICENCE', 'USED', 'DESCRIPTION'],
      licences.map((item) => [item.kind, share(item.usage_bytes, item.allocation_bytes), item.description]),
    ),
  )
}

export const USAGE_OPERATION = operation({
  name: 'usage',
  summary: "Show this month's use of capacity",
  details: 'Site keys are left out, also from the JSON.',
  examples: ['usage --scope organization'],
  reach: 'organization',
  inputs: { scope: option('scope', 'group or organization; default the group, if one is set', oneOf(SCOPES)) },
  async run({ scope }, { portal, network }) {
    const { group } = portal.settings
    const json = await readUsage(portal, scope ?? (group === '' ? 'organization' : 'group'))
    return { json, lines: usageLines(json, group, network.clock.now()) }
  },
})
