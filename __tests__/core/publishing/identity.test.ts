import {
  findOwn,
  formatIdentity,
  identify,
  isRepeatedUse,
  isTaken,
  parseIdentity,
} from '../../../src/core/publishing/identity.js'

/** The identity of a scan of `api/app.zip` in the first attempt of run 1, but for these fields. */
function identity({
  job = 'gate',
  step = '__self',
  runId = 1,
  attempt = 1,
  commit = 'a',
  packages = ['app.zip'],
  ...options
} = {}) {
  const artifacts = packages.map((name) => ({ project: options.project ?? 'app', package: name }))
  return identify(
    { command: 'scan', artifacts: ['api/app.zip'], ...options },
    { name: job, step, runId, attempt },
    commit,
    artifacts,
  )
}

const anyAgrees = () => true
const web = { artifacts: ['web/app.zip'] }

test.each([
  ['a re-run', { attempt: 2 }, true],
  ['a new run of the commit', { runId: 2 }, true],
  ['the next commit', { runId: 2, commit: 'b' }, true],
  ['the next commit, with the commit in its input', { runId: 2, commit: 'b', ...web }, true],
  ['the next commit, which moved the step', { runId: 2, commit: 'b', step: '__self_2' }, true],
  ['a re-run with the attempt in its input', { attempt: 2, ...web }, true],
  ['a run that failed before it knew its packages', { runId: 2, packages: [] }, true],
  ['another file of the same name', { runId: 2, ...web }, false],
  ['a second step with the same inputs', { attempt: 2, step: '__self_2' }, false],
  ['a job of the matrix with the same inputs', {}, false],
  ['another project', { runId: 2, commit: 'b', project: 'web' }, false],
  ['other packages', { runId: 2, commit: 'b', packages: ['lib.zip'] }, false],
  ['another job', { runId: 2, commit: 'b', job: 'nightly' }, false],
])('%s (%j) supersedes a result: %s', (_, fields, supersedes) => {
  expect(findOwn([{ identity: identity() }], identity(fields), anyAgrees)).toHaveLength(Number(supersedes))
  expect(isTaken([`${formatIdentity(identity())} some-id`], identity(fields))).toBe(!supersedes)
})

test("a step takes all copies of its own, and no sibling's while it has one", () => {
  const found = [identity(web), identity(), identity({ runId: 2 })].map((each) => ({ identity: each }))
  expect(findOwn(found, identity({ runId: 3, commit: 'b' }), anyAgrees)).toEqual(found.slice(1))
})

test('a marker and a check run of the first release are taken over', () => {
  const earlier = parseIdentity(`<!-- artifact-gate ${formatIdentity(identity()).replace(/:\w+$/, '')} -->`)
  expect(findOwn([{ identity: earlier }], identity({ runId: 2 }), anyAgrees)).toHaveLength(1)
  expect(isTaken(['3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b'], identity())).toBe(false)
})

test.each([
  ['__acme_artifact-gate', false],
  ['__acme_artifact-gate_2', true],
  ['__self_3', true],
  ['__run_2', false],
  ['gate_2', false],
])('the step %s is a repeated use: %s', (step, expected) => {
  expect(isRepeatedUse({ step })).toBe(expected)
})
