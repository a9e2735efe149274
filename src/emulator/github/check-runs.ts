import * as v from 'valibot'
import { readJson } from '../http/body.js'
import { json } from '../http/reply.js'
import type { Call, Route } from '../http/route.js'
import { deny, notFound, unprocessable, type GitHubApi } from './api.js'
import type { CheckRun, Identity } from './model.js'

const Line = v.pipe(v.number(), v.integer(), v.minValue(1))
const LongText = v.pipe(v.string(), v.maxBytes(65_535, 'Only 65535 bytes are allowed'))
const Annotation = v.object({
  path: v.pipe(v.string(), v.nonEmpty()),
  start_line: Line,
  end_line: Line,
  annotation_level: v.picklist(['notice', 'warning', 'failure']),
  message: v.pipe(LongText, v.nonEmpty()),
  title: v.optional(v.pipe(v.string(), v.maxLength(255, 'Only 255 characters are allowed'))),
  raw_details: v.optional(LongText),
})
const Output = v.object({
  title: v.optional(v.string()),
  summary: LongText,
  text: v.optional(LongText),
  annotations: v.optional(v.pipe(v.array(Annotation), v.maxLength(50, 'No more than 50 annotations a request'))),
})
const Update = v.object({
  name: v.optional(v.string()),
  status: v.optional(v.picklist(['queued', 'in_progress', 'completed'])),
  conclusion: v.optional(
    v.picklist(['success', 'failure', 'neutral', 'skipped', 'cancelled', 'timed_out', 'action_required']),
  ),
  external_id: v.optional(v.string()),
  details_url: v.optional(v.string()),
  output: v.optional(Output),
})
const Create = v.object({
  ...Update.entries,
  name: v.pipe(v.string(), v.nonEmpty()),
  head_sha: v.pipe(v.string(), v.regex(/^[\da-f]{40}$/, 'No commit found for this SHA')),
  output: v.optional(v.object({ ...Output.entries, title: v.string() })),
})

function apply(run: CheckRun, changes: v.InferOutput<typeof Update>): CheckRun {
  const conclusion = changes.conclusion ?? run.conclusion
  if (changes.status === 'completed' && !conclusion) unprocessable('A completed check run needs a conclusion')
  const { annotations = [], ...output } = changes.output ?? {}
  return Object.assign(run, {
    name: changes.name ?? run.name,
    status: conclusion ? 'completed' : (changes.status ?? run.status),
    conclusion,
    externalId: changes.external_id ?? run.externalId,
    detailsUrl: changes.details_url ?? run.detailsUrl,
    output: { ...run.output, ...output },
    annotations: [...run.annotations, ...annotations],
  })
}

function requireApp({ kind }: Identity): void {
  if (kind === 'personal') deny(403, 'You must authenticate via a GitHub App.')
}

export function checkRunRoutes(api: GitHubApi): Route[] {
  const { github } = api
  const show = (run: CheckRun): object => ({
    id: run.id,
    name: run.name,
    head_sha: run.headSha,
    status: run.status,
    conclusion: run.conclusion,
    external_id: run.externalId,
    details_url: run.detailsUrl,
    html_url: `${api.webUrl}/runs/${run.id}`,
    output: { title: null, summary: null, text: null, ...run.output, annotations_count: run.annotations.length },
  })
  const runOf = ({ params }: Call): CheckRun =>
    github.checkRuns.find(({ id }) => String(id) === params.id) ?? notFound()

  return [
    api.route('create-check-run', 'POST', '/check-runs', 'checks=write', async (call, identity) => {
      requireApp(identity)
      const body = await readJson(call, Create, unprocessable)
      const blank = {
        status: 'queued',
        conclusion: null,
        externalId: '',
        detailsUrl: null,
        output: {},
        annotations: [],
      }
      const run = apply({ id: github.nextId(), name: body.name, headSha: body.head_sha, ...blank }, body)
      github.checkRuns.push(run)
      return json(201, show(run))
    }),
    api.route('update-check-run', 'PATCH', '/check-runs/{id}', 'checks=write', async (call, identity) => {
      requireApp(identity)
      return json(200, show(apply(runOf(call), await readJson(call, Update, unprocessable))))
    }),
    api.route('get-check-run', 'GET', '/check-runs/{id}', 'checks=read', (call) => json(200, show(runOf(call)))),
    api.route('list-annotations', 'GET', '/check-runs/{id}/annotations', 'checks=read', (call) =>
      api.page(call, runOf(call).annotations),
    ),
    api.route('list-check-runs', 'GET', '/commits/{ref*}/check-runs', 'checks=read', (call) => {
      const { ref = '' } = call.params
      const { check_name: name, filter = 'latest' } = call.request.query
      const sha = github.resolve(ref) ?? ref
      const runs = github.checkRuns
        .filter((run) => run.headSha === sha && (name === undefined || run.name === name))
        .reverse()
        .filter((run, _, all) => filter === 'all' || all.find((other) => other.name === run.name) === run)
      return api.page(call, runs, (shown) => ({ total_count: runs.length, check_runs: shown.map(show) }))
    }),
  ]
}
