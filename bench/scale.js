// Our own work on large inputs.
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { componentOf, findingsReport, policyOf, writeReport } from './inputs.js'
import { megabytes, middleRun, seconds, withRig } from './rig.js'

const times = (ratio) => `${ratio.toFixed(1)} times`
const EVALUATE = { command: 'evaluate', from: 'report.json' }

export async function* components() {
  yield withRig({}, async ({ workspace, action, node }) => {
    const all = Array.from({ length: 150_000 }, (_, index) => componentOf(index, index % 75 === 0))
    const size = writeReport(join(workspace, 'report.json'), all)
    const [gate, parse] = await middleRun(
      () => action(EVALUATE, 1),
      () => node(['-e', 'JSON.parse(fs.readFileSync("report.json", "utf8"))']),
    )
    return {
      work: `\`evaluate\` of 150,000 components and 2,000 findings, in ${megabytes(size)}`,
      measured: `${seconds(gate.ms)}, ${times(gate.ms / parse.ms)}, ${megabytes(gate.peak)}`,
      target: '2.5 times, 400 MB',
      baseline: `${seconds(parse.ms)}, ${megabytes(parse.peak)} for \`JSON.parse\``,
      met: gate.ms <= 2.5 * parse.ms && gate.peak < 400e6,
    }
  })
}

export async function* waivers() {
  yield withRig({}, async ({ workspace, action }) => {
    findingsReport(join(workspace, 'report.json'), 20_000)
    writeFileSync(join(workspace, 'policy.yml'), policyOf(5000))
    const [waived, plain] = await middleRun(
      () => action({ ...EVALUATE, 'policy-file': 'policy.yml' }, 1),
      () => action(EVALUATE, 1),
    )
    if (!waived.output.includes('5,000 waived findings')) throw new Error(waived.output.slice(-2000))
    return {
      work: '20,000 findings under 5,000 waivers',
      measured: `${seconds(waived.ms)}, ${times(waived.ms / plain.ms)}, ${megabytes(waived.peak)}`,
      target: '1.5 times',
      baseline: `${seconds(plain.ms)} without waivers`,
      met: waived.ms <= 1.5 * plain.ms,
    }
  })
}

export async function* bundle() {
  yield withRig({ analysisMs: 0, rateLimits: false }, async ({ workspace, action, run }) => {
    for (let index = 0; index < 30_000; index++) {
      const folder = join(workspace, 'site', `part-${index % 300}`)
      mkdirSync(folder, { recursive: true })
      writeFileSync(join(folder, `page-${index}.html`), Buffer.alloc(2000, `${index} `))
    }
    let round = 0
    const [zip, plain, packed] = await middleRun(
      () => run('zip', ['-0', '-q', '-r', `site-${++round}.zip`, 'site']),
      () => action({ artifacts: `site-${round}.zip`, package: `plain-${round}` }),
      () => action({ artifacts: 'site/**', bundle: 'site.zip', package: `packed-${round}` }),
    )
    const more = packed.ms - plain.ms
    return {
      work: '`bundle` of 30,000 files of 2 kB, beyond a plain scan',
      measured: `${seconds(more)}, ${times(more / zip.ms)}, ${megabytes(packed.peak)}`,
      target: '5 times',
      baseline: `${seconds(zip.ms)} for \`zip -0\``,
      met: more <= 5 * zip.ms,
    }
  })
}

export async function* copies() {
  yield withRig({}, async ({ workspace, action, node }) => {
    const advisories = Array.from({ length: 1000 }, (_, index) => ({ id: `CVE-2030-${10_000 + index}` }))
    const all = Array.from({ length: 2000 }, (_, index) => ({
      ...{ path: `services/part-${index}/lib/library.jar`, purl: 'pkg:maven/org.example/library@1.0.0' },
      advisories,
    }))
    writeReport(join(workspace, 'report.json'), all)
    const gate = await action({ ...EVALUATE, 'report-dir': 'out' }, 1)
    const parse = await node(['-e', 'JSON.parse(fs.readFileSync("report.json", "utf8"))'])
    const result = readdirSync(join(workspace, 'out')).find((name) => name.endsWith('.json'))
    return {
      work: '1,000 advisories, each in the same 2,000 files',
      measured: `${seconds(gate.ms)}, ${megabytes(gate.peak)}, a result of ${megabytes(statSync(join(workspace, 'out', result)).size)}`,
      target: '10 s, 400 MB',
      baseline: `${seconds(parse.ms)}, ${megabytes(parse.peak)} for \`JSON.parse\``,
      met: gate.ms <= 10_000 && gate.peak < 400e6,
    }
  })
}
