import type { IncomingHttpHeaders } from 'node:http'
import type * as v from 'valibot'
import { FormatError, GateError } from '../core/errors.js'
import type { Clock } from '../ports/clock.js'
import type { Payload } from '../ports/payload.js'
import { readAcknowledgement, readJson } from '../system/http-body.js'
import { Http, type HttpRequest, type Network, type Peer } from '../system/http.js'
import { lookUp } from '../system/look-up.js'
import type { JsonObject } from '../system/quote.js'
import { RateLimiter } from '../system/rate-limiter.js'
import type { Incoming } from '../system/transport.js'
import type { GitHub } from './octokit.js'
import { PAGE_SIZE, Pages } from './pages.js'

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
  /** The run can do without the answer, so it spends little time on it and waits for no rate limit. */
  isDispensable?: boolean
  /** Sees the headers of each answer that was understood. */
  onHeaders?: (headers: IncomingHttpHeaders) => void
}

/** Makes a request with Octokit. `repo` has the parameters that name the repository, and for a list its page size. */
export type Send<Result> = (
  octokit: InstanceType<typeof GitHub>,
  repo: { owner: string; repo: string },
) => Promise<Result>

/** Gives an answer's value, and for a list the `Link` header to follow. */
type Read = (answer: Incoming, url: string) => Promise<{ data: unknown; link?: string }>

const MAX_PAGES = 200
/** Every Enterprise Server that can run the action has this one. GitHub's default can move. */
const API_VERSION = '2022-11-28'
/** GitHub blocks a token that makes more than 80. */
const WRITES_PER_MINUTE = 75

/** For all of one token's clients. */
export function githubLimiter(clock: Clock): RateLimiter {
  return new RateLimiter(clock, { write: WRITES_PER_MINUTE })
}

/** GitHub's REST API, through Octokit with our HTTP layer as its `fetch`. */
export class GitHubApi {
  /** Whether an answer has shown that the token may read the repository's contents. */
  hasReadContents = false
  /** Whether an answer has had GitHub's own headers. From then on, they tell its answers from a proxy's. */
  sendsOwnHeaders = false

  constructor(
    readonly settings: GitHubSettings,
    readonly network: Network,
    private readonly limiter: RateLimiter,
  ) {}

  async json<T>(call: Call, schema: v.GenericSchema<unknown, T>, send: Send<{ data: unknown }>): Promise<T> {
    return (await this.run(call, async (answer) => ({ data: await readJson(answer, schema) }), send)).data as T
  }

  /** For `paginate`. The schema reads one page. */
  async list<T>(call: Call, page: v.GenericSchema<unknown, T[]>, send: Send<unknown[]>): Promise<T[]> {
    const pages = new Pages()
    const read: Read = async (answer, url) => {
      const data = await readJson(answer, page)
      const link = pages.accept(url, String(answer.headers.link ?? ''), data)
      if (data.length === 0) this.assertOwn(answer)
      return { data, link }
    }
    return (await this.run(call, read, send, { per_page: PAGE_SIZE })) as T[]
  }

  /** For a file of a known size. `parse` is part of the attempt. */
  async download<T>(call: Call, size: number, parse: (bytes: Uint8Array) => T, send: Send<unknown>): Promise<T> {
    let value: T | undefined
    const read: Read = async ({ body }) => {
      const chunks: Uint8Array[] = []
      let received = 0
      for await (const chunk of body) {
        if ((received += chunk.length) > size) break
        chunks.push(chunk)
      }
      if (received !== size) throw new FormatError(`The answer does not have the ${size} bytes of the file.`)
      value = parse(Buffer.concat(chunks))
      return { data: {} }
    }
    await this.run(call, read, send)
    return value as T
  }

  /** For a delete, which GitHub answers with 204. What is gone already counts as deleted. */
  async remove(call: Call, send: Send<unknown>): Promise<void> {
    const read: Read = async (answer) => {
      const data = await readAcknowledgement(answer, [204])
      this.assertOwn(answer)
      return { data }
    }
    await lookUp(this.run(call, read, send))
  }

  /** Asks again after each wait, for as long as `doubt` has a reason to think that GitHub lags. Gives the last answer. */
  async settle<T>(
    waits: readonly number[],
    ask: (isRepeat: boolean) => Promise<T>,
    doubt: (answer: T) => string | null,
  ): Promise<T> {
    let answer = await ask(false)
    for (const wait of waits) {
      const reason = doubt(answer)
      if (reason === null || !(await this.pause(wait, `${reason} Asking again in ${wait / 1000} s.`))) break
      answer = await ask(true)
    }
    return answer
  }

