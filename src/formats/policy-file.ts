import * as v from 'valibot'
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from 'yaml'
import { parseDay } from '../core/dates.js'
import { GateError } from '../core/errors.js'
import { parseFailOn } from '../core/gate/fail-on.js'
import { WAIVER_CRITERIA, type PartialPolicy } from '../core/gate/policy.js'
import { boolean, textUpTo, type Parser } from '../core/options/parsers.js'
import { parsePurl } from '../core/model/purl.js'
import { decodeText } from './text.js'

const MAX_ALIASES = 1000
const MAX_GLOB_LENGTH = 4096
const MAX_PROBLEMS = 20

function parsedBy<Input, Value>(parse: (input: Input) => Value): v.RawTransformAction<Input, Value> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return parse(dataset.value)
    } catch (error) {
      if (!(error instanceof GateError)) throw error
      addIssue({ message: error.message })
      return NEVER
    }
  })
}

function field(about: string, parse: Parser<string> = (text) => text): v.GenericSchema<string, string> {
  const filled = (text: string): string => {
    if (text.trim() === '') throw new GateError('is empty')
    return parse(text.trim())
  }
  return v.pipe(v.string('must be text'), v.description(about), parsedBy(filled))
}

function matching(pattern: RegExp, problem: string): Parser<string> {
  return (text) => {
    if (!pattern.test(text)) throw new GateError(problem)
    return text
  }
}

const sha256: Parser<string> = (text) =>
  matching(/^[0-9a-f]{64}$/, 'is not 64 hexadecimal digits')(text.toLowerCase().replace(/^sha256:/, ''))

const purl: Parser<string> = (text) => {
  if (parsePurl(text) === null) throw new GateError('is no package URL such as pkg:npm/left-pad@1.3.0')
  return text
}

const WAIVER_FIELDS = {
  reason: field('Why the risk is accepted. It is shown beside the finding.'),
  expires: field('The last day on which the waiver holds, as YYYY-MM-DD in UTC.', parseDay),
  rule: v.optional(field('A rule, such as SQ34108.', matching(/^[\w-]+$/, 'is not one rule id, such as SQ34108'))),
  advisory: v.optional(field('A CVE or GHSA id.', matching(/^[a-z]+-[\w:.-]+$/i, 'is not one CVE or GHSA id'))),
  path: v.optional(field('A glob for paths inside the artifact.', textUpTo(MAX_GLOB_LENGTH))),
  purl: v.optional(field('A package URL. Without a version it names every version.', purl)),
  package: v.optional(field("The artifact's package in the Portal, or the name of a package inside the artifact.")),
  sha256: v.optional(field('The SHA-256 of a file, or of the artifact. Only this waives malware.', sha256)),
}

const Waiver = v.pipe(
  v.strictObject(WAIVER_FIELDS, 'must have keys such as `advisory`, `reason` and `expires`'),
  v.check(
    (waiver) => WAIVER_CRITERIA.some((key) => waiver[key] !== undefined),
    `names none of ${WAIVER_CRITERIA.join(', ')}`,
  ),
)

const POLICY_FIELDS = {
  'fail-on': v.optional(
    v.pipe(
      v.union([v.string(), v.array(v.string())], 'must be text such as `fail, licenses=never`, or a list of such'),
      v.description('The level that blocks, with overrides: `fail, malware=warning, licenses=never`.'),
      parsedBy((items) => parseFailOn([items].flat().join())),
    ),
  ),
  'only-new': v.optional(
    v.pipe(
      v.union([v.boolean(), v.string()], 'must be true or false'),
      v.description('Let through findings that the baseline also has.'),
      parsedBy((value) => boolean(`${value}`)),
    ),
  ),
  waivers: v.optional(v.pipe(v.array(Waiver, 'must be a list'), v.description('Accepted risks.'))),
}

export const PolicyFile = v.strictObject(
  { $schema: v.optional(v.string()), ...POLICY_FIELDS },
  'must have keys such as `fail-on` and `waivers`',
)

