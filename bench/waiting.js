// How long a job waits: after one analysis, for twelve, and for forty under the service's rate limits.
import { join } from 'node:path'
import { emulation, seconds, withRig } from './rig.js'

const MINUTE = 60_000
const ANALYSIS_MS = 5000
const LIMITS = { uploads: 30, exports: 30, all: 300 }

function lagOf(analysisMs, simulated, client) {
  return withRig({ analysisMs, simulated }, async (rig) => {
    const { endedAt } = await client(rig, rig.file('app.tgz'))
    return endedAt - rig.emulator.portal.versions('app', 'app.tgz')[0].finishesAt
  })
}

const gate = ({ action }, artifacts) => action({ artifacts })
const slowPoller = ({ node, api, versionPath }, file) =>
  node([join(import.meta.dirname, 'slow-poller.js'), api, versionPath(file), file])

/** The lag depends on where between two polls an analysis ends, so each length is tried in ten steps of 1%. */
export async function* lag() {
  for (const base of [5000, 30_000, 2 * MINUTE, 5 * MINUTE, 18.35 * MINUTE]) {
    const simulated = base > 5000
    const lengths = Array.from({ length: 10 }, (_, step) => base + step * Math.max(110, base / 100))
    const lags = []
    const baselines = []
    for (const length of lengths) {
      lags.push(await lagOf(length, simulated, gate))
      baselines.push(await lagOf(length, true, slowPoller))
    }
    const limitOf = (length) => Math.min(10_000, Math.max(1500, length * 0.05))
    yield {
      work: `Wait after an analysis of ${seconds(base)} to ${seconds(lengths.at(-1))}, worst of 10`,
      measured: seconds(Math.max(...lags)),
      target: seconds(limitOf(base)),
      baseline: `${seconds(Math.max(...baselines))} polling every 30 s`,
      met: lags.every((each, index) => each <= limitOf(lengths[index])),
    }
  }
}

const names = (count) => Array.from({ length: count }, (_, index) => `part-${index}.tgz`)

export async function* twelve() {
  const together = await withRig({ analysisMs: ANALYSIS_MS }, ({ action, file }) =>
    action({
      artifacts: names(12)
        .map((name) => file(name))
        .join('\n'),
    }),
  )
  const inTurn = await withRig({ analysisMs: ANALYSIS_MS }, async ({ action, file }) => {
    let total = 0
    for (const name of names(12)) total += (await action({ artifacts: file(name) })).ms
    return total
  })
  const baseline = `${seconds(inTurn)} one after another`
  yield {
    work: '12 artifacts, 5 s analysis',
    measured: seconds(together.ms),
    target: '8 s',
    baseline,
    met: together.ms < 8000,
  }
}

function busiestMinute(requests) {
  const times = requests.filter(({ operation }) => operation === 'status').map(({ time }) => time)
  return Math.max(...times.map((start) => times.filter((time) => time >= start && time < start + MINUTE).length))
}

/** `perMinute` requests can go at once, and the next only a minute later. An export follows its upload's analysis. */
function leastTime(count, exportsEach, others) {
  const waitFor = (requests, perMinute) => Math.floor((requests - 1) / perMinute) * MINUTE
  const scarce = Math.max(waitFor(count, LIMITS.uploads), waitFor(count * exportsEach, LIMITS.exports))
  return Math.max(scarce + ANALYSIS_MS, waitFor(others, LIMITS.all))
}

function scanMany(count, analysisMs, report) {
  return withRig({ analysisMs }, async ({ emulator, action, file }) => {
    emulator.github.addTags('v1.0.0')
    for (const name of names(count))
      emulator.portal.seed({ project: 'app', package: file(name), version: 'v1.0.0', report })
    emulator.portal.replay({}, { report })
    const { ms } = await action({ artifacts: '*.tgz' })
    return { ms, requests: emulator.requests.filter(({ origin }) => origin === 'service') }
  })
}

export async function* forty() {
  const advisories = [{ id: 'CVE-2030-1000', score: 5 }]
  const withFindings = emulation.composeReport({ components: [{ path: 'a.js', purl: 'pkg:npm/a@1.0.0', advisories }] })
  // A clean artifact needs its diff. One with findings also needs its own and its baseline's full report.
  for (const [kind, report, exportsEach] of [
    ['clean', undefined, 1],
    ['with findings', withFindings, 3],
  ]) {
    const { ms, requests } = await scanMany(40, ANALYSIS_MS, report)
    const least = leastTime(40, exportsEach, 40 * (exportsEach + 2))
    const refused = requests.filter(({ status }) => status === 429).length
    yield {
      work: `40 artifacts with baselines, ${kind}`,
      measured: `${seconds(ms)}, ${refused} answers of 429`,
      target: `${seconds(least * 1.15)}, none`,
      baseline: `${seconds(least)} by the limits`,
      met: ms <= least * 1.15 && refused === 0,
    }
  }
}

export async function* polling() {
  const polls = busiestMinute((await scanMany(60, 70_000)).requests)
  yield {
    work: 'Polls in the busiest minute, 60 artifacts',
    measured: `${polls}`,
    target: '120',
    baseline: '',
    met: polls <= 120,
  }
}
