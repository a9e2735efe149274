import * as v from 'valibot'
import { parseDay } from '../core/dates.js'
import { DEVELOPMENT_LEVELS } from '../core/dependencies/own-rules.js'
import { COVERED_ECOSYSTEMS } from '../core/dependencies/selection.js'
import { exactVersion } from '../core/dependencies/versions.js'
import { GateError } from '../core/errors.js'
import { overrideForm, parseFailOn, type FailOn } from '../core/gate/fail-on.js'
import { DEBT_CLASSES, parseFixBy, type FixBy } from '../core/gate/fix-by.js'
import { WAIVER_CRITERIA } from '../core/gate/policy.js'
import { JUSTIFICATIONS, type Justification } from '../core/model/finding.js'
import { parsePurl } from '../core/model/purl.js'
import { days, oneOf, text as anyText, textUpTo, type Parser } from '../core/options/parsers.js'
import { unquoted } from '../core/options/typing.js'
import { field, filled, flag, ids, inEntry, matching, parsedBy, withHyphens } from './policy-fields.js'
import { shortened } from './wire.js'

/** The glob library takes cubic time for nested ones. */
const MAX_GLOB_GROUPS = 50
const MAX_LABEL_LENGTH = 200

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

const justification: Parser<Justification> = (text) => oneOf(JUSTIFICATIONS)(text.replace(/[\s\p{Pd}]+/gu, '_'))

const label: Parser<string> = (text) => textUpTo(MAX_LABEL_LENGTH)(text.replace(/\s+/g, ' '))

export const FAIL_ON_FORM = `fail or warning, and overrides such as ${overrideForm('vulnerabilities')}`

function levels(given: string | string[]): FailOn {
  const items = [given].flat().map(unquoted)
  if (Array.isArray(given)) items.forEach((item, index) => inEntry(index, () => parseFailOn(item)))
  return parseFailOn(items.join())
}

const Deadlines = v.record(v.string(), v.string())
type Deadlines = v.InferOutput<typeof Deadlines>

function deadlines(given: string | Deadlines | (string | Deadlines)[]): FixBy {
  const textOf = (part: string | Deadlines): string =>
    typeof part === 'string'
      ? part
      : Object.entries(part)
          .map((pair) => pair.join('='))
          .join('\n')
  if (typeof given === 'string') return parseFixBy(given)
  const entries = Array.isArray(given)
    ? given.map((part, index) => [index, textOf(part)] as const)
    : Object.entries(given).map(([name, day]) => [name, `${name}=${day}`] as const)
  for (const [key, text] of entries) inEntry(key, () => parseFixBy(text))
  return entries.length === 0 ? {} : parseFixBy(entries.map(([, text]) => text).join('\n'))
}

export const WAIVER_FIELDS = {
  reason: field('Why the risk is accepted. It is shown beside the finding.', anyText, { fit: shortened }),
  expires: field('The last day on which the waiver holds, as YYYY-MM-DD in UTC.', withHyphens(parseDay), {
    takes: 'one date, as YYYY-MM-DD',
  }),
  rule: v.optional(
    ids(
      'A rule, such as SQ34108, or a list of rules.',
      matching(/^[\w-]+$/, 'is not one rule id, such as SQ34108. Write several as [SQ1, SQ2]'),
    ),
  ),
  advisory: v.optional(
    ids(
      'A CVE or GHSA id, or a list of them.',
      withHyphens(
        matching(/^[a-z]+-[\w:.-]+$/i, 'is not one CVE or GHSA id. Write several as [CVE-2030-1003, CVE-2030-1004]'),
      ),
    ),
  ),
  path: v.optional(field('A glob for paths inside the artifact.', glob)),
  purl: v.optional(
    field('A package URL. Without a version it names every version, and `*` stands for any name.', purl, {
      takes: 'one package URL, such as pkg:npm/left-pad@1.3.0',
    }),
  ),
  package: v.optional(
    field("The artifact's package in the Portal, or the name of a package inside the artifact.", anyText),
  ),
  sha256: v.optional(
    field('The SHA-256 of a file, or of the artifact. Only this waives malware.', sha256, {
      takes: 'one hash of 64 hexadecimal digits',
    }),
  ),
  owner: v.optional(field('Who answers for the risk.', label)),
  ticket: v.optional(field('Where the work on it is tracked.', label)),
  justification: v.optional(
    field("Why the advisory does not affect the artifact, in OpenVEX's words.", justification, {
      takes: `one of ${JUSTIFICATIONS.join(', ')}`,
    }),
  ),
}

