import type { ProxyForm } from './proxy.js'
import type { Reply } from './reply.js'
import type { LoggedRequest, OriginName, StateFaultKind } from './route.js'

export type Fault =
  /** Answers without running the request. A `body` that is not a string is sent as JSON. */
  | { kind: 'status'; status: number; body?: unknown; retryAfter?: number; headers?: Record<string, string> }
  /** Resets the connection without running the request, once `afterBytes` of its body have arrived. */
  | { kind: 'reset'; afterBytes?: number }
  /** Never answers; with `midBody`, runs the request and goes silent halfway through the answer. */
  | { kind: 'stall'; midBody?: boolean }
  /** Runs the request and closes halfway through the answer; with `cleanly`, the length header hides the loss. */
  | { kind: 'cut-off'; cleanly?: boolean }
  /** A gateway's page with status 200, without running the request. */
  | { kind: 'html' }
  /** A proxy answers in the server's place, so the request does not run. */
  | { kind: 'proxy'; status: number; form: ProxyForm }
  /** Runs the request, and sends what `change` makes of its answer. */
  | { kind: 'alter'; change(reply: Reply): Reply }
  /** Runs the request, then drops the connection, or answers `status` as a gateway would. */
  | { kind: 'lost-reply'; status?: number }
  | { kind: 'delay'; ms: number }
  /** Runs the request once the promise is fulfilled, so that a test can order a race. */
  | { kind: 'hold'; until: Promise<unknown> }
  | { kind: StateFaultKind }

export type RequestMatch =
  | { origin?: OriginName; operation?: string; method?: string; path?: string | RegExp }
  | ((request: LoggedRequest) => boolean)

/** Lets `skip` matching requests through, then hits `times` of them (one by default). */
export type FaultRule = Fault & { match?: RequestMatch; times?: number; skip?: number }

export type FaultDecider = (request: LoggedRequest) => Fault | undefined | void

function matches(match: RequestMatch, request: LoggedRequest): boolean {
  if (typeof match === 'function') return match(request)
  const { path = '' } = match
  return (
    (['origin', 'operation', 'method'] as const).every((key) => !match[key] || match[key] === request[key]) &&
    (typeof path === 'string' ? request.path.includes(path) : request.path.search(path) >= 0)
  )
}

const isStateFault = ({ kind }: Fault): boolean => kind === 'expired-link' || kind === 'stale-done'

export class Faults {
  private rules: (FaultRule & { times: number; skip: number })[] = []
  private decider: FaultDecider | undefined

  add(rule: FaultRule): void {
    this.rules.push({ ...rule, times: rule.times ?? 1, skip: rule.skip ?? 0 })
  }

  /** Asked once at every request, before the added rules. */
  decide(decider: FaultDecider | undefined): void {
    this.decider = decider
  }

  clear(): void {
    this.rules = []
    this.decider = undefined
  }

  /** The fault on the wire, if any, and a way for the route to ask for those that depend on its state. */
  planFor(request: LoggedRequest): { onWire?: Fault; suffers: (kind: StateFaultKind) => boolean } {
    const decided = this.decider?.(request) ?? undefined
    const onWire = decided && !isStateFault(decided) ? decided : this.take(request, (rule) => !isStateFault(rule))
    if (onWire) request.fault = onWire.kind
    const suffers = (kind: StateFaultKind): boolean => {
      const hit = decided?.kind === kind || this.take(request, (rule) => rule.kind === kind) !== undefined
      if (hit) request.fault = kind
      return hit
    }
    return { onWire, suffers }
  }

  private take(request: LoggedRequest, applies: (rule: Fault) => boolean): Fault | undefined {
    for (const rule of this.rules) {
      if (rule.times <= 0 || !applies(rule) || !matches(rule.match ?? {}, request)) continue
      if (rule.skip-- > 0) continue
      rule.times--
      return rule
    }
    return undefined
  }
}
