import * as v from 'valibot'
import { get, type PortalApi } from '../portal/api.js'
import { describeScope, scopePath, type Scope } from './scope.js'

const Amount = v.nullish(v.number())

const groupFields = {
  projects_usage_bytes: Amount,
  projects_usage_limit_bytes: Amount,
  filestream_usage_bytes: Amount,
  filestream_usage_limit_bytes: Amount,
}
const allocationFields = { allocation_bytes: Amount, usage_bytes: Amount, description: v.nullish(v.string()) }

const UsageReport = v.looseObject({
  organization_usage: v.looseObject({
    time_to_capacity_reset_seconds: Amount,
    max_packages: Amount,
    package_count: Amount,
    total_capacity_bytes_portal: Amount,
    this_month_used_bytes_portal: Amount,
    total_capacity_bytes_cli: Amount,
    this_month_used_bytes_cli: Amount,
    promo_capacity_bytes: Amount,
    download_capacity_bytes: Amount,
    downloaded_this_month_bytes: Amount,
    entitlements: v.nullish(v.record(v.string(), v.nullable(v.boolean()))),
  }),
  group_usage: v.nullish(v.looseObject(groupFields)),
  groups_usage: v.nullish(v.array(v.looseObject({ name: v.string(), ...groupFields }))),
  cli_usage: v.nullish(
    v.looseObject({
      shared_pool: v.nullish(v.looseObject(allocationFields)),
      site_keys: v.nullish(
        v.array(
          v.looseObject({ site_key: v.nullish(v.string()), deleted: v.nullish(v.boolean()), ...allocationFields }),
        ),
      ),
    }),
  ),
})
export type UsageReport = v.InferOutput<typeof UsageReport>

/** Each amount may be missing, but an answer with none, or without the scope's own part, would read as no use at all. */
function usageOf(scope: Scope): v.GenericSchema<unknown, UsageReport> {
  const part = scope === 'group' ? 'group_usage' : 'groups_usage'
  const hasAmount = (amounts: object): boolean => Object.values(amounts).some((amount) => typeof amount === 'number')
  return v.pipe(
    UsageReport,
    v.forward(
      v.check((usage) => hasAmount(usage.organization_usage)),
      ['organization_usage'],
    ),
    v.forward(
      v.check((usage) => Boolean(usage[part])),
      [part],
    ),
  )
}

/** The service's answer, without the site keys: each is a licence for the vendor's own CLI. */
export async function readUsage(api: PortalApi, scope: Scope): Promise<UsageReport> {
  const usage = await api.json(
    get(`read the usage of ${describeScope(api, scope)}`, `usage/${scopePath(api, scope)}`),
    usageOf(scope),
  )
  for (const entry of usage.cli_usage?.site_keys ?? []) {
    api.secrets.add(entry.site_key ?? undefined)
    delete entry.site_key
  }
  return usage
}
