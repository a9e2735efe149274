import { createHash } from 'node:crypto'
import { MAX_DOUBTS } from '../../src/core/storage/freshness.js'
import { FAILURES, ODDITIES, type Kind, type Observed } from './kinds.js'
import { SCENARIOS } from './scenarios/index.js'
import type { Plan, Scenario } from './trial.js'

export type Mode = 'one failure' | 'many failures' | 'outage' | 'one odd answer' | 'odd answers' | 'race'

export interface Seed {
  mode: Mode
  kind: string
  description: string
  newPlan(): Plan
}

/** Long enough for a stall, which takes a quarter of it, on a busy machine. */
export const ROOMY_TIMEOUT_MS = 60_000
const MANY_FAILURES_TIMEOUT_MS = 30_000
const OUTAGE_TIMEOUT_MS = 15_000
const RACE_TIMEOUT_MS = 120_000

/** From 0 up to 1. It depends on the words alone, so the order in which parallel requests arrive does not matter. */
function chance(...words: (string | number)[]): number {
  return createHash('sha256').update(words.join('\0')).digest().readUInt32BE() / 2 ** 32
}

function pick<T>(choices: T[], ...words: (string | number)[]): T {
  return choices[Math.floor(chance(...words) * choices.length)]
}

const shuffled = <T>(items: T[], wordsOf: (item: T) => string) =>
  items
    .map((item) => ({ item, order: chance(wordsOf(item)) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item)

/** One from each list in turn, so that a short run samples every list and a long one misses nothing. */
const interleaved = <T>(lists: T[][]) =>
  lists
    .flatMap((list) => list.map((item, index) => ({ item, index })))
    .sort((a, b) => a.index - b.index)
    .map(({ item }) => item)

/** The scenarios of consecutive seeds. An operation of the CLI makes few requests, so it comes less often. */
const ROTA = interleaved(SCENARIOS.map((each) => Array<Scenario>(each.verdicts[0] === 'done' ? 1 : 3).fill(each)))

/** A seed's scenario, and how many earlier seeds had it. A replay then needs no other scenario. */
export function turnOf(number: number): { scenario: Scenario; round: number } {
  const index = number % ROTA.length
  const scenario = ROTA[index]
  const among = (scenarios: Scenario[]) => scenarios.filter((each) => each === scenario).length
  return { scenario, round: Math.floor(number / ROTA.length) * among(ROTA) + among(ROTA.slice(0, index)) }
}

const suits = (kind: Kind, request: Parameters<Kind['suits']>[0]) => Boolean(kind.suits?.(request) ?? true)

/** The service adds states without notice, so a job in an unknown one counts as running and may use up the deadline. */
const isStillRunning = ({ name }: Kind, field: string) =>
  name === 'unknown-value' && /^(analysis\.|cef_|ndjson_)status$/.test(field)

/** Every request with every variant of the kind, and for an odd answer also the same for good. */
function seedsOfKind(kind: Kind, requests: Observed[]): Seed[] {
  const isOdd = ODDITIES.includes(kind)
  return requests
    .filter((request) => suits(kind, request))
    .flatMap((first) =>
      Object.entries(kind.variants(first)).flatMap(([variant, act]) =>
        (isOdd && !isStillRunning(kind, variant) ? [false, true] : [false]).map((lasts) => ({
          mode: (lasts ? 'odd answers' : isOdd ? 'one odd answer' : 'one failure') as Mode,
          kind: kind.name,
          description: [kind.name, variant, lasts ? 'for good from' : 'at', first.place].filter(Boolean).join(' '),
          newPlan(): Plan {
            let hasBegun = false
            const inject: Plan['inject'] = (request, workflow) => {
              hasBegun ||= request.place === first.place
              // A proxy that refuses an address does so whatever the query is.
              const isSame = kind.name.startsWith('proxy') ? request.path === first.path : false
              const isHit = lasts
                ? hasBegun && (isSame || request.target === first.target)
                : request.place === first.place
              return !isHit ? undefined : typeof act === 'function' ? act(request, workflow) : act
            }
            return { timeoutMs: ROOMY_TIMEOUT_MS, inject }
          },
        })),
      ),
    )
}

const anyVariant = (kind: Kind, request: Observed, ...words: (string | number)[]) =>
  pick(Object.values(kind.variants(request)), ...words) as ReturnType<Plan['inject']>

function manyFailures(salt: string): Seed {
  const share = pick([0.1, 0.2, 0.35, 0.5], salt, 'share')
  // A lost reply and a stale answer are harmless apart and dangerous together, which an even draw would seldom show.
  const favoured = FAILURES.filter(({ name }) => chance(salt, name) < (/lost|stale/.test(name) ? 0.8 : 0.4))
  function newPlan(): Plan {
    let staleAnswers = 0
    const inject = (request: Observed) => {
      const kinds = favoured.filter((kind) => suits(kind, request))
      if (kinds.length === 0 || chance(salt, request.place) >= share) return undefined
      const fault = anyVariant(pick(kinds, salt, request.place, 'kind'), request, salt, request.place)
      // No client can tell a service that lags for ever from one where nothing happened.
      return fault.kind === 'stale-done' && ++staleAnswers >= MAX_DOUBTS ? undefined : fault
    }
    return { timeoutMs: MANY_FAILURES_TIMEOUT_MS, inject }
  }
  const description = `${share * 100}% of requests get one of ${favoured.map(({ name }) => name).join(', ')}`
  return { mode: 'many failures', kind: 'many failures', description, newPlan }
}

/** One failure that never passes, on one host or one route. */
function outage(salt: string, requests: Observed[]): Seed {
  const first = pick(requests, salt, 'start')
  const lasting = FAILURES.filter((kind) => kind.name !== 'stale-done' && suits(kind, first))
  const kind = pick(lasting, salt, 'kind')
  const scope = pick([first.origin, first.operation], salt, 'scope')
  function newPlan(): Plan {
    let hasBegun = false
    const inject = (request: Observed) => {
      hasBegun ||= request.place === first.place
      const isHit = hasBegun && [request.origin, request.operation].includes(scope) && suits(kind, request)
      return isHit ? anyVariant(kind, request, salt, request.place) : undefined
    }
    return { timeoutMs: OUTAGE_TIMEOUT_MS, inject }
  }
  const description = `${kind.name} at ${scope} for good, from ${first.place}`
  return { mode: 'outage', kind: 'outage', description, newPlan }
}

/** Every pair of stops. Two runs harm each other most where they are at about the same point, so those come first. */
function races({ name, contested, verdicts }: Scenario, requests: Observed[]): Seed[] {
  const stopsOf = (runner: number) =>
    requests.filter((each) => each.runner === runner && contested.test(each.target)).map((_, index) => index + 1)
  // Of two runs that do the same, it does not matter which leads.
  const orders = (verdicts[0] === verdicts[1] ? [0] : [0, 1]).flatMap((leader) =>
    stopsOf(leader).flatMap((first) => [...stopsOf(1 - leader), Infinity].map((second) => ({ leader, first, second }))),
  )
  const distance = ({ first, second }: (typeof orders)[number]) => first + (second === Infinity ? 0 : second)
  return shuffled(orders, (order) => name + JSON.stringify(order))
    .sort((a, b) => distance(a) - distance(b))
    .map(({ leader, first, second }) => ({
      mode: 'race',
      kind: 'race',
      description: `run ${leader + 1} waits at its request ${first}, the other ${second === Infinity ? 'never' : `at ${second}`}`,
      newPlan: () => ({
        timeoutMs: RACE_TIMEOUT_MS,
        inject: () => undefined,
        turns: { leader, stops: [first, second] },
      }),
    }))
}

/** All that can be tried on a scenario, in the order of its rounds. */
export function seedsOf(scenario: Scenario, observed: Observed[]): Seed[] {
  if (scenario.contested) return races(scenario, observed)
  const { name, hinge, opensWith, spared = [], omitted } = scenario
  const requests = observed.toSorted((a, b) => (a.place < b.place ? -1 : 1))
  const byKind = (kinds: Kind[], chosen: Observed[]) =>
    interleaved(
      shuffled(
        kinds.filter((kind) => !spared.includes(kind.name)),
        (kind) => name + kind.name + chosen.length,
      ).map((kind) =>
        shuffled(
          seedsOfKind(kind, chosen).filter(({ description }) => !omitted?.test(description)),
          ({ description }) => name + description,
        ),
      ),
    )
  const isHinge = ({ place }: Observed) => hinge?.test(place)
  const failures = byKind(FAILURES, requests)
  const storms = Array.from({ length: failures.length >> 2 }, (_, index) =>
    chance(name, index) < 0.25 ? outage(name + index, requests) : manyFailures(name + index),
  )
  const atHinge = byKind(ODDITIES, requests.filter(isHinge))
  const elsewhere = byKind(
    ODDITIES,
    requests.filter((request) => !isHinge(request)),
  )
  const others = interleaved(shuffled([elsewhere, failures, storms], (list) => name + list[0]?.kind))
  const all = interleaved([atHinge, others])
  const opening = all.find(({ kind }) => kind === opensWith) ?? all[0]
  return [opening, ...all.filter((seed) => seed !== opening)]
}
