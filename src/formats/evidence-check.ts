import { FormatError } from '../core/errors.js'
import type { Content } from '../core/model/report-types.js'
import { visitJson, type Bytes } from './json-stream.js'

const HEAD_BYTES = 1024
// A zip ends with a record of 22 bytes and a comment of up to 64 KiB.
const TAIL_BYTES = 66_000

/** How a file of each kind starts, and what stands near the end of a whole one. */
const ENDINGS = [
  { start: 'PK\x03\x04', end: 'PK\x05\x06' },
  { start: '%PDF', end: '%%EOF' },
]

/** What stands near the start of each content. An NDJSON link serves a zip, so no bytes at all are not an empty log. */
const STARTS = { pdf: /%PDF/, binary: /[^]/, csv: /^/, ndjson: /^\s*\{.*"(?:action|timestamp)"/, cef: /^$|CEF:\d/ }

/** What no proxy's text or JSON has: a byte that is not text, or a row of column names. */
const LAYOUTS: Partial<Record<keyof typeof STARTS, RegExp>> = {
  binary: /[^\s -~\x80-\xff]/,
  csv: /^$|^"?[\w -]+"?,"?\w/,
}
/** Every JSON report has one of these at its top. */
const REPORT_KEYS = ['report', 'bomFormat', 'spdxVersion', '@graph', 'runs']

/**
 * Throws unless a download is what was asked for, and whole: a gateway can give a cut-off answer a length that fits.
 * A log must end its last line. A CSV file need not, so one that does not is taken when
 * `isRepeated`: it came at this size before. The layouts are not promised, so they count only where the answer
 * `mayBeProxys`.
 */
export async function checkEvidence(
  source: Bytes,
  content: Content | keyof typeof STARTS,
  isRepeated = false,
  mayBeProxys = false,
): Promise<void> {
  if (content === 'json') {
    let isReport = !mayBeProxys
    const onMember = (key: string, depth: number): void => void (isReport ||= depth === 1 && REPORT_KEYS.includes(key))
    await visitJson(source, 'the report', [], () => undefined, mayBeProxys ? onMember : undefined)
    if (!isReport) throw new FormatError('The download is JSON, but no report.')
    return
  }

  let head = ''
  let tail = Buffer.alloc(0)
  for await (const chunk of source) {
    if (head.length < HEAD_BYTES) head += Buffer.from(chunk.subarray(0, HEAD_BYTES)).toString('latin1')
    tail = Buffer.concat([tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES)
  }
  // A line of a CEF log can start with a syslog priority, such as `<134>`.
  const isMessage = /^\s*(?:<(?!\d)|\{\s*"(?:error|message)")/.test(head)
  const isForeign = mayBeProxys && LAYOUTS[content]?.test(head) === false
  if (isMessage || isForeign || !STARTS[content].test(head))
    throw new FormatError('The download is an error page, or is empty.')
  const end = ENDINGS.find(({ start }) => head.startsWith(start))?.end
  const endsLine = tail.at(-1) === 0x0a
  const looksWhole = {
    csv: endsLine || isRepeated,
    ndjson: endsLine,
    cef: endsLine || head === '',
    pdf: true,
    binary: true,
  }
  const isWhole = end === undefined ? looksWhole[content] : tail.includes(end, 0, 'latin1')
  if (!isWhole) throw new FormatError('The download is cut off.')
}
