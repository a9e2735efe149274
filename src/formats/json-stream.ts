import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { isUtf8 } from 'node:buffer'
import { TextDecoder } from 'node:util'
import { FormatError } from '../core/errors.js'
import { ValueScanner } from './json-scanner.js'

// A large document is cut into small values, and `JSON.parse` reads and checks each. Only the lists and objects above
// them are read here. A streaming library takes three times as long.

export type Bytes = AsyncIterable<Uint8Array>

/** Real reports nest about ten deep. */
const MAX_JSON_DEPTH = 200
/** The longest string in a real report has a few hundred bytes. In an SBOM it can be a licence's text. */
const MAX_JSON_STRING_BYTES = 16 << 20
/** A value that is kept is whole in memory. This is enough for a rule that names a million files. */
const MAX_JSON_VALUE_TOKENS = 2_500_000
const MAX_JSON_VALUE_TEXT = 64 << 20

type Visit = (path: string[], value: unknown) => void
/** Learns of each member at the top, which has the depth 1, and on the way to a path. Null counts as a list. */
type OnMember = (key: string, depth: number, isList: boolean) => void

/** A list or an object that is open. */
interface Level {
  isList: boolean
  /** Of the member that is being read. */
  key: string
  count: number
  /** The paths that lead into it. */
  paths: string[][]
}

/** A key or a value whose end has not come yet. */
interface Piece {
  role: 'key' | 'kept' | 'dropped'
  isNested: boolean
  scanner: ValueScanner
  chunks: Buffer[]
  size: number
}

class Splitter {
  private readonly levels: Level[] = []
  private expected: 'value' | 'key' | 'colon' | 'comma' | 'nothing' = 'value'
  private piece: Piece | null = null

  constructor(
    private readonly what: string,
    private readonly paths: string[][],
    private readonly visit: Visit,
    private readonly onMember?: OnMember,
  ) {}

  get isWhole(): boolean {
    return this.expected === 'nothing'
  }

  write(bytes: Buffer): void {
    let at = this.piece ? this.extend(this.piece, bytes, 0) : 0
    while (at < bytes.length) {
      const mark = String.fromCharCode(bytes[at] as number)
      at = mark === ' ' || mark === '\n' || mark === '\r' || mark === '\t' ? at + 1 : this.step(mark, bytes, at)
    }
  }

  /** Reads what starts with `mark`, and gives the offset after it. */
  private step(mark: string, bytes: Buffer, at: number): number {
    const { expected } = this
    const level = this.levels.at(-1)
    const mayClose = level && (expected === 'comma' || level.count === 0)
    if (mayClose && mark === (level.isList ? ']' : '}')) {
      this.levels.pop()
      this.endValue()
    } else if (expected === 'value') return this.startValue(mark, bytes, at)
    else if (expected === 'key' && mark === '"') return this.extend(newPiece('key', false), bytes, at)
    else if (expected === 'colon' && mark === ':') this.expected = 'value'
    else if (expected === 'comma' && mark === ',') this.expected = level?.isList ? 'value' : 'key'
    else throw this.malformed()
    return at + 1
  }

  private startValue(mark: string, bytes: Buffer, at: number): number {
    const depth = this.levels.length
    const level = this.levels.at(-1)
    if (level?.isList) level.key = `${level.count++}`
    else if (level) this.onMember?.(level.key, depth, mark === '[' || mark === 'n')
    const paths = level?.paths.filter((path) => path[depth - 1] === '*' || path[depth - 1] === level.key) ?? this.paths
    const isKept = paths.some((path) => path.length === depth)
    const isNested = mark === '[' || mark === '{'
    if (isKept || !isNested) return this.extend(newPiece(isKept ? 'kept' : 'dropped', isNested), bytes, at)

    // What nobody wants is checked in one go where the chunk holds all of it, and else part by part.
    if (paths.length === 0 && depth > 0) {
      const piece = newPiece('dropped', true)
      const end = piece.scanner.scan(bytes, at)
      if (end >= 0) {
        this.take(piece, bytes.subarray(at, end), true)
        return end
      }
    }
    this.limitDepth(1)
    this.levels.push({ isList: mark === '[', key: '', count: 0, paths })
    this.expected = mark === '[' ? 'value' : 'key'
    return at + 1
  }

