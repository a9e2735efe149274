import { randomUUID } from 'node:crypto'
import { gunzipSync } from 'node:zlib'
import * as v from 'valibot'
import { readJson } from '../http/body.js'
import { json } from '../http/reply.js'
import type { Route } from '../http/route.js'
import { deny, notFound, unprocessable, type GitHubApi } from './api.js'

const LARGEST_GZIP = 10 * 1024 ** 2

const Upload = v.object({
  commit_sha: v.pipe(v.string(), v.regex(/^[\da-f]{40}$/i)),
  ref: v.pipe(v.string(), v.regex(/^refs\/(heads\/.+|tags\/.+|pull\/\d+\/(merge|head))$/)),
  sarif: v.string(),
})

const Words = v.pipe(v.string(), v.nonEmpty())
const isUsableUri = (uri: string): boolean => !/[\s\\<>"]|%(?![\da-f]{2})|^(?!file:)[^/]*:/i.test(uri)
const Location = v.object({
  physicalLocation: v.object({
    artifactLocation: v.object({ uri: v.pipe(Words, v.check(isUsableUri, 'Not a valid URI')) }),
  }),
})
const Result = v.object({
  message: v.object({ text: Words }),
  locations: v.pipe(v.array(Location), v.minLength(1), v.maxLength(1000)),
})
const Rule = v.object({
  id: Words,
  properties: v.optional(v.object({ tags: v.optional(v.pipe(v.array(v.string()), v.maxLength(20))) })),
})
const Run = v.object({
  tool: v.object({ driver: v.object({ name: Words, rules: v.optional(v.pipe(v.array(Rule), v.maxLength(25_000))) }) }),
  automationDetails: v.optional(v.object({ id: v.optional(v.string()) })),
  results: v.pipe(v.array(Result), v.maxLength(25_000)),
})

function hasDistinctCategories(runs: v.InferOutput<typeof Run>[]): boolean {
  const keys = runs.map((run) => `${run.tool.driver.name} ${run.automationDetails?.id?.replace(/[^/]*$/, '') ?? ''}`)
  return new Set(keys).size === runs.length
}

const Sarif = v.object({
  version: v.literal('2.1.0'),
  runs: v.pipe(v.array(Run), v.maxLength(20), v.check(hasDistinctCategories, 'Two runs share a tool and a category')),
})

function unpack(base64: string): unknown {
  const packed = Buffer.from(base64, 'base64')
  if (packed.length > LARGEST_GZIP) deny(413, 'The SARIF file is too large')
  try {
    return JSON.parse(gunzipSync(packed).toString())
  } catch {
    return deny(400, 'The SARIF must be JSON, gzipped and then base64-encoded')
  }
}

export function codeScanningRoutes(api: GitHubApi): Route[] {
  const { github } = api
  return [
    api.route('upload-sarif', 'POST', '/code-scanning/sarifs', 'security-events=write', async (call) => {
      if (!github.codeScanning) deny(403, 'Code Security must be enabled for this repository to use code scanning.')
      const body = await readJson(call, Upload, unprocessable)
      const sarif = unpack(body.sarif)
      if (v.is(v.object({ runs: v.strictTuple([]) }), sarif)) unprocessable('1 item required; only 0 were supplied.')
      // A file that breaks a rule is still answered 202; only its status tells.
      const { issues = [] } = v.safeParse(Sarif, sarif, { abortEarly: true })
      const errors = issues.map((issue) => `${v.getDotPath(issue)}: ${issue.message}`)
      const id = randomUUID()
      github.sarifUploads.push({ id, commitSha: body.commit_sha, ref: body.ref, sarif, errors })
      return json(202, { id, url: `${api.restUrl}/code-scanning/sarifs/${id}` })
    }),
    api.route('get-sarif', 'GET', '/code-scanning/sarifs/{id}', 'security-events=read', ({ params }) => {
      const { errors } = github.sarifUploads.find(({ id }) => id === params.id) ?? notFound()
      const failed = errors.length > 0
      return json(200, { processing_status: failed ? 'failed' : 'complete', errors: failed ? errors : null })
    }),
  ]
}
