import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { FormatError } from '../core/errors.js'

/** The Encoding Standard's "decode" (UTF-16 after its byte-order mark, else UTF-8), with LF line ends. */
export function decodeText(bytes: Uint8Array, name = 'The file'): string {
  const text = legacyHookDecode(bytes)
  if (text.includes('\0')) throw new FormatError(`${name} is not text: it has zero bytes. Save it as UTF-8.`)
  return text.replace(/\r\n?/g, '\n')
}

/** Far above any real description. It is repeated for each finding, so a longer one is cut. */
export const MAX_PROSE_LENGTH = 2000

export function shortened(text: string): string {
  if (text.length <= MAX_PROSE_LENGTH) return text
  // A slice would keep the whole text in memory, and could end in half a character.
  return `${Buffer.from(text.slice(0, MAX_PROSE_LENGTH - 1).replace(/\p{Cs}$/u, '')).toString()}…`
}

/** Gives the line of an offset. Offsets must not decrease, which keeps a whole file to one pass. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1
  let nextBreak = text.indexOf('\n')
  return (offset) => {
    for (; nextBreak >= 0 && nextBreak < offset; line++) nextBreak = text.indexOf('\n', nextBreak + 1)
    return line
  }
}
