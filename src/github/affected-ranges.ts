import type { IncomingHttpHeaders } from 'node:http'
import pLimit from 'p-limit'
import * as v from 'valibot'
import { GateError, Interrupted } from '../core/errors.js'
import type { AffectedRange } from '../core/fixes/choose.js'
import { purlOf } from '../core/model/purl.js'
import { startDeadline } from '../system/clock.js'
import type { Network } from '../system/http.js'
import { GitHubApi, githubLimiter, type GitHubSettings } from './api.js'

/** For all the requests together. */
const TIME_LIMIT_MS = 4000
const AT_ONCE = 5
/** The comment and the check run need the token's last requests more. */
const REQUESTS_TO_SPARE = 100

const PURL_TYPES = new Map(
  Object.entries({ pip: 'pypi', rubygems: 'gem', go: 'golang', rust: 'cargo', erlang: 'hex', actions: 'github' }),
)

const Advisories = v.array(
  v.object({
    ghsa_id: v.string(),
    cve_id: v.nullish(v.string()),
    withdrawn_at: v.nullish(v.string()),
    vulnerabilities: v.nullish(
      v.array(
        v.object({
          package: v.nullish(v.object({ ecosystem: v.string(), name: v.nullish(v.string()) })),
          vulnerable_version_range: v.nullish(v.string()),
          first_patched_version: v.nullish(v.string()),
        }),
      ),
    ),
  }),
)

/** What GitHub's global advisories say within a few seconds. After the first failure, no more is asked. */
export async function affectedRanges(
  settings: GitHubSettings,
  network: Network,
  ids: readonly string[],
): Promise<Map<string, AffectedRange[]>> {
  const { clock, log } = network
  const { signal } = startDeadline(TIME_LIMIT_MS, new Interrupted('GitHub is slow.'), network.deadline.signal)
  const deadline = { signal, at: clock.now() + TIME_LIMIT_MS }
  const quiet = { debug: (line: string) => log.debug(line), info: (line: string) => log.debug(line) }
  // A limiter of its own, so that a wait which GitHub asks for here holds nothing else back.
  const api = new GitHubApi(settings, { ...network, deadline, log: quiet }, githubLimiter(clock))

  const found = new Map<string, AffectedRange[]>()
  let obstacle = ''
  const onHeaders = (headers: IncomingHttpHeaders): void => {
    if (Number(headers['x-ratelimit-remaining']) < REQUESTS_TO_SPARE) obstacle ||= "The token's rate limit is near."
  }
  const lookUp = async (id: string): Promise<void> => {
    if (obstacle) return
    const call = { purpose: `look up ${id}`, permission: 'metadata: read', isDispensable: true, onHeaders }
    const query = /^CVE/i.test(id) ? { cve_id: id.toUpperCase() } : { ghsa_id: `GHSA${id.slice(4).toLowerCase()}` }
    try {
      const listed = await api.json(call, Advisories, ({ request }) => request('GET /advisories', query))
      found.set(id, rangesOf(listed, id))
    } catch (error) {
      if (!(error instanceof GateError)) throw error
      obstacle ||= error.message
    }
  }
  await pLimit(AT_ONCE).map(ids, lookUp)
  if (found.size < ids.length) log.info(`Some advisories are shown without the version that fixes them. ${obstacle}`)
  return found
}

function rangesOf(advisories: v.InferOutput<typeof Advisories>, id: string): AffectedRange[] {
  return advisories
    .filter((each) => !each.withdrawn_at)
    .filter((each) => [each.ghsa_id, each.cve_id].some((own) => own?.toLowerCase() === id.toLowerCase()))
    .flatMap(({ vulnerabilities }) => vulnerabilities ?? [])
    .flatMap(({ package: named, vulnerable_version_range: range, first_patched_version: patched }) => {
      if (!named?.name || !range) return []
      const type = PURL_TYPES.get(named.ecosystem) ?? named.ecosystem
      return [{ package: purlOf(type, named.name), range, patched: patched?.trim() || null }]
    })
}
