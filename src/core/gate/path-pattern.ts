import picomatch from 'picomatch'
import { linearTest } from '../linear-regexp.js'
import { visible } from '../text.js'

/** What is part of a name in `pages/[id].js` or `app/(shop)/page.js`, and syntax in a glob. */
const GROUP = /(?<!\\)(?:\[[^/]*\]|\([^/]*\)|\{[^/]*\})/g

/** Only such a path can mean something else as a glob. */
export function looksLikeGlob(path: string): boolean {
  return /[*?[({|"]/.test(path)
}

/** Equal for two spellings that look the same. */
function normalised(text: string): string {
  if (!/[^ -~]/.test(text)) return text
  return visible(text)
    .replace(/\p{Zs}/gu, ' ')
    .normalize()
}

function withSlashes(path: string): string {
  return path.replaceAll('\\', '/')
}

function globTest(glob: string): (path: string) => boolean {
  return linearTest(picomatch.makeRe(glob, { dot: true, nonegate: true, windows: false }))
}

/**
 * Tests paths inside an artifact against a waiver's `path`. `existing` are the artifact's paths that look like globs:
 * a path that exists matches only itself, and brackets that are part of a name stand for themselves.
 */
export function pathMatcher(typed: string, existing: readonly string[] = []): (path: string) => boolean {
  const spelling = (path: string): string => withSlashes(normalised(path))
  const glob = normalised(typed)
  const literal = withSlashes(glob).replace(/^\.\//, '')
  const names = looksLikeGlob(glob) ? existing.map(spelling) : []
  if (literal === '' || names.includes(literal)) return (path) => path !== '' && spelling(path) === literal

  // A backslash can be an escape, or the separator of Windows.
  const tests = [...new Set([glob, withSlashes(glob)])].map((each) =>
    globTest(
      each.replace(GROUP, (group) =>
        names.some((name) => name.includes(group)) ? group.replace(/[[\](){}|+*?]/g, '\\$&') : group,
      ),
    ),
  )
  return (path) => {
    if (path === '') return glob === '**'
    const own = spelling(path)
    return own === literal || tests.some((test) => test(own))
  }
}
