import { readFileSync } from 'node:fs'
import { commitSha } from '../../src/emulator/index.js'
import { branchPush, pullRequest } from '../support/events.js'
import { failing } from '../support/reports.js'
import { until } from '../support/until.js'
import { inWorkflow, sha256 } from '../support/workflow.js'

const EVERYWHERE = { 'check-run': true, 'upload-sarif': true, 'report-dir': 'out' }
const inRun = (id, step = '__self') => ({ GITHUB_RUN_ID: `${id}`, GITHUB_ACTION: step })
const headings = ({ comments }) => comments.map(({ body }) => /passed|failed|Outdated/.exec(body)?.[0])
const checks = ({ checkRuns }) =>
  checkRuns.map(({ name, conclusion }) => `${name.replace(/\(\w{8}\)/, '(…)')} ${conclusion}`)
const categoryOf = ({ sarif }) => sarif.runs[0].automationDetails.id.replace(/\/\w{8}\/$/, '/…/')
const sbomOf = (purl) => ({ bomFormat: 'CycloneDX', components: [{ name: 'lib', purl }] })

function push({ github }, name) {
  github.pulls[0].headSha = commitSha(name)
  return pullRequest(7, { head: commitSha(name) })
}

describe("a step's pass hides no other step's failure", () => {
  test.each([
    ['the runner numbers', ['__self', '__self_2'], {}],
    ['have ids, and check runs', ['first', 'second'], { 'report-dir': '' }],
    ['have ids, and share only a folder', ['first', 'second'], { 'check-run': false }],
    ['have ids, and share only the job', ['first', 'second'], { 'check-run': false, 'report-dir': '' }, true],
  ])(
    'of two dependency checks that %s',
    inWorkflow(async ({ action, emulator, github, write, openPull }, _, [first, second], inputs, sharesVariables) => {
      emulator.community.seed('pkg:npm/good@1.0.0', { purl: 'pkg:npm/evil@1.0.0', malware: true })
      const event = openPull()
      const variables = write('variables', '')
      const check = (name, step) => {
        const [, key, value] = /^(\w+)<<.*\r?\n(.*)/.exec(readFileSync(variables, 'utf8')) ?? []
        const shared = sharesVariables === true && { GITHUB_ENV: variables, ...(key && { [key]: value }) }
        const sbom = write(`${name}.json`, sbomOf(`pkg:npm/${name}@1.0.0`))
        const given = { command: 'dependencies', artifacts: '', sbom, ...EVERYWHERE, ...inputs }
        return action(given, event, { ...inRun(1, step), ...shared })
      }
      const steps = [await check('evil', first), await check('good', second)]
      expect(headings(github)).toEqual(['failed', 'passed'])
      expect(steps.map(categoryOf)).toEqual(['app/dependencies/', 'app/dependencies/…/'])
      expect(steps.map(({ outputs }) => JSON.parse(readFileSync(outputs['result-file'])).verdict)).toEqual([
        'fail',
        'pass',
      ])
      const names = ['artifact-gate: dependencies failure', 'artifact-gate: dependencies (…) success']
      expect(checks(github)).toEqual('check-run' in inputs ? [] : names)
    }),
  )

  test.each([
    ['two files of one name', {}],
    ['two projects', { project: 'web' }],
  ])(
    'of %s, and each keeps its names in a re-run',
    inWorkflow(async ({ action, github, portal, write, openPull }, _, second) => {
      const event = openPull()
      portal.replay({ sha256: sha256('api') }, { report: failing() })
      for (const attempt of ['1', '2']) {
        const env = { GITHUB_RUN_ID: '1', GITHUB_RUN_ATTEMPT: attempt }
        await action({ ...EVERYWHERE, artifacts: write('api/app.zip', 'api') }, event, env)
        await action({ ...EVERYWHERE, artifacts: write('web/app.zip', 'web'), ...second }, event, env)
      }
      expect(headings(github)).toEqual(['failed', 'passed'])
      const names = ['artifact-gate: app.zip failure', 'artifact-gate: app.zip (…) success']
      expect(checks(github)).toEqual([...names, ...names])
    }),
  )

  test(
    'when two jobs create their check runs at the same moment',
    inWorkflow(async ({ action, github, portal, write, faults, requests }) => {
      portal.replay({ project: 'api' }, { report: failing() })
      const { promise: until, resolve } = (() => {
        let resolve
        return { promise: new Promise((given) => (resolve = given)), resolve }
      })()
      faults.decide(({ operation }) => {
        if (operation !== 'create-check-run') return undefined
        if (requests(operation).length > 1) resolve()
        return { kind: 'hold', until }
      })
      const artifacts = write('app.zip', 'app')
      await Promise.all(['api', 'web'].map((project) => action({ 'check-run': true, artifacts, project })))
      expect(checks(github).map((check) => check.replace(/ \w+$/, ''))).toEqual([
        'artifact-gate: app.zip',
        'artifact-gate: app.zip (…)',
      ])
    }),
  )
})

