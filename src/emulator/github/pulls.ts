import { json } from '../http/reply.js'
import type { Route } from '../http/route.js'
import { notFound, type GitHubApi } from './api.js'
import type { Pull } from './model.js'

const labelOf = (pull: Pull): string => `${pull.headRepository.split('/')[0]}:${pull.headRef}`

export function pullRoutes(api: GitHubApi): Route[] {
  const { github } = api
  const show = (pull: Pull): object => ({
    number: pull.number,
    state: pull.state,
    merged: pull.merged,
    html_url: `${api.webUrl}/pull/${pull.number}`,
    head: {
      sha: pull.staleHeads?.shift() ?? pull.headSha,
      ref: pull.headRef,
      label: labelOf(pull),
      repo: { full_name: pull.headRepository },
    },
    base: { sha: pull.baseSha, ref: pull.baseRef, repo: { full_name: github.repository } },
  })
  return [
    api.route('get-pull', 'GET', '/pulls/{number}', 'pull-requests=read', ({ params }) =>
      json(200, show(github.pulls.find(({ number }) => String(number) === params.number) ?? notFound())),
    ),
    api.route('list-pulls', 'GET', '/pulls', 'pull-requests=read', (call) => {
      const { state = 'open', head, base } = call.request.query
      const pulls = github.pulls
        .filter((pull) => state === 'all' || pull.state === state)
        .filter((pull) => !head?.includes(':') || labelOf(pull) === head)
        .filter((pull) => !base || pull.baseRef === base)
      return api.page(call, pulls.sort((a, b) => b.number - a.number).map(show))
    }),
    api.route('list-commit-pulls', 'GET', '/commits/{sha}/pulls', 'pull-requests=read', (call) => {
      const holds = (pull: Pull): boolean => github.ancestry(pull.headSha).has(call.params.sha ?? '')
      return api.page(call, github.pulls.filter(holds).map(show))
    }),
  ]
}
