import * as v from 'valibot'
import { Refusal } from '../core/errors.js'
import { Text } from '../formats/wire.js'
import type { Comments } from '../ports/forge.js'
import { orNullIfAbsent, type GitHubApi } from './api.js'

const permission = 'pull-requests: write'
const COMMENTS = '/repos/{owner}/{repo}/issues/{number}/comments'
const ACTIONS_BOT = 'github-actions[bot]'

const Account = v.object({ login: v.string() })
const Comment = v.object({ id: v.number(), body: Text, user: v.nullish(Account) })
const Viewer = v.object({ data: v.nullish(v.object({ viewer: v.nullish(Account) })) })

function unlessRefused(error: unknown): undefined {
  if (error instanceof Refusal && error.status !== 429) return undefined
  throw error
}

/** Only a personal token can ask REST who it is. An app's token can ask GraphQL. */
async function ownLogin(api: GitHubApi): Promise<string> {
  const purpose = "find the token's account"
  const user = await api.json({ purpose, permission, route: 'GET /user' }, Account).catch(unlessRefused)
  if (user) return user.login
  const parameters = { baseUrl: api.settings.apiUrl.replace(/\/v3$/, ''), query: '{ viewer { login } }' }
  const query = { purpose, permission, route: 'POST /graphql', parameters }
  const login = (await api.json(query, Viewer).catch(unlessRefused))?.data?.viewer?.login
  return login === undefined ? ACTIONS_BOT : login.replace(/(\[bot\])?$/, '[bot]')
}

export function githubComments(api: GitHubApi): Comments {
  let login: Promise<string> | undefined
  return {
    async own(number, prefix) {
      const call = { purpose: 'read the comments', permission, route: `GET ${COMMENTS}`, parameters: { number } }
      const marked = (await api.list(call, Comment)).filter(({ body }) => body.startsWith(prefix))
      // Anyone can post our marker.
      const author = marked.length > 0 && (await (login ??= ownLogin(api)))
      return marked.filter(({ user }) => user?.login === author)
    },

    async create(number, body, wasStored) {
      const call = { purpose: 'post the comment', permission, route: `POST ${COMMENTS}`, parameters: { number, body } }
      await api.writeOnce<unknown>(
        () => api.json({ ...call, once: true }, Comment),
        async () => (await wasStored()) || undefined,
      )
    },

    async update(id, body) {
      const route = 'PATCH /repos/{owner}/{repo}/issues/comments/{id}'
      const call = { purpose: 'update the comment', permission, route, parameters: { id, body } }
      return (await orNullIfAbsent(api.json(call, Comment))) !== null
    },

    async remove(id) {
      const route = 'DELETE /repos/{owner}/{repo}/issues/comments/{id}'
      await orNullIfAbsent(api.act({ purpose: 'delete the comment', permission, route, parameters: { id } }))
    },
  }
}
