import { GateError } from '../../core/errors.js'
import { formatPurl, parsePurl, type Purl } from '../../core/model/purl.js'
import { formatCount, plural } from '../../render/units.js'
import type { ArtifactChoice, SearchTerm, VersionMatch } from '../../service/community/api.js'
import { AccountRecord, PackageRecord, VersionRecord } from '../../service/community/records.js'
import { argument, argumentList, option } from '../inputs.js'
import { fields, sections, table, type Cell } from '../layout.js'
import { operation } from '../operation.js'
import { anyText, wholeNumber } from '../parsers.js'
import { packageLines, VERSION_HEADERS, versionLines, versionRows, withoutSignatures } from './community-views.js'

const NOT_FOUND = 404

type Term = Purl | { sha1: string } | { sha256: string }

interface SearchResult {
  query: string
  packages: PackageRecord[]
  error: { code: number; info: string } | null
}

function requirePurl(text: string): Purl {
  const purl = parsePurl(text)
  if (purl === null) throw new GateError('is not a package URL such as `pkg:npm/lodash@4.17.21`')
  return purl
}

function parseTerm(text: string): Term {
  const hex = text.trim().toLowerCase()
  if (/^[\da-f]{40}$/.test(hex)) return { sha1: hex }
  if (/^[\da-f]{64}$/.test(hex)) return { sha256: hex }
  const purl = parsePurl(text)
  if (purl === null) throw new GateError('is neither a package URL nor a SHA-1 or SHA-256')
  return purl
}

const versionInputs = {
  pattern: option('glob', 'only the versions that match, such as 4.*', anyText),
  range: option('range', "only the versions in a range, in the ecosystem's own syntax; not for Maven", anyText),
  limit: option('count', 'how many versions of a package, 1 to 100; default 5', wholeNumber(1, 100)),
  offset: option('count', 'how many versions to skip', wholeNumber(0)),
}
const artifactInputs = {
  artifact: option('file', 'one file of a version that has several, as on PyPI', anyText),
  artifactTag: option('tag', 'the same by its tag, such as a wheel tag', anyText),
}

function matchConflicts(terms: Term[], { pattern, range }: { pattern?: string; range?: string }): (string | false)[] {
  const exact = terms.some((term) => !('type' in term) || term.version !== '')
  return [
    Boolean(pattern && range) && 'Give either --pattern or --range, not both.',
    Boolean(pattern ?? range) && exact && '--pattern and --range need package URLs without a version.',
    Boolean(range) &&
      terms.some((term) => 'type' in term && term.type === 'maven') &&
      'Maven has no --range; use --pattern.',
  ]
}

function artifactChoice({ qualifiers }: Purl, artifact?: string, tag?: string): ArtifactChoice {
  return { artifact: artifact ?? qualifiers.artifact, artifact_tag: tag ?? qualifiers.artifact_tag }
}

function searchRows({ query, packages, error }: SearchResult): Cell[][] {
  const rows = packages.flatMap((found) => {
    const name = found.identity.purl?.replace(/(?<!\/)@[^/]*$/, '') ?? query
    const versions = versionRows(found)
    return versions.length === 0 ? [[name, '', '', 'no such version']] : versions.map((row) => [name, ...row])
  })
  if (error === null) return rows
  return [...rows, [query, '', '', error.code === NOT_FOUND ? 'unknown' : 'error', '', error.info]]
}

