import { GateError } from '../../core/errors.js'
import { boolean } from '../../core/options/parsers.js'
import { isUuid, type User } from '../../service/admin/scim-client.js'
import { cannotAsk, confirm, yes } from '../confirm.js'
import { argument, option, requiredOption, toggle } from '../inputs.js'
import { fields, listing } from '../layout.js'
import { nothingToChange, operation, type Outcome } from '../operation.js'
import { anyText } from '../parsers.js'

const EMAIL = /^[^\s@]+@[^\s@]+$/
const FILTER_HELP = 'a SCIM filter (RFC 7644)'

function parseEmail(text: string): string {
  if (!EMAIL.test(text)) throw new GateError('is not an email address')
  return text
}

const user = argument('user', "the user's id or email address", (text) => {
  if (!isUuid(text) && !EMAIL.test(text)) throw new GateError('is neither an id (a UUID) nor an email address')
  return text
})
const names = {
  givenName: option('name', 'the given name', anyText),
  familyName: option('name', 'the family name', anyText),
}

function fullName({ name, displayName }: User): string {
  return [name?.givenName, name?.familyName].filter(Boolean).join(' ') || (displayName ?? '')
}

function showUsers(users: User[]): Outcome {
  return listing(users, 'such users', {
    EMAIL: (item) => item.userName,
    NAME: fullName,
    ACTIVE: (item) => item.active,
    ID: (item) => item.id,
  })
}

function showUser(json: User): Outcome {
  const { userName, active, id, meta } = json
  const lines = fields({
    User: userName,
    Name: fullName(json),
    Active: active,
    Id: id,
    Created: meta?.created,
    Changed: meta?.lastModified,
  })
  return { json, lines }
}

export const USER_OPERATIONS = [
  operation({
    name: 'user list',
    summary: 'List the users, through all pages',
    examples: ['user list'],
    reach: 'portal',
    inputs: { filter: option('filter', FILTER_HELP, anyText) },
    run: async ({ filter }, { users }) => showUsers(await users.list(filter)),
  }),
  operation({
    name: 'user search',
    summary: 'List the users that match a filter, through all pages',
    examples: [`user search 'userName eq "ada@example.com"'`],
    reach: 'portal',
    inputs: { filter: argument('filter', FILTER_HELP, anyText) },
    run: async ({ filter }, { users }) => showUsers(await users.search(filter)),
  }),
  operation({
    name: 'user show',
    summary: 'Show a user',
    examples: ['user show ada@example.com'],
    reach: 'portal',
    inputs: { user },
    run: async ({ user }, { users }) => showUser(await users.show(await users.idOf(user))),
  }),
  operation({
    name: 'user create',
    summary: 'Create a user',
    examples: ['user create ada@example.com --given-name Ada --family-name Lovelace'],
    reach: 'portal',
    inputs: {
      email: argument('email', 'the address, which is also the user name', parseEmail),
      ...names,
      inactive: toggle('create the user deactivated'),
    },
    run: async ({ email, inactive, ...name }, { users }) =>
      showUser(await users.create(email, { ...name, active: !inactive })),
  }),
  operation({
    name: 'user edit',
    summary: 'Change some fields of a user',
    examples: ['user edit ada@example.com --family-name King --active true'],
    reach: 'portal',
    inputs: { user, ...names, active: option('true|false', 'whether the user can sign in', boolean) },
    conflicts: (values) => [nothingToChange({ ...values, user: undefined })],
    run: async ({ user, ...changes }, { users }) => showUser(await users.edit(await users.idOf(user), changes)),
  }),
  operation({
    name: 'user replace',
    summary: 'Set every field of a user that can be changed',
    examples: ['user replace ada@example.com --given-name Ada --family-name King --active true'],
    reach: 'portal',
    inputs: {
      user,
      givenName: requiredOption('name', 'the given name', anyText),
      familyName: requiredOption('name', 'the family name', anyText),
      // No default, which would let a deactivated user back in unasked.
      active: requiredOption('true|false', 'whether the user can sign in', boolean),
    },
    run: async ({ user, ...replacement }, { users }) =>
      showUser(await users.replace(await users.idOf(user), replacement)),
  }),
  operation({
    name: 'user deactivate',
    summary: 'Stop a user from signing in',
    details: '`user edit --active true` undoes it.',
    examples: ['user deactivate ada@example.com'],
    reach: 'portal',
    inputs: { user },
    run: async ({ user }, { users }) => showUser(await users.edit(await users.idOf(user), { active: false })),
  }),
  operation({
    name: 'user delete',
    summary: 'Delete a user',
    examples: ['user delete ada@example.com --yes'],
    reach: 'portal',
    inputs: { user, yes },
    conflicts: cannotAsk,
    async run({ user, yes }, { users, terminal, network }) {
      const id = await users.idOf(user)
      const { userName } = await users.show(id)
      if (!yes) await confirm('Delete', `the user ${userName}`, terminal, network.deadline.signal)
      await users.delete(id, userName)
      return { json: { id, userName, deleted: true }, lines: [`Deleted the user ${userName}.`] }
    },
  }),
]
