import type { Check } from '../model/analysis.js'
import type { Candidate, Ranking } from './candidates.js'
import type { Obstacle } from './standing.js'

export interface Baseline {
  /** The name under which the package holds it. */
  version: string | null
  /** False for one that serves for the diff only. */
  lifts: boolean
  reason: string
}

/** A candidate with the rule that would make it the baseline. That completes "It is …". */
export type Ranked = Candidate & { rule: string }

const RULES = {
  version: 'the highest scanned release below this one',
  preview: 'the highest scanned final release',
  ancestry: 'the release that was stored last',
}

/** Puts ancestors first. `distances` is null where ancestry does not count, or is unknown. */
export function byAncestry(
  { by, candidates }: Ranking,
  distances: ReadonlyMap<string, number | null> | null,
  branch?: string | null,
): Ranked[] {
  const distanceOf = ({ tag }: Candidate): number => distances?.get(tag) ?? Infinity
  const ancestors = candidates.filter((each) => distanceOf(each) < Infinity)
  if (by === 'ancestry' && distances) {
    return ancestors
      .sort((a, b) => distanceOf(a) - distanceOf(b))
      .map((each) => ({ ...each, rule: 'the nearest scanned ancestor' }))
  }
  return [
    ...ancestors.map((each) => ({ ...each, rule: `the highest scanned release in ${branch}` })),
    ...candidates.filter((each) => distanceOf(each) === Infinity).map((each) => ({ ...each, rule: RULES[by] })),
  ]
}

export interface Inspected extends Ranked {
  obstacle: Obstacle | null
}

const OBSTACLES: Record<Obstacle, string> = {
  unscanned: 'was never scanned',
  unfinished: 'has no finished analysis',
  rejected: 'is rejected',
  revoked: 'is revoked',
  blocked: 'failed its checks and never shipped',
}
const MAX_NAMED = 3

/** Takes the first candidate without an obstacle. */
export function chooseBaseline(inspected: readonly Inspected[]): Baseline {
  const chosen = inspected.find(({ obstacle }) => obstacle === null)
  const fallback = inspected.find(({ obstacle }) => obstacle === 'blocked')
  const taken = chosen ?? fallback
  const skipped = describeSkipped(taken ? inspected.slice(0, inspected.indexOf(taken)) : inspected)
  if (taken === undefined) {
    const reason = `The package holds no earlier release to compare with, so there is no diff.${skipped}`
    return { version: null, lifts: false, reason }
  }
  const source = taken.tag === taken.stored ? 'It is' : `Its tag ${taken.tag} is`
  if (chosen) return { version: taken.stored, lifts: true, reason: `${source} ${chosen.rule}.${skipped}` }
  return {
    version: taken.stored,
    lifts: false,
    reason:
      `${taken.tag} ${OBSTACLES.blocked}, so it serves for the diff but lifts nothing. To accept it, approve it or ` +
      `mark it released in the Portal, or publish its GitHub release.${skipped}`,
  }
}

function describeSkipped(skipped: readonly Inspected[]): string {
  const named = skipped.slice(0, MAX_NAMED).map(({ tag, obstacle }) => `${tag} ${OBSTACLES[obstacle ?? 'unscanned']}`)
  if (skipped.length > MAX_NAMED) named.push(`${skipped.length - MAX_NAMED} more do not count either`)
  return named.length === 0 ? '' : ` Passed over: ${named.join('; ')}.`
}

/** A version is compared when it is uploaded, so one that was stored earlier can have another base. */
export function otherBaseWarning(
  baseline: { version: string | null; id: string },
  check: Check | undefined,
  from: string | undefined,
): string | null {
  if ([from, check?.reference].some((name) => name && [baseline.version, baseline.id].includes(name))) return null
  const base = from || check?.reference || (baseline.version !== null && !check && 'no version')
  const wanted =
    baseline.version === null ? 'though there is no baseline now' : `not with the baseline ${baseline.version}`
  return base ? `The stored version was diffed with ${base}, ${wanted}.` : null
}
