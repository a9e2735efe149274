import * as v from 'valibot'
import { isAbsent } from '../core/lookup.js'
import { Text } from '../formats/wire.js'
import type { History } from '../ports/forge.js'
import type { GitHubApi } from './api.js'
import type { Visibility } from './visibility.js'

const permission = 'contents: read'

const Tag = v.object({ name: v.string(), commit: v.nullish(v.object({ sha: Text }), {}) })
const Comparison = v.object({ status: v.picklist(['ahead', 'identical', 'behind', 'diverged']), ahead_by: v.number() })

export function githubHistory(api: GitHubApi, visibility: Visibility): History {
  let commits: Promise<Map<string, string>> | undefined
  const listTags = (): Promise<Map<string, string>> =>
    (commits = api
      .list({ purpose: 'list the tags', permission }, v.array(Tag), ({ paginate }, repo) =>
        paginate('GET /repos/{owner}/{repo}/tags', repo),
      )
      .then((tags) => new Map(tags.map(({ name, commit }) => [name, commit.sha]))))
  const distances = new Map<string, Promise<number | null>>()

  async function compare(tag: string, commit: string): Promise<number | null> {
    const call = { purpose: `compare ${tag} with ${commit}`, permission }
    const range = { base: (await (commits ?? listTags())).get(tag) || tag, head: commit, per_page: 1 }
    const answer = await visibility.lookUpComparison(commit, () =>
      api.json(call, Comparison, ({ request }, repo) =>
        request('GET /repos/{owner}/{repo}/compare/{base}...{head}', { ...repo, ...range }),
      ),
    )
    return !isAbsent(answer) && ['ahead', 'identical'].includes(answer.status) ? answer.ahead_by : null
  }

  return {
    tags: async () => [...(await listTags()).keys()],
    distance: (tag, commit) => {
      const distance = distances.get(`${tag} ${commit}`) ?? compare(tag, commit)
      distances.set(`${tag} ${commit}`, distance)
      return distance
    },
  }
}
