/** A sticker from the persona's folder, or else the little cloud that every persona has. */
import type { ReactNode } from 'react'
import { stickerIndex } from '../../language/browser.js'
import { usePicture } from '../pictures.js'
import { Cloud, FACES } from './cloud.js'

export function Sticker({ text }: { text: string }): ReactNode {
  const picture = usePicture('stickers', text)
  if (picture !== null) return picture && <img alt={text} title={text} {...picture} />
  const face = Object.values(FACES)[stickerIndex(text)]
  return (
    <>
      <Cloud face={face} name={face && text} />
      {text}
    </>
  )
}
