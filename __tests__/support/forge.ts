import { createHash } from 'node:crypto'
import { createForge } from '../../src/github/forge.js'
import { Transport } from '../../src/system/transport.js'
import { start } from '../emulator/harness.js'

/** Jumps over every wait. */
export function jumpingClock() {
  let now = 0
  return { now: () => now, sleep: async (ms: number) => void (now += ms) }
}

export function forgeAt(apiUrl: string, token?: string, clock = jumpingClock(), endsAt = 3_600_000) {
  const log = { info: () => undefined, debug: () => undefined }
  const deadline = { signal: new AbortController().signal, at: endsAt }
  const network = { transport: new Transport(), clock, log, deadline, maxIdleMs: 60_000 }
  return createForge({ apiUrl, token, repository: 'acme/app' }, network)
}

/** A client and an emulator on one clock. */
export async function emulatedForge(options = {}) {
  const clock = jumpingClock()
  const { emulator } = await start({ now: clock.now, ...options })
  const count = (operation: string) => emulator.requests.filter((each) => each.operation === operation).length
  return { ...emulator, clock, count, forge: forgeAt(emulator.githubUrl, emulator.githubToken, clock) }
}

/** The last two arguments of `attach`. */
export function asset(content: string | Buffer) {
  const bytes = Buffer.from(content)
  const payload = {
    size: bytes.length,
    async *open() {
      yield bytes
    },
  }
  return [payload, createHash('sha256').update(bytes).digest('hex')] as const
}
