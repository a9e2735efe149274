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

/** With so few ways to split so short a text, JavaScript's own engine cannot hang, and is far quicker to set up. */
const TAME_GLOB = /^[^*+(){}|]*(?:\*\*?[^*+(){}|]*){0,2}$/
const TAME_LENGTH = 300

function globTest(glob: string): (path: string) => boolean {
  const expression = picomatch.makeRe(glob, { dot: true, nonegate: true, windows: false })
  const isTame = glob.length <= TAME_LENGTH && !glob.includes('\\') && TAME_GLOB.test(glob)
  let linear: ((path: string) => boolean) | undefined
  return (path) =>
    isTame && path.length <= TAME_LENGTH ? expression.test(path) : (linear ??= linearTest(expression))(path)
}

export function spellingOf(path: string): string {
  return withSlashes(normalised(path))
}

/** Some texts that the spelling of each path has which this glob matches. */
export function fixedPartsOf(typed: string): string[] {
  const glob = normalised(typed)
  if (/[|\\"]/.test(glob)) return []
  const withoutClasses = glob.replace(/\[[\w.-]+\]/g, '*')
  const plain = /[[\](){}]/.test(withoutClasses) ? glob.replace(/[[\](){}](?:.*[[\](){}])?/s, '*') : withoutClasses
  return plain.match(/[\w.-]+/g)?.filter((part) => !/^\.+$/.test(part)) ?? []
}

/**
 * Tests paths inside an artifact against a waiver's `path`. `existing` are the artifact's paths that look like globs:
 * a path that exists matches only itself, and brackets that are part of a name stand for themselves.
 */
export function pathMatcher(typed: string, existing: readonly string[] = []): (path: string) => boolean {
  const glob = normalised(typed)
  const literal = withSlashes(glob).replace(/^\.\//, '')
  const names = looksLikeGlob(glob) ? existing.map(spellingOf) : []
  const isPlain = /^[\w@-][\w@./-]*$/.test(glob) && !/\/\/|\/\.\.?\/|\/$/.test(glob)
  if (literal === '' || isPlain || names.includes(literal)) return (path) => path !== '' && spellingOf(path) === literal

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
    const own = spellingOf(path)
    return own === literal || tests.some((test) => test(own))
  }
}
