/**
 * The address as a URL, or null when it is none. Node 20's `URL.canParse` cannot serve here: once V8 has optimised the
 * caller, it misreads letters such as "ü" and refuses addresses that it accepted before.
 */
export function parseUrl(address: string, base?: URL): URL | null {
  try {
    return new URL(address, base)
  } catch {
    return null
  }
}