  private extend(piece: Piece, bytes: Buffer, from: number): number {
    const end = piece.scanner.scan(bytes, from)
    this.take(piece, bytes.subarray(from, end < 0 ? undefined : end), end >= 0)
    return end < 0 ? bytes.length : end
  }

  private take(piece: Piece, bytes: Buffer, isLast: boolean): void {
    const { role, isNested, scanner, chunks } = piece
    piece.size += bytes.length
    this.limitDepth(scanner.deepest)
    if (!isNested && piece.size > MAX_JSON_STRING_BYTES)
      throw new FormatError(`In ${this.what}, a single value is longer than ${MAX_JSON_STRING_BYTES >> 20} MiB.`)
    if (role === 'kept' && (scanner.parts > MAX_JSON_VALUE_TOKENS || piece.size > MAX_JSON_VALUE_TEXT)) {
      const limits = `${MAX_JSON_VALUE_TOKENS} parts or ${MAX_JSON_VALUE_TEXT >> 20} MiB`
      throw new FormatError(`In ${this.what}, one entry has more than ${limits}.`)
    }
    this.piece = isLast ? null : piece
    if (!isLast) return void chunks.push(bytes)

    const value = this.parse(chunks.length === 0 ? bytes : Buffer.concat([...chunks, bytes]))
    const level = this.levels.at(-1)
    if (role === 'key' && level) {
      level.key = value as string
      level.count++
      this.expected = 'colon'
      return
    }
    if (role === 'kept')
      this.visit(
        this.levels.map(({ key }) => key),
        value,
      )
    this.endValue()
  }

  private parse(bytes: Buffer): unknown {
    try {
      if (isUtf8(bytes)) return JSON.parse(bytes.toString())
    } catch {
      // The parser's own message quotes the text, which can be a secret.
    }
    throw this.malformed()
  }

  private endValue(): void {
    this.expected = this.levels.length === 0 ? 'nothing' : 'comma'
  }

  private limitDepth(more: number): void {
    if (this.levels.length + more > MAX_JSON_DEPTH)
      throw new FormatError(`In ${this.what}, values nest more than ${MAX_JSON_DEPTH} deep.`)
  }

  private malformed(): FormatError {
    const cause = this.isWhole
      ? 'Something follows its end.'
      : 'It is damaged, or in another encoding. In that case, save it as UTF-8.'
    return new FormatError(`Could not read ${this.what}: it is not valid JSON. ${cause}`)
  }
}

function newPiece(role: Piece['role'], isNested: boolean): Piece {
  return { role, isNested, scanner: new ValueScanner(), chunks: [], size: 0 }
}

/** Without a byte-order mark. */
async function* asUtf8(source: Bytes): AsyncGenerator<Buffer> {
  let start: Buffer | null = Buffer.alloc(0)
  let decoder: TextDecoder | undefined
  for await (const chunk of source) {
    let bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length)
    if (start) {
      bytes = start = Buffer.concat([start, bytes])
      if (bytes.length < 3) continue
      start = null
      const encoding = getBOMEncoding(bytes)
      if (encoding === 'utf-8') bytes = bytes.subarray(3)
      else if (encoding) decoder = new TextDecoder(encoding)
    }
    yield decoder ? Buffer.from(decoder.decode(bytes, { stream: true })) : bytes
  }
  yield start ?? Buffer.from(decoder?.decode() ?? '')
}

/**
 * Calls `visit` with each value at one of the paths (such as `$.report.diff.*`), and keeps nothing else in memory.
 * Throws unless the source is one whole JSON document.
 */
export async function visitJson(
  source: Bytes,
  what: string,
  paths: string[],
  visit: Visit,
  onMember?: OnMember,
): Promise<void> {
  const splitter = new Splitter(
    what,
    paths.map((path) => path.split('.').slice(1)),
    visit,
    onMember,
  )
  for await (const chunk of asUtf8(source)) splitter.write(chunk)
  if (!splitter.isWhole) throw new FormatError(`Could not read ${what}: it is empty or cut off.`)
}
