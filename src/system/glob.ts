import { isUtf8 } from 'node:buffer'
import { statSync } from 'node:fs'
import { lstat, readdir, realpath } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, join, resolve, sep } from 'node:path'
import type { Minimatch, ParseReturnFiltered } from 'minimatch'
import { codeOf, GateError } from '../core/errors.js'
import { linearTest } from '../core/linear-regexp.js'
import { groupBy } from '../core/maps.js'

const IS_WINDOWS = sep === '\\'
/** `*`, `**`, `?` and `[…]` are special, as in GitHub's own actions. Braces are expanded in a step of their own. */
const SYNTAX = { dot: true, nobrace: true, noext: true, windowsPathsNoEscape: IS_WINDOWS }
const MAX_ALTERNATIVES = 256
/** No system has longer paths. */
const MAX_LINE_LENGTH = 32_767
/** Twice the longest name of a file. The library takes minutes to read a pattern that is far longer. */
const MAX_SEGMENT_LENGTH = 512

interface Entry {
  path: string
  /** False for a folder that could hold matches, but could not be searched. */
  isMatch: boolean
  /** Why it cannot be read. */
  problem: string | undefined
}

export interface Matches {
  paths: string[]
  /** The lines that match nothing. */
  unmatched: string[]
  /** `problem` completes a sentence about the path. */
  unreadable: { path: string; problem: string }[]
}

/** A link that leads nowhere exists too. */
async function exists(path: string | Buffer): Promise<boolean> {
  return (await lstat(path).catch(() => null)) !== null
}

/**
 * What lies at or below `path` and matches, or is in a folder that does. Without a pattern, all of it.
 * Glob libraries walk by themselves, but pass over what they cannot read, which would go unscanned.
 */
async function* walk(
  signal: AbortSignal,
  path: string,
  pattern?: Minimatch,
  bytes = Buffer.from(path),
  ancestors: string[] = [],
): AsyncGenerator<Entry, void> {
  const isMatch = !pattern || pattern.match(`${path}/`)
  if (!isMatch && !pattern.match(path, true)) return
  signal.throwIfAborted()
  let real: string
  let names: Buffer[]
  try {
    // A promise for each file takes ten times as long. Each folder still lets a signal through.
    const stats = statSync(bytes)
    if (!stats.isDirectory()) {
      const problem = !stats.isFile()
        ? 'is no regular file'
        : isUtf8(bytes)
          ? undefined
          : 'has a name that is not UTF-8'
      if (isMatch) yield { path, isMatch, problem }
      return
    }
    real = await realpath(bytes, 'latin1')
    // A link may lead back to a folder above it.
    if (ancestors.includes(real)) return
    names = await readdir(bytes, 'buffer')
  } catch (error) {
    // A typed name that is too long names nothing, but one that a folder listed is there.
    const isMissing = ['ENOENT', 'ENOTDIR', ancestors.length === 0 && 'ENAMETOOLONG'].includes(codeOf(error))
    if (!isMissing) yield { path, isMatch, problem: `cannot be read (${codeOf(error)})` }
    else if (isMatch && (await exists(bytes))) yield { path, isMatch, problem: 'is a link that leads nowhere' }
    return
  }
  const folder = path.endsWith(sep) ? bytes : Buffer.concat([bytes, Buffer.from(sep)])
  for (const name of names) {
    const below = [join(path, name.toString()), isMatch ? undefined : pattern, Buffer.concat([folder, name])] as const
    yield* walk(signal, ...below, [...ancestors, real])
  }
}

/** Keeps `*-*-*-*.zip` from trying every way to split a long name. */
function withoutBacktracking(segment: ParseReturnFiltered): ParseReturnFiltered {
  return segment instanceof RegExp ? Object.assign(new RegExp(segment), { test: linearTest(segment) }) : segment
}

/** A path that exists is taken literally. */
async function* search(root: string, line: string, signal: AbortSignal): AsyncGenerator<Entry, void> {
  if (await exists(resolve(root, line))) return yield* walk(signal, resolve(root, line))
  if (line.split(IS_WINDOWS ? /[\\/]/ : '/').some(({ length }) => length > MAX_SEGMENT_LENGTH)) return
  const { escape, Minimatch } = await import('minimatch')
  const [base, rest] = /^~[\\/]/.test(line) ? [homedir(), line.slice(2).replace(/\/$/, '/*')] : [root, line]
  const pattern = resolve(escape(base, SYNTAX), rest)
  const [segments = []] = new Minimatch(pattern, SYNTAX).set
  const firstWild = segments.findIndex((segment) => typeof segment !== 'string')
  const start = segments.slice(0, firstWild < 0 ? undefined : firstWild).join('/')
  const matcher = new Minimatch(pattern, { ...SYNTAX, nocase: IS_WINDOWS })
  matcher.set = matcher.set.map((parts) => parts.map(withoutBacktracking))
  yield* walk(signal, resolve(`${start}/`), matcher)
}

