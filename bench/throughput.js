// How much a run costs the machine: its start, a large upload, and a large comparison.
import { join } from 'node:path'
import { writeReport } from './inputs.js'
import { median, megabytes, seconds, withRig } from './rig.js'

const GIB = 2 ** 30

export async function* start() {
  const runs = await withRig({ analysisMs: 0, rateLimits: false }, async ({ emulator, run, unprobedAction, file }) => {
    const all = []
    for (let round = 0; round < 15; round++) {
      const bare = await run(process.execPath, ['-e', '0'])
      emulator.requests.length = 0
      const { startedAt } = await unprobedAction({ artifacts: file(`part-${round}.tgz`) })
      all.push({ bare: bare.ms, first: emulator.requests[0].time - startedAt })
    }
    return all
  })
  const [bare, first] = [median(runs.map((each) => each.bare)), median(runs.map((each) => each.first))]
  const baseline = `${bare} ms for \`node -e 0\``
  yield {
    work: 'Start to first request, median of 15',
    measured: `${first} ms`,
    target: `${bare + 150} ms`,
    baseline,
    met: first <= bare + 150,
  }
}

function uploadBoth(size) {
  return withRig({ analysisMs: 0 }, async ({ emulator, action, run, file, api, versionPath, certificate }) => {
    const name = file('large.bin', size)
    const headers = [
      `Authorization: Bearer ${emulator.token}`,
      'Content-Type: application/octet-stream',
      'Content-Disposition: attachment; filename=a',
    ]
    const flags = [
      '-fsS',
      '--cacert',
      certificate,
      '-X',
      'POST',
      '-T',
      name,
      ...headers.flatMap((header) => ['-H', header]),
    ]
    return {
      curl: await run('curl', [...flags, `${api}/scan/${versionPath('curl')}`]),
      gate: await action({ artifacts: name }),
    }
  })
}

export async function* upload() {
  for (const [gibibytes, rounds] of [
    [2, 5],
    [20, 1],
  ]) {
    const runs = []
    for (let round = 0; round < rounds; round++) runs.push(await uploadBoth(gibibytes * GIB))
    const [ms, curl] = [median(runs.map(({ gate }) => gate.ms)), median(runs.map((each) => each.curl.ms))]
    const peak = Math.max(...runs.map(({ gate }) => gate.peak))
    yield {
      work: `Scan of a new ${gibibytes} GiB version${rounds > 1 ? `, median of ${rounds}` : ''}`,
      measured: `${seconds(ms)}, ${megabytes(peak)}`,
      target: `${seconds(curl * 1.25)}, 200 MB`,
      baseline: `${seconds(curl)} for \`curl -T\``,
      met: ms <= curl * 1.25 && peak < 200e6,
    }
  }
}

/** Every tenth package has an advisory. In the next release every hundredth has another version. */
function writeRelease(path, count, release) {
  const components = Array.from({ length: count }, (_, index) => ({
    path: `app-${release}.0.0/node_modules/library-${index}/package.json`,
    purl: `pkg:npm/library-${index}@${index % 100 === 0 ? release : 1}.0.0`,
    advisories: index % 10 === 0 ? [{ id: `CVE-2030-${10_000 + (index % 5000)}`, score: 5 + (index % 50) / 10 }] : [],
  }))
  return writeReport(path, components)
}

function compareReports(bytes) {
  return withRig({}, async ({ workspace, action, node }) => {
    const count = Math.ceil((1000 * bytes) / writeRelease(join(workspace, 'sample.json'), 1000, 1) / 0.97)
    const size = writeRelease(join(workspace, 'old.json'), count, 1)
    writeRelease(join(workspace, 'new.json'), count, 2)
    const parseBoth = 'const kept = ["old.json", "new.json"].map((name) => JSON.parse(fs.readFileSync(name, "utf8")))'
    const gate = await action({ command: 'evaluate', from: 'new.json', 'baseline-from': 'old.json', 'only-new': true })
    return { size, count, gate, parse: await node(['-e', parseBoth]) }
  })
}

export async function* reports() {
  const [small, large] = [await compareReports(20e6), await compareReports(200e6)]
  yield {
    work: `A ${megabytes(large.size)} report of ${large.count.toLocaleString('en')} files against another`,
    measured: `${seconds(large.gate.ms)}, ${megabytes(large.gate.peak)}`,
    target: '30 s, 400 MB',
    baseline: `${seconds(large.parse.ms)}, ${megabytes(large.parse.peak)} for \`JSON.parse\``,
    met: large.gate.ms < 30_000 && large.gate.peak < 400e6,
  }
  const growth = (side) => `${(large[side].ms / small[side].ms).toFixed(1)} times`
  const met = large.gate.ms <= 12 * small.gate.ms
  yield {
    work: 'The time for ten times the report',
    measured: growth('gate'),
    target: '12 times',
    baseline: `${growth('parse')} for \`JSON.parse\``,
    met,
  }
}
