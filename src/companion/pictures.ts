/** The user's pictures. She keeps only the host's name for each, and asks the host for the bytes when a call needs them. */
import { MOST_PICTURES } from '../engine/index.js'
import type { Picture } from '../persona/pictures.js'
import { MEGABYTE } from '../store/disk.js'

/** A picture is sent to the model until she has answered it and this many more times. Its description stays. */
const STAYS_FOR = 2
/** In base64, DeepSeek's limit for a request is not far above this. */
const MOST_BYTES = 30 * MEGABYTE

export type PictureSource = (name: string) => Promise<Picture | undefined>

/** By name, the latest that fit into one request, in their order. One that cannot be had is left out. */
export async function loadPictures(names: readonly string[], source?: PictureSource): Promise<Map<string, Picture>> {
  const wanted = names.slice(-MOST_PICTURES)
  const loaded = await Promise.all(wanted.map((name) => source?.(name).catch(() => undefined)))
  const pictures = new Map<string, Picture>()
  let room = MOST_BYTES
  for (const [place, name] of wanted.entries()) {
    const picture = loaded[place]
    room -= picture?.bytes.length ?? 0
    if (picture && room >= 0) pictures.set(name, picture)
  }
  return pictures
}

/** The place of the first message whose pictures are still sent. */
export function picturesSentFrom(messages: readonly { readonly role: string }[]): number {
  const answers = messages.flatMap(({ role }, place) => (role === 'assistant' ? place : []))
  return answers.at(-STAYS_FOR - 1) ?? 0
}
