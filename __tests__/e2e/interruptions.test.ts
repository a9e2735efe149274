import { existsSync, readdirSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { failing } from '../support/reports.js'
import { HAS_SIGNALS } from '../support/signals.js'
import { until } from '../support/until.js'
import { APP, ARTIFACT, inWorkflow, sha256, type Workflow } from '../support/workflow.js'

const GIB = 1024 ** 3

/** Sparse where the file system can, so it takes no room. */
const writeZeros = ({ write }: Workflow, size: number) => truncateSync(write(ARTIFACT, ''), size)

function leftFiles({ workspace }: Workflow) {
  const folder = join(workspace, '..', 'temp')
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : []
  return entries.filter((entry) => entry.isFile()).map(({ name }) => name)
}

const withSignals = HAS_SIGNALS ? describe : describe.skip

withSignals.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)('%s', (signal) => {
  /** Each sets up a phase that does not end by itself, and gives the sign that the run is in it. */
  const phases: Record<string, (workflow: Workflow) => () => unknown> = {
    hashing(workflow) {
      writeZeros(workflow, 45 * GIB)
      workflow.release('v1.1.0')
      return () => workflow.requests('list-tags')[0]?.time < Date.now() - 500
    },
    'the upload'(workflow) {
      writeZeros(workflow, 45 * GIB)
      return () => workflow.requests('upload')[0]?.bodySize
    },
    polling({ portal, requests }) {
      portal.replay({}, { analysisMs: Infinity })
      return () => requests('status').length > 1
    },
    'a download'(workflow) {
      workflow.faults.add({ match: { origin: 'storage' }, kind: 'stall', midBody: true, times: Infinity })
      return () => leftFiles(workflow).some((name) => name.endsWith('.part'))
    },
    'a rate limit'({ faults, requests }) {
      faults.add({ match: { operation: 'upload' }, kind: 'status', status: 429, retryAfter: 600 })
      return () => requests('upload')[0]?.status
    },
  }

  test.each(signal === 'SIGHUP' ? ['a download'] : Object.keys(phases))(
    'during %s gives the verdict `error`, and leaves no partial file',
    inWorkflow(async (workflow, phase) => {
      const hasBegun = phases[phase](workflow)
      const { child, step } = workflow.start({ archive: true, timeout: '30m' })
      await until(hasBegun)
      child.kill(signal)
      expect(await step).toMatchObject({ code: 1, verdict: 'error', error: 'The run was cancelled. Run it again.' })
      expect(leftFiles(workflow).filter((name) => !name.startsWith('result-'))).toEqual([])
    }),
  )
})

test(
  'a run whose log is closed still ends, with its verdict',
  inWorkflow(async ({ start, portal }) => {
    portal.replay({}, { report: failing() })
    const { child, step } = start()
    for (const stream of [child.stdout, child.stderr]) stream.destroy()
    expect(await step).toMatchObject({ code: 1, verdict: 'fail' })
  }),
)

describe('two runs that race for one version', () => {
  const VERDICTS = { good: 'pass', bad: 'fail' }
  const orders = [
    ['good', 'bad'],
    ['bad', 'good'],
  ] as const

  function contender({ write, portal, action }: Workflow, build: keyof typeof VERDICTS) {
    portal.replay({ sha256: sha256('bad') }, { report: failing() })
    write(`${build}/app.tgz`, build)
    return action({ artifacts: `${build}/app.tgz`, version: 'pr-7', reports: 'cyclonedx' })
  }

  test.each(orders.flatMap((order) => ['upload', 'status', 'checks', 'report'].map((at) => [...order, at])))(
    'never swap verdicts when the %s build is overtaken by the %s one at its %s request',
    inWorkflow(async (workflow, first, second, operation) => {
      let hasOvertaken = () => {}
      const overtaken = new Promise<void>((resolve) => (hasOvertaken = resolve))
      workflow.faults.add({ match: { operation }, kind: 'hold', until: overtaken })
      const slow = contender(workflow, first)
      await until(() => workflow.requests(operation).length > 0)
      const winner = await contender(workflow, second)
      hasOvertaken()
      const loser = await slow
      expect([winner.verdict, winner.outputs.sha256]).toEqual([VERDICTS[second], sha256(second)])
      expect([loser.verdict, loser.artifact.reports]).toEqual(['error', []])
      expect(loser.error).toMatch(/another run/)
    }),
  )
})

