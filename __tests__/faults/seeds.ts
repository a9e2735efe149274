import { createHash } from 'node:crypto'
import { MAX_DOUBTS } from '../../src/core/storage/freshness.js'
import type { Fault, LoggedRequest } from '../../src/emulator/index.js'
import type { Scenario } from './scenarios.js'
import type { Injector, Trial } from './trial.js'

/** A scenario, and what it does without faults. */
export interface Reference {
  scenario: Scenario
  trial: Trial
}

export interface Seed {
  number: number
  mode: 'one fault' | 'many faults' | 'outage'
  description: string
  reference: Reference
  timeoutMs: number
  newInjector(): Injector
}

/** Long enough for a stall, which takes a quarter of it, on a busy machine. */
export const ROOMY_TIMEOUT_MS = 60_000
const MANY_FAULTS_TIMEOUT_MS = 30_000
const OUTAGE_TIMEOUT_MS = 15_000

type Request = Pick<LoggedRequest, 'operation' | 'method'> & { place: string }
const isWrite = ({ method }: Request) => method !== 'GET'
// A CSV file that is cut at the same byte twice, under a length that fits, looks like a whole one.
const isNoSecondCsv = ({ place }: Request) => !/^report rl-cve.* #(?!1$)/.test(place)
const among =
  (...operations: string[]) =>
  ({ operation }: Request) =>
    operations.includes(operation)

const KINDS: { name: string; faults: Fault[]; suits?: (request: Request) => boolean }[] = [
  { name: '429', faults: [{ kind: 'status', status: 429, retryAfter: 1 }] },
  { name: '5xx', faults: [500, 502, 503, 504].map((status) => ({ kind: 'status', status })) },
  { name: 'reset', faults: [{ kind: 'reset' }] },
  { name: 'reset-in-upload', faults: [{ kind: 'reset', afterBytes: 1 }], suits: among('upload', 'upload-asset') },
  { name: 'stall', faults: [{ kind: 'stall' }] },
  { name: 'stall-in-body', faults: [{ kind: 'stall', midBody: true }] },
  { name: 'cut-off', faults: [{ kind: 'cut-off' }] },
  { name: 'hidden-cut-off', faults: [{ kind: 'cut-off', cleanly: true }], suits: isNoSecondCsv },
  { name: 'html', faults: [{ kind: 'html' }] },
  { name: 'lost-reply', faults: [{ kind: 'lost-reply' }], suits: isWrite },
  { name: 'stored-but-504', faults: [{ kind: 'lost-reply', status: 504 }], suits: isWrite },
  { name: 'expired-link', faults: [{ kind: 'expired-link' }], suits: among('archive', 'fetch-object') },
  { name: 'stale-done', faults: [{ kind: 'stale-done' }], suits: among('status', 'checks', 'report', 'archive') },
]
const kindsFor = (request: Request) => KINDS.filter(({ suits }) => suits?.(request) ?? true)

/** From 0 up to 1. It depends on the words alone, so the order in which parallel requests arrive does not matter. */
function chance(...words: (string | number)[]): number {
  return createHash('sha256').update(words.join('\0')).digest().readUInt32BE() / 2 ** 32
}

function pick<T>(choices: T[], ...words: (string | number)[]): T {
  return choices[Math.floor(chance(...words) * choices.length)]
}

/** Every request of every scenario with every kind that suits it, shuffled so that a short run samples them all. */
export function singleFaults(references: Reference[]) {
  return references
    .flatMap((reference) =>
      reference.trial.requests.flatMap((request) =>
        kindsFor(request).map(({ name, faults }) => {
          const description = `${reference.scenario.name}: ${name} at ${request.place}`
          return { reference, description, place: request.place, faults, order: chance(description) }
        }),
      ),
    )
    .sort((a, b) => a.order - b.order)
}

/** Three seeds in four take the next single fault. Of the others, one in four is an outage. */
export function seedAt(number: number, references: Reference[], singles: ReturnType<typeof singleFaults>): Seed {
  if (number % 4 !== 3) {
    const { reference, description, place, faults } = singles[(number - Math.floor(number / 4)) % singles.length]
    const newInjector = (): Injector => (here) => (here === place ? pick(faults, number) : undefined)
    return { number, mode: 'one fault', description, reference, timeoutMs: ROOMY_TIMEOUT_MS, newInjector }
  }
  const reference = pick(references, number, 'scenario')
  return number % 16 === 15 ? outage(number, reference) : manyFaults(number, reference)
}

function manyFaults(number: number, reference: Reference): Seed {
  const share = pick([0.1, 0.2, 0.35, 0.5], number, 'share')
  // A lost reply and a stale answer are harmless apart and dangerous together, which an even draw would seldom show.
  const favoured = KINDS.filter(({ name }) => chance(number, name) < (/lost|stale/.test(name) ? 0.8 : 0.4))
  const newInjector = (): Injector => {
    let staleAnswers = 0
    return (place, request) => {
      const kinds = kindsFor({ ...request, place }).filter((kind) => favoured.includes(kind))
      if (kinds.length === 0 || chance(number, place) >= share) return undefined
      const fault = pick(pick(kinds, number, place, 'kind').faults, number, place, 'fault')
      // No client can tell a service that lags for ever from one where nothing happened.
      return fault.kind === 'stale-done' && ++staleAnswers >= MAX_DOUBTS ? undefined : fault
    }
  }
  const names = favoured.map(({ name }) => name).join(', ')
  const description = `${reference.scenario.name}: ${share * 100}% of requests get one of ${names}`
  return { number, mode: 'many faults', description, reference, timeoutMs: MANY_FAULTS_TIMEOUT_MS, newInjector }
}

/** One fault that never passes, on one host or one route. */
function outage(number: number, reference: Reference): Seed {
  const requests = reference.trial.requests.toSorted((a, b) => (a.place < b.place ? -1 : 1))
  const first = pick(requests, number, 'start')
  const lasting = kindsFor(first).filter(({ name }) => name !== 'stale-done')
  const kind = pick(lasting, number, 'kind')
  const scope = pick([first.origin, first.operation], number, 'scope')
  const newInjector = (): Injector => {
    let hasBegun = false
    return (place, request) => {
      hasBegun ||= place === first.place
      const isHit =
        [request.origin, request.operation].includes(scope) && kindsFor({ ...request, place }).includes(kind)
      return hasBegun && isHit ? pick(kind.faults, number, place) : undefined
    }
  }
  const description = `${reference.scenario.name}: ${kind.name} at ${scope} for good, from ${first.place}`
  return { number, mode: 'outage', description, reference, timeoutMs: OUTAGE_TIMEOUT_MS, newInjector }
}
