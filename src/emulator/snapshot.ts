import type { Emulator } from './emulator.js'
import { REPLAY_NOTICE } from './reports/derived-formats.js'

/** The state as plain JSON, for tests in a shell. It leaves out headers, and so the credentials that clients sent. */
export function snapshot({ portal, community, github, requests }: Emulator): object {
  const { tags, pulls, comments, checkRuns, sarifUploads } = github
  const releases = github.releases.map((release) => ({
    ...release,
    assets: release.assets.map((asset) => ({ ...asset, content: undefined })),
  }))
  return {
    notice: REPLAY_NOTICE,
    portal: { projects: portal.projects(), usage: portal.usage, users: portal.users, profiles: portal.profiles },
    community: { quota: community.quota },
    github: { tags, pulls, comments, checkRuns, sarifUploads, releases },
    requests: requests.map((request) => ({ ...request, headers: undefined })),
  }
}
