import * as v from 'valibot'
import { parsePurl, type Community, type Coordinates, type Entry } from './community.js'
import { matchesGlob, rangeTest } from './versions.js'

const COMMUNITIES = ['npm', 'pypi', 'gem', 'nuget', 'vsx', 'psgallery', 'maven', 'clawhub']
const Text = v.optional(v.string())

export const Selectors = v.object({ artifact: Text, artifact_tag: Text, match_pattern: Text, match_expression: Text })
export const Query = v.object({
  uuid: v.string(),
  purl: Text,
  sha1: Text,
  sha256: Text,
  community: Text,
  namespace: Text,
  package: Text,
  version: Text,
  ...Selectors.entries,
})

export type Question = Omit<v.InferOutput<typeof Query>, 'uuid'>
export type Failure = { code: number; info: string }
export type Found = { all: Entry[]; matching: Entry[]; subject: Entry }

const UNKNOWN: Failure = { code: 404, info: 'The package is not in the catalogue' }
const invalid = (info: string): Failure => ({ code: 400, info })

function coordinatesOf({ purl, community, namespace = '', package: name, version }: Question): Coordinates | undefined {
  if (purl !== undefined) return parsePurl(purl)
  return community && name ? { community, namespace, name, version } : undefined
}

export function lookUp(catalogue: Community, question: Question): Found | Failure {
  const hash = question.sha256 ?? question.sha1
  const wanted = hash === undefined ? coordinatesOf(question) : catalogue.withHash(hash)
  if (!wanted) return hash === undefined ? invalid('Not a valid package URL') : UNKNOWN

  const { community, version } = wanted
  const { match_pattern: pattern, match_expression: expression } = question
  if (!COMMUNITIES.includes(community)) return invalid(`The community ${community} is not supported`)
  if ((question.artifact ?? question.artifact_tag) && community !== 'pypi') {
    return invalid(`A ${community} version has only one artifact`)
  }
  if ([version, pattern, expression].filter(Boolean).length > 1)
    return invalid('Give one of version, pattern and expression')
  const inRange = expression ? rangeTest(expression) : () => true
  if (!inRange || (expression && community === 'maven')) return invalid('The expression is not supported')

  const all = catalogue.versionsOf(wanted)
  const matching = all
    .filter((entry) => !version || entry.version.toLowerCase() === version.toLowerCase())
    .filter((entry) => (!pattern || matchesGlob(entry.version, pattern)) && inRange(entry.version))
  const [subject] = matching
  if (!subject) return UNKNOWN
  return subject.spec.error ? { code: subject.spec.error, info: 'The look-up failed' } : { all, matching, subject }
}
