// The records of a zip whose files are stored as they are, after PKWARE's APPNOTE. A stored version is reused only for
// the same bytes, so no field may change. Nothing of the machine reaches them: not its clock, its file modes or its zlib.

export interface ZipEntry {
  /** In UTF-8. */
  name: Buffer
  size: number
  /** Where its header starts. */
  offset: number
  crc: number
}

type Field = [bytes: 2 | 4 | 8, value: number]

const FULL = 0xffffffff
/** Version 6.3 on Unix. */
const MADE_BY = 0x033f
const [PLAIN, ZIP64] = [20, 45]
/** The flags for UTF-8 and for a checksum after the data, no compression, and noon on 1 January 2000. */
// prettier-ignore
const COMMON: Field[] = [[2, 0x0808], [2, 0], [2, 0x6000], [2, 0x2821]]
const READABLE_FILE = 0o100644 * 0x10000

function record(fields: Field[]): Buffer {
  const bytes = Buffer.allocUnsafe(fields.reduce((sum, [size]) => sum + size, 0))
  let at = 0
  for (const [size, value] of fields)
    at = size === 8 ? bytes.writeBigUInt64LE(BigInt(value), at) : bytes.writeUIntLE(value, at, size)
  return bytes
}

const isLarge = ({ size, offset }: ZipEntry): boolean => size >= FULL || offset >= FULL

// prettier-ignore
export function localHeader({ name }: ZipEntry): Buffer[] {
  return [record([[4, 0x04034b50], [2, PLAIN], ...COMMON, [4, 0], [4, 0], [4, 0], [2, name.length], [2, 0]]), name]
}

export function dataDescriptor(entry: ZipEntry): Buffer {
  const size: Field = [isLarge(entry) ? 8 : 4, entry.size]
  return record([[4, 0x08074b50], [4, entry.crc], size, size])
}

// prettier-ignore
export function directoryRecord(entry: ZipEntry): Buffer[] {
  const { name, size, offset, crc } = entry
  const isWide = isLarge(entry)
  const narrow = (value: number): Field => [4, isWide ? FULL : value]
  const extra = record(isWide ? [[2, 1], [2, 24], [8, size], [8, size], [8, offset]] : [])
  const fixed = record([
    [4, 0x02014b50], [2, MADE_BY], [2, isWide ? ZIP64 : PLAIN], ...COMMON, [4, crc], narrow(size), narrow(size),
    [2, name.length], [2, extra.length], [2, 0], [2, 0], [2, 0], [4, READABLE_FILE], narrow(offset),
  ])
  return [fixed, name, extra]
}

/** For a directory of `count` records from `start` up to `end`. */
// prettier-ignore
export function endRecords(count: number, start: number, end: number): Buffer {
  const size = end - start
  const entries: Field = [2, Math.min(count, 0xffff)]
  const plain: Field[] = [[4, 0x06054b50], [4, 0], entries, entries, [4, Math.min(size, FULL)], [4, Math.min(start, FULL)], [2, 0]]
  if (count < 0xffff && size < FULL && start < FULL) return record(plain)
  const wide: Field[] = [[4, 0x06064b50], [8, 44], [2, MADE_BY], [2, ZIP64], [8, 0], [8, count], [8, count], [8, size], [8, start]]
  const locator: Field[] = [[4, 0x07064b50], [4, 0], [8, end], [4, 1]]
  return record([...wide, ...locator, ...plain])
}
