import type { PortalApi } from '../portal/api.js'

/** Usage and profiles exist for the whole organization and for each group. */
export const SCOPES = ['group', 'organization'] as const
export type Scope = (typeof SCOPES)[number]

export function scopePath(api: PortalApi, scope: Scope): string {
  return scope === 'group' ? api.groupPath() : api.organizationPath()
}

export function describeScope(api: PortalApi, scope: Scope): string {
  return `the ${scope} ${api.settings[scope]}`
}
