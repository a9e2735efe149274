import { logLine } from './escape.js'

/** One long cell sticks out of its column rather than widening every row. */
const MAX_COLUMN_WIDTH = 80

const COMBINING = /\p{M}/gu
const DOUBLE_WIDTH = /[\p{sc=Han}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60]/gu

/** Aligned columns for a terminal, one inert line per row after the headers. */
export function renderTable(headers: string[], rows: string[][]): string[] {
  const lines = [headers, ...rows].map((row) => headers.map((_, column) => logLine(row[column] ?? '')))
  const widths = headers.map((_, column) =>
    lines.reduce((widest, line) => Math.max(widest, Math.min(widthOf(line[column] ?? ''), MAX_COLUMN_WIDTH)), 0),
  )
  // After an empty first cell the second one starts the line, so the whole line is checked again.
  return lines.map((line) => logLine(line.map((text, column) => pad(text, widths[column] ?? 0)).join('  ')).trimEnd())
}

function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)))
}

function widthOf(text: string): number {
  return [...text.replace(COMBINING, '').replace(DOUBLE_WIDTH, '  ')].length
}
