import type { Finding } from '../model/finding.js'
import type { Aliases, Waiver } from './policy.js'

export function isSameAdvisory(a: string, b: string, aliases: Aliases | undefined): boolean {
  const usual = (id: string): string => (aliases?.get(id.toLowerCase()) ?? id).toLowerCase()
  return usual(a) === usual(b)
}

/** The GHSA ids whose CVE ids could make an unused waiver fit a finding. */
export function aliasesWanted(
  waivers: readonly Waiver[],
  { findings, usedWaivers }: { findings: readonly Finding[]; usedWaivers: ReadonlySet<Waiver> },
): string[] {
  const isCve = (id: string): boolean => /^CVE-/i.test(id)
  const unused = waivers.flatMap((waiver) => (usedWaivers.has(waiver) ? [] : (waiver.advisory ?? [])))
  const open = findings.filter(({ advisory, state }) => advisory !== null && state !== 'fixed')
  const ids = [
    ...(open.some(({ id }) => isCve(id)) ? unused : []),
    ...(unused.some(isCve) ? open.filter(({ blocking }) => blocking).map(({ id }) => id) : []),
  ]
  return [...new Set(ids.filter((id) => /^GHSA(-[a-z\d]{4}){3}$/i.test(id)).map((id) => id.toLowerCase()))]
}
