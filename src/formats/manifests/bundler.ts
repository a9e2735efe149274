import type { Manifest } from '../../core/placement/manifest.js'
import { lockedLines, readLines } from './lines.js'

const DECLARATION = /^\s*(?:gem|\w+\.add_(?:runtime_|(development_))?dependency)[\s(]+["']([\w.-]+)["'](.*)/
const LEADING_STRINGS = /^(?:(?:\.freeze)?\s*,[\s[]*["'][^"']*["'])*/

/** A Gemfile or a gemspec. */
export function readGemfile(text: string): Manifest {
  let isInComment = false
  return readLines(text, (content) => {
    if (/^=(begin|end)\b/.test(content)) isInComment = content.startsWith('=begin')
    const [, isDevelopment, name, rest = ''] = DECLARATION.exec(content) ?? []
    if (!name || isInComment) return null
    const ranges = [...(LEADING_STRINGS.exec(rest)?.[0] ?? '').matchAll(/["']([^"']*)["']/g)].map(([, range]) => range)
    return { name, requirement: ranges.join(', ') || '*', role: isDevelopment ? 'development' : 'dependency' }
  })
}

/** Resolved gems are indented by four spaces, and what they ask for by six. A platform may follow the version. */
export const readGemfileLock = lockedLines(/^ {4}([\w.-]+) \((\d[^-)]*)/)
