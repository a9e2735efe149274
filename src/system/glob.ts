import { readdir, realpath, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join, resolve, sep } from 'node:path'
import type { Minimatch } from 'minimatch'
import { codeOf } from '../core/errors.js'
import { explainDiskError } from './disk.js'

const IS_WINDOWS = sep === '\\'
/** Only `*`, `**`, `?` and `[…]` are special, as in GitHub's own actions. */
const SYNTAX = { dot: true, nobrace: true, noext: true, windowsPathsNoEscape: IS_WINDOWS }

async function exists(path: string): Promise<boolean> {
  return (await stat(path).catch(() => null)) !== null
}

/**
 * The regular files at or below `path` that match, or lie in a folder that does. Without a pattern, all of them.
 * Glob libraries walk by themselves, but pass over a folder that they cannot read, whose files would go unscanned.
 */
async function* walk(path: string, pattern?: Minimatch, ancestors: string[] = []): AsyncGenerator<string, void> {
  const isMatch = !pattern || pattern.match(`${path}/`)
  if (!isMatch && !pattern.match(path, true)) return
  const stats = await stat(path).catch((error: unknown) => {
    if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) throw error
  })
  if (stats?.isFile() && isMatch) yield path
  if (!stats?.isDirectory()) return
  const real = await realpath(path)
  // A link may lead back to a folder above it.
  if (ancestors.includes(real)) return
  for (const name of await readdir(path)) {
    yield* walk(join(path, name), isMatch ? undefined : pattern, [...ancestors, real])
  }
}

/** A path that exists is taken literally. */
async function* search(root: string, line: string): AsyncGenerator<string, void> {
  if (await exists(resolve(root, line))) return yield* walk(resolve(root, line))
  const { escape, Minimatch } = await import('minimatch')
  const [base, rest] = /^~[\\/]/.test(line) ? [homedir(), line.slice(2).replace(/\/$/, '/*')] : [root, line]
  const pattern = resolve(escape(base, SYNTAX), rest)
  const [segments = []] = new Minimatch(pattern, SYNTAX).set
  const firstWild = segments.findIndex((segment) => typeof segment !== 'string')
  const start = segments.slice(0, firstWild < 0 ? undefined : firstWild).join('/')
  yield* walk(resolve(`${start}/`), new Minimatch(pattern, { ...SYNTAX, nocase: IS_WINDOWS }))
}

async function matchLine(root: string, line: string): Promise<string[]> {
  const files: string[] = []
  try {
    for await (const path of search(root, line)) files.push(path)
  } catch (error) {
    throw explainDiskError(error, 'search', line)
  }
  // A workflow that serves several systems may spell its paths as Windows does.
  return files.length === 0 && !IS_WINDOWS && line.includes('\\') ? matchLine(root, line.replaceAll('\\', '/')) : files
}

/** A line that starts with `!` takes files out of what the lines before it matched. */
export async function matchFiles(
  root: string,
  lines: readonly string[],
): Promise<{ paths: string[]; unmatched: string[] }> {
  const paths = new Set<string>()
  const unmatched: string[] = []
  for (const line of lines) {
    const mark = (await exists(resolve(root, line))) ? '' : line[0]
    if (mark === '#') continue
    const matches = await matchLine(root, mark === '!' ? line.slice(1).trim() : line)
    for (const path of matches) paths[mark === '!' ? 'delete' : 'add'](path)
    if (matches.length === 0 && mark !== '!') unmatched.push(line)
  }
  return {
    paths: [...paths].sort(),
    unmatched: paths.size === 0 && unmatched.length === 0 ? [lines.join(' ')] : unmatched,
  }
}
