import { once } from 'node:events'
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http'
import { connect, type AddressInfo, type Socket } from 'node:net'

const open: (() => void)[] = []

/** For `afterEach`. */
export const closeServers = () => open.splice(0).forEach((close) => close())

async function listen(server: Server): Promise<number> {
  const sockets: Socket[] = []
  server.on('connection', (socket) => sockets.push(socket.on('error', () => undefined)))
  open.push(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return (server.address() as AddressInfo).port
}

/** Gives the answers in turn, and the last one from then on. Each decides whether to read the body. */
export async function startServer(...answers: RequestListener[]) {
  const requests: IncomingMessage[] = []
  const answer: RequestListener = (request, response) =>
    answers[Math.min(requests.push(request), answers.length) - 1](request, response)
  const port = await listen(createServer(answer).on('checkContinue', answer))
  return { url: `http://127.0.0.1:${port}`, requests }
}

/** A proxy that tunnels to the port asked for on 127.0.0.1, whatever the host, so no name is ever resolved. */
export async function startProxy(credentials?: string) {
  const tunnels: string[] = []
  const refusals: string[] = []
  const server = createServer().on('connect', ({ url = '', headers }: IncomingMessage, client: Socket) => {
    const given = Buffer.from(headers['proxy-authorization']?.replace(/^Basic /, '') ?? '', 'base64').toString()
    if (credentials !== undefined && given !== credentials) {
      refusals.push(url)
      return client.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')
    }
    tunnels.push(url)
    const target = connect(Number(url.split(':').at(-1)), '127.0.0.1', () => {
      client.write('HTTP/1.1 200 Connection Established\r\n\r\n')
      client.pipe(target).pipe(client)
    })
    // Resetting a socket that is being shut down fails, and Node then never closes it.
    target.on('error', () => client.writableEnded || client.resetAndDestroy())
    client.on('close', () => target.destroy())
  })
  return { port: await listen(server), tunnels, refusals }
}
