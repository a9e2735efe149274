import * as v from 'valibot'
import { GateError } from '../core/errors.js'
import { Count, Text } from '../formats/wire.js'
import type { CheckRun } from '../ports/forge.js'
import type { GitHubApi, Send } from './api.js'

const permission = 'checks: write'
const ANNOTATIONS_PER_REQUEST = 50
const SHORT_LIST_WAITS_MS = [500, 1000, 2000]

const Run = v.object({
  id: v.number(),
  name: v.string(),
  external_id: v.nullable(v.string(), ''),
  conclusion: Text,
  output: v.nullish(v.object({ annotations_count: Count }), {}),
})
type StoredRun = v.InferOutput<typeof Run>

async function readList(api: GitHubApi, ref: string, name: string): Promise<{ runs: StoredRun[]; total: number }> {
  // The list only grows, so the least count is the one that must be reached.
  let total = Infinity
  const Page = v.pipe(
    v.object({ total_count: v.number(), check_runs: v.array(Run) }),
    v.transform((page) => {
      total = Math.min(total, page.total_count)
      return page.check_runs
    }),
  )
  const runs = await api.list({ purpose: 'list the check runs', permission }, Page, ({ paginate }, repo) =>
    paginate('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', { ...repo, ref, check_name: name, filter: 'all' }),
  )
  return { runs: [...new Map(runs.map((run) => [run.id, run])).values()], total }
}

/** A run that is missing from the list could be another step's failure, which ours would then hide. */
export async function listCheckRuns(api: GitHubApi, ref: string, name: string): Promise<StoredRun[]> {
  const doubt = ({ runs, total }: { runs: StoredRun[]; total: number }): string | null =>
    runs.length < total ? `GitHub lists ${runs.length} check runs, but its \`total_count\` is ${total}.` : null
  const list = await api.settle(SHORT_LIST_WAITS_MS, () => readList(api, ref, name), doubt)
  const fault = doubt(list)
  if (fault !== null) throw new GateError(`Could not list the check runs. ${fault}`, 'Run again.')
  return list.runs
}

/** Created complete, so that a cancelled job leaves no check spinning. Updates append, so none is repeated blindly. */
export async function createCheckRun(api: GitHubApi, run: CheckRun): Promise<void> {
  const { name, commit, conclusion, title, summary } = run
  const annotations = run.annotations.map(({ level, title, message, file, line }) => {
    // GitHub wants a line even where only the file is known.
    const place = { path: file, start_line: line ?? 1, end_line: line ?? 1 }
    return { ...place, annotation_level: level === 'error' ? ('failure' as const) : level, title, message }
  })
  const find = async (): Promise<StoredRun | undefined> =>
    (await listCheckRuns(api, commit, name)).find((stored) => stored.external_id === run.id)
  const write = (send: Send<{ data: unknown }>): Promise<StoredRun> =>
    api.json({ purpose: 'create the check run', permission, once: true }, Run, send)

  const output = { title, summary, annotations: annotations.slice(0, ANNOTATIONS_PER_REQUEST) }
  const fields = { name, head_sha: commit, external_id: run.id, status: 'completed', conclusion, output } as const
  const { id } = await api.writeOnce(
    () => write(({ request }, repo) => request('POST /repos/{owner}/{repo}/check-runs', { ...repo, ...fields })),
    find,
  )
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < annotations.length; sent += ANNOTATIONS_PER_REQUEST) {
    const more = { title, summary, annotations: annotations.slice(sent, sent + ANNOTATIONS_PER_REQUEST) }
    await api.writeOnce(
      () =>
        write(({ request }, repo) =>
          request('PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}', { ...repo, check_run_id: id, output: more }),
        ),
      () => find().then((stored) => (stored && stored.output.annotations_count > sent ? stored : undefined)),
    )
  }
  const earlier = (await listCheckRuns(api, commit, name)).filter((stored) => stored.id < id)
  if (!earlier.some((stored) => run.isAnotherSteps(stored.external_id))) return
  const Renamed = v.object({ id: v.literal(id), name: v.literal(run.otherName) })
  await api.json({ purpose: 'rename the check run', permission }, Renamed, ({ request }, repo) =>
    request('PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}', {
      ...repo,
      check_run_id: id,
      name: run.otherName,
    }),
  )
}
