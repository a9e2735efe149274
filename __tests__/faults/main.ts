import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import type { Reply } from '../../src/emulator/index.js'
import { INVARIANTS, type Comparison } from './invariants.js'
import { FAILURES, ODDITIES, type Observed } from './kinds.js'
import { ROOMY_TIMEOUT_MS, seedsOf, turnOf, type Seed } from './seeds.js'
import { stateOf } from './state.js'
import { runTrial, type Plan, type Scenario, type Trial } from './trial.js'

const { values: flags } = parseArgs({
  options: {
    seeds: { type: 'string', default: '300' },
    from: { type: 'string', default: '0' },
    scenario: { type: 'string', default: '' },
    only: { type: 'string', default: '' },
    list: { type: 'boolean', default: false },
    // Runs mostly wait.
    parallel: { type: 'string', default: `${Math.min(48, availableParallelism() * 12)}` },
  },
})
const [count, from, parallel] = (['seeds', 'from', 'parallel'] as const).map((name) => {
  if (!/^\d+$/.test(flags[name])) throw new Error(`--${name} takes a whole number.`)
  return Number(flags[name])
})

const violationsOf = (comparison: Comparison) =>
  Object.entries(INVARIANTS).flatMap(([name, check]) =>
    [...new Set(check(comparison))].map((message) => `${name}: ${message}`),
  )

function traceOf({ requests, steps }: Trial): string {
  const lines = requests.map(({ place, status, fault }) => `  ${place}: ${status ?? 'no answer'} ${fault ?? ''}`)
  return [...lines, ...steps.map(({ log }) => log)].join('\n')
}

/** What a scenario does without faults, and so what can be tried on it. Null when even that is wrong. */
async function observe(scenario: Scenario) {
  const answers = new Map<string, Reply>()
  const clean = await runTrial(scenario, {
    timeoutMs: 2 * ROOMY_TIMEOUT_MS,
    inject: ({ place }) => ({ kind: 'alter', change: (reply) => answers.set(place, reply) && reply }),
  })
  const verdicts = clean.steps.map(({ verdict }) => verdict).join()
  const seed = { mode: scenario.contested ? ('race' as const) : ('one failure' as const), kind: '' }
  const problems = violationsOf({ scenario, seed, trial: clean, clean, deleted: [] })
  if (verdicts !== scenario.verdicts.join()) problems.push(`verdict: ${verdicts} ${clean.steps.at(-1)?.error}`)
  if (problems.length > 0) {
    console.log(`${scenario.name} is broken without any fault.\n  ${problems.join('\n  ')}`)
    return null
  }
  const firstWrite = clean.requests.findIndex(({ origin, method }) => origin === 'service' && method !== 'GET')
  const requests = clean.requests.map((request, index): Observed => {
    return { ...request, answer: answers.get(request.place), followsWrite: firstWrite >= 0 && index > firstWrite }
  })
  return { clean, seeds: seedsOf(scenario, requests) }
}

interface Case {
  number: number
  scenario: Scenario
  clean: Trial
  seed: Seed
}

async function play({ scenario, clean, seed, number }: Case) {
  const plan = seed.newPlan()
  const deleted: string[] = []
  const inject: Plan['inject'] = (request, workflow) => {
    if (seed.kind !== 'deleted-version') return plan.inject(request, workflow)
    const held = () => stateOf(workflow).versions.map(({ name }) => name)
    const before = held()
    plan.inject(request, workflow)
    deleted.push(...before.filter((name) => !held().includes(name)))
  }
  const trial = await runTrial(scenario, { ...plan, inject })
  const violations = violationsOf({ scenario, seed, trial, clean, deleted })
  const isLate = trial.steps.some(({ overrunMs, error }) => overrunMs > 0 || /reached its deadline/.test(error))
  if (count === 1) console.log(`${scenario.name}: ${seed.description}\n${traceOf(trial)}`)
  return {
    ...{ scenario, clean, seed, number, violations },
    // A starved process can miss its deadline or run into it. Nothing else gets a second try.
    mayBeStarved: isLate && violations.every((text) => /^deadline|^verdict: error instead/.test(text)),
    faults: trial.requests.filter(({ fault }) => fault).length + deleted.length,
    keptVerdict: trial.steps.every(({ verdict }, index) => verdict === scenario.verdicts[index]),
  }
}
type Outcome = Awaited<ReturnType<typeof play>>

