const MASK = '{v}'

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/i
/** Hex with a letter and a digit. Digits alone are likelier a date or an id, and letters alone a word. */
const HEX =
  /(?<![a-z0-9])(?!ed25519|(?:dec|feb)\d{4}\b)g?(?=\d{0,63}[a-f])(?=[a-f]{0,63}\d)[0-9a-f]{7,64}(?![a-z0-9])/gi

/** The place where a bundler puts a content hash: last before the extension of a file for the web. */
const ASSET = 'm?js|cjs|css|wasm|woff2?|ttf|svg|png|jpe?g|gif|webp|avif'
const BUNDLED = new RegExp(`(?<=.[-.])[\\w-]{8}(?=(?:\\.(?:chunk|bundle|min))?\\.(?:${ASSET})(?:\\.|$))`)

/**
 * Masks the commits and content hashes in one part of a path. A file that starts with its hash keeps it, because
 * nothing else may tell it from its neighbours.
 */
export function maskHashes(segment: string, isFolder: boolean): string {
  if (UUID.test(segment)) return segment
  return segment
    .replace(BUNDLED, (text) => (isBundlerHash(text) ? MASK : text))
    .replace(HEX, (text: string, index: number) => (index > 0 || isFolder ? MASK : text))
}

/** Eight characters of hex, base64url (Vite, Rollup) or base32 (esbuild) that do not read as words or a date. */
function isBundlerHash(text: string): boolean {
  if (/^[0-9a-f]+$/.test(text)) return !/^(?:(?:19|20)\d\d[01]\d[0-3]\d|00\d+)$/.test(text)
  if (/^[A-Z2-7]+$/.test(text)) return /\d[A-Z].*\d|[A-Z]\d[A-Z]|^\d[A-Z]|[^AEIOUY\d]{4}/.test(text)
  if (!/[A-Z]/.test(text) || /(?:^|[-_])[a-z]{2}[-_][A-Z]{2}(?:$|[-_])/.test(text)) return false
  const pieces = text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []
  const words = pieces.filter(
    (piece) => /^.[a-z]{2,}$/.test(piece) && /[aeiouy]/i.test(piece) && !/[^aeiouy]{4}/i.test(piece),
  )
  const inWords = words.join('').length
  const singles = pieces.filter((piece) => /^[a-z]$/i.test(piece)).length
  return inWords === 0 ? pieces.length > 1 : inWords < 6 && pieces.length + singles > 3
}
