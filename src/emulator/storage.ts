import { randomBytes, randomUUID } from 'node:crypto'
import { content, type Reply } from './http/reply.js'
import { route, type Call, type Route } from './http/route.js'

export interface StoredObject {
  name: string
  type: string
  /** Undefined when the bytes were not kept. */
  read(): Buffer | undefined | Promise<Buffer>
}

export interface Link {
  url: string
  signature: string
  expiresAt: number
}

function storageError(status: number, code: string, message: string): Reply {
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<Error><Code>${code}</Code><Message>${message}</Message></Error>`
  return content(status, 'application/xml', xml)
}

/** Cloud storage: objects behind signed links that expire. */
export class Storage {
  /** Every link issued, so that a test can look for them in what a client printed. */
  readonly links: Link[] = []
  private readonly objects = new Map<string, { object: StoredObject; link: Link }>()

  constructor(
    readonly url: string,
    private readonly now: () => number,
  ) {}

  issue(call: Call, object: StoredObject, lifeMs: number): Link {
    const id = randomUUID()
    const signature = randomBytes(32).toString('hex')
    const disposition = encodeURIComponent(`attachment; filename="${object.name.replace(/["\\]/g, '\\$&')}"`)
    const link: Link = {
      url: `${this.url}/objects/${id}?response-content-disposition=${disposition}&X-Amz-Signature=${signature}`,
      signature,
      expiresAt: this.now() + (call.suffers('expired-link') ? -1 : lifeMs),
    }
    this.links.push(link)
    this.objects.set(id, { object, link })
    return link
  }

  routes(): Route[] {
    return [route('fetch-object', 'GET', '/objects/{id}', (call) => this.fetchObject(call))]
  }

  private async fetchObject(call: Call): Promise<Reply> {
    const { headers, query } = call.request
    if (headers.authorization) return storageError(400, 'InvalidArgument', 'A signed link takes no other credential')
    const stored = this.objects.get(call.params.id ?? '')
    if (!stored || stored.link.signature !== query['X-Amz-Signature']) {
      return storageError(403, 'SignatureDoesNotMatch', 'The signature is wrong')
    }
    if (call.suffers('expired-link')) stored.link.expiresAt = this.now() - 1
    if (stored.link.expiresAt < this.now()) return storageError(403, 'AccessDenied', 'Request has expired')
    const bytes = await stored.object.read()
    if (!bytes) return storageError(404, 'NoSuchKey', 'The emulator did not keep the bytes of this file')
    return content(200, stored.object.type, [bytes])
  }
}
