import type { GitHub } from '@actions/github/lib/utils'
import type * as v from 'valibot'
import { GateError } from '../core/errors.js'
import type { Payload } from '../ports/payload.js'
import { readAcknowledgement, readJson } from '../system/http-body.js'
import { Http, type HttpRequest, type Network, type Peer } from '../system/http.js'
import { lookUp } from '../system/look-up.js'
import type { JsonObject } from '../system/quote.js'
import { RateLimiter } from '../system/rate-limiter.js'
import type { Incoming } from '../system/transport.js'

export interface GitHubSettings {
  apiUrl: string
  /** Without one, only what is public can be read. */
  token: string | undefined
  /** owner/name */
  repository: string
}

export interface Call extends Pick<HttpRequest, 'purpose' | 'once'> {
  /** What the job needs for it, as a line of the workflow's `permissions`. */
  permission: string
  /** The body of an upload. It bypasses Octokit, since each attempt must open the stream again. */
  upload?: Payload
}

/** Makes a request with Octokit. `repo` has the parameters that name the repository, and for a list its page size. */
export type Send<Result> = (
  octokit: InstanceType<typeof GitHub>,
  repo: { owner: string; repo: string },
) => Promise<Result>

const PAGE_SIZE = 100
const MAX_PAGES = 200

/** GitHub's REST API, through Octokit with our HTTP layer as its `fetch`. */
export class GitHubApi {
  private readonly limiter: RateLimiter

  constructor(
    readonly settings: GitHubSettings,
    readonly network: Network,
  ) {
    this.limiter = new RateLimiter(network.clock)
  }

  async json<T>(call: Call, schema: v.GenericSchema<unknown, T>, send: Send<{ data: unknown }>): Promise<T> {
    return (await this.run(call, (answer) => readJson(answer, schema), send)).data as T
  }

  /** For `paginate`. The schema reads one page. */
  async list<T>(call: Call, page: v.GenericSchema<unknown, T[]>, send: Send<unknown[]>): Promise<T[]> {
    return (await this.run(call, (answer) => readJson(answer, page), send, { per_page: PAGE_SIZE })) as T[]
  }

  /** For a delete, which GitHub answers with 204. What is gone already counts as deleted. */
  async remove(call: Call, send: Send<unknown>): Promise<void> {
    await lookUp(this.run(call, (answer) => readAcknowledgement(answer, [204]), send))
  }

  /** See `Http.writeOnce`. */
  writeOnce<T>(write: () => Promise<T>, findStored: () => Promise<T | undefined>): Promise<T> {
    return this.http('').writeOnce(write, findStored)
  }

  /** Octokit sees only what `read` has validated, because it would take a cut-off answer for an empty one. */
  private async run<T>(
    call: Call,
    read: (answer: Incoming) => Promise<unknown>,
    send: Send<T>,
    paging = {},
  ): Promise<T> {
    const { apiUrl, token, repository } = this.settings
    const { purpose, permission, once, upload } = call
    let pages = 0
    const fetch = (url: string, init: Pick<HttpRequest, 'method' | 'headers' | 'body'>): Promise<Response> => {
      // Octokit follows any link to a next page, and sends the token along. Only uploads have a host of their own.
      if (!upload && (!URL.canParse(url) || new URL(url).origin !== new URL(apiUrl).origin)) {
        throw new GateError(`Could not ${purpose}. Its next page is on another host.`, 'Check `GITHUB_API_URL`.')
      }
      if (++pages > MAX_PAGES) {
        throw new GateError(`Could not ${purpose}. The list has more than ${MAX_PAGES * PAGE_SIZE} entries.`)
      }
      const request = { ...init, purpose, url, once, ...(upload && { body: upload, slow: true }) }
      return this.http(permission).send(request, async (answer) =>
        Response.json(await read(answer), { headers: { link: String(answer.headers.link ?? '') } }),
      )
    }

    // Loaded late, so that a run which needs no GitHub does not pay for it. `getOctokit` would insist on a token.
    const { GitHub } = await import('@actions/github/lib/utils')
    const octokit = new GitHub({ baseUrl: apiUrl, auth: token, userAgent: 'artifact-gate', request: { fetch } })
    const [owner = '', repo = ''] = repository.split('/')
    // Octokit wraps the errors of `fetch`. They are unwrapped only here, since `paginate` takes a 409 for the last page.
    return send(octokit, { owner, repo, ...paging }).catch((error: Error) => {
      throw (error.cause as Error | undefined) ?? error
    })
  }

  private http(permission: string): Http {
    const grant = `Give the job the permission \`${permission}\`. A fork's pull request gets a read-only token.`
    const explain: Peer['explain'] = ({ status }) => {
      if (status === 401) return { cause: 'GitHub did not accept the token', remedy: 'Check `github-token`.' }
      if (status === 403) return { cause: 'The GitHub token may not do this', remedy: grant }
      if (status === 404) {
        return { cause: 'GitHub found nothing there, or hides it from this token', remedy: grant, reason: 'absent' }
      }
      return { cause: 'GitHub refused the request', remedy: '' }
    }
    return new Http(this.network, {
      name: 'GitHub',
      limiter: this.limiter,
      attempts: 4,
      rateLimitWaits: 3,
      isOwnError,
      explain,
    })
  }
}

/** Gateways answer with a `message` too, so a 404 must also have GitHub's link or its wording. */
function isOwnError(status: number, { message, documentation_url: link }: JsonObject): boolean {
  if (typeof message !== 'string') return false
  return status !== 404 || typeof link === 'string' || /^(Not Found$|No commit found|No common ancestor)/.test(message)
}
