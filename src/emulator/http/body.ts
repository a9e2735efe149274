import { createHash } from 'node:crypto'
import * as v from 'valibot'
import { refuse } from './reply.js'
import type { Call } from './route.js'

const KEPT_BYTES = 8 * 1024 ** 2
const LARGEST_DOCUMENT = 32 * 1024 ** 2

export interface ReceivedFile {
  size: number
  sha256: string
  /** Only of files up to 8 MiB, so that memory stays flat. */
  content?: Buffer
}

export async function receiveFile(call: Call): Promise<ReceivedFile> {
  const hash = createHash('sha256')
  const kept: Buffer[] = []
  let size = 0
  for await (const chunk of call.body()) {
    hash.update(chunk)
    size += chunk.length
    if (size <= KEPT_BYTES) kept.push(chunk)
    else kept.length = 0
  }
  return { size, sha256: hash.digest('hex'), content: size <= KEPT_BYTES ? Buffer.concat(kept) : undefined }
}

export async function readBytes(call: Call): Promise<Buffer> {
  const chunks: Buffer[] = []
  for await (const chunk of call.body()) {
    if (call.request.bodySize > LARGEST_DOCUMENT) refuse(413, 'The request is too large')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

type Reject = (problem: string) => never

const badRequest: Reject = (problem) => refuse(400, problem)

export function validate<S extends v.GenericSchema>(schema: S, value: unknown, reject = badRequest): v.InferOutput<S> {
  const result = v.safeParse(schema, value, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  return reject(`${v.getDotPath(issue) ?? 'body'}: ${issue.message}`)
}

/** An empty body counts as `{}`. */
export function parseJson(bytes: Buffer, reject = badRequest): unknown {
  try {
    return JSON.parse(bytes.length > 0 ? bytes.toString() : '{}')
  } catch {
    return reject('The body is not JSON')
  }
}

export async function readJson<S extends v.GenericSchema>(
  call: Call,
  schema: S,
  reject = badRequest,
): Promise<v.InferOutput<S>> {
  return validate(schema, parseJson(await readBytes(call), reject), reject)
}
