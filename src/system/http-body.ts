import * as v from 'valibot'
import { FormatError } from '../core/errors.js'
import type { Incoming } from './transport.js'

const MAX_JSON_BYTES = 64 << 20
const MAX_ERROR_BYTES = 1 << 20
const MAX_DETAIL_LENGTH = 500

export async function readText(answer: Incoming, maxBytes: number = MAX_JSON_BYTES): Promise<string> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of answer.body) {
    size += chunk.length
    if (size > maxBytes) throw new FormatError(`The answer is larger than ${maxBytes >> 20} MiB.`)
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

function isWebPage(start: string): boolean {
  return /^\s*<(?:!doctype|html|head|body|\?xml|h1|title)/i.test(start)
}

/** A proxy or a sign-in page can answer 200 in the service's place. */
export async function readAcknowledgement(answer: Incoming): Promise<string> {
  const text = await readText(answer)
  if (isWebPage(text)) throw new FormatError('The answer is a web page, not one from the API.')
  return text
}

export async function readJson<Schema extends v.GenericSchema>(
  answer: Incoming,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const text = await readAcknowledgement(answer)
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    throw new FormatError('The answer is cut off, or is not JSON.')
  }
  const parsed = v.safeParse(schema, value, { abortEarly: true })
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  const found = issue.received.slice(0, 60)
  throw new FormatError(`The answer has ${found} at \`${v.getDotPath(issue) ?? 'its top'}\`, not ${issue.expected}.`)
}

/** Never throws: the status matters most, and a body that cannot be read must not hide it. */
export async function readErrorBody(answer: Incoming): Promise<{ text: string; isWhole: boolean }> {
  let text = ''
  try {
    text = await readText(answer, MAX_ERROR_BYTES)
    if (/^\s*\{/.test(text)) JSON.parse(text)
    return { text, isWhole: true }
  } catch {
    return { text, isWhole: false }
  }
}

const ErrorBody = v.object({
  error: v.optional(v.unknown()),
  message: v.optional(v.unknown()),
  detail: v.optional(v.unknown()),
  errors: v.optional(v.unknown()),
})

/** The server's message from an error body, short and on one line. */
export function serverText(body: string): string {
  if (isWebPage(body)) return '(a web page)'
  let words = body
  try {
    const { error, message, detail, errors } = v.parse(ErrorBody, JSON.parse(body))
    const parts = [error ?? detail ?? message, errors].filter((part) => part !== undefined)
    words = parts.map((part) => (typeof part === 'string' ? part : JSON.stringify(part))).join(' ')
  } catch {
    // Not every error body is JSON.
  }
  const line = words.replace(/\s+/g, ' ').trim()
  // Cut between words, so that no part of an echoed secret escapes redaction.
  const short = line.length > MAX_DETAIL_LENGTH ? `${line.slice(0, MAX_DETAIL_LENGTH).replace(/\S*$/, '')}…` : line
  return short === '' ? '(no reason given)' : `"${short}"`
}
