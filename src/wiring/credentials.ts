import { unescape } from 'node:querystring'
import type { Variables } from '../core/model/event.js'
import { encodedAddress } from '../core/options/addresses.js'
import { inputName, OPTION_ENTRIES } from '../core/options/table.js'
import { bareToken, unquoted } from '../core/options/typing.js'
import { btoaUtf8, type Secrets } from '../core/secrets.js'
import { visible } from '../core/text.js'
import { parseUrl } from '../core/url.js'
import { PROXY_VARIABLES } from '../system/proxy-variables.js'

/** Registers every credential before anything is printed. `textOf` gives an input as it was typed, valid or not. */
export function maskCredentials(
  secrets: Secrets,
  textOf: (input: string) => string | undefined,
  variable: Variables,
): void {
  for (const [key, { secret }] of OPTION_ENTRIES) {
    const typed = secret && textOf(inputName(key))?.trim()
    if (typed) for (const spelling of [typed, bareToken(typed)]) secrets.add(spelling)
  }
  const source = visible(unquoted(textOf('import-from') ?? ''))
  if (parseUrl(source)) for (const spelling of [source, encodedAddress(source)]) secrets.addAddress(spelling)
  for (const address of PROXY_VARIABLES.map(variable)) {
    const url = parseUrl(address)
    if (url === null) continue
    const [user, password] = [url.username, url.password].map((part) => unescape(part))
    secrets.addAddress(address)
    secrets.add(password)
    if (password) secrets.add(btoaUtf8(`${user}:${password}`))
  }
}