test.each(['upload', 'report'])(
  'a 429 at one %s holds back all requests to the Portal for its Retry-After',
  inWorkflow(async ({ action, write, faults, emulator, portal }, operation) => {
    write('dist/tool.tgz', 'the tool')
    portal.replay({}, { report: failing() })
    // The other artifact's answer comes after the 429, so its next request cannot have been on its way already.
    faults.add({ match: { operation, path: APP.package }, kind: 'status', status: 429, retryAfter: 3 })
    const refusal = () => emulator.requests.find(({ status }) => status === 429)
    const afterRefusal = until(refusal).then(() => sleep(500))
    faults.add({ match: { operation: 'upload', path: 'tool.tgz' }, kind: 'hold', until: afterRefusal })
    const { result } = await action({ artifacts: 'dist/*.tgz' })
    expect(result.artifacts.map(({ verdict, findings }) => [verdict, findings.length])).toEqual([
      ['fail', 1],
      ['fail', 1],
    ])
    const next = emulator.requests.find(({ operation, path }) => operation === 'status' && path.includes('tool.tgz'))
    expect(next!.time - refusal()!.time).toBeGreaterThanOrEqual(3000)
  }),
)

test(
  'a file over 2 GiB whose first attempt is cut off is sent afresh, with its exact length',
  inWorkflow(async (workflow) => {
    const { action, faults, requests, portal } = workflow
    const size = 2049 * 1024 ** 2
    writeZeros(workflow, size)
    faults.add({ match: { operation: 'upload' }, kind: 'reset', afterBytes: 5_000_000 })
    const step = await action({ timeout: '30m' })
    expect([step.verdict, portal.usage.used]).toEqual(['pass', size])
    expect(requests('upload').map(({ headers }) => headers['content-length'])).toEqual([`${size}`, `${size}`])
    expect(step.outputs.sha256).toBe('f9c8466cdac8f598a9dbbe999b62b47c2745c7b7368cd6bfcee1b636368a9071')
  }),
  300_000,
)

describe('a write whose reply is lost while the status lags', () => {
  test.each([
    ['upload', 'earlier build'],
    ['rescan', 'first build'],
  ])(
    'is not repeated, and the earlier pass does not count: %s',
    inWorkflow(async ({ action, portal, faults, requests }, operation, content) => {
      portal.seed({ ...APP, version: 'v1.1.0', content })
      portal.changePolicy({}, { report: failing() })
      portal.replay({}, { report: failing() })
      faults.add({ match: { operation }, kind: 'lost-reply' })
      faults.add({ match: { operation: 'status' }, kind: 'stale-done', times: 3 })
      faults.add({ match: { operation: 'checks' }, kind: 'stale-done' })
      expect([(await action()).verdict, requests(operation).length]).toEqual(['fail', 1])
    }),
  )
})

describe('a download that is cut off under a length that fits', () => {
  test.each([
    ['fetch-object', { archive: true }],
    ['report', { reports: 'summary-pdf' }],
    ['report', { reports: 'cve' }],
  ])(
    'is fetched again: %s %j',
    inWorkflow(async ({ action, faults, requests }, operation, inputs) => {
      faults.add({ match: { operation }, kind: 'cut-off', cleanly: true })
      expect([(await action(inputs)).artifact.reports.length, requests(operation).length]).toEqual([1, 2])
    }),
  )

  test(
    'is told from a CSV file with no final line end, which comes the same way twice',
    inWorkflow(async ({ action, faults }) => {
      faults.add({ match: { operation: 'report' }, kind: 'status', status: 200, body: 'id,purl', times: Infinity })
      expect((await action({ reports: 'cve' })).artifact.reports).toEqual(['app.tgz/report.cve.csv'])
    }),
  )
})
