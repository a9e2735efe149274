import * as v from 'valibot'
import { parseJson, readBytes, validate } from '../http/body.js'
import { json, refuse, type Reply } from '../http/reply.js'
import type { Call, Route } from '../http/route.js'
import { isoTime } from '../ids.js'
import type { PortalApi } from './api.js'
import type { Portal } from './portal.js'
import { Configuration } from './profile-configuration.js'

export type ProfileScope = 'organization' | 'group'

export function profileRoutes(api: PortalApi): Route[] {
  const { portal } = api
  const paths: [ProfileScope, string][] = [
    ['organization', '/profile/{organization}'],
    ['group', '/profile/<G>'],
  ]
  return paths.flatMap(([scope, path]) => [
    api.route('import-profile', 'POST', `${path}/import`, 'admin', (call) => importProfile(portal, call, scope)),
    api.route('export-profile', 'GET', `${path}/export`, 'viewer', () => {
      const { settings } = portal
      const configuration = portal.profiles[scope]
      const profile = { schema: 1, name: settings[scope], info: '', timestamp: isoTime(settings.now()), configuration }
      const headers = { 'content-disposition': `attachment; filename="${scope}_profile.json"` }
      return json(200, { [`${settings.purlType}-profile`]: profile }, headers)
    }),
  ])
}

async function readForm(call: Call): Promise<FormData> {
  const type = call.request.headers['content-type'] ?? ''
  const body = new Response(new Uint8Array(await readBytes(call)), { headers: { 'content-type': type } })
  return body.formData().catch(() => refuse(400, 'The body must be multipart/form-data'))
}

async function importProfile(portal: Portal, call: Call, scope: ProfileScope): Promise<Reply> {
  const form = await readForm(call)
  const file = form.get('configuration_file')
  if (file === null || typeof file === 'string') refuse(400, 'configuration_file must be a file')
  // Only the form field counts, so a client that sends `replace` in the query alone wipes the configuration.
  const replace = validate(v.picklist(['true', 'True', 'false', 'False']), form.get('replace') ?? 'true')
  const key = `${portal.settings.purlType}-profile`
  const document = validate(v.record(v.string(), v.unknown()), parseJson(Buffer.from(await file.arrayBuffer())))
  const Profile = v.object({ configuration: Configuration }, `The file is not a valid ${key}`)
  const { configuration } = validate(Profile, document[key])

  const { policy } = portal.profiles[scope]
  if (replace.toLowerCase() === 'true') portal.profiles[scope] = configuration
  else policy.overrides = { ...policy.overrides, ...configuration.policy.overrides }
  portal.changePolicy()
  return json(200, { message: 'Profile imported' })
}
