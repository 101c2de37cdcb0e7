/** The stickers that every character has, drawn once for each platform in the package's `stickers/` folder. */
import { fileURLToPath } from 'node:url'
import { WORDS } from '../language/index.js'
import { type Picture, readPicture } from '../persona/pictures.js'
import { fold } from '../text/fold.js'

/** The files have the English names. */
export async function shippedSticker(name: string, extension: string): Promise<Picture | undefined> {
  const place = Math.max(...Object.values(WORDS).map(({ roll }) => roll.stickers.indexOf(fold(name))))
  const file = WORDS.en.roll.stickers[place]
  return readPicture(file && fileURLToPath(new URL(`../../stickers/${file}.${extension}`, import.meta.url)))
}
