import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import { UnexpectedAnswer } from '../../core/errors.js'
import { get, type PortalApi, type PortalRequest } from '../portal/api.js'
import { describeScope, scopePath, type Scope } from './scope.js'

const Override = v.object({
  enabled: v.nullish(v.unknown()),
  blocker: v.nullish(v.unknown()),
  apply_to: v.nullish(v.array(v.string())),
})
const WithPolicy = v.object({
  configuration: v.object({
    policy: v.object({
      rl_scan_level: v.nullish(v.unknown()),
      rl_auto_approval: v.nullish(v.unknown()),
      overrides: v.nullish(v.record(v.string(), Override), {}),
    }),
  }),
})

function profileIn(document: unknown): unknown {
  return Object.entries(document ?? {}).find(([key]) => key.endsWith('-profile'))?.[1]
}

/** The format has more keys than the service describes, so only its outermost one, such as `rl-profile`, is checked. */
export function isProfile(document: unknown): boolean {
  return v.is(v.looseObject({}), profileIn(document))
}

/** Whether an export shows an import. It compares only the settings that the service describes. */
export function showsImport(exported: unknown, imported: unknown, scope: Scope, replace: boolean): boolean {
  const [after, sent] = [exported, imported].map((document) => {
    const parsed = v.safeParse(WithPolicy, profileIn(document))
    return parsed.success ? parsed.output.configuration.policy : null
  })
  if (!after || !sent) return !sent
  const holds = (shown: unknown, set: unknown): boolean => (set ?? shown) === shown
  const hasOverrides = Object.entries(sent.overrides).every(
    ([id, { enabled, blocker, apply_to: scopes }]) =>
      scopes?.includes(scope) === false ||
      (holds(after.overrides[id]?.enabled, enabled) && holds(after.overrides[id]?.blocker, blocker)),
  )
  if (!replace) return hasOverrides
  // A group may show the organization's overrides too.
  const hasNoOthers = Object.entries(after.overrides).every(
    ([id, { apply_to: scopes }]) => id in sent.overrides || (scope === 'group' && scopes?.includes('organization')),
  )
  const hasSettings =
    holds(after.rl_scan_level, sent.rl_scan_level) && holds(after.rl_auto_approval, sent.rl_auto_approval)
  return hasOverrides && hasNoOthers && hasSettings
}

export function exportProfile(api: PortalApi, scope: Scope): Promise<unknown> {
  const request = get(`export the profile of ${describeScope(api, scope)}`, `profile/${scopePath(api, scope)}/export`)
  return api.json(
    request,
    v.custom((document) => v.is(v.object({ configuration: v.looseObject({}) }), profileIn(document))),
  )
}

/** A second import of the same file changes nothing more, so it is sent again until an export shows it. */
export async function importProfile(api: PortalApi, scope: Scope, profile: string, replace: boolean): Promise<void> {
  const boundary = `artifact-gate-${randomUUID()}`
  const part = (headers: string, content: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${headers}\r\n\r\n${content}\r\n`
  const file = 'name="configuration_file"; filename="profile.json"\r\nContent-Type: application/json'
  const request: PortalRequest = {
    purpose: `import the profile into ${describeScope(api, scope)}`,
    method: 'POST',
    path: `profile/${scopePath(api, scope)}/import`,
    // Editions of the service differ on where they look for `replace`, and one that finds none wipes the configuration.
    query: { replace },
    headers: { 'content-type': `multipart/form-data; boundary=${boundary}` },
    body: `${part('name="replace"', String(replace))}${part(file, profile)}--${boundary}--\r\n`,
    once: true,
  }
  const send = async (): Promise<void> => {
    await api.json(request, v.looseObject({}))
    if (showsImport(await exportProfile(api, scope), JSON.parse(profile), scope, replace)) return
    throw new UnexpectedAnswer(`Could not ${request.purpose}. Its export does not show the imported settings.`)
  }
  await api.http.writeOnce(send, () => Promise.resolve(undefined))
}
