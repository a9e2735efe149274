import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import { get, type PortalApi } from '../portal/api.js'
import { describeScope, scopePath, type Scope } from './scope.js'

/** The format has more keys than the service describes, so only its outermost one, such as `rl-profile`, is checked. */
export function isProfile(document: unknown): boolean {
  if (typeof document !== 'object' || document === null) return false
  return Object.entries(document).some(([key, value]) => key.endsWith('-profile') && v.is(v.looseObject({}), value))
}

export function exportProfile(api: PortalApi, scope: Scope): Promise<unknown> {
  const request = get(`export the profile of ${describeScope(api, scope)}`, `profile/${scopePath(api, scope)}/export`)
  return api.json(request, v.custom(isProfile))
}

/** A second import of the same file changes nothing more, so one whose reply is lost is sent again. */
export async function importProfile(api: PortalApi, scope: Scope, profile: string, replace: boolean): Promise<void> {
  const boundary = `artifact-gate-${randomUUID()}`
  const part = (headers: string, content: string): string =>
    `--${boundary}\r\nContent-Disposition: form-data; ${headers}\r\n\r\n${content}\r\n`
  const file = 'name="configuration_file"; filename="profile.json"\r\nContent-Type: application/json'
  await api.json(
    {
      purpose: `import the profile into ${describeScope(api, scope)}`,
      method: 'POST',
      path: `profile/${scopePath(api, scope)}/import`,
      // Editions of the service differ on where they look for `replace`, and one that finds none wipes the configuration.
      query: { replace },
      headers: { 'content-type': `multipart/form-data; boundary=${boundary}` },
      body: `${part('name="replace"', String(replace))}${part(file, profile)}--${boundary}--\r\n`,
    },
    v.looseObject({}),
  )
}
