import { codeOf, GateError, messageOf, TransientError } from '../core/errors.js'

const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET_ISSUER)|CERT_UNTRUSTED/

/** Says what a failed connection means, and whether trying again can help. Names the host, never the query. */
export function explainNetworkError(error: unknown, url: URL): GateError {
  if (error instanceof GateError) return error
  const code = codeOf(error)
  const proxyStatus = /tunneling socket.*statusCode=(\d+)/.exec(messageOf(error))?.[1]

  if (proxyStatus === '407') {
    return new GateError(
      'The proxy wants other credentials (407).',
      'Set `https_proxy` to `http://USER:PASSWORD@HOST:PORT`, with both percent-encoded.',
    )
  }
  if (proxyStatus?.startsWith('4')) {
    return new GateError(
      `The proxy refused to connect to ${url.host} (${proxyStatus}).`,
      'Allow that host on the proxy, or add it to `no_proxy`.',
    )
  }
  if (UNTRUSTED_CERTIFICATE.test(code)) {
    return new GateError(
      `The certificate of ${url.host} is not trusted (${code}).`,
      'For a private certificate authority, set `NODE_EXTRA_CA_CERTS` to its PEM file in the environment of this step.',
    )
  }
  if (/CERT|ERR_SSL_WRONG_VERSION|EPROTO/.test(code)) {
    return new GateError(`No secure connection to ${url.host} (${code}).`, 'Check the address and its certificate.')
  }
  if (code === 'ENOTFOUND') {
    return new GateError(
      `The host ${url.hostname} was not found.`,
      'Check the address, and `https_proxy` if you use one.',
    )
  }
  if (code === 'ERR_INVALID_CHAR' || code === 'ERR_INVALID_URL') {
    return new GateError(
      `No request to ${url.host} could be made (${code}).`,
      'Check the token and `https_proxy` for stray characters.',
    )
  }
  return new TransientError(
    `The connection to ${url.host} failed (${proxyStatus ? `the proxy answered ${proxyStatus}` : code || 'closed'}).`,
    'Check the address, the network and `https_proxy`, then run again.',
  )
}
