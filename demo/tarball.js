import { gzipSync } from 'node:zlib'

const BLOCK = 512
const octal = (value, width) => `${value.toString(8).padStart(width - 1, '0')}\0`

function header(path, size) {
  const block = Buffer.alloc(BLOCK)
  block.write(path, 0, 100)
  const [mode, owner, time, blankChecksum] = [octal(0o644, 8), octal(0, 8), octal(0, 12), ' '.repeat(8)]
  block.write(`${mode}${owner}${owner}${octal(size, 12)}${time}${blankChecksum}0`, 100)
  block.write('ustar\x0000', 257)
  const checksum = block.reduce((sum, byte) => sum + byte)
  block.write(octal(checksum, 7), 148)
  return block
}

/** A .tgz of `{ path: text }`, for paths of up to 100 bytes. */
export function tarball(files) {
  const entries = Object.entries(files).flatMap(([path, text]) => {
    const content = Buffer.from(text)
    return [header(path, content.length), content, Buffer.alloc((BLOCK - (content.length % BLOCK)) % BLOCK)]
  })
  return gzipSync(Buffer.concat([...entries, Buffer.alloc(2 * BLOCK)]))
}
