import * as v from 'valibot'
import { Refusal } from '../core/errors.js'
import { isAbsent } from '../core/lookup.js'
import type { Comments } from '../ports/forge.js'
import { lookUp } from '../system/look-up.js'
import type { GitHubApi } from './api.js'

const ACTIONS_BOT = 'github-actions[bot]'

const Account = v.object({ login: v.string() })
const Comment = v.object({ id: v.number(), body: v.nullable(v.string(), ''), user: v.nullable(Account) })
const Viewer = v.union([
  v.object({ data: v.object({ viewer: Account }) }),
  v.object({ errors: v.array(v.object({ message: v.string() })) }),
])

function unlessRefused(error: unknown): undefined {
  if (error instanceof Refusal && error.status !== 429) return undefined
  throw error
}

/** Only a personal token can ask REST who it is. An app's token can ask GraphQL. */
export async function ownLogin(api: GitHubApi): Promise<string> {
  const call = { purpose: "find the token's account", permission: 'metadata: read' }
  const user = await api.json(call, Account, ({ request }) => request('GET /user')).catch(unlessRefused)
  if (user) return user.login
  const query = { baseUrl: api.settings.apiUrl.replace(/\/v3$/, ''), query: '{ viewer { login } }' }
  const answer = await api.json(call, Viewer, ({ request }) => request('POST /graphql', query)).catch(unlessRefused)
  return answer && 'data' in answer ? answer.data.viewer.login.replace(/(\[bot\])?$/, '[bot]') : ACTIONS_BOT
}

export function githubComments(api: GitHubApi, permission = 'pull-requests: write'): Comments {
  let login: Promise<string> | undefined
  return {
    async own(number, prefix) {
      const call = { purpose: 'read the comments', permission }
      const all = await api.list(call, v.array(Comment), ({ paginate }, repo) =>
        paginate('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', { ...repo, issue_number: number }),
      )
      const marked = all.filter(({ body }) => body.startsWith(prefix))
      // Anyone can post our marker.
      const author = marked.length > 0 && (await (login ??= ownLogin(api)))
      return marked.filter(({ user }) => user?.login === author)
    },

    async create(number, body, wasStored) {
      const call = { purpose: 'post the comment', permission, once: true }
      const comment = { issue_number: number, body }
      await api.writeOnce<unknown>(
        () =>
          api.json(call, Comment, ({ request }, repo) =>
            request('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', { ...repo, ...comment }),
          ),
        async () => (await wasStored()) || undefined,
      )
    },

    async update(id, body) {
      const Updated = v.object({ id: v.literal(id), body: v.string() })
      const updated = api.json({ purpose: 'update the comment', permission }, Updated, ({ request }, repo) =>
        request('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', { ...repo, comment_id: id, body }),
      )
      return !isAbsent(await lookUp(updated))
    },

    async remove(id) {
      const call = { purpose: 'delete the comment', permission }
      await api.remove(call, ({ request }, repo) =>
        request('DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}', { ...repo, comment_id: id }),
      )
    },
  }
}
