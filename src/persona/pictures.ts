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
