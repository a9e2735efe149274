/** A finding in plain words, of bounded length. The caller escapes them for its surface. */

import type { Advisory, Component, Finding, SourceLocation } from '../core/model/finding.js'
import { clip, clipMiddle } from './escape.js'
import { joinParts, listSome } from './wording.js'

const NAME_LENGTH = 100
const PATH_LENGTH = 200
const SENTENCE_LENGTH = 400
const LIST_LENGTH = 3

export function componentName({ name, version, purl }: Component): string {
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

export function advisoryMarks(advisory: Advisory | null): string[] {
  if (advisory === null) return []
  const { exploited, usedByMalware, mandated, fixable } = advisory
  return Object.entries({ exploited, 'used by malware': usedByMalware, mandated, fixable }).flatMap(
    ([mark, applies]) => (applies ? [mark] : []),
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
  const reason = show(clip(waiver.reason, SENTENCE_LENGTH))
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
  return joinParts([finding.assessment, rating(finding), ...advisoryMarks(finding.advisory)], ', ')
}

/** What is wrong, where, and what to do: one statement each. */
export function findingDetails(finding: Finding): string[] {
  const { title, via, advice } = finding
  const paths = listSome(pathsOf(finding), LIST_LENGTH, (path) => clipMiddle(path, PATH_LENGTH))
  return [
    clip(title, SENTENCE_LENGTH),
    paths && joinParts([`Found in ${paths}`, secretLines(finding)], ', '),
    via.length > 0 ? `Brought in by ${listSome(via, LIST_LENGTH, componentName)}` : '',
    waiverSentence(finding, String),
    clip(advice, SENTENCE_LENGTH),
  ].filter((statement) => statement !== '')
}
