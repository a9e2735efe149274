import * as v from 'valibot'
import { survivable } from '../core/errors.js'
import { isAbsent, type Lookup } from '../core/lookup.js'
import { remember } from '../core/maps.js'
import { lookUp } from '../system/look-up.js'
import type { GitHubApi, Send } from './api.js'

const purpose = 'look up the repository'
const call = { purpose, permission: 'contents: read' }

type Request<T = unknown> = () => Promise<T>

export async function isPublicRepository(api: GitHubApi): Promise<boolean> {
  const Repository = v.object({ private: v.boolean() })
  // It needs no permission, so its answer says nothing of the contents.
  const call = { purpose, permission: 'metadata: read' }
  return !(await api.json(call, Repository, ({ request }, repo) => request('GET /repos/{owner}/{repo}', repo))).private
}

const isFound = async (request: Request): Promise<boolean> => !isAbsent(await lookUp(request()))

/** GitHub's 404 also hides what a token may not see. It proves an absence only where the token can read something near. */
export class Visibility {
  private readonly answers = new Map<string, Promise<boolean>>()

  constructor(private readonly api: GitHubApi) {}

  lookUpRelease<T>(request: Request<T>): Promise<Lookup<T>> {
    const releases = this.listing(({ request }, repo) =>
      request('GET /repos/{owner}/{repo}/releases', { ...repo, per_page: 1 }),
    )
    return this.prove(request, () => this.seesContents(releases))
  }

  lookUpFile<T>(ref: string, request: Request<T>): Promise<Lookup<T>> {
    return this.prove(
      request,
      async (words) => !/no commit found/i.test(words) && this.seesContents(this.comparing(ref)),
    )
  }

  /** Unrelated histories give a 404, but so does a commit that GitHub does not show. */
  lookUpComparison<T>(commit: string, request: Request<T>): Promise<Lookup<T>> {
    return this.prove(request, () => remember(this.answers, commit, () => isFound(this.comparing(commit))))
  }

  private async prove<T>(request: Request<T>, isVisible: (words: string) => Promise<boolean>): Promise<Lookup<T>> {
    const answer = await lookUp(request())
    if (!isAbsent(answer)) return answer
    const knewHeaders = this.api.sendsOwnHeaders
    if (!(await isVisible(answer.error.message))) throw answer.error
    // Where only the second answer had GitHub's headers, the first was a gateway's.
    return this.api.sendsOwnHeaders === knewHeaders ? answer : lookUp(request())
  }

  private seesContents(nearest: Request): Promise<boolean> {
    if (this.api.hasReadContents) return Promise.resolve(true)
    const tags = this.listing(({ request }, repo) =>
      request('GET /repos/{owner}/{repo}/tags', { ...repo, per_page: 1 }),
    )
    return remember(this.answers, 'contents', async () => {
      try {
        return (await isFound(nearest)) || (await isFound(tags))
      } catch (error) {
        // Any other failure hides nothing, as long as the repository itself is there.
        survivable(error)
        return isFound(() => isPublicRepository(this.api))
      }
    })
  }

  private listing(send: Send<{ data: unknown }>): Request {
    return () => this.api.json(call, v.array(v.unknown()), send)
  }

  private comparing(ref: string): Request {
    return () =>
      this.api.json(call, v.object({ status: v.string(), ahead_by: v.number() }), ({ request }, repo) =>
        request('GET /repos/{owner}/{repo}/compare/{base}...{head}', { ...repo, base: ref, head: ref, per_page: 1 }),
      )
  }
}
