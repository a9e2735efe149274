import { afterEach } from '@jest/globals'
import { createHash } from 'node:crypto'
import { startEmulator, type Emulator, type EmulatorOptions } from '../../src/emulator/index.js'

export interface Answer {
  status: number
  headers: Headers
  bytes: Buffer
  // The tests look at wire formats as a stranger would, without the emulator's own types.
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  json: any
}

type Send = (method: string, path: string, body?: unknown, headers?: Record<string, string>) => Promise<Answer>

export interface Harness {
  emulator: Emulator
  clock: { now: number }
  /** In a path, `K` is the package `shop/app`. */
  portal: Send
  /** A path is taken from the repository. */
  github: Send
  upload(versionAndQuery: string, content?: string | Buffer): Promise<Answer>
}

export const APP = { project: 'shop', package: 'app' }
export const UPLOAD_HEADERS = {
  'content-type': 'application/octet-stream',
  'content-disposition': 'attachment; filename=app.zip',
}

export const sha256 = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex')

export async function send(method: string, url: string, body?: unknown, headers = {}): Promise<Answer> {
  const raw = body === undefined || typeof body === 'string' || Buffer.isBuffer(body) || body instanceof FormData
  const response = await fetch(url, { method, headers, body: raw ? body : JSON.stringify(body) })
  const bytes = Buffer.from(await response.arrayBuffer())
  const isJson = response.headers.get('content-type')?.endsWith('json')
  return { status: response.status, headers: response.headers, bytes, json: isJson && JSON.parse(bytes.toString()) }
}

const running: Emulator[] = []
afterEach(() => Promise.all(running.splice(0).map((emulator) => emulator.close())))

/** An emulator on a clock that stands still, whose analyses take no time unless the options say so. */
export async function start(options: EmulatorOptions = {}): Promise<Harness> {
  const clock = { now: Date.parse('2026-03-01T00:00:00Z') }
  const emulator = await startEmulator({ now: () => clock.now, analysisMs: 0, ...options })
  running.push(emulator)
  const client =
    (address: (path: string) => string, token: string): Send =>
    (method, path, body, headers) =>
      send(method, address(path), body, { authorization: `Bearer ${token}`, ...headers })
  const expand = (path: string): string => path.replace('/K', `/Acme/Platform/pkg:${emulator.purlType}/shop/app`)
  const portal = client((path) => `${emulator.portalUrl}/api/public/v1${expand(path)}`, emulator.token)
  return {
    emulator,
    clock,
    portal,
    github: client((path) => `${emulator.githubUrl}/repos/acme/app${path}`, emulator.githubToken),
    upload: (version, content = 'bytes') => portal('POST', `/scan/K@${version}`, content, UPLOAD_HEADERS),
  }
}

export const reportPath = (type: string, version: string, own = 'rl'): string =>
  `/report/Acme/Platform/${type}/pkg:${own}/shop/app@${version}`
