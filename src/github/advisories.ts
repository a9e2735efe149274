import * as v from 'valibot'
import type { Lookup } from '../core/lookup.js'
import { remember } from '../core/maps.js'
import { lookUp } from '../system/look-up.js'
import type { GitHubApi } from './api.js'

const Advisory = v.object({ cve_id: v.nullable(v.pipe(v.string(), v.regex(/^CVE-\d+-\d+$/))) })

/** Looks up the CVE id of an advisory in GitHub's database, once for each. */
export function cveLookup(api: GitHubApi, isDispensable = true): (ghsa: string) => Promise<Lookup<string | null>> {
  const answers = new Map<string, Promise<Lookup<string | null>>>()
  return (ghsa) => {
    const id = `GHSA${ghsa.slice(4).toLowerCase()}`
    // The purpose goes into the log, and `monitor` names no advisory in a public one.
    const call = { purpose: 'look up an advisory', permission: 'metadata: read', isDispensable }
    const ask = async (): Promise<string | null> =>
      (await api.json(call, Advisory, ({ request }) => request('GET /advisories/{ghsa_id}', { ghsa_id: id }))).cve_id
    return remember(answers, id, () => lookUp(ask()))
  }
}
