import { commitSha } from './bundles.js'

// Each tells the emulator's GitHub what happened, and returns what a runner would tell the action.

export function pushTag(github, tag) {
  github.addTags(tag)
  return { name: 'push', ref: `refs/tags/${tag}`, sha: commitSha(tag), payload: {} }
}

export function pushToPullRequest(github, number, commitName) {
  const pull = github.pulls.find((each) => each.number === number) ?? github.addPull({ number })
  pull.headSha = commitSha(commitName)
  const head = { sha: pull.headSha, ref: pull.headRef, repo: { full_name: github.repository } }
  const base = { sha: pull.baseSha, ref: pull.baseRef }
  return {
    name: 'pull_request',
    ref: `refs/pull/${number}/merge`,
    sha: commitSha(`merge of ${commitName}`),
    payload: { action: 'synchronize', number, pull_request: { number, state: 'open', head, base } },
  }
}
