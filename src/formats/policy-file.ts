import * as v from 'valibot'
import { parseDay } from '../core/dates.js'
import { GateError } from '../core/errors.js'
import { parseFailOn } from '../core/gate/fail-on.js'
import { MAX_POLICY_BYTES, WAIVER_CRITERIA, type PartialPolicy } from '../core/gate/policy.js'
import { boolean, textUpTo, type Parser } from '../core/options/parsers.js'
import { unquoted } from '../core/options/typing.js'
import { parsePurl } from '../core/model/purl.js'
import { readYamlValue, YamlMistake, type YamlValue } from './syntax/yaml-value.js'
import { decodeText, lineCounter, shortened } from './text.js'

const MAX_FIELD_LENGTH = 4096
/** The glob library takes cubic time for nested ones. */
const MAX_GLOB_GROUPS = 50
const MAX_PROBLEMS = 20

// What comes along when a policy is copied from a web page, a chat or a word processor.
const ODD_SPACE = /(?! )\p{Zs}/gu
/** After a letter of another script or an emoji, it may be meant. */
const STRAY_INVISIBLE = /(?<!\P{ASCII})[\p{Cf}\p{Default_Ignorable_Code_Point}]+/gu

function withHyphens(parse: Parser<string>): Parser<string> {
  return (text) => parse(text.replace(/\p{Pd}/gu, '-'))
}

function parsedBy<Input, Value>(parse: (input: Input) => Value): v.RawTransformAction<Input, Value> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return parse(dataset.value)
    } catch (error) {
      if (!(error instanceof GateError)) throw error
      addIssue({ message: shortened(error.message) })
      return NEVER
    }
  })
}

function field(
  about: string,
  parse: Parser<string> = (text) => text,
  fit = textUpTo(MAX_FIELD_LENGTH),
): v.GenericSchema<string, string> {
  const filled = (typed: string): string => {
    const text = unquoted(typed)
    if (text === '') throw new GateError('is empty')
    return parse(fit(text))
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

const glob: Parser<string> = (text) => {
  if (text.split(/[({]/).length > MAX_GLOB_GROUPS + 1)
    throw new GateError(`has over ${MAX_GLOB_GROUPS} groups in brackets`)
  if (!/\p{Cc}/u.test(text)) return text
  throw new GateError('has a line break or a control character. Give one path, in single quotes if it has backslashes')
}

const WAIVER_FIELDS = {
  reason: field('Why the risk is accepted. It is shown beside the finding.', undefined, shortened),
  expires: field('The last day on which the waiver holds, as YYYY-MM-DD in UTC.', withHyphens(parseDay)),
  rule: v.optional(field('A rule, such as SQ34108.', matching(/^[\w-]+$/, 'is not one rule id, such as SQ34108'))),
  advisory: v.optional(
    field('A CVE or GHSA id.', withHyphens(matching(/^[a-z]+-[\w:.-]+$/i, 'is not one CVE or GHSA id'))),
  ),
  path: v.optional(field('A glob for paths inside the artifact.', glob)),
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
      parsedBy((items) => parseFailOn([items].flat().map(unquoted).join())),
    ),
  ),
  'only-new': v.optional(
    v.pipe(
      v.union([v.boolean(), v.string()], 'must be true or false'),
      v.description('Let through findings that the baseline also has.'),
      parsedBy((value) => boolean(unquoted(`${value}`))),
    ),
  ),
  waivers: v.optional(v.pipe(v.array(Waiver, 'must be a list'), v.description('Accepted risks.'))),
}

export const PolicyFile = v.strictObject(
  { $schema: v.optional(v.string()), ...POLICY_FIELDS },
  'must have keys such as `fail-on` and `waivers`',
)

/** Reads the policy file, and reports every mistake in it with its line. `name` is how to call the file. */
export function parsePolicyFile(bytes: Uint8Array, name: string, notice?: (message: string) => void): PartialPolicy {
  const refuse = (problems: string[]): GateError =>
    new GateError(
      ['The policy file cannot be used.', ...problems].join('\n'),
      'Correct the file. A pull request is judged by the policy of its base, unless `policy-ref` is `head`.',
    )
  if (bytes.length > MAX_POLICY_BYTES) throw refuse([`${name} is larger than ${MAX_POLICY_BYTES >> 20} MiB.`])
  const text = decodeText(bytes, `The policy file ${name}`)
  const oddSpace = text.search(ODD_SPACE)
  if (oddSpace >= 0) {
    const place = `${name}:${lineCounter(text)(oddSpace)}`
    notice?.(`${place} has a no-break space or another unusual one. Each is read as an ordinary space.`)
  }
  let yaml: YamlValue
  try {
    yaml = readYamlValue(text.replace(ODD_SPACE, ' ').replace(STRAY_INVISIBLE, ''))
  } catch (error) {
    throw error instanceof YamlMistake ? refuse([`${name}:${error.line}: ${error.message}`]) : error
  }
  const place = (keys: unknown[] = []): string => `${name}:${yaml.lineOf(keys)}`
  const parsed = v.safeParse(PolicyFile, withoutBlankSettings(yaml.value ?? {}))
  if (!parsed.success) {
    const issues = parsed.issues.slice(0, MAX_PROBLEMS)
    throw refuse(issues.map((issue) => `${place(issue.path?.map(({ key }) => key))}: ${describe(issue)}.`))
  }
  const { 'fail-on': failOn, 'only-new': onlyNew, waivers = [] } = parsed.output
  return {
    failOn,
    onlyNew,
    waivers: waivers.map((waiver, index) => ({ ...waiver, origin: place(['waivers', index]) })),
  }
}

/** A setting with no value is the same as none. */
function withoutBlankSettings(content: unknown): unknown {
  if (typeof content !== 'object' || content === null || Array.isArray(content)) return content
  const isBlank = (value: unknown): boolean => value === null || value === '' || value === '~' || value === 'null'
  return Object.fromEntries(
    Object.entries(content).filter(([key, value]) => !(isBlank(value) && Object.hasOwn(POLICY_FIELDS, key))),
  )
}

function describe(issue: v.BaseIssue<unknown>): string {
  const last = issue.path?.at(-1)
  if (last === undefined) return `the file ${issue.message}`
  if (typeof last.key === 'number') return `the waiver ${issue.message}`
  const key = `\`${String(last.key).slice(0, 100)}\``
  if (last.origin !== 'key') return `${key} ${issue.message}`
  if (issue.expected !== 'never') return `the waiver has no ${key}`
  return `${key} is not one of ${Object.keys(issue.path?.length === 1 ? POLICY_FIELDS : WAIVER_FIELDS).join(', ')}`
}