test(
  'a step that is alone keeps the plain names',
  inWorkflow(async ({ action, github, openPull }) => {
    const event = openPull()
    const steps = [await action(EVERYWHERE, event, inRun(1, 'gate')), await action(EVERYWHERE, event, inRun(2, 'gate'))]
    expect(steps.map(categoryOf)).toEqual(['app/app.tgz/', 'app/app.tgz/'])
    expect(checks(github)).toEqual(['artifact-gate: app.tgz success', 'artifact-gate: app.tgz success'])
    expect(steps[1].outputs['result-file']).toMatch(/out.result-fe6ab274\.json$/)
    expect(headings(github)).toEqual(['passed'])
  }),
)

test(
  'the alerts of a release that a schedule scans stay apart from those of the branch',
  inWorkflow(async ({ action, github }) => {
    const scheduled = await action({ 'upload-sarif': true, tag: 'v1.0.0' }, branchPush('main', 'schedule'))
    const pushed = await action({ 'upload-sarif': true }, branchPush())
    expect([scheduled, pushed].map(categoryOf)).toEqual(['app/app.tgz/release/', 'app/app.tgz/'])
    expect(github.sarifUploads).toHaveLength(2)
  }),
)

describe('no comment stays red', () => {
  test(
    'when two runs posted their first together',
    inWorkflow(async (workflow) => {
      const { action, github, portal, write, openPull } = workflow
      portal.replay({ sha256: sha256('first build') }, { report: failing() })
      await action({}, openPull())
      github.addComment({ issue: 7, body: github.comments[0].body, author: github.comments[0].author })
      write('dist/app.tgz', 'fixed build')
      await action({}, push(workflow, 'fix'))
      expect(headings(github)).toEqual(['passed'])
    }),
  )

  test(
    'when the next push builds fewer packages',
    inWorkflow(async (workflow) => {
      const { action, github, portal, write, openPull } = workflow
      portal.replay({ package: 'web.zip' }, { report: failing() })
      const [api, web] = [write('api.zip', 'api'), write('web.zip', 'web')]
      await action({ artifacts: `${api}\n${web}` }, openPull())
      await action({ artifacts: api }, push(workflow, 'second'))
      expect(headings(github)).toEqual(['Outdated', 'passed'])
      expect(github.comments[0].body).toMatch(/<details>[^]*CVE-2030-1000/)
      await action({ artifacts: `${api}\n${web}` }, push(workflow, 'third'))
      expect(headings(github)).toEqual(['failed', 'passed'])
    }),
  )

  test(
    "but a job's new failure outlasts a sibling that marks its old one as outdated",
    inWorkflow(async (workflow) => {
      const { action, github, portal, write, openPull, faults, requests } = workflow
      portal.replay({ package: 'web.zip' }, { report: failing() })
      const job = (name, event, id) => action({ artifacts: write(`${name}.zip`, name) }, event, inRun(id))
      const first = openPull()
      await job('web', first, 1)
      await job('api', first, 1)
      const second = push(workflow, 'second')
      faults.add({
        match: { operation: 'update-comment' },
        kind: 'hold',
        until: until(() => requests('update-comment')[1]?.status),
      })
      const passing = job('api', second, 2)
      await until(() => requests('update-comment').length > 0)
      await Promise.all([passing, job('web', second, 2)])
      expect(headings(github)).toEqual(['failed', 'passed'])
    }),
  )
})

test.each([
  ['bad', 'good'],
  ['good', 'bad'],
])(
  "of two jobs that are exactly alike, %s and %s, the good one's re-run hides no failure",
  inWorkflow(async ({ action, github, portal, write, openPull }, ...builds) => {
    const event = openPull()
    portal.replay({ sha256: sha256('bad') }, { report: failing() })
    const scan = (build, attempt) => {
      write('dist/app.tgz', build)
      return action({ 'check-run': true }, event, { ...inRun(1), GITHUB_RUN_ATTEMPT: attempt })
    }
    const shown = () => [...new Map(github.checkRuns.map(({ name, conclusion }) => [name, conclusion])).values()].sort()
    for (const build of builds) await scan(build, '1')
    await scan('good', '2')
    expect([headings(github).sort(), shown()]).toEqual([
      ['failed', 'passed'],
      ['failure', 'success'],
    ])
    for (const build of ['good', 'mended']) await scan(build, '3')
    expect([headings(github), shown()]).toEqual([
      ['passed', 'passed'],
      ['success', 'success'],
    ])
  }),
)

test.each([
  ['in another job, with another project', { project: 'web' }, {}, 'web/app.tgz/'],
  [
    'after a step that left word of other packages',
    { package: 'b' },
    { GITHUB_ACTION: '__self_2', ARTIFACT_GATE_CLAIMS: '-' },
    'app/b/',
  ],
])(
  'a step %s keeps its plain category',
  inWorkflow(async ({ action, openPull }, _, inputs, env, category) => {
    const event = openPull()
    await action({ 'check-run': true }, event, inRun(1))
    expect(categoryOf(await action({ 'check-run': true, ...inputs }, event, { ...inRun(1), ...env }))).toBe(category)
  }),
)
