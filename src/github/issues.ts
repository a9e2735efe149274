import * as v from 'valibot'
import { GateError, isRefusal } from '../core/errors.js'
import type { Issues } from '../ports/forge.js'
import type { GitHubApi } from './api.js'
import { githubComments, ownLogin } from './comments.js'

const permission = 'issues: write'

const WireIssue = v.object({
  number: v.number(),
  state: v.picklist(['open', 'closed']),
  body: v.nullable(v.string(), ''),
  user: v.nullable(v.object({ login: v.string() })),
  pull_request: v.optional(v.unknown()),
})

function whenTurnedOff(error: unknown): never {
  if (!isRefusal(error, 410)) throw error
  throw new GateError(error.message, "Turn on issues in the repository's settings, or set `issue: false`.")
}

/** A person may type above the marker, or beside it. In the middle of a line it could be quoted from an artifact. */
function isMarked(body: string, marker: string): boolean {
  return body.split(/\r?\n/).some((line) => line.startsWith(marker) || line.endsWith(marker))
}

export function githubIssues(api: GitHubApi): Issues {
  let login: Promise<string> | undefined
  return {
    comments: githubComments(api, permission),

    async own(marker) {
      const creator = await (login ??= ownLogin(api))
      const all = await api
        .list({ purpose: 'list the issues', permission }, v.array(WireIssue), ({ paginate }, repo) =>
          paginate('GET /repos/{owner}/{repo}/issues', {
            ...repo,
            creator,
            state: 'all',
            sort: 'created',
            direction: 'asc',
          }),
        )
        .catch(whenTurnedOff)
      // Anyone can post our marker, and the list has pull requests too.
      return all
        .filter(({ user, body, pull_request: pull }) => user?.login === creator && !pull && isMarked(body, marker))
        .map(({ number, body, state }) => ({ number, body, isOpen: state === 'open' }))
        .sort((a, b) => a.number - b.number)
    },

    async create(title, body, wasStored) {
      const call = { purpose: 'open the issue', permission, once: true }
      await api
        .writeOnce<unknown>(
          () =>
            api.json(call, WireIssue, ({ request }, repo) =>
              request('POST /repos/{owner}/{repo}/issues', { ...repo, title, body }),
            ),
          async () => (await wasStored()) || undefined,
        )
        .catch(whenTurnedOff)
    },

    async update(number, body, move) {
      const state = move === 'reopened' ? 'open' : 'closed'
      const Updated = v.object({ number: v.literal(number), state: move ? v.literal(state) : v.string() })
      await api
        .json({ purpose: `update issue ${number}`, permission }, Updated, ({ request }, repo) =>
          request('PATCH /repos/{owner}/{repo}/issues/{issue_number}', {
            ...repo,
            issue_number: number,
            body,
            ...(move && { state, state_reason: move }),
          }),
        )
        .catch(whenTurnedOff)
    },
  }
}