/** Either path may lead through a link to a folder. */
async function isAmong(path: string, others: readonly string[]): Promise<boolean> {
  const namesakes = others.filter((other) => basename(other) === basename(path))
  if (namesakes.length === 0) return false
  const [real, ...reals] = await Promise.all([path, ...namesakes].map((each) => realpath(each).catch(() => each)))
  return reals.some((each) => each === real)
}

/** Each reading of a line is tried only when those before it match nothing. */
async function matchLine(
  root: string,
  line: string,
  signal: AbortSignal,
  leftOut: readonly string[],
): Promise<{ entries: Entry[]; unmatched: string[] }> {
  if (line.length > MAX_LINE_LENGTH) return { entries: [], unmatched: [line] }
  const entriesOf = async (pattern: string): Promise<Entry[]> => {
    const entries: Entry[] = []
    try {
      for await (const entry of search(root, pattern, signal))
        if (!(await isAmong(entry.path, leftOut))) entries.push(entry)
    } catch (error) {
      throw error instanceof SyntaxError
        ? new GateError(`"${line}" is no glob that can be read.`, 'Spell out its `[:class:]`.')
        : error
    }
    return entries
  }
  const hasMatch = (entries: Entry[]): boolean => entries.some(({ isMatch }) => isMatch)
  // A workflow that serves several systems may spell its paths as Windows does.
  const slashed = line.replaceAll('\\', '/')
  let entries = await entriesOf(line)
  if (!hasMatch(entries) && slashed !== line) entries = entries.concat(await entriesOf(slashed))
  const kinds = groupBy(hasMatch(entries) ? [] : await alternativesOf(slashed), withoutExtension)
  const missing: string[] = []
  for (const [stem, patterns] of kinds) {
    const before = entries.length
    for (const pattern of patterns) entries = entries.concat(await entriesOf(pattern))
    if (entries.length === before) missing.push(patterns[0] ?? stem)
  }
  return { entries, unmatched: entries.length === 0 ? [line] : missing }
}

/** In `*.{exe,deb}` each extension is optional. Any other alternative asks for something by name, which must be there. */
function withoutExtension(pattern: string): string {
  const wildcard = Math.max(...['*', '?', ']'].map((mark) => pattern.lastIndexOf(mark)))
  const dot = wildcard > pattern.lastIndexOf('/') ? pattern.indexOf('.', wildcard) : -1
  return dot < 0 ? pattern : pattern.slice(0, dot)
}

async function alternativesOf(line: string): Promise<string[]> {
  if (!line.includes('{')) return []
  // People put a space after a comma.
  const tight = line.replace(/(?<=\{)[^{}]*(?=\})/g, (list) =>
    list
      .split(',')
      .map((item) => item.trim())
      .join(),
  )
  const patterns = (await import('minimatch')).braceExpand(tight, { braceExpandMax: MAX_ALTERNATIVES + 1 })
  if (patterns.length <= MAX_ALTERNATIVES) return patterns.filter((pattern) => pattern !== line && pattern !== '')
  throw new GateError(`The braces in "${line.slice(0, 200)}" stand for over ${MAX_ALTERNATIVES} patterns.`, 'Use `*`.')
}

/** A line that starts with `!` takes files out of what the lines before it matched. No line matches `leftOut`. */
export async function matchFiles(
  root: string,
  lines: readonly string[],
  signal: AbortSignal,
  leftOut: readonly string[] = [],
): Promise<Matches> {
  const problems = new Map<string, string | undefined>()
  const unmatched: string[] = []
  for (const line of lines) {
    const mark = (await exists(resolve(root, line))) ? '' : line[0]
    if (mark === '#') continue
    const found = await matchLine(root, mark === '!' ? line.slice(1).trim() : line, signal, leftOut)
    for (const { path, isMatch, problem } of found.entries) {
      // Names that are not UTF-8 can read like another file's, which must not hide them.
      if (mark !== '!') problems.set(path, problem ?? problems.get(path))
      else if (isMatch) problems.delete(path)
    }
    if (mark !== '!') unmatched.push(...found.unmatched)
  }
  const paths = [...problems.keys()].sort()
  return {
    paths: paths.filter((path) => problems.get(path) === undefined),
    unmatched,
    unreadable: paths.flatMap((path) => {
      const problem = problems.get(path)
      return problem === undefined ? [] : { path, problem }
    }),
  }
}
