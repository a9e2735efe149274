import * as v from 'valibot'
import { FormatError, GateError } from '../core/errors.js'
import { isAbsent } from '../core/lookup.js'
import { remember } from '../core/maps.js'
import { Text } from '../formats/wire.js'
import type { Commits } from '../ports/forge.js'
import type { GitHubApi } from './api.js'
import type { Visibility } from './visibility.js'

const permission = 'contents: read'

/** GitHub lists this many files of a comparison at most. */
const MAX_LISTED_FILES = 300
const Commit = v.nullish(v.object({ sha: Text }), {})
const Changed = v.object({
  base_commit: Commit,
  merge_base_commit: Commit,
  files: v.array(v.object({ filename: v.string(), previous_filename: Text })),
})
const Tree = v.object({
  truncated: v.boolean(),
  tree: v.array(v.object({ path: v.string(), mode: v.string(), sha: v.string() })),
})

/** The content, or its size where GitHub leaves it out, as it does over 1 MB. Null for what is no regular file. */
const Entry = v.pipe(
  v.object({ type: v.string(), encoding: Text, content: v.nullish(v.string()), size: v.nullish(v.number()) }),
  v.transform(({ type, encoding, content, size }) => {
    if (type !== 'file') return null
    if (encoding === 'none') return size ?? Infinity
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

const shortened = (ref: string): string => ref.replace(/^([\da-f]{7})[\da-f]{33}$/, 'commit $1')

export function githubCommits(api: GitHubApi, visibility: Visibility): Commits {
  const listings = new Map<string, Promise<Map<string, string>>>()

  async function compare(
    base: string,
    head: string,
  ): Promise<{ base: string; common: string; paths: string[] | null }> {
    const answer = await api.json({ purpose: 'list the changed files', permission }, Changed, ({ request }, repo) =>
      request('GET /repos/{owner}/{repo}/compare/{base}...{head}', { ...repo, base, head, per_page: 1 }),
    )
    const paths = answer.files.flatMap((file) => [file.filename, file.previous_filename]).filter((path) => path !== '')
    return {
      base: answer.base_commit.sha || base,
      common: answer.merge_base_commit.sha || base,
      paths: answer.files.length < MAX_LISTED_FILES ? paths : null,
    }
  }

  const listFiles = (commit: string): Promise<Map<string, string>> =>
    remember(listings, commit, async () => {
      const purpose = `list the files at ${shortened(commit)}`
      const { tree, truncated } = await api.json({ purpose, permission }, Tree, ({ request }, repo) =>
        request('GET /repos/{owner}/{repo}/git/trees/{tree_sha}', { ...repo, tree_sha: commit, recursive: '1' }),
      )
      if (truncated)
        throw new GateError(
          `Could not ${purpose}. They are more than GitHub lists.`,
          'Check out with `fetch-depth: 0`.',
        )
      return new Map(tree.flatMap(({ path, mode, sha }) => (mode.startsWith('100') ? [[path, sha]] : [])))
    })

  return {
    listFiles,
    changedFiles: async (base, head) => (await compare(base, head)).paths,

    async compare(base, head) {
      const { paths, ...commits } = await compare(base, head)
      if (paths) return { ...commits, isGuess: false, paths }
      const [before, after] = [await listFiles(commits.common), await listFiles(head)]
      const all = new Set([...before.keys(), ...after.keys()])
      return { ...commits, isGuess: false, paths: [...all].filter((path) => before.get(path) !== after.get(path)) }
    },

    async readFile(path, ref, maxBytes = 1 << 20) {
      const call = { purpose: `read ${path} at ${shortened(ref)}`, permission }
      const content = await visibility.lookUpFile(ref, () =>
        api.json(call, Contents, ({ request }, repo) =>
          request('GET /repos/{owner}/{repo}/contents/{path}', { ...repo, path, ref }),
        ),
      )
      if (isAbsent(content)) return content
      if (typeof content === 'string') return Buffer.from(content, 'base64')
      if (typeof content === 'number' && content <= maxBytes) {
        return api.download(
          call,
          content,
          (bytes) => bytes,
          ({ request }, repo) =>
            request('GET /repos/{owner}/{repo}/contents/{path}', { ...repo, path, ref, mediaType: { format: 'raw' } }),
        )
      }
      throw new GateError(
        `Could not ${call.purpose}. It is no regular file, or is larger than ${maxBytes >> 20} MB.`,
        'Check the path.',
      )
    },
  }
}
