import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { JSONParser, TokenType } from '@streamparser/json'
import { TextDecoder } from 'node:util'
import { FormatError, GateError } from '../core/errors.js'

export type Bytes = AsyncIterable<Uint8Array>

/** Real reports nest about ten deep. */
export const MAX_JSON_DEPTH = 200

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

  let decoder: TextDecoder | undefined
  for await (const chunk of source) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8')
    try {
      // The parser works on UTF-8, so decoding that would only cost time.
      parser.write(decoder.encoding === 'utf-8' ? chunk : decoder.decode(chunk, { stream: true }))
    } catch (error) {
      // The parser's own message quotes the text, which can be a secret.
      const problem = `Could not read ${what}: it is not valid JSON. If it is in another encoding, save it as UTF-8.`
      throw error instanceof GateError ? error : new FormatError(problem)
    }
  }
  if (!parser.isEnded) throw new FormatError(`Could not read ${what}: it is empty or cut off.`)
}
