import { GateError } from '../errors.js'
import { combinePolicy, overlongWaivers, type Waiver } from '../gate/policy.js'
import type { ArtifactResult, Result } from '../model/result.js'
import { isMalware, openFindings, type Located } from './choose.js'
import type { Terms } from './narrowest.js'
import { coverage, expiredAmong, type Changes } from './plan.js'

const MAX_NAMED = 10

interface Edited {
  results: readonly Result[]
  chosen: readonly Located[]
  terms: Terms
  changes: Changes
  /** Those of the new file. */
  waivers: Waiver[]
  maxDays: number | undefined
}

export interface Review {
  /** What else in the file may need a look. */
  notes: string[]
  /** What will still stop the run. */
  remaining: string[]
}

/** Tries the new file's waivers on the results. Throws when they miss a finding that they were written for. */
export function reviewChanges({ results, chosen, terms, changes, waivers, maxDays }: Edited, today: string): Review {
  const coverOf = coverage(waivers, today)
  const missed = chosen.filter((each) => (coverOf(each)?.expires ?? '') < terms.expires)
  if (missed.length > 0)
    throw new GateError(`No waiver could be worked out for ${named(missed)}.`, 'Write it by hand, or leave it out.')

  const unjustified = chosen.filter(
    (each) => terms.justification && each.finding.advisory && !coverOf(each)?.justification,
  )
  const inherited = changes.renewed.flatMap(({ index }) => waivers[index] ?? []).filter((each) => each.justification)
  const notes = [
    ...expiredAmong(waivers, chosen, today).map(
      ({ origin, expires }) =>
        `${origin} expired on ${expires}, and was left as it is. Remove it if nothing else needs it.`,
    ),
    ...changes.renewed.flatMap(({ index, drops }) =>
      drops
        ? `${waivers[index]?.origin} loses its justification, so VEX will say \`affected\`. If it is still true, run this again with \`--justification ${drops}\`.`
        : [],
    ),
    ...(terms.justification ? [] : inherited).map(
      ({ origin, justification }) =>
        `${origin} keeps its justification, ${justification}. Remove that if it is no longer true.`,
    ),
    ...(unjustified.length > 0
      ? [
          `Another waiver covers ${named(unjustified)} with no justification. Add it there, or VEX will say \`affected\`.`,
        ]
      : []),
  ]
  const isWaived = (each: Located): boolean => coverOf(each)?.expired === false
  // Only a waiver that names no file is known to reach those that the result leaves out.
  const inDoubt = chosen.filter(
    ({ artifact, finding }) =>
      finding.moreFiles &&
      (coverOf({ artifact, finding: { ...finding, files: [], path: '' } })?.expires ?? '') < terms.expires,
  )
  const remaining = [
    ...(inDoubt.length > 0
      ? [
          `The result does not list all files of ${named(inDoubt)}, and the others may not be waived until ${terms.expires}. Run the gate and \`waive\` again until nothing changes, or write one \`path\` that covers them.`,
        ]
      : []),
    ...overlongWaivers(combinePolicy({ maxWaiverDays: maxDays }, { waivers }), today),
    ...results.flatMap(({ error }) =>
      error ? `The run has no verdict, which no waiver changes. ${error.message}` : [],
    ),
    ...results
      .flatMap(({ artifacts }) => artifacts)
      .flatMap((artifact) => obstaclesOf(artifact, isWaived).map((sentence) => `${artifact.package}: ${sentence}`)),
  ]
  return { notes, remaining: [...new Set(remaining)] }
}

function named(located: readonly Located[]): string {
  const ids = [...new Set(located.map(({ finding }) => finding.id))]
  return ids.slice(0, MAX_NAMED).join(', ') + (ids.length > MAX_NAMED ? ` and ${ids.length - MAX_NAMED} more` : '')
}

/** A sentence for each thing that will still stop an artifact, once the findings that `isWaived` names are. */
function obstaclesOf(artifact: ArtifactResult, isWaived: (located: Located) => boolean): string[] {
  const { blocks, error, findingsComplete, verdict } = artifact
  const blocking = openFindings([artifact]).filter(({ finding }) => finding.blocking)
  const left = blocking.filter((each) => !isWaived(each))
  const [malware, others] = [left.filter(isMalware), left.filter((each) => !isMalware(each))]
  const topics = new Set<string>(blocking.map(({ finding }) => finding.assessment))
  // A topic's first block is that of its findings. A second one comes from the second build.
  const beyondFindings = blocks.filter(
    ({ topic }, index) => !topics.has(topic) || blocks.findIndex((other) => other.topic === topic) < index,
  )
  const what = (topic: string): string =>
    topic === 'diff' || topic === 'repro' ? `the ${topic} check` : `\`${topic}\``
  return [
    error && `It has no verdict, which no waiver changes. ${error.message}`,
    !findingsComplete &&
      verdict === 'fail' &&
      'Its list of findings is incomplete, and waivers lift nothing until a run has read the full report.',
    ...beyondFindings.map(({ topic, reason }) => `No waiver lifts the block by ${what(topic)}. ${reason}`),
    malware.length > 0 && `Malware still blocks: ${named(malware)}. It is waived only with \`--sha256\`.`,
    others.length > 0 && `These still block: ${named(others)}.`,
  ].filter((sentence) => typeof sentence === 'string')
}
