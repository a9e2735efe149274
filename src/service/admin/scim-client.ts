import * as v from 'valibot'
import { GateError, Refusal } from '../../core/errors.js'
import { isAbsent } from '../../core/lookup.js'
import type { Explanation } from '../../system/http.js'
import { lookUp } from '../../system/look-up.js'
import type { PortalApi, PortalRequest } from '../portal/api.js'

const USERS = 'scim/v2/Users'
const USER_SCHEMA = 'urn:ietf:params:scim:schemas:core:2.0:User'
const MESSAGES = 'urn:ietf:params:scim:api:messages:2.0'
const HEADERS = { accept: 'application/scim+json', 'content-type': 'application/scim+json' }
const PAGE_SIZE = 50

const Word = v.nullish(v.string())
const Email = v.looseObject({ value: Word })

const User = v.looseObject({
  id: Word,
  userName: v.string(),
  name: v.nullish(v.looseObject({ givenName: Word, familyName: Word })),
  displayName: Word,
  active: v.nullish(v.boolean()),
  // Older editions give one address, not a list.
  emails: v.nullish(
    v.union([
      v.array(Email),
      v.pipe(
        Email,
        v.transform((email) => [email]),
      ),
    ]),
  ),
  meta: v.nullish(v.looseObject({ created: Word, lastModified: Word })),
})
export type User = v.InferOutput<typeof User>

const Page = v.pipe(
  v.object({
    schemas: v.nullish(v.array(v.string())),
    totalResults: v.nullish(v.number()),
    Resources: v.nullish(v.array(User)),
    resources: v.nullish(v.array(User)),
  }),
  // Each field is optional, but a bare `resources` could be anybody's JSON.
  v.check(
    (page) => typeof page.totalResults === 'number' || Boolean(page.schemas && (page.Resources ?? page.resources)),
  ),
  v.transform((page) => ({ total: page.totalResults ?? null, users: page.Resources ?? page.resources ?? [] })),
)

export interface UserFields {
  givenName?: string | undefined
  familyName?: string | undefined
  active?: boolean | undefined
}

/** On these routes the codes mean other things than elsewhere in the Portal. */
const REFUSALS: Record<number, Explanation> = {
  400: { cause: 'The Portal refused the request', remedy: 'Correct the filter or the value that it names.' },
  401: {
    cause: 'The Portal did not accept the token for managing users',
    remedy: 'It must be a valid token of an Organization Administrator.',
  },
  403: {
    cause: 'Single sign-on is off',
    remedy: 'Switch it on in the Portal; users are managed this way only with it.',
  },
  404: { cause: 'There is no such user', remedy: 'See `artifact-gate user list`, and check `portal-url`.' },
  409: {
    cause: 'It conflicts with a user that exists',
    remedy: 'An address serves one user only, and you, the last administrator and vendor staff cannot be deleted.',
  },
}

/** The answer to a request counts only if it shows the user who was meant, with the fields that were set. */
function userWith({
  id,
  userName,
  givenName,
  familyName,
  active,
}: UserFields & { id?: string; userName?: string }): v.GenericSchema<unknown, User> {
  return v.pipe(
    User,
    v.forward(
      v.check((user) => isAsSet(user.id ?? id, id)),
      ['id'],
    ),
    v.forward(
      v.check((user) => isAsSet(user.userName, userName)),
      ['userName'],
    ),
    v.forward(
      v.check(({ name }) => isAsSet(name?.givenName, givenName) && isAsSet(name?.familyName, familyName)),
      ['name'],
    ),
    v.forward(
      v.check((user) => active === undefined || user.active === active),
      ['active'],
    ),
  )
}

/** The service may trim a text, or change its letter case. */
function isAsSet(shown: string | null | undefined, set: string | undefined): boolean {
  return set === undefined || shown?.trim().toLowerCase() === set.trim().toLowerCase()
}

export function isUuid(text: string): boolean {
  return /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text)
}

/** The members of the token's organization. */
export class ScimClient {
  constructor(private readonly api: PortalApi) {}

  list(filter?: string): Promise<User[]> {
    return this.allPages({ purpose: 'list the users', method: 'GET', path: USERS, query: { filter } })
  }

  /** The filter travels in the body, where no proxy logs it. */
  search(filter: string): Promise<User[]> {
    const json = { schemas: [`${MESSAGES}:SearchRequest`], filter }
    return this.allPages({ purpose: 'search the users', method: 'POST', path: `${USERS}/.search`, json })
  }

