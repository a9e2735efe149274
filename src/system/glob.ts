import { stat } from 'node:fs/promises'
import { isAbsolute, resolve, sep } from 'node:path'
import { codeOf, GateError, messageOf } from '../core/errors.js'
import { explainDiskError } from './disk.js'

async function kindOf(path: string): Promise<'file' | 'folder' | null> {
  const stats = await stat(path).catch(() => null)
  return stats?.isFile() ? 'file' : stats?.isDirectory() ? 'folder' : null
}

function escapeGlob(path: string): string {
  return (sep === '/' ? path.replaceAll('\\', '\\\\') : path).replace(/[[?*]/g, '[$&]')
}

/** The library refuses `..` and would read the workspace's own name as a pattern, so the start is resolved here. */
function absolutePattern(root: string, pattern: string): string {
  if (isAbsolute(pattern) || /^~[\\/]/.test(pattern)) return pattern.startsWith('~') ? pattern : resolve(pattern)
  return resolve(escapeGlob(root), pattern)
}

/** The regular files that one line names. A path that exists is taken literally, and a folder with all in it. */
async function matchLine(root: string, line: string): Promise<string[]> {
  const literal = resolve(root, line)
  const kind = await kindOf(literal)
  if (kind === 'file') return [literal]

  const { create } = await import('@actions/glob')
  const pattern = kind === 'folder' ? escapeGlob(literal) : absolutePattern(root, line)
  const files: string[] = []
  try {
    for await (const path of (await create(pattern, { matchDirectories: false })).globGenerator()) {
      if ((await kindOf(path)) === 'file') files.push(path)
    }
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return []
    if (codeOf(error).startsWith('ERR_')) throw new GateError(`"${line}" is no usable pattern: ${messageOf(error)}`)
    throw explainDiskError(error, 'search', line)
  }
  // A workflow that serves several systems may spell its paths as Windows does.
  return files.length === 0 && sep === '/' && line.includes('\\') ? matchLine(root, line.replaceAll('\\', '/')) : files
}

/** A line that starts with `!` takes files out of what the lines before it matched. */
export async function matchFiles(
  root: string,
  lines: readonly string[],
): Promise<{ paths: string[]; unmatched: string[] }> {
  const paths = new Set<string>()
  const unmatched: string[] = []
  for (const line of lines) {
    const mark = (await kindOf(resolve(root, line))) === null ? line[0] : ''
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
