import type { User } from './model.js'

const ATTRIBUTES = new Map<string, keyof User>([
  ['id', 'id'],
  ['username', 'userName'],
  ['emails', 'userName'],
  ['emails.value', 'userName'],
  ['name.givenname', 'givenName'],
  ['name.familyname', 'familyName'],
  ['active', 'active'],
])

const COMPARISONS: Record<string, (actual: string, wanted: string) => boolean> = {
  eq: (actual, wanted) => actual === wanted,
  ne: (actual, wanted) => actual !== wanted,
  co: (actual, wanted) => actual.includes(wanted),
  sw: (actual, wanted) => actual.startsWith(wanted),
  ew: (actual, wanted) => actual.endsWith(wanted),
  pr: (actual) => actual !== '',
}

const TERM =
  /\s*([\w.]+)\s+(?:pr|(eq|ne|co|sw|ew)\s+(?:"((?:[^"\\]|\\.)*)"|(true|false)))(?:\s+(and|or)(?=\s+\S)|\s*$)/giy

type Test = (user: User) => boolean

/** Comparisons joined by `and` and `or`, without brackets. Undefined for anything else. */
export function parseUserFilter(filter: string): Test | undefined {
  const alternatives: Test[][] = [[]]
  let consumed = 0
  for (const [whole, attribute = '', operator = 'pr', quoted, boolean, joiner] of filter.toLowerCase().matchAll(TERM)) {
    const [key, compare] = [ATTRIBUTES.get(attribute), COMPARISONS[operator]]
    if (!key || !compare) return undefined
    const wanted = quoted?.replace(/\\(.)/g, '$1') ?? boolean ?? ''
    alternatives.at(-1)?.push((user) => compare(String(user[key]).toLowerCase(), wanted))
    if (joiner === 'or') alternatives.push([])
    consumed += whole.length
  }
  if (consumed === 0 || consumed < filter.toLowerCase().length) return undefined
  return (user) => alternatives.some((tests) => tests.every((test) => test(user)))
}
