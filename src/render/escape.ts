import { visible } from '../core/text.js'
import { parseUrl } from '../core/url.js'

/** Text from an artifact or a server passes through here before it reaches a log or a page. */

// eslint-disable-next-line no-control-regex
const ANSI_SEQUENCE = /(?:\u001b\[|\u009b)[0-9;?]{0,32}[A-Za-z]/g
const BREAK_OR_CONTROL = /\r\n|[\p{Cc}\p{Zl}\p{Zp}]/gu
const LONE_SURROGATE = /\p{Cs}/gu

const MAX_CODE_LENGTH = 200
const MAX_PROSE_LENGTH = 600
const MAX_URL_LENGTH = 2000

/** One line of visible characters. Others could hide inside a command, from a reader and from our patterns. */
export function flatten(text: string): string {
  return visible(text.replace(LONE_SURROGATE, '\uFFFD').replace(ANSI_SEQUENCE, '').replace(BREAK_OR_CONTROL, ' '))
}

/** At most `max` UTF-16 units, ending in an ellipsis when cut. */
export function clip(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/\p{Cs}$/u, '')}…`
}

/** As `clip`, but keeps both ends, since a path's last part says the most. */
export function clipMiddle(text: string, max: number): string {
  if (text.length <= max) return text
  const half = Math.floor(max / 2)
  return clip(text, max - half) + text.slice(-half).replace(/^\p{Cs}/u, '')
}

/** The first lines of a text that may have many, without the blank ones. */
export function firstLines(text: string, count: number, maxLength: number): string[] {
  const lines = clip(text, count * maxLength)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '')
  const kept = lines.length > count ? [...lines.slice(0, count), '…'] : lines
  return kept.map((line) => clip(line, maxLength))
}

/** One log line in which no runner finds a command. The CLI also runs under Azure's `##vso[` and `##teamcity[`. */
export function logLine(text: string): string {
  return flatten(text)
    .replace(/##(?=(?:vso|teamcity)?\[)/gi, '## ')
    .replace(/^(\s*):(?=:)/, '$1: ')
}

/** Clipped twice: first so that a huge text costs nothing, then because escaping can lengthen it. */
export function shortLogLine(text: string, max: number): string {
  return clip(logLine(clip(text, max)), max)
}

/** A Markdown code span: the one place where GitHub links, mentions and interprets nothing. */
export function code(text: string, max = MAX_CODE_LENGTH): string {
  const content = flatten(clipMiddle(text, max))
    .trim()
    // A comment marker is looked for in the raw text, where a span does not hide it.
    .replaceAll('<!--', '<! --')
    // GitHub does not take a very long run as a fence.
    .replace(/`{9,}/g, '```````…')
  if (content === '') return ''
  const longestRun = Math.max(0, ...(content.match(/`+/g) ?? []).map((run) => run.length))
  const fence = '`'.repeat(longestRun + 1)
  return longestRun === 0 ? fence + content + fence : `${fence} ${content} ${fence}`
}

const WORD_OR_SPAN = /[("'“‘]{0,3}`[^`]+`[)"'”’.,;:!?…]{0,3}(?=\s|$)|\S+/g
const PUNCTUATED = /^([("'“‘]{0,3})(.*?)([)"'”’.,;:!?…]{0,3})$/
const PLAIN_WORD = /^(?:[\p{L}\p{M}\p{N}]+(?:['’/-][\p{L}\p{M}\p{N}]+)*|v?\d+(?:[.,]\d+)*%?|e\.g|i\.e|[-–—·]|)$/u
/** Plain to Markdown, but GitHub links commit hashes, references such as GH-1, and even a bare "www.". */
const REFERENCE = /\b(?:[0-9a-f]{7,}|www)\b|[a-z]-\d/i

/** Markdown that reads as a sentence: only `backticked` spans and words that could act become code. */
export function prose(text: string, max = MAX_PROSE_LENGTH): string {
  const words = flatten(clip(text, max)).match(WORD_OR_SPAN) ?? []
  const sentence = words.map((word) => inertWord(word, max)).join(' ')
  // At the start of a line, these would open a list.
  return sentence.replace(/^(\d+(?=[.)](?: |$))|(?=-))/, '$1\\')
}

function inertWord(word: string, max: number): string {
  const [, before = '', bare = '', after = ''] = PUNCTUATED.exec(word) ?? []
  if (PLAIN_WORD.test(bare) && !REFERENCE.test(bare)) return word
  return before + code(/^`[^`]+`$/.test(bare) ? bare.slice(1, -1) : bare, max) + after
}

/** Makes finished Markdown fit a table cell, where a pipe splits even a code span. */
export function cell(markdown: string): string {
  // Parsers disagree on whether a backslash can cancel the one that escapes a pipe.
  return markdown.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')
}

/** The address with everything encoded that markup could read, or null when it is not fit to link. */
export function safeUrl(address: string | null): string | null {
  const url = address === null || address.length > MAX_URL_LENGTH ? null : parseUrl(address)
  if (url === null) return null
  if (!['http:', 'https:'].includes(url.protocol) || url.username !== '' || url.password !== '') return null
  // A link to an issue leaves a backlink there.
  if (/^\/[^/]+\/[^/]+\/(?:issues|pull|discussions)\/\d/.test(url.pathname)) return null
  if (!/^(?:[\w.-]+|\[[\da-f:]+\])$/.test(url.hostname)) return null
  const rest = url.href.slice(url.origin.length).replace(/[^\w\-.~:/?#@!$&*+,=%]|%(?![\da-f]{2})/gi, percentEncode)
  const encoded = url.origin + rest.replace(/#.*/, (fragment) => `#${fragment.slice(1).replaceAll('#', '%23')}`)
  return encoded.length > MAX_URL_LENGTH ? null : encoded
}

function percentEncode(ascii: string): string {
  return `%${ascii.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`
}

/** A path as the path of a URL. It cannot climb out of where it is put. */
export function encodePath(path: string): string {
  return path
    .replace(LONE_SURROGATE, '\uFFFD')
    .split('/')
    .filter((segment) => !['', '.', '..'].includes(segment))
    .map(encodeURIComponent)
    .join('/')
}

/** Links `label`, which is Markdown already; gives the label alone when the address is not fit to link. */
export function link(label: string, address: string | null): string {
  const url = safeUrl(address)
  return url === null || label === '' ? label : `[${label}](${url})`
}
