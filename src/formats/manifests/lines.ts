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

/** Reads a lock file with a pattern that captures a package's name and then its version. */
export function lockedLines(pattern: RegExp): (text: string) => Manifest {
  return (text) =>
    readLines(text, (content) => {
      const [, name, requirement] = pattern.exec(content) ?? []
      return name && requirement ? { name, requirement, role: 'locked' } : null
    })
}

/** The lines of the text, with overlong ones left empty. */
export function shortLines(text: string): string[] {
  return text.split('\n').map((content) => (content.length > MAX_LINE_LENGTH ? '' : content))
}
