import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { INVARIANTS, type Comparison } from './invariants.js'
import { SCENARIOS, type Scenario } from './scenarios.js'
import { ROOMY_TIMEOUT_MS, seedAt, singleFaults, type Reference, type Seed } from './seeds.js'
import { runTrial, type Trial } from './trial.js'

const { values: flags } = parseArgs({
  options: {
    seeds: { type: 'string', default: '300' },
    from: { type: 'string', default: '0' },
    only: { type: 'string', default: '' },
    // Runs mostly wait.
    parallel: { type: 'string', default: `${Math.min(48, availableParallelism() * 12)}` },
  },
})
const [count, from, parallel] = (['seeds', 'from', 'parallel'] as const).map((name) => {
  if (!/^\d+$/.test(flags[name])) throw new Error(`--${name} takes a whole number.`)
  return Number(flags[name])
})

const violationsOf = (comparison: Comparison) =>
  Object.entries(INVARIANTS).flatMap(([name, check]) => check(comparison).map((message) => `${name}: ${message}`))

async function withoutFaults(scenario: Scenario): Promise<Reference> {
  const trial = await runTrial(scenario, ROOMY_TIMEOUT_MS, () => undefined)
  const verdicts = trial.steps.map(({ verdict }) => verdict).join()
  const problems = violationsOf({ trial, clean: trial, hasOneFault: true })
  if (verdicts !== scenario.verdicts.join()) problems.push(`verdict: ${verdicts}`, ...trial.steps.map(({ log }) => log))
  if (problems.length > 0) throw new Error(`${scenario.name} is broken without any fault.\n${problems.join('\n')}`)
  return { scenario, trial }
}

function traceOf({ requests, steps }: Trial): string {
  const lines = requests.map(({ place, status, fault }) => `  ${place}: ${status ?? 'no answer'} ${fault ?? ''}`)
  return [...lines, ...steps.map(({ log }) => log)].join('\n')
}

async function play(seed: Seed) {
  const { scenario, trial: clean } = seed.reference
  const trial = await runTrial(scenario, seed.timeoutMs, seed.newInjector())
  const hasOneFault = seed.mode === 'one fault'
  const violations = violationsOf({ trial, clean, hasOneFault })
  const isLate = trial.steps.some(({ overrunMs, error }) => overrunMs > 0 || /reached its deadline/.test(error))
  if (count === 1) console.log(`${seed.description}\n${traceOf(trial)}`)
  return {
    seed,
    violations,
    // A starved process can miss its deadline or run into it. Nothing else gets a second try.
    mayBeStarved: isLate && violations.every((text) => /^deadline|^verdict: error instead/.test(text)),
    faults: trial.requests.filter(({ fault }) => fault).length,
    keptVerdict: trial.steps.every(({ verdict }, index) => verdict === scenario.verdicts[index]),
  }
}
type Outcome = Awaited<ReturnType<typeof play>>

function printViolations({ seed, violations }: Outcome) {
  console.log(`Seed ${seed.number}, ${seed.description}`)
  for (const violation of violations) console.log(`  ${violation}`)
  console.log(`  Replay: npm run faults -- --seeds 1 --from ${seed.number}`)
}

const startedAt = Date.now()
const references = await pLimit(availableParallelism() * 2).map(SCENARIOS, withoutFaults)
const singles = singleFaults(references)
const requests = references.reduce((sum, { trial }) => sum + trial.requests.length, 0)
console.log(`${SCENARIOS.length} scenarios make ${requests} requests, which gives ${singles.length} single faults.`)

const seeds = Array.from({ length: count }, (_, index) => seedAt(from + index, references, singles)).filter(
  ({ description }) => new RegExp(flags.only).test(description),
)
if (seeds.length === 0) throw new Error('No seed matches.')

let finished = 0
const outcomes = await pLimit(parallel).map(seeds, async (seed) => {
  const outcome = await play(seed)
  if (outcome.violations.length > 0 && !outcome.mayBeStarved) printViolations(outcome)
  if (++finished % 250 === 0) console.log(`${finished} of ${seeds.length} seeds have run.`)
  return outcome
})
await pLimit(availableParallelism()).map([...outcomes.entries()], async ([index, first]) => {
  if (first.violations.length === 0 || !first.mayBeStarved) return
  console.log(`Seed ${first.seed.number} was late, and runs again now that the others have ended.`)
  outcomes[index] = await play(first.seed)
  if (outcomes[index].violations.length > 0) printViolations(outcomes[index])
})

const summaryOf = (group: Outcome[]) => ({
  seeds: group.length,
  'faults hit': group.reduce((sum, { faults }) => sum + faults, 0),
  'same verdict': group.filter(({ keptVerdict }) => keptVerdict).length,
  'other verdict': group.filter(({ keptVerdict }) => !keptVerdict).length,
  broken: group.filter(({ violations }) => violations.length > 0).length,
})
const modes = [...new Set(seeds.map(({ mode }) => mode))]
console.table(
  Object.fromEntries(modes.map((mode) => [mode, summaryOf(outcomes.filter(({ seed }) => seed.mode === mode))])),
)
const tried = new Set(seeds.filter(({ mode }) => mode === 'one fault').map(({ description }) => description))
const { broken } = summaryOf(outcomes)
const seconds = Math.round((Date.now() - startedAt) / 1000)
console.log(
  `Tried ${tried.size} of the ${singles.length} single faults. ${broken} seeds broke an invariant, in ${seconds} s.`,
)
process.exitCode = broken > 0 ? 1 : 0
