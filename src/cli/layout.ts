import { renderTable } from '../render/table.js'
import type { Outcome } from './operation.js'

export type Cell = string | number | boolean | null | undefined

function text(cell: Cell): string {
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no'
  return String(cell ?? '')
}

export function table(headers: string[], rows: Cell[][]): string[] {
  return renderTable(
    headers,
    rows.map((row) => row.map(text)),
  )
}

/** A list: the items as JSON, or a table with a column for each entry of `columns`. */
export function listing<Item>(items: Item[], noun: string, columns: Record<string, (item: Item) => Cell>): Outcome {
  const rows = items.map((item) => Object.values(columns).map((cell) => cell(item)))
  return { json: items, lines: items.length === 0 ? [`There are no ${noun}.`] : table(Object.keys(columns), rows) }
}

/** A line for each field that has a value. */
export function fields(values: Record<string, Cell>): string[] {
  const rows = Object.entries(values).filter(([, value]) => text(value) !== '')
  return table(
    ['', ''],
    rows.map(([label, value]) => [`${label}:`, value]),
  ).slice(1)
}

/** Blocks with a blank line between them. A table without rows is left out. */
export function sections(first: string[], ...tables: string[][]): string[] {
  return [...first, ...tables.filter((lines) => lines.length > 1).flatMap((lines) => ['', ...lines])]
}
