import type { Result } from '../core/model/result.js'
import { contentOf, renderPage, verdictHeading, type Allowance } from './markdown/page.js'

/** Lists other than findings and artifacts stop here, however much space there is. */
const AMPLE_ROOM = 200

/**
 * The comment, job summary or check run summary, in at most `maxBytes` of UTF-8.
 * A page is never cut: it is rendered with less until it fits, so its markup stays whole.
 */
export function renderMarkdown(result: Result, maxBytes: number): string {
  const content = contentOf(result)
  const { findings } = content
  const fits = (allowance: Allowance, bytes = maxBytes): boolean =>
    Buffer.byteLength(renderPage(content, allowance)) <= bytes

  if (!fits({ findings: 0, room: 0 })) {
    const heading = verdictHeading(result)
    return Buffer.byteLength(heading) <= maxBytes ? heading : ''
  }
  // What surrounds the findings gets a third of the page at first, and afterwards whatever they leave.
  const maxRoom = Math.max(AMPLE_ROOM, result.artifacts.length)
  const leastRoom = fits({ findings: Math.min(1, findings.length), room: 1 }) ? 1 : 0
  const firstRoom = largest(leastRoom, maxRoom, (room) => fits({ findings: 0, room }, maxBytes / 3))
  const count = largest(0, findings.length, (count) => fits({ findings: count, room: firstRoom }))
  const room = largest(firstRoom, maxRoom, (room) => fits({ findings: count, room }))
  return renderPage(content, { findings: count, room })
}

/** The largest value up to `max` that fits, given that `min` does. It grows from below, so no try is far too large. */
function largest(min: number, max: number, fits: (value: number) => boolean): number {
  let good = min
  let bad = max + 1
  while (bad - good > 1) {
    const next = bad > max ? Math.min(max, good * 4 + 8) : Math.floor((good + bad) / 2)
    if (fits(next)) good = next
    else bad = next
  }
  return good
}
