/** Reads a ZIP archive in memory. A name in it is never used as a path on the disk. */
import { inflateRawSync } from 'node:zlib'
import { InputError } from '../base/shape.js'
import { tooLarge } from '../store/disk.js'
import { REFUSED } from './report.js'

const END = Buffer.from('PK\x05\x06', 'latin1')
const END_64 = Buffer.from('PK\x06\x06', 'latin1')
const LOCATOR_64 = 0x07064b50
const LISTED = 0x02014b50
const SIZES = { end: 22, listed: 46, local: 30, comment: 0xffff, locator: 20 }
const METHODS = { stored: 0, deflated: 8 }
const ENCRYPTED = 1
const MAX_FILES = 200_000

/** Where the record that ends the archive's directory starts. */
function endOf(bytes: Buffer): number | undefined {
  const from = Math.max(0, bytes.length - SIZES.end - SIZES.comment)
  const found = bytes.subarray(from).lastIndexOf(END)
  const at = from + found
  if (found < 0 || at + SIZES.end > bytes.length) return undefined
  return at + SIZES.end + bytes.readUInt16LE(at + 20) <= bytes.length ? at : undefined
}

/** Some apps put a JPEG in front, so that the card shows as a picture. */
export const isZip = (bytes: Buffer): boolean =>
  /^PK\p{Cc}/u.test(bytes.toString('latin1', 0, 3)) || (bytes[0] === 0xff && endOf(bytes) !== undefined)

/** Whatever goes wrong in the archive's numbers or its packed data means that it is damaged. */
function orDamaged<R>(read: () => R): R {
  try {
    return read()
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(REFUSED.zipDamaged)
  }
}

/** A file's size, packed size and place. In ZIP64, those marked as too large are in the extra field with the id 1. */
function numbersOf(entry: Buffer): number[] {
  let at = SIZES.listed + entry.readUInt16LE(28)
  let taken = 0
  return [24, 20, 42].map((field) => {
    if (entry.readUInt32LE(field) !== 0xffffffff) return entry.readUInt32LE(field)
    while (entry.readUInt16LE(at) !== 1) at += 4 + entry.readUInt16LE(at + 2)
    return Number(entry.readBigUInt64LE(at + 4 + 8 * taken++))
  })
}

/** `entry` starts at the file's entry in the directory. */
function unpack(archive: Buffer, entry: Buffer, limit: number): Buffer {
  const method = entry.readUInt16LE(10)
  const [size = 0, packed = 0, place] = numbersOf(entry)
  if (entry.readUInt16LE(8) & ENCRYPTED || !Object.values(METHODS).includes(method))
    throw new InputError(REFUSED.zipUnreadable)
  if (size > limit) throw tooLarge(limit)
  const local = archive.subarray(place)
  const start = SIZES.local + local.readUInt16LE(26) + local.readUInt16LE(28)
  const data = local.subarray(start, start + packed)
  const bytes = method === METHODS.stored ? data : inflateRawSync(data, { maxOutputLength: size + 1 })
  if (bytes.length !== size) throw new InputError(REFUSED.zipDamaged)
  return bytes
}

/** Where the directory ends in the file, and what the record there says of it. */
function directoryOf(bytes: Buffer) {
  const end = endOf(bytes)
  if (end === undefined) throw new InputError(REFUSED.zipDamaged)
  const count = bytes.readUInt16LE(end + 10)
  if (end < SIZES.locator || bytes.readUInt32LE(end - SIZES.locator) !== LOCATOR_64)
    return { end, count, size: bytes.readUInt32LE(end + 12), offset: bytes.readUInt32LE(end + 16) }
  const end64 = bytes.lastIndexOf(END_64, end)
  const wide = (at: number): number => Number(bytes.readBigUInt64LE(end64 + at))
  if (wide(32) > MAX_FILES) throw new InputError(REFUSED.zipUnreadable)
  return { end: end64, count: wide(32), size: wide(40), offset: wide(48) }
}

/** Each file's reader by name. A reader refuses a file of more than `limit` bytes before unpacking it. */
export const readZip = (bytes: Buffer) =>
  orDamaged(() => {
    const { end, count, size, offset } = directoryOf(bytes)
    // Offsets count from the archive's own start, which is not the file's where something stands before it.
    const archive = bytes.subarray(Math.max(0, end - size - offset))
    const files = new Map<string, (limit: number) => Buffer>()
    for (let index = 0, at = offset; index < count; index++) {
      const entry = archive.subarray(at)
      if (entry.readUInt32LE(0) !== LISTED) throw new InputError(REFUSED.zipDamaged)
      const nameEnd = SIZES.listed + entry.readUInt16LE(28)
      const name = entry.toString('utf8', SIZES.listed, nameEnd).replaceAll('\\', '/')
      if (!name.endsWith('/')) files.set(name, (limit) => orDamaged(() => unpack(archive, entry, limit)))
      at += nameEnd + entry.readUInt16LE(30) + entry.readUInt16LE(32)
    }
    return files
  })
