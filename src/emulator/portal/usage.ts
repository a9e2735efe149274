import { json } from '../http/reply.js'
import type { Route } from '../http/route.js'
import { CATEGORIES } from '../reports/types.js'
import type { PortalApi } from './api.js'
import type { Portal } from './portal.js'

function organizationUsage({ usage, store, settings }: Portal): object {
  const now = new Date(settings.now())
  const nextMonth = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1)
  return {
    time_to_capacity_reset_seconds: Math.ceil((nextMonth - now.getTime()) / 1000),
    max_packages: 10_000,
    package_count: store.projects.reduce((sum, { packages }) => sum + packages.length, 0),
    total_capacity_bytes: usage.capacity,
    total_capacity_bytes_portal: usage.capacity,
    this_month_used_bytes_portal: usage.used,
    total_capacity_bytes_cli: 0,
    this_month_used_bytes_cli: 0,
    promo_capacity_bytes: 0,
    download_capacity_bytes: usage.downloadCapacity,
    downloaded_this_month_bytes: usage.downloaded,
    entitlements: Object.fromEntries(CATEGORIES.map((category) => [category, true])),
  }
}

function groupUsage({ usage }: Portal): object {
  return {
    projects_usage_bytes: usage.used,
    projects_usage_limit_bytes: null,
    filestream_usage_bytes: 0,
    filestream_usage_limit_bytes: null,
  }
}

export function usageRoutes(api: PortalApi): Route[] {
  const { portal } = api
  const cliUsage = {
    shared_pool: { allocation_bytes: 0, usage_bytes: 0, description: 'Shared pool' },
    site_keys: [{ site_key: 'rlcli-emulator-site-key', allocation_bytes: 0, usage_bytes: 0, deleted: false }],
  }
  return [
    api.route('usage', 'GET', '/usage/{organization}', 'viewer', () =>
      json(200, {
        organization_usage: organizationUsage(portal),
        groups_usage: [{ name: portal.settings.group, ...groupUsage(portal) }],
        cli_usage: cliUsage,
      }),
    ),
    api.route('usage', 'GET', '/usage/<G>', 'viewer', () =>
      json(200, { organization_usage: organizationUsage(portal), group_usage: groupUsage(portal) }),
    ),
  ]
}
