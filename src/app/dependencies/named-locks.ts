import { ONE_ON_EACH_LINE } from '../../core/options/list-slips.js'
import { pathMatcher } from '../../core/gate/path-pattern.js'
import { orNull } from '../../core/lookup.js'
import { lockFormatOf, MAX_LOCK_BYTES, mayBeRequirements, whyUnchecked } from '../../formats/locks/index.js'
import { clip } from '../../render/escape.js'
import { listSome } from '../../render/wording.js'
import type { InputCheck } from '../inputs.js'
import type { Run } from '../run.js'
import type { Snapshot } from './snapshot.js'

/** What `lockfiles` names. */
export interface NamedLocks {
  /** From the repository's root. */
  paths: string[]
  /** Those that lie outside the repository, by the name under which they are shown. */
  outside: Set<string>
  readOutside: Snapshot['read']
  /** Whether the lines would match a file of the repository. */
  matches(path: string): boolean
}

/** Matches the lines on the disk, or without a checkout in the commit. */
export async function findNamedLocks(
  { files, tree, repository, forge, event }: Pick<Run, 'files' | 'tree' | 'repository' | 'forge' | 'event'>,
  check: InputCheck,
  typed: readonly string[],
): Promise<NamedLocks> {
  const state = await tree.state()
  const inRepository = (path: string): string | null => files.insideWorkspace(path, state?.prefix)
  const lines = await check.lines(typed)
  const tests = lines.map((line) => {
    const glob = inRepository(line.replace(/^!\s*/, '').replaceAll('\\', '/')) ?? line
    const [file, folder] = [pathMatcher(glob), pathMatcher(`${glob}/**`)]
    return { line, test: (path: string): boolean => file(path) || folder(path) }
  })
  const matches = (path: string): boolean => tests.findLast(({ test }) => test(path))?.line.startsWith('!') === false

  const absolute = new Map<string, string>()
  let paths: string[]
  if (state === null && forge && event.commit && (await files.find(lines)).files.length === 0) {
    const all = [...(await repository.listFiles(event.commit)).keys()]
    paths = all.filter(matches)
    const idle = tests.filter(({ line, test }) => !line.startsWith('!') && !all.some(test)).map(({ line }) => line)
    for (const line of paths.length + idle.length === 0 ? [typed.join(' ')] : idle)
      check.add(
        `\`lockfiles\` matches no file of the commit with "${clip(line, 300)}".${line.includes(' ') ? ` ${ONE_ON_EACH_LINE}` : ''}`,
      )
  } else {
    paths = (await check.files('lockfiles', typed)).map(({ path, shownAs }) => {
      const inside = inRepository(path)
      if (inside === null) absolute.set(shownAs, path)
      return inside ?? shownAs
    })
  }

  // `**` also finds the lock files that installed packages carry.
  const own = paths.filter((path) => !/(^|\/)node_modules\//.test(path))
  const strangers = own.filter((path) => !lockFormatOf(path) && !whyUnchecked(path) && !mayBeRequirements(path))
  if (strangers.length > 0 || (own.length === 0 && paths.length > 0)) {
    check.add(
      `\`lockfiles\` matches what is no lock file of a known name: ${listSome(own.length > 0 ? strangers : paths, 5, String)}. A file must keep the name that its package manager gives it, such as package-lock.json.`,
    )
  }
  return {
    paths: own,
    outside: new Set(absolute.keys()),
    readOutside: async (path) => orNull(await files.readSmall(absolute.get(path) ?? path, MAX_LOCK_BYTES)),
    matches,
  }
}
