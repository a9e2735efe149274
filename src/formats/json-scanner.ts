const [QUOTE, BACKSLASH, COMMA, SPACE] = [0x22, 0x5c, 0x2c, 0x20]
/** With this bit set, `[` reads as `{`, and `]` as `}`. */
const [CURLY, OPENING, CLOSING] = [0x20, 0x7b, 0x7d]

/** Finds where one JSON value ends, across chunks. It checks no syntax: that is left to `JSON.parse`. */
export class ValueScanner {
  /** How deep the value nests. */
  deepest = 0
  /** Its brackets, commas and strings, which tell how much memory it would take. */
  parts = 0
  private depth = 0
  private isInString = false
  /** One, where a chunk has ended in a backslash. */
  private escaped = 0

  /** The offset after the value's last byte, or -1 when it goes on. */
  scan(bytes: Uint8Array, from: number): number {
    const { length } = bytes
    let { depth, deepest, parts, isInString } = this
    let at = from + this.escaped
    let end = -1
    while (at < length && end < 0) {
      if (isInString) {
        let byte = 0
        while (at < length && (byte = bytes[at++] as number) !== QUOTE) if (byte === BACKSLASH) at++
        isInString = byte !== QUOTE
        if (!isInString && depth === 0) end = at
        continue
      }
      let byte = bytes[at] as number
      if (depth > 0) while (byte === SPACE && at + 1 < length) byte = bytes[++at] as number
      if (byte === QUOTE) {
        isInString = true
        parts++
      } else if ((byte | CURLY) === OPENING) {
        if (++depth > deepest) deepest = depth
        parts += 2
      } else if (depth === 0) {
        // A number or a word ends before what follows it.
        if (byte <= SPACE || byte === COMMA || (byte | CURLY) === CLOSING) end = at
      } else if ((byte | CURLY) === CLOSING) {
        if (--depth === 0) end = at + 1
      } else if (byte === COMMA) parts++
      at++
    }
    this.depth = depth
    this.deepest = deepest
    this.parts = parts
    this.isInString = isInString
    this.escaped = Math.max(0, at - length)
    return end
  }
}
