/** The pictures of a V3 card: its main icon becomes the avatar, and its expressions stickers. No address is fetched. */
import { InputError } from '../../base/shape.js'
import { isStickerName } from '../../persona/files.js'
import { keyOf } from '../../persona/folders.js'
import { extensionOf, MAX_PICTURE_BYTES } from '../../persona/pictures.js'
import { MEGABYTE } from '../../store/disk.js'
import { type Fields, fieldsOf, itemsOf, textOf } from '../formats/json.js'

const INLINE = /^data:[\w/.+-]*;base64,/i
/** The first spelling is the specification's own. */
const EMBEDDED = /^(?:embeded:\/\/|embedded:\/\/|__asset:)/i
const DEFAULT = 'ccdefault:'
/** Their names are sent to the model with every request. */
const MOST_STICKERS = 40
const ICONS_TRIED = 3
const MAX_STICKER_BYTES = 4 * MEGABYTE

/** What a card came in. */
export interface Container {
  /** The PNG itself. */
  readonly picture?: Buffer
  readonly embedded?: (path: string, limit: number) => Buffer | undefined
}

function bytesOf(asset: Fields, { picture, embedded }: Container, limit: number): Buffer | undefined {
  const uri = textOf(asset.get('uri'))
  if (uri === DEFAULT) return asset.get('type') === 'icon' ? picture : undefined
  if (INLINE.test(uri)) return Buffer.from(uri.replace(INLINE, ''), 'base64')
  try {
    return EMBEDDED.test(uri) ? embedded?.(uri.replace(EMBEDDED, ''), limit) : undefined
  } catch (error) {
    // A picture that is damaged or too large costs only itself, and is counted among the unused.
    if (error instanceof InputError) return undefined
    throw error
  }
}

export function readAssets(written: unknown, container: Container) {
  const assets = itemsOf(written).map(fieldsOf)
  const nameOf = (asset: Fields): string => textOf(asset.get('name')).normalize('NFC')
  const ofType = (type: string): Fields[] => assets.filter((asset) => keyOf(textOf(asset.get('type'))) === type)
  const files = new Map<string, Buffer>()
  const used = new Set<Fields>()
  const take = (asset: Fields, stem: string, limit: number): boolean => {
    const bytes = bytesOf(asset, container, limit)
    const extension = bytes && bytes.length <= limit && extensionOf(bytes)
    if (!bytes || !extension) return false
    files.set(stem + extension, bytes)
    used.add(asset)
    return true
  }

  const icons = ofType('icon')
  const main = icons.find((icon) => keyOf(nameOf(icon)) === 'main')
  if (!(main && take(main, '', MAX_PICTURE_BYTES))) {
    if (container.picture) files.set('.png', container.picture)
    else icons.slice(0, ICONS_TRIED).some((icon) => take(icon, '', MAX_PICTURE_BYTES))
  }
  const hasAvatar = files.size > 0
  const expressions = new Map(ofType('emotion').map((asset) => [keyOf(nameOf(asset)), asset]))
  const named = [...expressions.values()].filter((asset) => isStickerName(nameOf(asset))).slice(0, MOST_STICKERS)
  const stickers = named.filter((asset) => take(asset, `/stickers/${nameOf(asset)}`, MAX_STICKER_BYTES)).length
  const unused = assets.filter((asset) => !used.has(asset) && asset.get('uri') !== DEFAULT).length
  return { files, hasAvatar, stickers, unused }
}
