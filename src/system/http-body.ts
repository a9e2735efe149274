import * as v from 'valibot'
import { FormatError } from '../core/errors.js'
import { isWebPage, jsonObjectOf, quoteBody } from './quote.js'
import type { Incoming } from './transport.js'

const MAX_JSON_BYTES = 64 << 20
const MAX_ACKNOWLEDGEMENT_LENGTH = 200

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

/** The start of a body can be quoted unless it is JSON, which may be a report or hold a signed link. */
function notFromApi(text: string, otherwise: string): FormatError {
  if (text.trim() === '') return new FormatError('The answer is empty.')
  return new FormatError(/^\s*[[{]/.test(text) ? otherwise : `The answer is not one from the API: ${quoteBody(text)}`)
}

/** For a write whose answer is a word or nothing, and gives that. The status must be one of `successes`. */
export async function readAcknowledgement(answer: Incoming, successes: readonly number[]): Promise<string> {
  const text = (await readText(answer)).trim()
  if (successes.includes(answer.status) && !isWebPage(text) && text.length <= MAX_ACKNOWLEDGEMENT_LENGTH) return text
  throw notFromApi(text, `The answer is not one from the API: ${quoteBody(text)}`)
}

export async function readJson<T>(answer: Incoming, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const text = await readText(answer)
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    throw notFromApi(text, 'The answer is cut off, or is not JSON.')
  }
  const parsed = v.safeParse(schema, value, { abortEarly: true })
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  const field = `\`${v.getDotPath(issue) ?? 'its top'}\``
  const { error, message } = jsonObjectOf(text) ?? {}
  const words = typeof (error ?? message) === 'string' ? ` It says ${quoteBody(text)}` : ''
  if (issue.input === undefined) throw new FormatError(`The answer lacks ${field}.${words}`)
  const wanted = issue.kind === 'schema' ? `not ${issue.expected}` : 'which is not valid'
  throw new FormatError(`The answer has ${issue.received.slice(0, 60)} at ${field}, ${wanted}.${words}`)
}
