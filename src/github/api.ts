import type { getOctokit } from '@actions/github'
import * as v from 'valibot'
import { GateError, isRefusal } from '../core/errors.js'
import { readAcknowledgement, readJson } from '../system/http-body.js'
import { Http, type HttpRequest, type Network } from '../system/http.js'
import { RateLimiter } from '../system/rate-limiter.js'
import type { Incoming } from '../system/transport.js'

export interface GitHubSettings {
  apiUrl: string
  /** Without one, only what is public can be read. */
  token: string | undefined
  /** owner/name */
  repository: string
}

export interface Call {
  /** Completes "Could not …". */
  purpose: string
  /** As the workflow's `permissions` spells it. */
  permission: string
  /** A method and a URL template, such as `GET /repos/{owner}/{repo}/tags`. */
  route: string
  /** Fill the template; the rest go into the query or the body. */
  parameters?: Record<string, unknown>
  /** See `HttpRequest`. */
  once?: boolean
  upload?: HttpRequest['body']
}

type Endpoint = ReturnType<typeof getOctokit>['request']['endpoint']
type Spelled = { method: string; url: string; body?: unknown }

const PAGE_SIZE = 100
const MAX_PAGES = 200

/**
 * GitHub's REST API. Octokit spells the requests, and our own HTTP layer sends them: Octokit's takes a cut-off answer
 * for an empty one, and applies one proxy rule to every host.
 */
export class GitHubApi {
  private readonly limiter: RateLimiter
  private endpoint: Promise<Endpoint> | undefined

  constructor(
    readonly settings: GitHubSettings,
    readonly network: Network,
  ) {
    this.limiter = new RateLimiter(network.clock)
  }

  json<Schema extends v.GenericSchema>(call: Call, schema: Schema): Promise<v.InferOutput<Schema>> {
    return this.send(call, (answer) => readJson(answer, schema))
  }

  async act(call: Call): Promise<void> {
    await this.send(call, readAcknowledgement)
  }

  /** Every page of a list. */
  list<Item extends v.GenericSchema>(call: Call, item: Item): Promise<v.InferOutput<Item>[]> {
    return this.pages(call, v.array(item))
  }

  async pages<Item>(call: Call, page: v.GenericSchema<unknown, Item[]>): Promise<Item[]> {
    const items: Item[] = []
    let next: string | undefined
    for (let pages = 0; pages < MAX_PAGES; pages++) {
      const first = { ...call, parameters: { per_page: PAGE_SIZE, ...call.parameters } }
      const read = async (answer: Incoming): Promise<string | undefined> => {
        for (const each of await readJson(answer, page)) items.push(each)
        return /<([^>]+)>;\s*rel="next"/.exec(String(answer.headers.link))?.[1]
      }
      next = await this.send(first, read, next)
      if (next === undefined) return items
      if (!URL.canParse(next) || new URL(next).origin !== new URL(this.settings.apiUrl).origin) {
        throw new GateError(`Could not ${call.purpose}. Its next page is on another host.`, 'Check `GITHUB_API_URL`.')
      }
    }
    throw new GateError(`Could not ${call.purpose}. The list has more than ${MAX_PAGES * PAGE_SIZE} entries.`)
  }

  /** See `Http.writeOnce`. */
  writeOnce<T>(write: () => Promise<T>, findStored: () => Promise<T | undefined>): Promise<T> {
    return this.http('').writeOnce(write, findStored)
  }

  private async send<T>(call: Call, read: (answer: Incoming) => Promise<T>, page?: string): Promise<T> {
    const { apiUrl, token, repository } = this.settings
    // Loaded late, so that a run which needs no GitHub does not pay for it.
    this.endpoint ??= import('@actions/github').then(({ getOctokit }) => getOctokit('unused').request.endpoint)
    const [owner, repo] = repository.split('/')
    const names = call.route.includes('{owner}') && { owner, repo }
    const parameters = { baseUrl: apiUrl, ...names, ...call.parameters }
    const spelled: Spelled = (await this.endpoint)(call.route, parameters)
    const { method, url, body } = spelled
    const headers = {
      accept: 'application/vnd.github+json',
      ...(token !== undefined && { authorization: `Bearer ${token}` }),
      ...(method !== 'GET' && { 'content-type': call.upload ? 'application/octet-stream' : 'application/json' }),
    }
    const request: HttpRequest = {
      purpose: call.purpose,
      method: method as HttpRequest['method'],
      url: page ?? url,
      headers,
      body: call.upload ?? (body ? JSON.stringify(body) : undefined),
      once: call.once,
      slow: call.upload !== undefined,
    }
    return this.http(call.permission).send(request, read)
  }

  private http(permission: string): Http {
    const grant = `Give the job the permission \`${permission}\`. A fork's pull request gets a read-only token.`
    const explain = ({ status }: { status: number }): { cause: string; remedy: string } => {
      if (status === 401) return { cause: 'GitHub did not accept the token', remedy: 'Check `github-token`.' }
      if (status === 403) return { cause: 'The GitHub token may not do this', remedy: grant }
      if (status === 404) return { cause: 'GitHub found nothing there, or hides it from this token', remedy: grant }
      return { cause: 'GitHub refused the request', remedy: '' }
    }
    return new Http(this.network, { name: 'GitHub', limiter: this.limiter, attempts: 4, rateLimitWaits: 3, explain })
  }
}

export async function orNullIfAbsent<T>(request: Promise<T>): Promise<T | null> {
  try {
    return await request
  } catch (error) {
    if (isRefusal(error, 404)) return null
    throw error
  }
}
