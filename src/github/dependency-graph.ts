import * as v from 'valibot'
import { GateError, isRefusal } from '../core/errors.js'
import { Absent, type Lookup } from '../core/lookup.js'
import { Text } from '../formats/wire.js'
import type { DependencyChange } from '../ports/forge.js'
import { quoteBody } from '../system/quote.js'
import type { Call, GitHubApi } from './api.js'

const permission = 'contents: read'
const purpose = "read GitHub's dependency comparison"

/** A snapshot may still be on its way. Where none is coming, the warning stays, so the wait is short. */
const SNAPSHOT_WAITS_MS = [2000, 4000, 8000, 16_000]

const Change = v.object({
  change_type: v.string(),
  manifest: Text,
  name: v.string(),
  version: Text,
  scope: Text,
  package_url: v.nullable(v.string(), ''),
})

/** `warning` is GitHub's own, where it marks the answer as incomplete. */
async function compare(
  api: GitHubApi,
  basehead: string,
): Promise<{ changes: Lookup<DependencyChange[]>; warning: string }> {
  let warning = ''
  const onHeaders: Call['onHeaders'] = (headers) => {
    const encoded = String(headers['x-github-dependency-graph-snapshot-warnings'] ?? '').trim()
    if (encoded !== '') warning = quoteBody(Buffer.from(encoded, 'base64').toString())
  }
  try {
    const listed = await api.list({ purpose, permission, onHeaders }, v.array(Change), ({ paginate }, repo) =>
      paginate('GET /repos/{owner}/{repo}/dependency-graph/compare/{basehead}', { ...repo, basehead }),
    )
    const changes = listed.map(({ change_type: type, scope, package_url: purl, name, version, manifest }) => ({
      ...{ purl, name, version, manifest },
      ...{ isRemoved: type === 'removed', isDevelopment: scope === 'development' },
    }))
    return { changes, warning }
  } catch (error) {
    if (!isRefusal(error, 403, 404) || error.reason === 'rate-limit') throw error
    const remedy = `Turn on the repository's dependency graph and grant \`${permission}\`. A private repository also needs Code Security.`
    return { changes: new Absent(new GateError(error.message, remedy)), warning: '' }
  }
}

export async function dependencyChanges(
  api: GitHubApi,
  base: string,
  head: string,
): Promise<Lookup<DependencyChange[]>> {
  const { changes, warning } = await api.settle(
    SNAPSHOT_WAITS_MS,
    () => compare(api, `${base}...${head}`),
    (answer) => (answer.warning === '' ? null : "GitHub's dependency comparison is incomplete."),
  )
  if (warning === '') return changes
  throw new GateError(
    `Could not ${purpose}. GitHub marks it as incomplete: ${warning}`,
    'Run this step after the job that submits the dependency snapshot, or set `lockfiles`, `sbom` or `purls`.',
  )
}
