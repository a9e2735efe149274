/** A finding in plain words, of bounded length. The caller escapes them for its surface. */

import type { Component, Finding, SourceLocation } from '../core/model/finding.js'
import { clip, clipMiddle, safeUrl } from './escape.js'
import { joinParts, listSome, stateName } from './wording.js'

const NAME_LENGTH = 100
const PATH_LENGTH = 200
const SENTENCE_LENGTH = 400
const LIST_LENGTH = 3
const CHAIN_LENGTH = 5

export function componentName({ name: product, version, purl }: Component): string {
  // A report calls a jar by its title, such as "Apache Log4j Core", which no build file has.
  const name = /^pkg:maven\/(?:[^/@?#]+\/)?([\w.-]+)(?:[@?#]|$)/.exec(purl.slice(0, 300))?.[1] ?? product
  if (name === '') return clipMiddle(purl, NAME_LENGTH)
  return joinParts([clipMiddle(name, NAME_LENGTH), clip(version, 40)], ' ')
}

export function locationName({ file, line }: SourceLocation): string {
  return clipMiddle(file, PATH_LENGTH) + (line === null ? '' : `:${line}`)
}

/** The score where there is one, else the severity; empty when neither is known. */
export function rating({ advisory, severity }: Finding): string {
  return advisory?.score?.toFixed(1) ?? (severity === 'unknown' ? '' : severity)
}

/** `show` escapes the version that fixes it. */
export function advisoryMarks({ advisory, fixedIn }: Finding, show: (text: string) => string): string[] {
  if (advisory === null) return []
  const { exploited, usedByMalware, mandated, fixable } = advisory
  const fix = fixedIn === undefined ? fixable && 'fixable' : `fixed in ${show(clip(fixedIn, 60))}`
  return [exploited && 'exploited', usedByMalware && 'used by malware', mandated && 'mandated', fix].filter(
    (mark) => mark !== false,
  )
}

/** The report may know of no fix where GitHub does. */
export function adviceOf({ advice, fixedIn }: Finding): string {
  if (fixedIn === undefined) return advice
  return advice.replace(/^The report knows of no fix\.[^.]*\./, 'Update the package to a version that has the fix.')
}

export function whySentence({ why, blocking }: Finding): string {
  return why ? `${blocking ? 'Blocks' : 'Does not block'}: ${clip(why, 200)}` : ''
}

/** From the direct dependency down. A long chain keeps its ends. */
export function chainText(chain: readonly Component[], show: (name: string) => string): string {
  const names = (part: readonly Component[]): string[] => part.map((each) => show(componentName(each)))
  const isLong = chain.length > CHAIN_LENGTH
  return (isLong ? [...names(chain.slice(0, CHAIN_LENGTH - 2)), '…', ...names(chain.slice(-1))] : names(chain)).join(
    ' → ',
  )
}

/** The paths inside the artifact, without the artifact itself. */
export function pathsOf({ path, files }: Finding): string[] {
  return [...new Set([path, ...files.map((file) => file.path)])].filter((each) => each !== '')
}

export function secretLines({ lines }: Finding): string {
  return lines.length === 0 ? '' : `${lines.length === 1 ? 'line' : 'lines'} ${listSome(lines, 5, String)}`
}

/** `show` escapes the waiver's own text. */
export function waiverSentence({ waiver, blocking }: Finding, show: (text: string) => string): string {
  if (waiver === null) return ''
  const date = show(clip(waiver.expires, 20))
  const { owner, ticket, justification } = waiver
  const terms = Object.entries({ owner, ticket, justification }).map(
    ([key, value]) => value && `${key} ${show(clip(value, NAME_LENGTH))}`,
  )
  const aside = joinParts(terms, ', ')
  const reason = joinParts([show(clip(waiver.reason, SENTENCE_LENGTH)), aside && `(${aside})`], ' ')
  if (!waiver.expired) return `Waived until ${date}: ${reason}`
  return `${blocking ? 'Blocks again because its waiver' : 'Its waiver'} expired on ${date}: ${reason}`
}

/** Such as "CVE-2021-44228 (Log4Shell) in log4j-core 2.12.1". */
export function findingName(finding: Finding): string {
  const { id, advisory, component, path, assessment } = finding
  const subject = component ? componentName(component) : clipMiddle(path, NAME_LENGTH)
  if (assessment === 'unknown') return joinParts(['Unknown package', subject], ' ')
  const nickname = advisory?.name && `(${clip(advisory.name, 40)})`
  return joinParts([clip(id, 60), nickname, subject && `in ${subject}`], ' ')
}

/** Such as "vulnerabilities, 10.0, exploited, fixable". */
export function findingFacts(finding: Finding): string {
  return joinParts([finding.assessment, rating(finding), ...advisoryMarks(finding, String)], ', ')
}

/** What is wrong, where, why it blocks or does not, and what to do: one statement each. */
export function findingDetails(finding: Finding): string[] {
  return [
    clip(finding.title, SENTENCE_LENGTH),
    whySentence(finding),
    ...whereabouts(finding),
    waiverSentence(finding, String),
    clip(adviceOf(finding), SENTENCE_LENGTH),
  ].filter((statement) => statement !== '')
}

/** For a surface that shows a finding by itself: its name and facts, the details, and its page. */
export function findingLines(finding: Finding): [summary: string, ...rest: string[]] {
  const page = safeUrl(finding.url)
  const summary = `${findingName(finding)} (${findingFacts(finding)}, ${stateName(finding)})`
  return [summary, ...findingDetails(finding), ...(page ? [page] : [])]
}

function whereabouts(finding: Finding): string[] {
  const paths = listSome(pathsOf(finding), LIST_LENGTH, (path) => clipMiddle(path, PATH_LENGTH), finding.moreFiles)
  const via = listSome(finding.via, LIST_LENGTH, componentName, finding.moreVia)
  const chain = chainText(finding.chain ?? [], String)
  if (finding.declaredOnly) {
    const declared = joinParts(['Only declared', via && `by ${via}`, paths && `in ${paths}`], ' ')
    return [`${declared}: the artifact has no copy of it`, chain && chain !== via ? `Brought in by ${chain}` : '']
  }
  return [
    paths && joinParts([`Found in ${paths}`, secretLines(finding)], ', '),
    (chain || via) && `Brought in by ${chain || via}`,
  ]
}