  /** False, at once, where the wait would take over half the time left: an error is to name its cause, not the deadline. */
  async pause(ms: number, message: string): Promise<boolean> {
    const { clock, deadline, log } = this.network
    if (clock.now() + 2 * ms >= deadline.at) return false
    log.info(message)
    await clock.sleep(ms, deadline.signal)
    return true
  }

  /** See `Http.writeOnce`. */
  writeOnce<T>(write: () => Promise<T>, findStored: () => Promise<T | undefined>): Promise<T> {
    return this.http('').writeOnce(write, findStored)
  }

  /** For an empty answer, which has no shape to be known by. */
  private assertOwn({ headers }: Incoming): void {
    if (!this.mayBeOwn(headers)) throw new FormatError("The answer is empty, and lacks GitHub's headers.")
  }

  private mayBeOwn(headers: IncomingHttpHeaders): boolean {
    this.sendsOwnHeaders ||= hasOwnHeaders(headers)
    return hasOwnHeaders(headers) || !this.sendsOwnHeaders
  }

  /** Gateways answer with a `message` too, so a 404 must also have GitHub's link, or its wording and its headers. */
  private isOwnError(status: number, body: JsonObject, headers: IncomingHttpHeaders): boolean {
    const { message, documentation_url: link } = body
    const mayBeOwn = this.mayBeOwn(headers)
    if (typeof message !== 'string') return false
    if (status !== 404 || typeof link === 'string') return true
    return /^No (commit found|common ancestor)/.test(message) || (message === 'Not Found' && mayBeOwn)
  }

  /** Octokit sees only what `read` has validated, because it would take a cut-off answer for an empty one. */
  private async run<T>(call: Call, read: Read, send: Send<T>, paging = {}): Promise<T> {
    const { apiUrl, token, repository } = this.settings
    const { purpose, permission, once, upload } = call
    const { GitHub, responseOf } = await import('./octokit.js')
    let pages = 0
    const fetch = (url: string, init: Pick<HttpRequest, 'method' | 'headers' | 'body'>): Promise<object> => {
      if (++pages > MAX_PAGES) {
        throw new GateError(`Could not ${purpose}. The list has more than ${MAX_PAGES * PAGE_SIZE} entries.`)
      }
      const headers = { ...init.headers, 'x-github-api-version': API_VERSION }
      const scope = init.method === 'GET' ? undefined : 'write'
      const request = { ...init, headers, scope, purpose, url, once, ...(upload && { body: upload, slow: true }) }
      return this.http(permission, call.isDispensable).send(request, async (answer) => {
        const { data, link = '' } = await read(answer, url)
        this.sendsOwnHeaders ||= hasOwnHeaders(answer.headers)
        this.hasReadContents ||= permission.startsWith('contents:')
        call.onHeaders?.(answer.headers)
        return responseOf(data, forOctokit(link))
      })
    }

    const octokit = new GitHub({
      baseUrl: forOctokit(apiUrl),
      auth: token,
      userAgent: 'artifact-gate',
      request: { fetch },
    })
    const [owner = '', repo = ''] = repository.split('/')
    // Octokit wraps the errors of `fetch`. They are unwrapped only here, since `paginate` takes a 409 for the last page.
    return send(octokit, { owner, repo, ...paging }).catch((error: Error) => {
      throw (error.cause as Error | undefined) ?? error
    })
  }

  private http(permission: string, isDispensable = false): Http {
    const explain: Peer['explain'] = ({ status, detail }) => {
      const grant = /personal access token|authenticate via a GitHub App/i.test(detail)
        ? adviceForPersonalToken(permission)
        : `Give the job the permission \`${permission}\`. A fork's pull request gets a read-only token.`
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
      attempts: isDispensable ? 2 : 4,
      rateLimitWaits: isDispensable ? 0 : 3,
      isOwnError: (...answer) => this.isOwnError(...answer),
      explain,
    })
  }
}

function hasOwnHeaders(headers: IncomingHttpHeaders): boolean {
  return Object.keys(headers).some((name) => name.startsWith('x-github-'))
}

/** The job's `permissions` do nothing for one. */
function adviceForPersonalToken(permission: string): string {
  return permission.startsWith('checks:')
    ? "A personal access token cannot create a check run, whatever its scopes. Use the job's own token, or a GitHub App's, as `github-token`."
    : `\`github-token\` is a personal access token. Give that token \`${permission}\` on this repository.`
}

/** Octokit takes `:ffff` in an IPv6 address for a parameter, but not `:FFFF`. */
function forOctokit(address: string): string {
  return address.replace(/\[[\da-f:]+\]/g, (host) => host.toUpperCase())
}
