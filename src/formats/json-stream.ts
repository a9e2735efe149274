import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { JSONParser, TokenType } from '@streamparser/json'
import { TextDecoder } from 'node:util'
import { FormatError, GateError } from '../core/errors.js'

export type Bytes = AsyncIterable<Uint8Array>

/** Real reports nest about ten deep. */
export const MAX_JSON_DEPTH = 200
/** The longest string in a real report has a few hundred bytes. In an SBOM it can be a licence's text. */
export const MAX_JSON_STRING_BYTES = 16 << 20
/** A value that is kept is whole in memory. This is enough for a rule that names a million files. */
export const MAX_JSON_VALUE_TOKENS = 2_500_000
export const MAX_JSON_VALUE_TEXT = 64 << 20

/** Gives the function that refuses a document at the token with which it nests too deep, or a kept value grows too large. */
function limiter(what: string, paths: string[]): (token: TokenType, value: unknown) => void {
  const wanted = paths.map((path) => path.split('.').slice(1))
  /** For each open list or object, the paths that lead into it. */
  const open: string[][][] = []
  let key: unknown
  let keptDepth = Infinity
  let [keptTokens, keptText] = [0, 0]
  return (token, value) => {
    if (keptDepth <= open.length) {
      if (typeof value === 'string') keptText += value.length
      if (++keptTokens > MAX_JSON_VALUE_TOKENS || keptText > MAX_JSON_VALUE_TEXT) {
        const limits = `${MAX_JSON_VALUE_TOKENS} parts or ${MAX_JSON_VALUE_TEXT >> 20} MiB`
        throw new FormatError(`In ${what}, one entry has more than ${limits}.`)
      }
    }
    if (token === TokenType.STRING) key = value
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) {
      if (keptDepth === open.length) [keptDepth, keptTokens, keptText] = [Infinity, 0, 0]
      open.pop()
    } else if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) {
      const depth = open.length
      if (depth >= MAX_JSON_DEPTH) throw new FormatError(`In ${what}, values nest more than ${MAX_JSON_DEPTH} deep.`)
      const leading = open.at(-1)?.filter((path) => path[depth - 1] === '*' || path[depth - 1] === key) ?? wanted
      open.push(leading)
      if (leading.some((path) => path.length === depth)) keptDepth = Math.min(keptDepth, open.length)
    }
  }
}

/** Learns of every member of an object, wanted or not. The top level has the depth 1, and null counts as a list. */
type OnMember = (key: string, depth: number, isList: boolean) => void

function memberWatcher(onMember: OnMember): (token: TokenType, value: unknown) => void {
  let [key, previous, depth] = ['', TokenType.NULL, 0]
  return (token, value) => {
    if (previous === TokenType.COLON) onMember(key, depth, token === TokenType.LEFT_BRACKET || token === TokenType.NULL)
    if (token === TokenType.STRING) key = value as string
    else if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--
    previous = token
  }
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
  onMember?: OnMember,
): Promise<void> {
  const parser = new JSONParser({ paths, keepStack: false })
  const limit = limiter(what, paths)
  const watch = onMember && memberWatcher(onMember)
  let bytesSinceToken = 0
  parser.onToken = ({ token, value }) => {
    bytesSinceToken = 0
    limit(token, value)
    watch?.(token, value)
  }
  parser.onValue = ({ stack, key, value }) =>
    visit([...stack.slice(1).map((level) => level.key), key].map(String), value)

  let hasEnded = false
  parser.onEnd = () => (hasEnded = true)

  let decoder: TextDecoder | undefined
  for await (const chunk of source) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8')
    bytesSinceToken += chunk.length
    try {
      // The parser works on UTF-8, so decoding that would only cost time.
      parser.write(decoder.encoding === 'utf-8' ? chunk : decoder.decode(chunk, { stream: true }))
    } catch (error) {
      // The parser's own message quotes the text, which can be a secret.
      const cause = hasEnded ? 'Something follows its end.' : 'If it is in another encoding, save it as UTF-8.'
      throw error instanceof GateError
        ? error
        : new FormatError(`Could not read ${what}: it is not valid JSON. ${cause}`)
    }
    if (bytesSinceToken > MAX_JSON_STRING_BYTES) {
      throw new FormatError(`In ${what}, a single value is longer than ${MAX_JSON_STRING_BYTES >> 20} MiB.`)
    }
  }
  if (!parser.isEnded) throw new FormatError(`Could not read ${what}: it is empty or cut off.`)
}
