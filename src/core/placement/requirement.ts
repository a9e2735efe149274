import { compareNumbers, compareVersions, readVersion, type Version } from '../versions/order.js'
import type { Ecosystem } from './manifest.js'

/** How a version meets a requirement, the best first. */
export const FITS = ['exact', 'allowed', 'unknown', 'excluded'] as const
export type Fit = (typeof FITS)[number]

interface Pattern extends Version {
  /** It ended in `x`, `*` or `+`. */
  wildcard: boolean
}

interface Bound {
  operator: string
  version: Pattern
}

const MAX_LENGTH = 256
const ANY = /^(\*|x|\+|latest(\.\w+)?)$/i
const BOUND = /^(===?|!=|~=|~>|[<>]=?|[=^~])?(.*)$/
const VERSION = /^v?(\d+(?:\.\d+)*)(.*)$/

/** One grammar serves all ecosystems: their operators differ in spelling, and only a bare version in meaning. */
export function fitOf(ecosystem: Ecosystem, requirement: string, versionText: string): Fit {
  if (!versionText || requirement.length > MAX_LENGTH) return 'unknown'
  if (ANY.test(requirement)) return 'allowed'
  const version = parseVersion(versionText)
  if (!version) return requirement === versionText ? 'exact' : 'unknown'

  const alternatives = alternativesOf(requirement).map((bounds) => bounds.map((bound) => parseBound(ecosystem, bound)))
  if (!alternatives.every(isUnderstood)) return 'unknown'
  const met = alternatives.find((bounds) => bounds.every((bound) => meets(version, bound)))
  if (!met) return 'excluded'
  return met.some((bound) => bound.operator === '=' && !bound.version.wildcard) ? 'exact' : 'allowed'
}

export function isSameVersion(a: string, b: string): boolean {
  const [first, second] = [parseVersion(a), parseVersion(b)]
  return first && second ? compareVersions(first, second) === 0 : a === b
}

function isUnderstood(bounds: (Bound | null)[]): bounds is Bound[] {
  return bounds.length > 0 && !bounds.includes(null)
}

/** A requirement as alternatives, each a list of bounds that must all hold. */
function alternativesOf(requirement: string): string[][] {
  const intervals = [...requirement.matchAll(/([[(])([^[\]()]*)([\])])/g)]
  if (intervals.length > 0) return intervals.map(([, open, inside = '', close]) => boundsOf(open, inside, close))
  return requirement.split(/\|\|?/).map((alternative) => {
    const [from = '', to] = alternative.split(' - ')
    if (to !== undefined) return [`>=${from.trim()}`, `<=${to.trim()}`]
    return alternative.replace(/([<>=~^])\s+/g, '$1').match(/[^\s,]+/g) ?? []
  })
}

/** Maven's and NuGet's `[1.0,2.0)`. */
function boundsOf(open: string | undefined, inside: string, close: string | undefined): string[] {
  const [from, to] = inside.split(',').map((end) => end.trim())
  if (to === undefined) return [`=${from}`]
  return [from && `${open === '[' ? '>=' : '>'}${from}`, to && `${close === ']' ? '<=' : '<'}${to}`].filter(
    (bound): bound is string => Boolean(bound),
  )
}

function parseBound(ecosystem: Ecosystem, text: string): Bound | null {
  const [, written, rest = ''] = BOUND.exec(text) ?? []
  const version = parseVersion(rest)
  if (!version) return null
  const operator = written?.replace(/^=+/, '=') ?? (ecosystem === 'cargo' && !version.wildcard ? '^' : '=')
  // To npm and Cargo, `1.2` stands for every `1.2.x`; to the others it is `1.2.0`.
  const isPartial = (ecosystem === 'npm' || ecosystem === 'cargo') && version.numbers.length < 3
  return { operator, version: isPartial ? { ...version, wildcard: true } : version }
}

function parseVersion(text: string): Pattern | null {
  const [, numbers, rest = ''] = (text.length <= MAX_LENGTH && VERSION.exec(text.toLowerCase())) || []
  if (!numbers || rest.includes('$')) return null
  const wildcard = /^\.[x*+](?![a-z])|^\+$/.test(rest)
  // Build metadata has no part in a requirement.
  return { ...readVersion(numbers, wildcard ? '' : rest.replace(/\+.*/, '')), wildcard }
}

function meets(version: Version, { operator, version: bound }: Bound): boolean {
  const { numbers } = bound
  const orderOfFirst = (count: number): number =>
    compareNumbers(version.numbers.slice(0, count), numbers.slice(0, count))
  const order = bound.wildcard ? orderOfFirst(numbers.length) : compareVersions(version, bound)
  switch (operator) {
    case '^':
      return order >= 0 && orderOfFirst(numbers.findIndex(Boolean) + 1 || numbers.length) === 0
    case '~':
      return order >= 0 && orderOfFirst(Math.min(2, numbers.length)) === 0
    case '~=':
    case '~>':
      return order >= 0 && orderOfFirst(Math.max(1, numbers.length - 1)) === 0
    case '!=':
      return order !== 0
    default:
      return operator.includes(order < 0 ? '<' : order > 0 ? '>' : '=')
  }
}
