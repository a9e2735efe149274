import * as v from 'valibot'
import { Text } from '../formats/wire.js'
import type { PullRequests, PullRequestState } from '../ports/forge.js'
import { lookUp } from '../system/look-up.js'
import type { GitHubApi } from './api.js'

const permission = 'pull-requests: read'

/** A pull request's head in the API can lag behind the event. */
const LAG_WAITS_MS = [1000, 2000, 4000]

const Pull = v.pipe(
  v.object({
    number: v.number(),
    state: v.picklist(['open', 'closed']),
    head: v.object({ sha: v.pipe(v.string(), v.nonEmpty()) }),
    base: v.nullish(v.object({ sha: Text, ref: Text }), {}),
  }),
  v.transform(({ number, state, head, base }): PullRequestState => ({
    number,
    closed: state === 'closed',
    headSha: head.sha,
    baseSha: base.sha,
    baseBranch: base.ref,
  })),
)

export function githubPullRequests(api: GitHubApi): PullRequests {
  const get = (number: number): Promise<PullRequestState> =>
    api.json({ purpose: `look up pull request ${number}`, permission }, Pull, ({ request }, repo) =>
      request('GET /repos/{owner}/{repo}/pulls/{pull_number}', { ...repo, pull_number: number }),
    )
  const list = (head: string): Promise<PullRequestState[]> =>
    api.list({ purpose: `find the pull request from ${head}`, permission }, v.array(Pull), ({ paginate }, repo) =>
      paginate('GET /repos/{owner}/{repo}/pulls', { ...repo, head, state: 'open' }),
    )
  const doubt = (expected: string | null, pulls: PullRequestState[]): string | null =>
    expected === null || pulls.some(({ headSha }) => headSha === expected)
      ? null
      : `GitHub does not show the pull request at commit ${expected.slice(0, 7)}.`
  return {
    get: (number) => lookUp(get(number)),
    async head(number, expected) {
      const pull = await api.settle(
        LAG_WAITS_MS,
        () => get(number),
        (pull) => doubt(expected, [pull]),
      )
      return pull.headSha
    },
    fromHead: (head, expected) =>
      api.settle(
        LAG_WAITS_MS,
        () => list(head),
        (pulls) => doubt(expected, pulls),
      ),
  }
}
