import { JSONParser, TokenType } from '@streamparser/json'
import { TextDecoder } from 'node:util'
import { FormatError, GateError } from '../core/errors.js'
import { encodingOf } from './text.js'

export type Bytes = AsyncIterable<Uint8Array>

/** Real reports nest about ten deep. */
export const MAX_JSON_DEPTH = 200

const MARK_BYTES = 3

/** Gives UTF-8 without a byte-order mark, whatever the file was saved as. */
async function* asUtf8(source: Bytes): Bytes {
  let decoder: TextDecoder | null | undefined
  let start: Uint8Array = new Uint8Array()
  for await (let chunk of source) {
    if (decoder === undefined) {
      chunk = start = start.length === 0 ? chunk : Buffer.concat([start, chunk])
      if (start.length < MARK_BYTES) continue
      const encoding = encodingOf(chunk)
      decoder = encoding === 'utf-8' ? null : new TextDecoder(encoding)
      if (chunk[0] === 0xef && chunk[1] === 0xbb && chunk[2] === 0xbf) chunk = chunk.subarray(MARK_BYTES)
    }
    yield decoder === null ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }))
  }
  if (decoder === undefined) yield start
}

/**
 * Calls `visit` with each value at one of the paths (such as `$.report.diff.*`), and keeps nothing else in memory.
 * Throws unless the source is one whole JSON document.
 */
export async function visitJson(
  source: Bytes,
  what: string,
  paths: string[],
  visit: (path: string[], value: unknown) => void,
): Promise<void> {
  const parser = new JSONParser({ paths, keepStack: false })
  let depth = 0
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--
    if (depth > MAX_JSON_DEPTH) throw new FormatError(`In ${what}, values nest more than ${MAX_JSON_DEPTH} deep.`)
  }
  parser.onValue = ({ stack, key, value }) =>
    visit([...stack.slice(1).map((level) => level.key), key].map(String), value)

  for await (const chunk of asUtf8(source)) {
    try {
      parser.write(chunk)
    } catch (error) {
      // The parser's own message quotes the text, which can be a secret.
      throw error instanceof GateError
        ? error
        : new FormatError(`Could not read ${what}: it is not valid JSON in UTF-8 or UTF-16.`)
    }
  }
  if (!parser.isEnded) throw new FormatError(`Could not read ${what}: it is empty or cut off.`)
}
