import { survivable } from '../../core/errors.js'
import { aliasesWanted } from '../../core/gate/aliases.js'
import type { Policy } from '../../core/gate/policy.js'
import type { Judgement } from '../../core/gate/verdict.js'
import { orNull } from '../../core/lookup.js'
import type { Forge } from '../../ports/forge.js'

/** Each is a request. */
const MAX_ALIASES = 100

/** Judges, and judges again where GitHub knows an unused waiver's advisory under the id that a finding has. */
export async function judgeWithAliases<Judged extends Judgement>(
  forge: Forge | null,
  policy: Policy,
  judge: (policy: Policy) => Judged,
): Promise<Judged> {
  const first = judge(policy)
  const wanted = aliasesWanted(policy.waivers, first)
  const aliases = new Map<string, string>()
  let problem = wanted.length > MAX_ALIASES ? `Only ${MAX_ALIASES} of ${wanted.length} were looked up.` : ''
  if (forge) {
    try {
      for (const id of wanted.slice(0, MAX_ALIASES)) {
        const cve = orNull(await forge.cveOf(id))
        if (cve !== null) aliases.set(id, cve)
      }
    } catch (error) {
      problem = survivable(error)
    }
  } else if (wanted.length > 0) problem = 'GitHub is asked only where `GITHUB_API_URL` and `GITHUB_REPOSITORY` are set.'

  const judged = aliases.size > 0 ? judge({ ...policy, aliases }) : first
  if (problem === '') return judged
  const message = `The CVE id of a GHSA id is unknown, so a waiver may need the id that its finding has. ${problem}`
  return { ...judged, notes: [...judged.notes, { level: 'notice', message }] }
}
