export type Span = [start: number, end: number]

const QUOTE = 0x22
const BACKSLASH = 0x5c
const COMMA = 0x2c
const COLON = 0x3a
const OPEN_OBJECT = 0x7b
const CLOSE_OBJECT = 0x7d
const OPEN_ARRAY = 0x5b
const CLOSE_ARRAY = 0x5d

function closingQuote(bytes: Buffer, opening: number): number {
  let at = opening + 1
  while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1
  return at
}

/** Finds where each member's value lies in a JSON object, without building any of them. */
export function memberSpans(bytes: Buffer, [start, end]: Span): Map<string, Span> {
  const spans = new Map<string, Span>()
  let depth = 0
  let key: string | undefined
  let valueStart = start
  for (let at = start; at < end; at++) {
    const byte = bytes[at]
    if (byte === QUOTE) {
      const closing = closingQuote(bytes, at)
      if (depth === 1) key ??= bytes.toString('utf8', at + 1, closing)
      at = closing
    } else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
      depth++
    } else if (depth === 1 && byte === COLON) {
      valueStart = at + 1
    } else if (depth === 1 && (byte === COMMA || byte === CLOSE_OBJECT)) {
      if (key !== undefined) spans.set(key, [valueStart, at])
      key = undefined
      if (byte === CLOSE_OBJECT) return spans
    } else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) {
      depth--
    }
  }
  throw new Error('it is not a complete JSON object')
}

/** The bytes, in parts, with each span replaced by the JSON of its value. */
export function splice(bytes: Buffer, edits: [Span, unknown][]): Buffer[] {
  const parts: Buffer[] = []
  let at = 0
  for (const [[start, end], value] of edits.toSorted(([a], [b]) => a[0] - b[0])) {
    parts.push(bytes.subarray(at, start), Buffer.from(JSON.stringify(value)))
    at = end
  }
  return [...parts, bytes.subarray(at)]
}
