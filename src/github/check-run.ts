import * as v from 'valibot'
import { Count, Text } from '../formats/wire.js'
import type { CheckAnnotation, CheckRun } from '../ports/forge.js'
import type { GitHubApi } from './api.js'

const permission = 'checks: write'
const RUNS = '/repos/{owner}/{repo}/check-runs'
const ANNOTATIONS_PER_REQUEST = 50

const Run = v.object({
  id: v.number(),
  external_id: Text,
  output: v.nullish(v.object({ annotations_count: Count }), {}),
})
type StoredRun = v.InferOutput<typeof Run>

const RunPage = v.pipe(
  v.object({ check_runs: v.array(Run) }),
  v.transform((page) => page.check_runs),
)

function storedRuns(api: GitHubApi, commit: string, name: string): Promise<StoredRun[]> {
  const route = 'GET /repos/{owner}/{repo}/commits/{commit}/check-runs'
  const parameters = { commit, check_name: name, filter: 'all' }
  return api.pages({ purpose: 'list the check runs', permission, route, parameters }, RunPage)
}

export async function checkRunIds(api: GitHubApi, commit: string, name: string): Promise<string[]> {
  return (await storedRuns(api, commit, name)).map((run) => run.external_id)
}

function toWire({ level, title, message, file, line }: CheckAnnotation): Record<string, unknown> {
  // GitHub wants a line even where only the file is known.
  const start = line ?? 1
  const annotationLevel = level === 'error' ? 'failure' : level
  return { path: file, start_line: start, end_line: start, annotation_level: annotationLevel, title, message }
}

/** Created complete, so that a cancelled job leaves no check spinning. Updates append, so none is repeated blindly. */
export async function createCheckRun(api: GitHubApi, run: CheckRun): Promise<void> {
  const { name, commit, conclusion, title, summary, annotations } = run
  const output = (from: number): Record<string, unknown> => ({
    title,
    summary,
    annotations: annotations.slice(from, from + ANNOTATIONS_PER_REQUEST).map(toWire),
  })
  const find = async (): Promise<StoredRun | undefined> =>
    (await storedRuns(api, commit, name)).find((stored) => stored.external_id === run.id)
  const write = (route: string, parameters: Record<string, unknown>): Promise<StoredRun> =>
    api.json({ purpose: 'create the check run', permission, route, parameters, once: true }, Run)

  const fields = { name, head_sha: commit, external_id: run.id, status: 'completed', conclusion, output: output(0) }
  const { id } = await api.writeOnce(() => write(`POST ${RUNS}`, fields), find)
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < annotations.length; sent += ANNOTATIONS_PER_REQUEST) {
    await api.writeOnce(
      () => write(`PATCH ${RUNS}/{id}`, { id, output: output(sent) }),
      () => find().then((stored) => (stored && stored.output.annotations_count > sent ? stored : undefined)),
    )
  }
}
