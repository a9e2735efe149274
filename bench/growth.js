// Each input that can grow, at a usual size and at ten times that.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { componentOf, findingsReport, policyOf } from './inputs.js'
import { emulation, megabytes, seconds, withRig } from './rig.js'

const range = (count) => Array.from({ length: count }, (_, index) => index)
const EVALUATE = { command: 'evaluate', from: 'report.json' }
const APP = { project: 'app', package: 'app.tgz' }

function write(workspace, path, text) {
  mkdirSync(dirname(join(workspace, path)), { recursive: true })
  writeFileSync(join(workspace, path), text)
}

/** Each has its usual number, and a run with any number. */
const INPUTS = {
  artifacts: [
    10,
    ({ action, file }, count) => {
      for (const index of range(count)) file(`part${index}x.tgz`)
      return action({ artifacts: '*.tgz' })
    },
  ],
  tags: [
    1500,
    ({ emulator, action, file }, count) => {
      emulator.github.tags.push(
        ...range(count).map((index) => ({ name: `v1.${index}.0`, sha: emulation.commitSha(`${index}`) })),
      )
      emulator.portal.seed({ ...APP, version: 'v1.0.0', released: true })
      return action({ artifacts: file('app.tgz') })
    },
  ],
  'versions of a package': [
    15,
    ({ emulator, action, file }, count) => {
      for (const index of range(count)) {
        emulator.github.addTags(`v1.${index}.0`)
        emulator.portal.seed({ ...APP, version: `v1.${index}.0`, released: true })
      }
      return action({ artifacts: file('app.tgz'), 'keep-releases': 5 })
    },
  ],
  findings: [
    2000,
    ({ workspace, action }, count) => {
      findingsReport(join(workspace, 'report.json'), count)
      return action(EVALUATE, 1)
    },
  ],
  'waivers, with four findings each': [
    500,
    ({ workspace, action }, count) => {
      findingsReport(join(workspace, 'report.json'), 4 * count)
      write(workspace, 'policy.yml', policyOf(count))
      return action({ ...EVALUATE, 'policy-file': 'policy.yml' }, 1)
    },
  ],
  'lock files of 500 packages': [
    20,
    ({ workspace, emulator, action }, count) => {
      const packages = Object.fromEntries(
        range(500).map((index) => [`node_modules/library-${index}`, { version: '1.0.0' }]),
      )
      emulator.community.seed(...range(500).map((index) => componentOf(index).purl))
      for (const index of range(count)) {
        write(workspace, `part-${index}/package-lock.json`, JSON.stringify({ lockfileVersion: 3, packages }))
        write(workspace, `part-${index}/package.json`, '{}')
      }
      return action({ command: 'dependencies', lockfiles: '*/package-lock.json' })
    },
  ],
  'repository files, under 2,000 findings': [
    10_000,
    ({ workspace, action }, count) => {
      findingsReport(join(workspace, 'report.json'), 2000)
      for (const index of range(count)) {
        const manifest = JSON.stringify({ dependencies: { [`library-${index}`]: '^1.0.0' } })
        write(
          workspace,
          `packages/part-${Math.floor(index / 100)}/${index % 100 ? `${index}.js` : 'package.json'}`,
          manifest,
        )
      }
      return action(EVALUATE, 1)
    },
  ],
  'releases watched': [
    10,
    ({ emulator, action }, count) => {
      const report = emulation.composeReport({ components: range(300).map((index) => componentOf(index, index === 0)) })
      for (const index of range(count))
        emulator.portal.seed({ project: 'app', package: `part-${index}`, version: 'v1.0.0', released: true, report })
      return action({ command: 'monitor' }, 1)
    },
  ],
}

export async function* growth() {
  const options = { analysisMs: 0, rateLimits: false, versionCap: 1000, simulated: true }
  for (const [what, [usual, run]] of Object.entries(INPUTS)) {
    const small = await withRig(options, (rig) => run(rig, usual))
    const large = await withRig(options, (rig) => run(rig, 10 * usual))
    const ratio = large.busyMs / small.busyMs
    yield {
      work: `${(10 * usual).toLocaleString('en')} ${what}`,
      measured: `${seconds(large.busyMs)}, ${megabytes(large.peak)}, ${ratio.toFixed(1)} times`,
      target: '12 times',
      baseline: `${seconds(small.busyMs)}, ${megabytes(small.peak)} for a tenth`,
      met: ratio <= 12,
    }
  }
}
