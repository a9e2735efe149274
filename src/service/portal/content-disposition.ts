const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/
const NOT_PRINTABLE = /[^\x20-\x7e]/gu

/** The header that names an upload (RFC 6266). Headers carry ASCII only, so any other name travels encoded as well. */
export function contentDisposition(fileName: string): string {
  if (TOKEN.test(fileName)) return `attachment; filename=${fileName}`
  const ascii = fileName.replace(NOT_PRINTABLE, '_')
  const header = `attachment; filename="${ascii.replace(/["\\]/g, '\\$&')}"`
  if (ascii === fileName) return header
  const encoded = encodeURIComponent(fileName).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)
  return `${header}; filename*=UTF-8''${encoded}`
}
