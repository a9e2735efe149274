import { HttpClient } from '@actions/http-client'
import http, { type ClientRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http'
import https from 'node:https'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { TransientError } from '../core/errors.js'
import type { Payload } from '../ports/payload.js'
import { explainNetworkError } from './network-errors.js'

export interface Outgoing {
  method: string
  url: URL
  headers: Record<string, string>
  body?: string | Uint8Array | Payload | undefined
  /** Sends a streamed body only once the server is ready for it. A refusal is lost when it closes on us midway. */
  expectContinue: boolean
  idleMs: number
}

export interface Incoming {
  status: number
  headers: IncomingHttpHeaders
  /** Throws when the answer is cut off or stalls. */
  body: AsyncIterable<Uint8Array>
  /** Frees the connection; harmless after the body was read. */
  close(): void
}

const CONTINUE_WAIT_MS = 1000

/**
 * One request and its answer. The toolkit's client supplies the proxy rules and nothing else: its own readers
 * never settle on a cut-off answer, and its redirects forward tokens.
 */
export class Transport {
  private readonly clients = new Map<string, HttpClient>()

  exchange(outgoing: Outgoing, signal: AbortSignal): Promise<Incoming> {
    const { url, idleMs } = outgoing
    return new Promise((resolve, reject) => {
      signal.throwIfAborted()
      let request: ClientRequest
      try {
        request = this.open(outgoing)
      } catch (error) {
        return reject(explainNetworkError(error, url))
      }

      let response: IncomingMessage | undefined
      let failure: Error | undefined
      const release = (): void => {
        clearTimeout(idle)
        signal.removeEventListener('abort', abort)
      }
      const fail = (error: unknown): Error => {
        failure ??= explainNetworkError(error, url)
        release()
        reject(failure)
        response?.destroy()
        request.destroy()
        return failure
      }
      const abort = (): void => void fail(signal.reason)
      // Our own timer, since a socket's does not run while a proxy keeps silent.
      const idle = setTimeout(() => {
        const silence = `${url.host} was silent for ${Math.round(idleMs / 1000)} s.`
        fail(new TransientError(silence, 'Check the network and `https_proxy`, then run again.'))
      }, idleMs)
      const alive = (): void => void (failure ?? idle.refresh())
      signal.addEventListener('abort', abort, { once: true })

      // Once there is an answer, a failed write says only that the server stopped listening.
      request.on('error', (error) => response ?? fail(error))
      request.on('response', (message) => {
        response = message.on('error', () => undefined)
        alive()
        resolve({
          status: message.statusCode ?? 0,
          headers: message.headers,
          body: readBody(message, { alive, fail, release }),
          close: () => {
            release()
            if (!message.readableEnded || !request.writableFinished) request.destroy()
          },
        })
      })
      writeBody(request, outgoing, alive, () => response !== undefined).catch(fail)
    })
  }

  private open({ method, url, headers, body, expectContinue }: Outgoing): ClientRequest {
    // A client keeps the first agent that it makes, whatever the next address's protocol and proxy rule.
    const client = this.clients.get(url.origin) ?? new HttpClient(undefined, [], { keepAlive: true })
    this.clients.set(url.origin, client)
    const size = isPayload(body) ? body.size : Buffer.byteLength(body ?? '')
    return (url.protocol === 'https:' ? https : http).request(url, {
      method,
      agent: client.getAgent(url.href),
      headers: {
        'user-agent': 'artifact-gate',
        'accept-encoding': 'gzip',
        ...headers,
        ...(method !== 'GET' && { 'content-length': size }),
        ...(isPayload(body) && expectContinue && { expect: '100-continue' }),
      },
    })
  }
}

function isPayload(body: Outgoing['body']): body is Payload {
  return typeof body === 'object' && 'open' in body
}

/** Resolves on the first of the events, or when the request closes. */
function nextEvent(request: ClientRequest, event: 'drain' | 'continue', timeoutMs?: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer)
      request.off(event, done).off('close', done).off('response', done)
      resolve()
    }
    const timer = timeoutMs === undefined ? undefined : setTimeout(done, timeoutMs)
    request.on(event, done).on('close', done).on('response', done)
  })
}

async function writeBody(
  request: ClientRequest,
  { body, expectContinue }: Outgoing,
  alive: () => void,
  answered: () => boolean,
): Promise<void> {
  if (!isPayload(body)) return void request.end(body)
  const unwanted = (): boolean => request.destroyed || answered()
  if (expectContinue) {
    request.flushHeaders()
    await nextEvent(request, 'continue', CONTINUE_WAIT_MS)
  }
  if (unwanted()) return
  // One chunk may wait in the socket while the next is read and hashed.
  let drained: Promise<void> | undefined
  for await (const chunk of body.open()) {
    await drained
    if (unwanted()) return
    alive()
    drained = request.write(chunk) ? undefined : nextEvent(request, 'drain')
  }
  request.end()
}

async function* readBody(
  message: IncomingMessage,
  { alive, fail, release }: { alive: () => void; fail: (error: unknown) => Error; release: () => void },
): AsyncGenerator<Uint8Array> {
  const gzipped = message.headers['content-encoding'] === 'gzip'
  try {
    for await (const chunk of gzipped ? pipeline(message, createGunzip(), () => undefined) : message) {
      alive()
      yield chunk as Uint8Array
    }
    release()
  } catch (error) {
    throw fail(error)
  }
}