const titleOf = ({ number, scenario, seed }: Case) => `Seed ${number}, ${scenario.name}: ${seed.description}`

function printViolations(outcome: Outcome) {
  const replay = `Replay: npm run faults -- --seeds 1 --from ${outcome.number}`
  console.log([titleOf(outcome), ...outcome.violations, replay].join('\n  '))
}

const startedAt = Date.now()
const turns = Array.from({ length: count }, (_, index) => ({ number: from + index, ...turnOf(from + index) })).filter(
  ({ scenario }) => new RegExp(flags.scenario).test(scenario.name),
)
const scenarios = [...new Set(turns.map(({ scenario }) => scenario))]
const references = await pLimit(Math.ceil(parallel / 2)).map(scenarios, observe)
const cases = turns.flatMap(({ number, scenario, round }): Case[] => {
  const { clean, seeds = [] } = references[scenarios.indexOf(scenario)] ?? {}
  // A scenario with few requests runs out of things to try.
  const seed = seeds[round]
  return seed && new RegExp(flags.only).test(`${scenario.name}: ${seed.description}`)
    ? [{ number, scenario, clean, seed }]
    : []
})
const possible = references.reduce((sum, reference) => sum + (reference?.seeds.length ?? 0), 0)
console.log(`Trying ${cases.length} of the ${possible} cases that ${scenarios.length} scenarios give.`)

if (flags.list) {
  await new Promise((resolve) => process.stdout.write(`${cases.map(titleOf).join('\n')}\n`, resolve))
  process.exit()
}

let finished = 0
const outcomes = await pLimit(parallel).map(cases, async (each) => {
  const outcome = await play(each)
  if (outcome.violations.length > 0 && !outcome.mayBeStarved) printViolations(outcome)
  if (++finished % 250 === 0) console.log(`${finished} of ${cases.length} seeds have run.`)
  return outcome
})
await pLimit(availableParallelism()).map([...outcomes.entries()], async ([index, first]) => {
  if (first.violations.length === 0 || !first.mayBeStarved) return
  console.log(`Seed ${first.number} was late, and runs again now that the others have ended.`)
  outcomes[index] = await play(first)
  if (outcomes[index].violations.length > 0) printViolations(outcomes[index])
})

const summaryOf = (group: Outcome[]) => ({
  seeds: group.length,
  'faults hit': group.reduce((sum, { faults }) => sum + faults, 0),
  'same verdict': group.filter(({ keptVerdict }) => keptVerdict).length,
  'other verdict': group.filter(({ keptVerdict }) => !keptVerdict).length,
  broken: group.filter(({ violations }) => violations.length > 0).length,
})
const modes = [...new Set(cases.map(({ seed }) => seed.mode))].sort()
console.table(
  Object.fromEntries(modes.map((mode) => [mode, summaryOf(outcomes.filter(({ seed }) => seed.mode === mode))])),
)
const unmet = [...FAILURES, ...ODDITIES].filter(({ name }) => !cases.some(({ seed }) => seed.kind === name))
// As many seeds as CI runs must meet every kind.
const lacksKinds = unmet.length > 0 && count >= 300 && flags.only + flags.scenario === ''
if (lacksKinds) console.log(`No seed had ${unmet.map(({ name }) => name).join(', ')}.`)
const { broken } = summaryOf(outcomes)
console.log(`${broken} seeds broke an invariant, in ${Math.round((Date.now() - startedAt) / 1000)} s.`)
process.exitCode = broken > 0 || lacksKinds || references.includes(null) || cases.length === 0 ? 1 : 0
