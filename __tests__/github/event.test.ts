import { readEvent } from '../../src/github/event.js'

const BASE = { sha: 'base', ref: 'main' }
const pull = (repo: unknown) => ({ pull_request: { number: 7, head: { sha: 'head', repo }, base: BASE } })

function read(name: string, ref: string, payload: object | null) {
  const variables = { GITHUB_EVENT_NAME: name, GITHUB_REF: ref, GITHUB_SHA: 'tip', GITHUB_REPOSITORY: 'acme/app' }
  return readEvent((key) => variables[key] ?? '', payload)
}

test.each([
  [{ full_name: 'acme/app', fork: true }, null],
  [{ full_name: 'fan/app' }, 'fork'],
  [null, 'fork'],
])('a pull request from %j is untrusted as %s', (repo, untrusted) => {
  expect(read('pull_request', 'refs/pull/7/merge', pull(repo)).event).toMatchObject({ commit: 'head', untrusted })
})

test.each([
  ['pull_request', 'refs/pull/7/merge', pull(null), { ref: 'refs/pull/7/merge', sha: 'tip' }],
  ['pull_request_target', 'refs/heads/main', pull(null), { ref: 'refs/pull/7/head', sha: 'head' }],
  ['push', 'refs/tags/v1', {}, { ref: 'refs/tags/v1', sha: 'tip' }],
  ['schedule', 'refs/heads/main', null, { ref: 'refs/heads/main', sha: 'tip' }],
  ['merge_group', 'refs/heads/gh-readonly-queue/main/x', { merge_group: { base_sha: 'base' } }, null],
  [
    'workflow_run',
    'refs/heads/main',
    { workflow_run: { event: 'push', head_sha: 'a', head_branch: 'main' } },
    { ref: 'refs/heads/main', sha: 'a' },
  ],
  [
    'workflow_run',
    'refs/heads/main',
    { workflow_run: { event: 'pull_request', head_sha: 'a', head_branch: 'main' } },
    null,
  ],
])('code scanning files a %s under its own ref (%#)', (name, ref, payload, analysed) => {
  expect(read(name, ref, payload).job.analysed).toEqual(analysed)
})

test("workflow_run passes over another repository's pull request from the same branch", () => {
  const pulls = [2, 1].map((id) => ({ number: id * 10, head: { sha: 'a' }, base: { ...BASE, repo: { id } } }))
  const payload = {
    repository: { id: 1 },
    workflow_run: { event: 'pull_request', head_sha: 'a', pull_requests: pulls },
  }
  expect(read('workflow_run', 'refs/heads/main', payload).event.pullRequest?.number).toBe(10)
})

test.each(['pull_request', 'merge_group', 'workflow_run'])('%s without a payload is not taken for a push', (name) => {
  expect(() => read(name, 'refs/heads/main', {})).toThrow('payload')
})

test.each([
  [{ pull_request: { url: 'pulls/7' } }, null],
  [{}, 'main'],
])('a comment on the issue %j is about the branch %s', (issue, branch) => {
  expect(read('issue_comment', 'refs/heads/main', { issue }).event.branch).toBe(branch)
})
