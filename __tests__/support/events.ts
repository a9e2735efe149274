import { commitSha } from '../../src/emulator/index.js'

/** What the runner tells an action about its event. `payload` is laid over the repository's own fields. */
export interface Event {
  name: string
  ref: string
  sha: string
  actor?: string
  payload?: object
}

export const tagPush = (tag: string): Event => ({ name: 'push', ref: `refs/tags/${tag}`, sha: commitSha(tag) })

export const branchPush = (branch = 'main', name = 'push'): Event => ({
  name,
  ref: `refs/heads/${branch}`,
  sha: commitSha(branch),
})

/** The emulator must know the pull request: see `Workflow.openPull`. */
export function pullRequest(
  number = 7,
  { head = commitSha(`pr-${number}`), base = 'main', from = 'acme/app', author = 'dev', state = 'open' } = {},
): Event {
  const pull = {
    number,
    state,
    user: { login: author },
    head: { sha: head, ref: 'feature', repo: { full_name: from } },
    base: { sha: commitSha(base), ref: base },
  }
  return {
    name: 'pull_request',
    ref: `refs/pull/${number}/merge`,
    sha: commitSha(`merge-${number}`),
    actor: author,
    payload: { action: state === 'closed' ? 'closed' : 'synchronize', number, pull_request: pull },
  }
}

export function mergeGroup(): Event {
  const sha = commitSha('queue')
  const ref = 'refs/heads/gh-readonly-queue/main/pr-7'
  const group = { head_sha: sha, head_ref: ref, base_sha: commitSha('main'), base_ref: 'refs/heads/main' }
  return { name: 'merge_group', ref, sha, payload: { merge_group: group } }
}

export const workflowRun = (trigger: object): Event => ({
  ...branchPush('main', 'workflow_run'),
  payload: { workflow_run: { pull_requests: [], ...trigger } },
})
