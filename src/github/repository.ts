import * as v from 'valibot'
import { GateError, isRefusal } from '../core/errors.js'
import { Absent, orNull, type Lookup } from '../core/lookup.js'
import { Text } from '../formats/wire.js'
import type { AddedDependency, History, PullRequests, PullRequestState } from '../ports/forge.js'
import { lookUp } from '../system/look-up.js'
import type { GitHubApi } from './api.js'

const permission = 'contents: read'

const Tag = v.object({ name: v.string(), commit: v.nullish(v.object({ sha: Text }), {}) })
const Comparison = v.object({ status: v.string(), ahead_by: v.nullish(v.number(), 0) })

export function githubHistory(api: GitHubApi): History {
  let commits: Promise<Map<string, string>> | undefined
  const commitsOfTags = (): Promise<Map<string, string>> =>
    (commits ??= api
      .list({ purpose: 'list the tags', permission }, v.array(Tag), ({ paginate, rest }, repo) =>
        paginate(rest.repos.listTags, repo),
      )
      .then((tags) => new Map(tags.map(({ name, commit }) => [name, commit.sha]))))
  const distances = new Map<string, Promise<number | null>>()

  async function compare(tag: string, commit: string): Promise<number | null> {
    const call = { purpose: `compare ${tag} with ${commit}`, permission }
    const range = { base: (await commitsOfTags()).get(tag) || tag, head: commit, per_page: 1 }
    // Unrelated histories give a 404.
    const answer = await lookUp(
      api.json(call, Comparison, ({ rest }, repo) => rest.repos.compareCommits({ ...repo, ...range })),
    ).then(orNull)
    return answer?.status === 'ahead' || answer?.status === 'identical' ? answer.ahead_by : null
  }

  return {
    tags: async () => [...(await commitsOfTags()).keys()],
    distance: (tag, commit) => {
      const distance = distances.get(`${tag} ${commit}`) ?? compare(tag, commit)
      distances.set(`${tag} ${commit}`, distance)
      return distance
    },
  }
}

const Pull = v.pipe(
  v.object({
    number: v.number(),
    state: Text,
    head: v.object({ sha: v.string() }),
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
  const permission = 'pull-requests: read'
  return {
    get: (number) => {
      const call = { purpose: `look up pull request ${number}`, permission }
      return lookUp(api.json(call, Pull, ({ rest }, repo) => rest.pulls.get({ ...repo, pull_number: number })))
    },
    fromHead: (head) =>
      api.list(
        { purpose: `find the pull request from ${head}`, permission },
        v.array(Pull),
        ({ paginate, rest }, repo) => paginate(rest.pulls.list, { ...repo, head, state: 'open' }),
      ),
  }
}

export async function isPublicRepository(api: GitHubApi): Promise<boolean> {
  const call = { purpose: 'look up the repository', permission }
  return !(await api.json(call, v.object({ private: v.boolean() }), ({ rest }, repo) => rest.repos.get(repo))).private
}

/** GitHub lists this many files of a comparison at most. */
const MAX_LISTED_FILES = 300
const Changed = v.object({ files: v.array(v.object({ filename: v.string(), previous_filename: Text })) })

export async function changedFiles(api: GitHubApi, base: string, head: string): Promise<string[] | null> {
  const { files } = await api.json({ purpose: 'list the changed files', permission }, Changed, ({ rest }, repo) =>
    rest.repos.compareCommits({ ...repo, base, head, per_page: 1 }),
  )
  if (files.length >= MAX_LISTED_FILES) return null
  return files.flatMap((file) => [file.filename, file.previous_filename]).filter((path) => path !== '')
}

const Contents = v.union([v.object({ type: Text, encoding: Text, content: Text }), v.array(v.unknown())])

export async function readRepositoryFile(api: GitHubApi, path: string, commit: string): Promise<Lookup<Uint8Array>> {
  const purpose = `read ${path} at ${commit.replace(/^([\da-f]{7})[\da-f]{33}$/, 'commit $1')}`
  try {
    const file = await api.json({ purpose, permission }, Contents, ({ rest }, repo) =>
      rest.repos.getContent({ ...repo, path, ref: commit }),
    )
    // GitHub leaves out the content of a file over 1 MB.
    if (Array.isArray(file) || file.encoding !== 'base64') {
      throw new GateError(`Could not ${purpose}. It is no regular file, or is larger than 1 MB.`, 'Check the path.')
    }
    return Buffer.from(file.content, 'base64')
  } catch (error) {
    if (isRefusal(error, 404) && !/no commit found/i.test(error.detail) && !(await isHidden(api)))
      return new Absent(error)
    throw error
  }
}

/** GitHub also answers 404 for a repository that the token cannot see, which must not pass for an absent file. */
async function isHidden(api: GitHubApi): Promise<boolean> {
  for (const method of ['get', 'listTags'] as const) {
    try {
      await api.json({ purpose: 'look up the repository', permission }, v.unknown(), ({ rest }, repo) =>
        rest.repos[method](repo),
      )
      return false
    } catch (error) {
      if (isRefusal(error, 403)) return false
      if (!isRefusal(error, 404)) throw error
    }
  }
  return true
}

const Change = v.object({ change_type: v.string(), manifest: Text, name: Text, version: Text, package_url: Text })

export async function addedDependencies(api: GitHubApi, base: string, head: string): Promise<AddedDependency[]> {
  const call = { purpose: "read GitHub's dependency comparison", permission }
  try {
    const changes = await api.list(call, v.array(Change), ({ paginate, rest }, repo) =>
      paginate(rest.dependencyGraph.diffRange, { ...repo, basehead: `${base}...${head}` }),
    )
    return changes
      .filter((change) => change.change_type !== 'removed')
      .map(({ package_url: purl, name, version, manifest }) => ({ purl, name, version, manifest }))
  } catch (error) {
    if (!isRefusal(error, 403, 404)) throw error
    const remedy = `Turn on the repository's dependency graph and grant \`${permission}\`, or set \`sbom\` or \`purls\`.`
    throw new GateError(error.message, remedy)
  }
}
