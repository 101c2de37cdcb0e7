/** A persona's pictures. A name is only ever looked up among those listed, so it cannot choose a path. */
import { basename, extname } from 'node:path'
import { MEGABYTE, readBytes } from '../store/disk.js'
import { fold } from '../text/fold.js'
import { type Index, indexFolders } from './folders.js'

/** As large as a character card, whose picture becomes the avatar. */
export const MAX_PICTURE_BYTES = 32 * MEGABYTE
const TYPES = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.webp', 'image/webp'],
  ['.gif', 'image/gif'],
  ['.svg', 'image/svg+xml'],
])

export type Album = 'stickers' | 'photos'

export interface Picture {
  /** A media type. SVG can hold scripts: show it only through `<img>`. */
  readonly type: string
  readonly bytes: Uint8Array
}

export interface Pictures extends Record<Album, ReadonlyMap<string, string>> {
  readonly avatar?: string
  /** The folders in which a change alters the lists. */
  readonly folders: readonly string[]
}

const typeOf = (file: string): string | undefined => TYPES.get(extname(file).toLowerCase())

const SIGNATURES: readonly [RegExp, string][] = [
  [/^\x89PNG/, '.png'],
  [/^\xff\xd8\xff/, '.jpg'],
  [/^GIF8/, '.gif'],
  [/^RIFF.{4}WEBP/s, '.webp'],
]

/** The file extension for a picture, told by its first bytes. Nothing if it is not a picture. */
export const extensionOf = (bytes: Buffer): string | undefined =>
  SIGNATURES.find(([start]) => start.test(bytes.toString('latin1', 0, 12)))?.[1]

/** A JPEG's headers may hold a whole thumbnail, so its end marker is sought only after them. */
function jpegEnds(bytes: Buffer): boolean {
  let at = 2
  while (at + 4 <= bytes.length && bytes[at + 1] !== 0xda)
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2)
  return bytes.includes('ffd9', at, 'hex')
}

/** Follows a GIF's blocks to its trailer, after which some programs put more. */
function gifEnds(bytes: Buffer): boolean {
  const palette = (flags = 0): number => (flags & 0x80 ? 6 << (flags & 7) : 0)
  let at = 13 + palette(bytes[10])
  while (at < bytes.length && bytes[at] !== 0x3b) {
    at += bytes[at] === 0x2c ? 11 + palette(bytes[at + 9]) : 2
    for (let size = bytes[at++]; size; size = bytes[at++]) at += size
  }
  return at < bytes.length
}

const ENDS: Record<string, (bytes: Buffer) => boolean> = {
  '.png': (bytes) => bytes.includes('\0\0\0\0IEND'),
  '.jpg': jpegEnds,
  '.gif': gifEnds,
  '.webp': (bytes) => bytes.readUInt32LE(4) + 8 <= bytes.length,
}

/** False for a picture that is cut short, as by a download that failed. */
export const isWhole = (bytes: Buffer): boolean => ENDS[extensionOf(bytes) ?? '']?.(bytes) ?? false

export function pictureOf(bytes: Buffer): Picture | undefined {
  const type = TYPES.get(extensionOf(bytes) ?? '')
  return type ? { type, bytes } : undefined
}

/** Paths by name, which is the file's without its extension. Of two with one name, the earlier folder's is used. */
async function albumIn(folders: readonly string[]): Promise<Map<string, string>> {
  const album = new Map<string, [string, string]>()
  for (const [file = ''] of (await indexFolders(folders)).values()) {
    const name = basename(file, extname(file)).trim().normalize('NFC')
    if (typeOf(file) && /^[^.]/.test(name) && !album.has(fold(name))) album.set(fold(name), [name, file])
  }
  return new Map(album.values())
}

export async function findPictures(id: string, index: Index): Promise<Pictures> {
  const own = index.get(id) ?? []
  const inside = await indexFolders(own)
  const stickers = inside.get('stickers') ?? []
  const photos = inside.get('photos') ?? []
  return {
    avatar: [...index].find(([name]) => typeOf(name) && name === id + extname(name))?.[1][0],
    stickers: await albumIn(stickers),
    photos: await albumIn(photos),
    folders: [...own, ...stickers, ...photos],
  }
}

/** In any letter case and either script, as a model may write it. */
export const pictureNamed = (album: ReadonlyMap<string, string> | undefined, name: string): string | undefined =>
  [...(album ?? [])].find(([listed]) => fold(listed) === fold(name.trim()))?.[1]

/** Nothing for a picture that has gone, cannot be read or is too large: the chat shows its words instead. */
export async function readPicture(file: string | undefined): Promise<Picture | undefined> {
  const type = file && typeOf(file)
  if (!file || !type) return undefined
  return readBytes(file, MAX_PICTURE_BYTES).then(
    (bytes) => ({ type, bytes }),
    () => undefined,
  )
}
