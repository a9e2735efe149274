import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Fault, Reply } from '../../src/emulator/index.js'
import { ROOT } from '../support/bundles.js'
import { RANDOM_ID } from './state.js'

/** Stands for every item of a list, and for every key that is an id. */
const EACH = '*'
const isId = (key: string) => /^\d+$/.test(key) || key.search(RANDOM_ID) >= 0 || /^(CVE|SQ|TH)[\d-]+$/.test(key)

/** A field that no adapter names cannot change what a run does. */
const NAMED = new Set(
  ['service', 'github', 'formats'].flatMap((folder) =>
    readdirSync(join(ROOT, 'src', folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.parentPath.includes('manifests'))
      .flatMap(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8').match(/[\w-]+(?='?:)/g) ?? []),
  ),
)

export function jsonOf(reply: Reply | undefined): unknown {
  try {
    return JSON.parse(Buffer.concat(reply.body).toString())
  } catch {
    return undefined
  }
}

/** Each field of an answer by its dotted path, with one of its values. */
export function fieldsOf(value: unknown, path: string[] = []): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return []
  const fields = Object.entries(value).flatMap(([key, inner]): [string, unknown][] => {
    if (isId(key)) return fieldsOf(inner, [...path, EACH])
    const below = fieldsOf(inner, [...path, key])
    return NAMED.has(key) && inner !== null ? [[[...path, key].join('.'), inner], ...below] : below
  })
  return [...new Map(fields)]
}

export function mistyped(value: unknown): unknown {
  if (typeof value === 'string' || Array.isArray(value)) return { value }
  return typeof value === 'object' ? [value] : String(value)
}

function replaceAt(holder: unknown, [key, ...rest]: string[], change: (value: unknown) => unknown): void {
  if (typeof holder !== 'object' || holder === null) return
  for (const each of Object.keys(holder).filter((own) => (key === EACH ? isId(own) : own === key))) {
    if (rest.length > 0) replaceAt(holder[each], rest, change)
    else holder[each] = change(holder[each])
  }
}

/** Changes the field at `path` of a JSON answer, or with no path the whole of it. Undefined takes a field out. */
export function changing(path: string, change: (value: unknown) => unknown): Fault {
  return {
    kind: 'alter',
    change(reply) {
      const holder = { answer: jsonOf(reply) }
      if (holder.answer === undefined || reply.status >= 300) return reply
      replaceAt(holder, ['answer', ...path.split('.').filter(Boolean)], change)
      return { ...reply, body: [Buffer.from(JSON.stringify(holder.answer))] }
    },
  }
}
