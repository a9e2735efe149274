import { content, type Reply } from './reply.js'

const PAGE = '<!DOCTYPE html>\n<html><head><title>Sign in</title></head><body>Please sign in.</body></html>\n'

/** What gateways, firewalls and sign-in pages send. */
const BODIES = {
  html: ['text/html', PAGE],
  'commented-html': ['text/html', `<!-- Served by the web filter -->\n${PAGE}`],
  text: ['text/plain', 'This address is not on the list of allowed sites.\n'],
  json: ['application/json', '{"action":"block","category":"uncategorized"}'],
  'json-message': ['application/json', '{"message":"No route matches this address."}'],
  empty: ['text/plain', ''],
} as const

export type ProxyForm = keyof typeof BODIES
export const PROXY_FORMS = Object.keys(BODIES) as ProxyForm[]

export function proxyReply(status: number, form: ProxyForm): Reply {
  const [type, body] = BODIES[form]
  return content(status, type, body, { server: 'web-filter' })
}
