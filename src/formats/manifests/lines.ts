import type { Declaration, Manifest } from '../../core/placement/manifest.js'

/** No declaration is this long, and the limit bounds what a pattern can cost. */
const MAX_LINE_LENGTH = 1000

/** Reads a format with at most one declaration on a line. */
export function readLines(text: string, read: (content: string) => Omit<Declaration, 'line'> | null): Manifest {
  const declarations = shortLines(text).flatMap((content, at) => {
    const found = read(content)
    return found ? { ...found, line: at + 1 } : []
  })
  return { declarations }
}

/** The lines of the text, with overlong ones left empty. */
export function shortLines(text: string): string[] {
  return text.split('\n').map((content) => (content.length > MAX_LINE_LENGTH ? '' : content))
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

export function unquote(text: string): string {
  return text.length > 1 && /^["']/.test(text) && text.endsWith(text.charAt(0)) ? text.slice(1, -1) : text
}
