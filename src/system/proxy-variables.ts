export const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY']

/**
 * Respells the proxy variables in place, as the toolkit needs them: it goes direct without a word when an address has
 * no scheme or a stray `%`, and matches no `*.example.com`. Gives a warning for each address that stays unusable.
 */
export function respellProxyVariables(environment: Record<string, string | undefined>): string[] {
  for (const name of ['no_proxy', 'NO_PROXY']) {
    environment[name] &&= environment[name].replace(/(^|,)\s*\*\./g, '$1.')
  }
  return PROXY_VARIABLES.flatMap((name) => {
    const typed = environment[name]?.trim()
    if (!typed) return []
    const address = (/^[a-z][a-z\d+.-]*:\/\//i.test(typed) ? typed : `http://${typed}`).replace(
      /%(?![\da-f]{2})/gi,
      '%25',
    )
    const isUsable = isProxyAddress(address)
    environment[name] = isUsable ? address : ''
    // The value is not shown, since its password cannot be told from the rest.
    const remedy = 'Write it as `http://USER:PASSWORD@HOST:PORT`, with the user and password percent-encoded.'
    return isUsable ? [] : [`\`${name}\` is no HTTP or HTTPS address, so it is ignored. ${remedy}`]
  })
}

function isProxyAddress(address: string): boolean {
  try {
    const { protocol, username, password, pathname, search, hash } = new URL(address)
    decodeURIComponent(username + password)
    // A bare `/`, `?` or `#` in a password makes the user name the host.
    return /^https?:$/.test(protocol) && !(pathname + search + hash).includes('@')
  } catch {
    return false
  }
}