const Waiver = v.pipe(
  v.strictObject(WAIVER_FIELDS, 'must have keys such as `advisory`, `reason` and `expires`'),
  v.check(
    (waiver) => WAIVER_CRITERIA.some((key) => waiver[key] !== undefined),
    `names none of ${WAIVER_CRITERIA.join(', ')}`,
  ),
)

const HOURS_IN = { h: 1, d: 24, w: 168 }

/** npm takes a bare number for days, and pnpm for minutes. */
const age: Parser<number> = (text) => {
  const [, amount, unit = ''] = /^(\d{1,4}) ?(h|hours?|d|days?|w|weeks?)$/i.exec(text) ?? []
  if (/^0+$/.test(text)) return 0
  if (amount === undefined) throw new GateError('is not a number with its unit, such as `12h`, `3d` or `2w`')
  return Number(amount) * HOURS_IN[unit.charAt(0).toLowerCase() as keyof typeof HOURS_IN]
}

/** Those of the catalogue, of GitHub's comparison, and the usual ones of an SBOM. */
const KNOWN_TYPES = [
  ...COVERED_ECOSYSTEMS,
  ...'apk cargo cocoapods composer conan conda cran deb docker generic github githubactions golang hex oci pub rpm swift'.split(
    ' ',
  ),
]

/** A range or a misspelt type would never match, and so deny nothing. */
const deniedPurl: Parser<string> = (text) => {
  const { type = '', namespace = '', name = '', version = '' } = parsePurl(purl(text)) ?? {}
  if (/[\s,;]/.test(text)) throw new GateError('is more than one package URL. Write several as [pkg:npm/a, pkg:npm/b]')
  if (!KNOWN_TYPES.includes(type)) throw new GateError(`has the type \`${type}\`, which no known ecosystem has`)
  if (namespace.includes('*') || (name !== '*' && name.includes('*')))
    throw new GateError('has a `*`, which can only stand for the whole name')
  if (version !== '' && exactVersion(type, version) !== version)
    throw new GateError('has no exact version. Name one, or leave it out to deny them all')
  return text
}

export const DEPENDENCY_FIELDS = {
  'min-age': v.optional(field('A version that is younger than this blocks.', age, { takes: 'an age, such as `3d`' })),
  deny: v.optional(
    v.pipe(
      v.union([v.string(), v.array(v.string())], 'must be a package URL or a list of them'),
      v.description('Package URLs that block. Without a version, one names every version.'),
      parsedBy((given) =>
        typeof given === 'string'
          ? [filled(deniedPurl)(given)]
          : given.map((each, index) => inEntry(index, () => filled(deniedPurl)(each))),
      ),
    ),
  ),
  development: v.optional(
    field(
      'With `malware`, only malware and tampering block in a package that no runtime dependency reaches.',
      oneOf(DEVELOPMENT_LEVELS),
      { takes: DEVELOPMENT_LEVELS.join(' or ') },
    ),
  ),
}

export const POLICY_FIELDS = {
  'fail-on': v.optional(
    v.pipe(
      v.union([v.string(), v.array(v.string())], `must be text or a list of texts. It takes ${FAIL_ON_FORM}`),
      v.description('The level that blocks, with overrides: `fail, malware=warning, vulnerabilities=high`.'),
      parsedBy(levels),
    ),
  ),
  'only-new': v.optional(flag('Let through findings that the baseline also has.')),
  'only-fixable': v.optional(
    flag(
      'Let through advisories for which the report lists no fix, unless they are exploited, mandated or used by malware.',
    ),
  ),
  'fix-by': v.optional(
    v.pipe(
      v.union(
        [v.string(), v.array(v.union([v.string(), Deadlines])), Deadlines],
        `must give a date for any of ${DEBT_CLASSES.join(', ')}, as in \`critical: 2030-06-30\``,
      ),
      v.description('The last day on which `only-new` lifts each class of old findings, as YYYY-MM-DD in UTC.'),
      parsedBy(deadlines),
    ),
  ),
  'max-waiver-days': v.optional(
    field('A waiver that ends more than this many days from today is an error.', days, {
      takes: 'one number of days from 1 to 99999, such as `90` or `90d`',
    }),
  ),
  dependencies: v.optional(
    v.pipe(
      v.strictObject(DEPENDENCY_FIELDS, 'must have keys such as `min-age` and `deny`'),
      v.description('Rules for the command `dependencies`.'),
    ),
  ),
  waivers: v.optional(v.pipe(v.array(Waiver, 'must be a list'), v.description('Accepted risks.'))),
}

export const PolicyFile = v.strictObject(
  { $schema: v.optional(v.string()), ...POLICY_FIELDS },
  'must have keys such as `fail-on` and `waivers`',
)
