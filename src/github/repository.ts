import * as v from 'valibot'
import { FormatError, GateError } from '../core/errors.js'
import { isAbsent, type Lookup } from '../core/lookup.js'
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
      .list({ purpose: 'list the tags', permission }, v.array(Tag), ({ paginate, rest }, repo) =>
        paginate(rest.repos.listTags, repo),
      )
      .then((tags) => new Map(tags.map(({ name, commit }) => [name, commit.sha]))))
  const distances = new Map<string, Promise<number | null>>()

  async function compare(tag: string, commit: string): Promise<number | null> {
    const call = { purpose: `compare ${tag} with ${commit}`, permission }
    const range = { base: (await (commits ?? listTags())).get(tag) || tag, head: commit, per_page: 1 }
    const answer = await visibility.lookUpComparison(commit, () =>
      api.json(call, Comparison, ({ rest }, repo) => rest.repos.compareCommits({ ...repo, ...range })),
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

const Entry = v.pipe(
  v.object({ type: v.string(), encoding: Text, content: v.nullish(v.string()), size: v.nullish(v.number()) }),
  v.transform(({ type, encoding, content, size }) => {
    // GitHub leaves out the content of a file over 1 MB.
    if (type !== 'file' || encoding === 'none') return null
    const length = encoding === 'base64' && typeof content === 'string' ? Buffer.from(content, 'base64').length : null
    if (length === null || (typeof size === 'number' ? length !== size : length === 0))
      throw new FormatError("The answer's `content` is missing, or does not fit its `encoding` and `size`.")
    return content
  }),
)
const Folder = v.pipe(
  v.array(v.unknown()),
  v.transform(() => null),
)
const Contents = v.lazy((value) => (Array.isArray(value) ? Folder : Entry))

export async function readRepositoryFile(
  api: GitHubApi,
  visibility: Visibility,
  path: string,
  commit: string,
): Promise<Lookup<Uint8Array>> {
  const purpose = `read ${path} at ${commit.replace(/^([\da-f]{7})[\da-f]{33}$/, 'commit $1')}`
  const content = await visibility.lookUpFile(commit, () =>
    api.json({ purpose, permission }, Contents, ({ rest }, repo) =>
      rest.repos.getContent({ ...repo, path, ref: commit }),
    ),
  )
  if (isAbsent(content)) return content
  if (typeof content === 'string') return Buffer.from(content, 'base64')
  throw new GateError(`Could not ${purpose}. It is no regular file, or is larger than 1 MB.`, 'Check the path.')
}
