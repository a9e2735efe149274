import { createHash } from 'node:crypto'

/** A short, stable name for some texts. */
export function shortHash(length: number, ...parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, length)
}