export const COMMUNITY_OPERATIONS = [
  operation({
    name: 'community search',
    summary: 'Find packages by package URL or hash, with a pattern or a range of versions',
    details:
      'A package that the catalogue does not know is listed as unknown, which does not mean clean. To gate on the answers, use `dependencies`.',
    examples: [
      'community search pkg:npm/lodash@4.17.21 pkg:pypi/requests',
      'community search pkg:npm/lodash --range ">=4.17.0"',
    ],
    reach: 'community',
    inputs: { terms: argumentList('term', 'package URLs, SHA-1s or SHA-256s', parseTerm), ...versionInputs },
    conflicts: (values) => matchConflicts(values.terms, values),
    async run({ terms, pattern, range, limit, offset }, session) {
      const match: VersionMatch = { match_pattern: pattern, match_expression: range }
      const unique = new Map(
        terms.map((term): [string, SearchTerm] =>
          'type' in term
            ? [formatPurl(term), { purl: formatPurl(term), ...match }]
            : [Object.values(term).join(), term],
        ),
      )
      const queries = [...unique.values()].map((term, index) => ({ uuid: String(index), ...term }))
      const answer = await session.community().searchAll(queries, PackageRecord, { limit, offset })
      const results = [...unique.keys()].map((query, index): SearchResult => {
        const packages = answer.packages.filter(({ uuid }) => uuid === String(index)).map((found) => found.package)
        const silence = packages.length === 0 ? { code: 0, info: 'The answer does not mention it.' } : undefined
        const error = answer.errors.find(({ uuid }) => uuid === String(index)) ?? silence
        return { query, packages, error: error ? { code: error.code, info: error.info } : null }
      })
      const failures = results.filter(({ error }) => error !== null && error.code !== NOT_FOUND)
      const cause = `${plural(failures.length, 'search')} failed; the first, for ${failures[0]?.query}: ${failures[0]?.error?.info}`
      return {
        json: withoutSignatures(results),
        lines: table(['PACKAGE', ...VERSION_HEADERS], results.flatMap(searchRows)),
        error: failures.length > 0 ? new GateError(cause, 'Correct the term, or run again.') : undefined,
      }
    },
  }),
  operation({
    name: 'community package',
    summary: 'Show a package, its history and its versions',
    examples: ['community package pkg:npm/lodash --pattern "4.*" --limit 20'],
    reach: 'community',
    inputs: { purl: argument('purl', 'a package URL', requirePurl), ...versionInputs, ...artifactInputs },
    conflicts: (values) => matchConflicts([values.purl], values),
    async run({ purl, pattern, range, limit, offset, artifact, artifactTag }, session) {
      const query = { ...artifactChoice(purl, artifact, artifactTag), match_pattern: pattern, match_expression: range }
      const record = await session.community().packageDetails(purl, PackageRecord, { ...query, limit, offset })
      return { json: withoutSignatures(record), lines: packageLines(record) }
    },
  }),
  operation({
    name: 'community version',
    summary: 'Show the report of one version',
    examples: ['community version pkg:npm/lodash@4.17.21'],
    reach: 'community',
    inputs: { purl: argument('purl', 'a package URL; without a version, the latest', requirePurl), ...artifactInputs },
    async run({ purl, artifact, artifactTag }, session) {
      const record = await session
        .community()
        .versionReport(purl, VersionRecord, artifactChoice(purl, artifact, artifactTag))
      return { json: withoutSignatures(record), lines: versionLines(record) }
    },
  }),
  operation({
    name: 'community account',
    summary: 'Show the account and its quota',
    details: 'It costs no quota, so it suits a check of the credential.',
    examples: ['community account'],
    reach: 'community',
    inputs: {},
    async run(_, session) {
      const json = await session.community().account(AccountRecord)
      const { name, email, company, subscription } = json
      const count = (amount: number | null | undefined): string =>
        typeof amount === 'number' ? formatCount(amount) : ''
      const quotas = Object.entries(json.entitlements ?? {}).map(([quota, use]) => [
        quota,
        count(use?.used),
        count(use?.allowed),
      ])
      const lines = sections(
        fields({
          Account: name,
          Email: email,
          Company: company,
          Tier: subscription?.tier,
          Expires: subscription?.expiration,
        }),
        table(['QUOTA', 'USED', 'ALLOWED'], quotas),
      )
      return { json, lines }
    },
  }),
]
