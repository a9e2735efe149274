export interface Reply {
  status: number
  headers: Record<string, string>
  /** In parts, so that a huge report is sent without being copied. */
  body: Buffer[]
}

/** Thrown to end a request early. */
export class Refusal extends Error {
  constructor(readonly reply: Reply) {
    super(Buffer.concat(reply.body).toString())
  }
}

export function content(status: number, type: string, body: string | Buffer[], headers: Reply['headers'] = {}): Reply {
  return {
    status,
    headers: { 'content-type': type, ...headers },
    body: Array.isArray(body) ? body : [Buffer.from(body)],
  }
}

export function json(status: number, value: unknown, headers: Reply['headers'] = {}): Reply {
  return content(status, 'application/json', JSON.stringify(value), headers)
}

export function text(status: number, words: string): Reply {
  return content(status, 'text/plain', words)
}

export function noContent(): Reply {
  return { status: 204, headers: {}, body: [] }
}

/** Refuses in the service's error shape. */
export function refuse(status: number, error: string, headers: Reply['headers'] = {}): never {
  throw new Refusal(json(status, { error }, headers))
}
