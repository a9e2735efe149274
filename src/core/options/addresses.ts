import { GateError } from '../errors.js'
import { parseUrl } from '../url.js'

export function isLoopback(url: URL): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/.test(url.hostname)
}

/** Reads a service's address, without a final slash. A token travels to it, so plain HTTP is for loopback only. */
export function parseServiceUrl(text: string): string {
  const spelled = /^[a-z][a-z0-9+.-]*:\/\//i.test(text) ? text : `https://${text}`
  const url = parseUrl(spelled)
  if (url === null) throw new GateError('is not an address')
  if (url.username !== '' || url.password !== '') throw new GateError('must not hold a user name or password')
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && isLoopback(url))) {
    throw new GateError('must use https:// (http:// works on loopback only)')
  }
  if (url.search !== '' || url.hash !== '') throw new GateError('must not hold a query or a fragment')
  return url.origin + url.pathname.replace(/\/+$/, '')
}

export const PORTAL_API_PATH = '/api/public/v1'

/** The Portal's web address, whether or not the API's path was given with it. */
export function parsePortalUrl(text: string): string {
  const url = parseServiceUrl(text)
  return url.toLowerCase().endsWith(PORTAL_API_PATH) ? url.slice(0, -PORTAL_API_PATH.length) : url
}

/** Encodes only what no address may hold, so that an encoded or a signed one keeps its bytes. */
export function encodedAddress(address: string): string {
  const host = /^(?!pkg:)[^/]*\/\/[^/?#]*/.exec(address)?.[0] ?? ''
  const rest = address
    .slice(host.length)
    .replace(/[^!-~]+|["<>]|%(?![\da-f]{2})/gi, (text) => encodeURIComponent(Buffer.from(text).toString()))
  return (/[^!-~]/.test(host) ? new URL(host).href.replace(/\/$/, '') : host) + rest
}

/** An address that is safe to show: credentials and signatures live in its user part and its query. */
export function publicAddress(address: string): string {
  const url = address.startsWith('pkg:') ? null : parseUrl(address)
  if (url === null) return address.replace(/[?#].*$/s, '')
  return `${url.protocol}//${url.host}${url.pathname}`
}
