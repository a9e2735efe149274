import type { Forge } from '../ports/forge.js'
import type { Network } from '../system/http.js'
import { GitHubApi, type GitHubSettings } from './api.js'
import { createCheckRun, listCheckRuns } from './check-run.js'
import { uploadSarif } from './code-scanning.js'
import { githubComments } from './comments.js'
import { githubReleases } from './releases.js'
import {
  addedDependencies,
  changedFiles,
  githubHistory,
  githubPullRequests,
  isPublicRepository,
  readRepositoryFile,
} from './repository.js'

export function createForge(settings: GitHubSettings, network: Network): Forge {
  const api = new GitHubApi(settings, network)
  return {
    history: githubHistory(api),
    pullRequests: githubPullRequests(api),
    comments: githubComments(api),
    releases: githubReleases(api),
    isPublic: () => isPublicRepository(api),
    readFile: (path, commit) => readRepositoryFile(api, path, commit),
    changedFiles: (base, head) => changedFiles(api, base, head),
    addedDependencies: (base, head) => addedDependencies(api, base, head),
    createCheckRun: (run) => createCheckRun(api, run),
    checkRunIds: async (commit, name) => (await listCheckRuns(api, commit, name)).map((run) => run.external_id),
    uploadSarif: (sarif, target) => uploadSarif(api, sarif, target),
  }
}
