import type { Problem } from '../../core/model/result.js'
import type { Status, Verdict } from '../../core/model/status.js'
import { cell, firstLines, prose } from '../escape.js'
import { formatCount } from '../units.js'
import { joinParts } from '../wording.js'

export const ICONS: Record<Verdict | Status, string> = {
  pass: '✅',
  warning: '⚠️',
  fail: '❌',
  error: '🛑',
  skipped: '⏭️',
  submitted: '⏳',
}

type Part = string | false | null | undefined

/** Blocks with a blank line between them; those that are not there leave no gap. */
export function stack(...blocks: Part[]): string {
  return joinParts(blocks, '\n\n')
}

export function inline(...parts: Part[]): string {
  return joinParts(parts, ' · ')
}

export function lines(...parts: Part[]): string {
  return joinParts(parts, '<br>')
}

export function small(markdown: string): string {
  return markdown && `<sub>${markdown}</sub>`
}

export function table(headers: string[], rows: string[][]): string {
  if (rows.length === 0) return ''
  return [headers, headers.map(() => ':--'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n')
}

/** `summary` is not read as Markdown, so it must hold our own words only. */
export function fold(summary: string, body: string): string {
  return body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`
}

export function bullets<Item>(items: readonly Item[], room: number, show: (item: Item) => string): string {
  const more = items.length > room && `… and ${formatCount(items.length - room)} more`
  return [...items.slice(0, room).map(show), more].flatMap((text) => (text ? [`- ${text}`] : [])).join('\n')
}

export function problemQuote(problem: Problem | null, room: number): string {
  if (problem === null) return ''
  const paragraph = (text: string): string =>
    lines(...firstLines(text, Math.max(room, 2), 600).map((line) => prose(line)))
  const remedy = paragraph(problem.remedy)
  return joinParts([`> ${paragraph(problem.message)}`, remedy && `> **What to do:** ${remedy}`], '\n>\n')
}
