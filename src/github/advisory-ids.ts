import * as v from 'valibot'
import { isAbsent, type Lookup } from '../core/lookup.js'
import { cveLookup } from './advisories.js'
import type { GitHubApi } from './api.js'

const Advisories = v.array(v.object({ ghsa_id: v.pipe(v.string(), v.regex(/^GHSA(-\w{4}){3}$/)) }))

/** The CVE id of a GHSA id, or the GHSA ids of a CVE id. Absent for a GHSA id that GitHub does not know. */
export async function otherIdsOf(api: GitHubApi, id: string): Promise<Lookup<string[]>> {
  if (id.startsWith('GHSA')) {
    const cve = await cveLookup(api, false)(id)
    return isAbsent(cve) ? cve : cve === null ? [] : [cve]
  }
  const call = { purpose: `look up ${id}`, permission: 'metadata: read' }
  const listed = await api.list(call, Advisories, ({ paginate }) => paginate('GET /advisories', { cve_id: id }))
  return listed.map((advisory) => advisory.ghsa_id)
}
