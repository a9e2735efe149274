import * as v from 'valibot'
import { readJson, validate } from '../http/body.js'
import { json, noContent, Refusal, type Reply } from '../http/reply.js'
import { route, type Call, type Handler, type Route } from '../http/route.js'
import type { PortalApi } from './api.js'
import { ADMINISTRATOR, type User } from './model.js'
import type { Portal } from './portal.js'
import { parseUserFilter } from './scim-filter.js'

const MEDIA_TYPE = 'application/scim+json'
const USER = 'urn:ietf:params:scim:schemas:core:2.0:User'
const MESSAGES = 'urn:ietf:params:scim:api:messages:2.0:'

const scim = (status: number, body: object): Reply => json(status, body, { 'content-type': MEDIA_TYPE })

function fail(status: number, detail: string, scimType?: string): never {
  throw new Refusal(scim(status, { schemas: [`${MESSAGES}Error`], status, scimType, detail }))
}

const invalid = (detail: string): never => fail(400, detail, 'invalidValue')

const schemas = (urn: string): v.GenericSchema<string[]> => v.pipe(v.array(v.string()), v.includes(urn))
const Name = v.object({ givenName: v.optional(v.string()), familyName: v.optional(v.string()) })
const Replace = v.object({ schemas: schemas(USER), name: v.optional(Name), active: v.optional(v.boolean()) })
const Create = v.object({
  ...Replace.entries,
  userName: v.optional(v.string()),
  emails: v.optional(v.array(v.object({ value: v.optional(v.string()) }))),
})
const Search = v.object({ schemas: schemas(`${MESSAGES}SearchRequest`), filter: v.optional(v.string()) })
const Patch = v.object({
  schemas: schemas(`${MESSAGES}PatchOp`),
  Operations: v.array(v.object({ op: v.string(), path: v.optional(v.string()), value: v.unknown() })),
})
const Changes = v.strictObject({ ...Name.entries, active: v.optional(v.boolean()) })
const Positive = v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(1))
const Paging = v.object({ startIndex: v.optional(Positive, '1'), count: v.optional(Positive, '50') })

function show({ id, userName, givenName, familyName, active }: User): object {
  const formatted = `${givenName} ${familyName}`.trim()
  return {
    schemas: [USER],
    id,
    userName,
    name: { formatted, givenName, familyName },
    displayName: formatted || userName,
    active,
    emails: [{ value: userName, primary: true }],
    groups: [],
    meta: { resourceType: 'User' },
  }
}

export function scimRoutes(api: PortalApi): Route[] {
  const { portal } = api
  const users = (operation: string, method: string, path: string, handle: Handler): Route =>
    route(operation, method, `${api.basePath}/scim/v2/Users${path}`, (call) => {
      const { accept = '', 'content-type': type = '' } = call.request.headers
      if (api.roleOf(call) !== 'admin') fail(401, "The token is not an Organization Administrator's")
      api.admit(call)
      if (!portal.singleSignOn) fail(403, 'Single sign-on is not enabled')
      if (!accept.includes(MEDIA_TYPE)) fail(406, `Accept must be ${MEDIA_TYPE}`)
      if (method.startsWith('P') && !type.startsWith(MEDIA_TYPE)) fail(400, `Content-Type must be ${MEDIA_TYPE}`)
      return handle(call)
    })
  return [
    users('list-users', 'GET', '', (call) => list(portal, call, call.request.query.filter)),
    users('search-users', 'POST', '/.search', async (call) => {
      const { filter = call.request.query.filter } = await readJson(call, Search, invalid)
      return list(portal, call, filter ?? '')
    }),
    users('create-user', 'POST', '', (call) => create(portal, call)),
    users('show-user', 'GET', '/{id}', (call) => scim(200, show(userOf(portal, call)))),
    users('edit-user', 'PATCH', '/{id}', (call) => patch(userOf(portal, call), call)),
    users('replace-user', 'PUT', '/{id}', async (call) => {
      const user = userOf(portal, call)
      const { name, active = true } = await readJson(call, Replace, invalid)
      return scim(200, show(Object.assign(user, { givenName: '', familyName: '', ...name, active })))
    }),
    users('delete-user', 'DELETE', '/{id}', (call) => {
      const user = userOf(portal, call)
      if (user.userName === ADMINISTRATOR) fail(409, 'You cannot delete yourself')
      portal.users.splice(portal.users.indexOf(user), 1)
      return noContent()
    }),
  ]
}

function userOf(portal: Portal, { params }: Call): User {
  const wanted = validate(v.pipe(v.string(), v.uuid('The id is not a UUID')), params.id, invalid)
  return portal.users.find(({ id }) => id === wanted) ?? fail(404, 'The user was not found')
}

function list(portal: Portal, call: Call, filter: string | undefined): Reply {
  const { startIndex, count } = validate(Paging, call.request.query, invalid)
  const test = filter === undefined ? () => true : parseUserFilter(filter)
  const matching = portal.users.filter(test ?? fail(400, 'The filter cannot be parsed', 'invalidFilter'))
  const page = matching.slice(startIndex - 1).slice(0, Math.min(count, portal.largestUserPage))
  return scim(200, {
    schemas: [`${MESSAGES}ListResponse`],
    totalResults: matching.length,
    itemsPerPage: page.length,
    startIndex,
    Resources: page.map(show),
  })
}

async function create(portal: Portal, call: Call): Promise<Reply> {
  const { userName: given, emails, name, active = true } = await readJson(call, Create, invalid)
  const userName = given ?? emails?.[0]?.value ?? ''
  if (!/^[^@\s]+@[^@\s]+$/.test(userName)) invalid('userName must be an e-mail address')
  if (portal.users.some((user) => user.userName.toLowerCase() === userName.toLowerCase())) {
    fail(409, 'The userName is taken', 'uniqueness')
  }
  return scim(201, show(portal.addUser({ userName, ...name, active })))
}

async function patch(user: User, call: Call): Promise<Reply> {
  const { Operations: operations } = await readJson(call, Patch, invalid)
  const changes = operations.flatMap(({ op, path, value }) => {
    if (op.toLowerCase() !== 'replace') fail(501, `The operation ${op} is not implemented`)
    const values = path ? { [path]: value } : validate(v.record(v.string(), v.unknown()), value, invalid)
    return Object.entries(values).map(([key, each]) => [key.replace(/^name\./, ''), each] as const)
  })
  return scim(200, show(Object.assign(user, validate(Changes, Object.fromEntries(changes), invalid))))
}
