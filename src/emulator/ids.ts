import { createHash } from 'node:crypto'

export function digest(algorithm: string, content: string | Uint8Array): string {
  return createHash(algorithm).update(content).digest('hex')
}

/** A commit id that is always the same for one name. Tags, branches and pull requests get theirs this way. */
export function commitSha(name: string): string {
  return digest('sha1', `commit ${name}`)
}

/** Has the shape of a version 5 UUID, which the service uses for ids derived from names. */
export function nameUuid(name: string): string {
  const hex = digest('sha1', name)
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-5${hex.slice(13, 16)}-a${hex.slice(17, 20)}-${hex.slice(20, 32)}`
}

export function isoTime(epochMs: number): string {
  return new Date(epochMs).toISOString()
}