/** Reads the policy file, and reports every mistake in it with its line. `name` is how to call the file. */
export function parsePolicyFile(bytes: Uint8Array, name: string): PartialPolicy {
  const lines = new LineCounter()
  // With this schema every value is text, so no date, hash or version is bent into a number.
  const options = { schema: 'failsafe', merge: true, lineCounter: lines, prettyErrors: false }
  const text = decodeText(bytes, `The policy file ${name}`)
  const document = parseDocument(text, { ...options, uniqueKeys: (a, b) => keyOf(a) === keyOf(b) })
  const place = (offset: number): string => `${name}:${lines.linePos(offset).line}`
  const refuse = (problems: string[]): GateError =>
    new GateError(
      ['The policy file cannot be used.', ...problems.slice(0, MAX_PROBLEMS)].join('\n'),
      'Correct the file. A pull request is judged by the policy of its base, unless `policy-ref` is `head`.',
    )
  if (document.errors.length > 0)
    throw refuse(document.errors.map(({ pos, message }) => `${place(pos[0])}: ${message}`))

  const anchors = new Set<string | undefined>()
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias(_, alias) {
      if (anchors.has(alias.source)) return
      throw refuse([`${place(alias.range?.[0] ?? 0)}: a value that starts with \`*\` needs quotes around it.`])
    },
  })

  let content: unknown
  try {
    content = plainValue(document)
  } catch {
    throw refuse([`${name}: its aliases expand more than ${MAX_ALIASES} times.`])
  }
  const parsed = v.safeParse(PolicyFile, content || {})
  if (!parsed.success) {
    const keysOf = (issue: v.BaseIssue<unknown>): unknown[] => issue.path?.map(({ key }) => key) ?? []
    throw refuse(parsed.issues.map((issue) => `${place(offsetOf(document, keysOf(issue)))}: ${describe(issue)}.`))
  }
  const { 'fail-on': failOn, 'only-new': onlyNew, waivers = [] } = parsed.output
  const origin = (index: number): string => place(offsetOf(document, ['waivers', index]))
  return { failOn, onlyNew, waivers: waivers.map((waiver, index) => ({ ...waiver, origin: origin(index) })) }
}

function keyOf(node: unknown): unknown {
  return isScalar(node) && typeof node.value === 'string' ? node.value.toLowerCase() : node
}

/** Keys take any letter case, and a setting with no value is the same as none. */
function plainValue(document: Document): unknown {
  visit(document, {
    Pair(_, { key, value }, ancestors) {
      if (isScalar(key) && typeof key.value === 'string') key.value = key.value.toLowerCase()
      const isBlank = value === null || (isScalar(value) && /^(|~|null)$/.test(String(value.value)))
      const isSetting = ancestors.length === 2 && isScalar(key) && Object.hasOwn(POLICY_FIELDS, String(key.value))
      return isBlank && isSetting ? visit.REMOVE : undefined
    },
  })
  return document.toJS({ maxAliasCount: MAX_ALIASES })
}

/** Where the deepest of these keys that exists stands. */
function offsetOf(document: Document, keys: unknown[]): number {
  let node: unknown = document.contents
  let offset = document.contents?.range?.[0] ?? 0
  for (const key of keys) {
    if (isAlias(node)) break
    const pair = isMap(node) ? node.items.find((item) => keyOf(item.key) === key) : undefined
    const marker = isSeq(node) && typeof key === 'number' ? node.items[key] : pair?.key
    if (!isNode(marker)) break
    offset = marker.range?.[0] ?? offset
    node = pair ? pair.value : marker
  }
  return offset
}

function describe(issue: v.BaseIssue<unknown>): string {
  const last = issue.path?.at(-1)
  if (last === undefined) return `the file ${issue.message}`
  if (typeof last.key === 'number') return `the waiver ${issue.message}`
  const key = `\`${String(last.key)}\``
  if (last.origin !== 'key') return `${key} ${issue.message}`
  if (issue.expected !== 'never') return `the waiver has no ${key}`
  return `${key} is not one of ${Object.keys(issue.path?.length === 1 ? POLICY_FIELDS : WAIVER_FIELDS).join(', ')}`
}
