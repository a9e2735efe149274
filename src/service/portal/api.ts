import type * as v from 'valibot'
import { GateError } from '../../core/errors.js'
import { PORTAL_API_PATH } from '../../core/options/addresses.js'
import type { Secrets } from '../../core/secrets.js'
import { nameProblem, type PackageRef, type VersionRef } from '../../core/versions/names.js'
import { readAcknowledgement, readJson } from '../../system/http-body.js'
import { Http, type HttpRequest, type Network } from '../../system/http.js'
import { RateLimiter } from '../../system/rate-limiter.js'
import type { Incoming } from '../../system/transport.js'
import { explainPortalRefusal } from './refusals.js'

export interface PortalSettings {
  /** The web address, without the API's path. */
  url: string
  token: string
  organization: string
  group: string
  purlType: string
}

export type Query = Record<string, string | number | boolean | null | undefined>

export interface PortalRequest extends Omit<HttpRequest, 'url'> {
  /** Below the API's base, already encoded. */
  path: string
  query?: Query
  /** Sent as the body. */
  json?: unknown
  scope?: keyof typeof PORTAL_LIMITS
}

/** Requests a minute, for each token. */
export const PORTAL_LIMITS = { all: 300, upload: 30, export: 30, download: 10 }

/** Addresses, credentials and pacing for every route of the Portal. */
export class PortalApi {
  readonly http: Http

  constructor(
    readonly settings: PortalSettings,
    readonly network: Network,
    readonly secrets: Secrets,
  ) {
    const limiter = new RateLimiter(network.clock, PORTAL_LIMITS)
    const peer = { name: 'the Portal', limiter, attempts: 6, rateLimitWaits: 20, explain: explainPortalRefusal }
    this.http = new Http(network, peer)
  }

  send<T>({ path, query, json, ...request }: PortalRequest, read: (answer: Incoming) => Promise<T>): Promise<T> {
    const headers = {
      authorization: `Bearer ${this.settings.token}`,
      ...(json !== undefined && { 'content-type': 'application/json' }),
      ...request.headers,
    }
    const url = `${this.settings.url}${PORTAL_API_PATH}/${path}${queryString(query)}`
    return this.http.send(
      { ...request, url, headers, body: json === undefined ? request.body : JSON.stringify(json) },
      read,
    )
  }

  json<Schema extends v.GenericSchema>(request: PortalRequest, schema: Schema): Promise<v.InferOutput<Schema>> {
    return this.send(request, (answer) => readJson(answer, schema))
  }

  /** For routes whose answer is a word or nothing. Gives the status. */
  act(request: PortalRequest): Promise<number> {
    return this.send(request, async (answer) => {
      await readAcknowledgement(answer)
      return answer.status
    })
  }

  /** A write that must not happen twice. Gives the status, or null when only `wasStored` showed that it happened. */
  actOnce(request: PortalRequest, wasStored: () => Promise<boolean>): Promise<number | null> {
    return this.http.writeOnce<number | null>(
      () => this.act({ ...request, once: true }),
      async () => ((await wasStored()) ? null : undefined),
    )
  }

  organizationPath(): string {
    return segment('organization', this.settings.organization)
  }

  groupPath(): string {
    return `${this.organizationPath()}/${segment('group', this.settings.group)}`
  }

  /** `report` is for the one route that has a segment between the group and the project. */
  projectPath(project: string, report?: string): string {
    const middle = report === undefined ? '' : `${report}/`
    return `${this.groupPath()}/${middle}pkg:${this.settings.purlType}/${name('project', project)}`
  }

  packagePath(ref: PackageRef, report?: string): string {
    return `${this.projectPath(ref.project, report)}/${name('package', ref.package)}`
  }

  versionPath(ref: VersionRef, report?: string): string {
    return `${this.packagePath(ref, report)}@${name('version', ref.version)}`
  }
}

/** Deletes differ only in the depth of their path, so an empty part must never reach one. */
function segment(kind: string, text: string): string {
  if (/^\.{0,2}$/.test(text.trim())) throw new GateError(`The ${kind} has no name.`, `Set \`${kind}\`.`)
  return encodeURIComponent(text)
}

function name(kind: string, text: string): string {
  const problem = nameProblem(text)
  if (problem !== null) throw new GateError(`The ${kind} name "${text}" ${problem}.`, `Choose another \`${kind}\`.`)
  return encodeURIComponent(text)
}

export function queryString(query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined || value === null ? [] : [`${key}=${encodeURIComponent(value)}`],
  )
  return pairs.length === 0 ? '' : `?${pairs.join('&')}`
}
