import { ReleaseHistory } from '../../app/history/releases.js'
import { Interrupted } from '../../core/errors.js'
import { required, type Lookup } from '../../core/lookup.js'
import type { Notes } from '../../core/notes.js'
import { parseUrl } from '../../core/url.js'
import type { VersionRef } from '../../core/versions/names.js'
import type { Standing } from '../../core/versions/standing.js'
import { gitRepository } from '../../git/clone.js'
import { otherIdsOf } from '../../github/advisory-ids.js'
import { GitHubApi, githubLimiter } from '../../github/api.js'
import { createForge } from '../../github/forge.js'
import { startDeadline } from '../../system/clock.js'
import { readSecret, readVariable } from '../environment.js'
import type { Session } from '../session.js'

/** The search waits for the other ids, and a rate limit of GitHub can last an hour. */
const ALIAS_LIMIT_MS = 30_000

interface Lookups {
  otherIds: ((id: string) => Promise<Lookup<string[]>>) | null
  standing: (ref: VersionRef) => Promise<Standing | null>
}

/** The lookups that GitHub has a part in, where the environment names it. */
export function githubLookups({ network, client: portal }: Session, notes: Notes): Lookups {
  const inPortal = async (ref: VersionRef): Promise<Standing> => required(await portal.standing(ref))
  const apiUrl = readVariable('GITHUB_API_URL')?.replace(/\/+$/, '') ?? ''
  if (!parseUrl(apiUrl)) return { otherIds: null, standing: inPortal }

  const settings = { apiUrl, repository: readVariable('GITHUB_REPOSITORY') ?? '', token: readSecret('github-token') }
  const limiter = githubLimiter(network.clock)
  const forge = createForge(settings, network, limiter)
  const repository = {
    ...gitRepository(process.cwd(), network.deadline.signal),
    ...forge.history,
    isPublished: (tag: string) => forge.releases.isPublished(tag),
  }
  const history = new ReleaseHistory(
    { portal, repository, forge },
    { tag: null, version: undefined, tagPrefix: undefined },
    notes,
  )
  return {
    otherIds(id) {
      const ms = Math.min(ALIAS_LIMIT_MS, network.deadline.at - network.clock.now())
      const deadline = startDeadline(ms, new Interrupted('GitHub did not answer in time.'), network.deadline.signal)
      return otherIdsOf(new GitHubApi(settings, { ...network, deadline }, limiter), id)
    },
    // Another project's `v1.0.0` has nothing to do with this repository's.
    standing: (ref) => (ref.project === settings.repository.split('/')[1] ? history.standing(ref) : inPortal(ref)),
  }
}
