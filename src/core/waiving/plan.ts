import { looksLikeGlob } from '../gate/path-pattern.js'
import type { Waiver } from '../gate/policy.js'
import { WaiverMatcher, type Cover } from '../gate/waivers.js'
import { groupBy, remember } from '../maps.js'
import type { Finding, Justification } from '../model/finding.js'
import { packageKey, parsePurl } from '../model/purl.js'
import type { ArtifactResult } from '../model/result.js'
import type { Chosen, Located } from './choose.js'
import { joinScopes, type NewWaiver, type Scope, type Terms } from './narrowest.js'

/** New terms for the waiver at `index` of the file. */
export interface Renewal {
  index: number
  terms: Partial<Terms>
  /** The justification that it loses. */
  drops?: Justification
}

export interface Changes {
  added: NewWaiver[]
  renewed: Renewal[]
}

const LABELS = ['justification', 'owner', 'ticket'] as const

function matchers(waivers: readonly Waiver[], today: string): (artifact: ArtifactResult) => WaiverMatcher {
  const known = new Map<ArtifactResult, WaiverMatcher>()
  return (artifact) =>
    remember(known, artifact, () => {
      const paths = artifact.findings.flatMap(({ files }) => files.map(({ path }) => path))
      return new WaiverMatcher(waivers, artifact, today, paths.filter(looksLikeGlob), undefined)
    })
}

/** Asks the gate's own matcher what these waivers do for a finding. */
export function coverage(waivers: readonly Waiver[], today: string): (located: Located) => Cover | null {
  const matcherOf = matchers(waivers, today)
  const covers = new Map<Finding, Cover | null>()
  return ({ artifact, finding }) =>
    remember(covers, finding, () => matcherOf(artifact).apply(finding, finding.rules).waiver)
}

/** The expired waivers that match one of these findings. The gate warns of each. */
export function expiredAmong(waivers: readonly Waiver[], located: readonly Located[], today: string): Waiver[] {
  const expired = waivers.filter(({ expires }) => expires < today)
  const matcherOf = matchers(expired, today)
  for (const { artifact, finding } of located) matcherOf(artifact).apply(finding, finding.rules)
  return expired.filter((waiver) => located.some(({ artifact }) => matcherOf(artifact).used.has(waiver)))
}

/** Equal for two waivers that name the same one id in the same place. */
function keysOf({ advisory, rule, purl, package: name, path, sha256 }: Scope | Waiver): string[] {
  const parsed = parsePurl(purl ?? '')
  const place = [Boolean(advisory), Boolean(rule), parsed && packageKey(parsed), parsed?.version, name, path, sha256]
  return (advisory ?? rule ?? ['']).map((id) => JSON.stringify([id.toLowerCase(), place]))
}

/** A justification is about an advisory. */
function termsFor({ advisory }: Scope, { justification, ...terms }: Terms): Terms {
  return advisory && justification ? { justification, ...terms } : terms
}

/** What would change in a waiver. It is never shortened, and other words alone are no cause to touch it. */
function newTerms(waiver: Waiver, terms: Terms): Partial<Terms> | null {
  const changed: Partial<Terms> = Object.fromEntries(
    LABELS.filter((key) => terms[key] !== undefined && terms[key] !== waiver[key]).map((key) => [key, terms[key]]),
  )
  if (terms.expires > waiver.expires) changed.expires = terms.expires
  if (Object.keys(changed).length === 0) return null
  return terms.reason === waiver.reason ? changed : { reason: terms.reason, ...changed }
}

/** A justification is a claim that someone wrote for one period, so it does not pass into the next by itself. */
function renewalOf(index: number, { justification }: Waiver, changed: Partial<Terms>, given: Terms): Renewal {
  const drops = changed.expires && !given.justification && justification
  return { index, terms: changed, ...(drops && { drops }) }
}

/**
 * What the file needs for the chosen findings to be waived on these terms. A waiver is renewed only if it covers no
 * more than was asked for, and `isEditable` says that it can be changed alone. Otherwise a new one joins it.
 */
export function planWaivers(
  chosen: readonly Chosen[],
  terms: Terms,
  { waivers, isEditable }: { waivers: readonly Waiver[]; isEditable: (index: number) => boolean },
  today: string,
): Changes {
  const wanted = new Set(chosen.flatMap(({ scopes }) => scopes.flatMap(keysOf)))
  const alike = waivers
    .map((waiver, index) => ({ waiver, index, keys: keysOf(waiver) }))
    .filter(({ keys, index }) => keys.every((key) => wanted.has(key)) && isEditable(index))
    .sort((a, b) => Date.parse(b.waiver.expires) - Date.parse(a.waiver.expires))
  // Of two that say the same, the shorter is left to run out.
  const holders = groupBy(
    alike.flatMap((each) => each.keys.map((key) => ({ key, ...each }))),
    ({ key }) => key,
  )
  const renewals = new Map<number, Renewal>()
  const missing: Scope[] = []
  const coverOf = coverage(waivers, today)
  for (const each of chosen) {
    const isCovered = (coverOf(each)?.expires ?? '') >= terms.expires
    for (const scope of each.scopes) {
      const [holder] = holders.get(keysOf(scope)[0] ?? '') ?? []
      const changed = holder && newTerms(holder.waiver, holder.waiver.justification ? terms : termsFor(scope, terms))
      if (holder && changed && !(isCovered && changed.expires))
        renewals.set(holder.index, renewalOf(holder.index, holder.waiver, changed, terms))
      else if (!holder && !isCovered) missing.push(scope)
    }
  }
  return {
    added: joinScopes(missing).map((scope) => ({ ...scope, ...termsFor(scope, terms) })),
    renewed: [...renewals.values()].sort((a, b) => a.index - b.index),
  }
}