  /** The match is checked here too, so that a Portal that reads the filter loosely cannot offer someone else. */
  async findByEmail(email: string): Promise<User | undefined> {
    const users = await this.list(`userName eq ${JSON.stringify(email)}`)
    return users.find(({ userName }) => isAsSet(userName, email))
  }

  /** `user` is an id already, or an email address. */
  async idOf(user: string): Promise<string> {
    const id = isUuid(user) ? user : (await this.findByEmail(user))?.id
    if (!id) throw new GateError(`There is no user ${user}.`, 'See `artifact-gate user list`.')
    return id
  }

  show(id: string): Promise<User> {
    return this.json({ purpose: `look up the user ${id}`, method: 'GET', path: userPath(id) }, userWith({ id }))
  }

  async create(email: string, { active, ...name }: UserFields): Promise<User> {
    const existed = (await this.findByEmail(email)) !== undefined
    const json = { schemas: [USER_SCHEMA], userName: email, name, active, emails: [{ value: email, primary: true }] }
    return this.api.http.writeOnce(
      () =>
        this.json(
          { purpose: `create the user ${email}`, method: 'POST', path: USERS, json, once: true },
          userWith({ userName: email }),
        ),
      async () => (existed ? undefined : this.findByEmail(email)),
    )
  }

  edit(id: string, { givenName, familyName, active }: UserFields): Promise<User> {
    const Operations = Object.entries({ 'name.givenName': givenName, 'name.familyName': familyName, active })
      .filter(([, value]) => value !== undefined)
      .map(([path, value]) => ({ op: 'replace', path, value }))
    const json = { schemas: [`${MESSAGES}:PatchOp`], Operations }
    return this.json(
      { purpose: `edit the user ${id}`, method: 'PATCH', path: userPath(id), json },
      userWith({ id, givenName, familyName, active }),
    )
  }

  replace(id: string, { active, ...name }: UserFields): Promise<User> {
    const json = { schemas: [USER_SCHEMA], name, active }
    return this.json(
      { purpose: `replace the user ${id}`, method: 'PUT', path: userPath(id), json },
      userWith({ id, ...name, active }),
    )
  }

  /** A gateway's 404 can look like the Portal's, so the user is gone only when the list agrees. */
  async delete(id: string, userName: string): Promise<void> {
    const request = {
      purpose: `delete the user ${id}`,
      method: 'DELETE',
      path: userPath(id),
      headers: HEADERS,
    } as const
    const isGone = async (): Promise<boolean> =>
      isAbsent(await lookUp(this.show(id))) && (await this.findByEmail(userName)) === undefined
    await explained(request, this.api.writeAndReadBack(request, isGone))
  }

  /** A page can be shorter than was asked for, so only the total, or an empty page, ends the list. */
  private async allPages(request: PortalRequest): Promise<User[]> {
    const found = new Map<string, User>()
    let expected: number | null = null
    for (let startIndex = 1; ;) {
      const query = { ...request.query, startIndex, count: PAGE_SIZE }
      const { total, users } = await this.json({ ...request, query }, Page)
      const before = found.size
      for (const user of users) found.set(user.id ?? user.userName, user)
      startIndex += users.length
      // A member who leaves meanwhile shifts the later pages, and another is skipped.
      const hasShifted = expected !== null && total !== null && total !== expected
      expected ??= total
      if (!hasShifted && (expected === null ? users.length === 0 : found.size >= expected)) return [...found.values()]
      if (hasShifted || found.size === before) {
        throw new GateError(
          `Could not ${request.purpose}. The Portal's pages stop after ${found.size} of ${expected ?? 'them'}.`,
          'The members may have changed meanwhile. Run again.',
        )
      }
    }
  }

  private json<Schema extends v.GenericSchema>(request: PortalRequest, schema: Schema): Promise<v.InferOutput<Schema>> {
    return explained(request, this.api.json({ ...request, headers: HEADERS }, schema))
  }
}

/** An empty id would address all users. */
function userPath(id: string): string {
  if (!isUuid(id)) throw new GateError(`"${id}" is not a user's id.`, 'See `artifact-gate user list`.')
  return `${USERS}/${id}`
}

async function explained<T>({ purpose }: PortalRequest, answer: Promise<T>): Promise<T> {
  try {
    return await answer
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const { status, detail, reason } = error
    const known = REFUSALS[status]
    throw known
      ? new Refusal(status, detail, `Could not ${purpose}. ${known.cause} (${status}): ${detail}`, known.remedy, reason)
      : error
  }
}
