/** The user's pictures in DSH: read from the host's store for a reading, and kept out of requests once they are old. */
import { type PictureSource, picturesSentFrom } from '../companion/pictures.js'
import { partsOf, readLines } from '../engine/index.js'
import { WORDS } from '../language/index.js'
import type { Agent, Block, HostMessage } from './host.js'
import type { Runtime } from './runtime.js'
import { eventsOf } from './versions.js'

/** More than a window holds. */
const LINES_SEARCHED = 600

const nameOf = ({ type, attachment }: Block): string | undefined =>
  type === 'image' ? (attachment?.attachmentId ?? '') : undefined

export function picturesIn({ content }: HostMessage): string[] | undefined {
  const names = content.flatMap((block) => nameOf(block) ?? [])
  return names.length > 0 ? names : undefined
}

export const picturesOf =
  ({ ctx }: Runtime, { session }: Agent): PictureSource =>
  async (name) => {
    const blocks = eventsOf(session).flatMap(({ type, data }) => (type === 'user/message' && data.content) || [])
    const ref = blocks.findLast((block) => nameOf(block) === name)?.attachment
    const stored = ref && (await ctx.get('attachments')?.readImage(ref))
    return stored && { type: stored.ref.mediaType, bytes: stored.data }
  }

const withWordsForPictures = (message: HostMessage, text: string): HostMessage => ({
  ...message,
  content: [{ type: 'text', text }, ...message.content.filter(({ type }) => type !== 'image')],
})

/** For a model that has turned them down. Nothing if there are none. */
export function withoutPictures({ her }: Runtime, messages: readonly HostMessage[]): HostMessage[] | undefined {
  const { unseen } = WORDS[her.persona.language].reading
  if (!messages.some(picturesIn)) return undefined
  return messages.map((message) => (picturesIn(message) ? withWordsForPictures(message, unseen) : message))
}

/** Puts what the journal says of a picture in its place, once she has answered a few times since. */
export function withoutOldPictures({ her }: Runtime, messages: readonly HostMessage[]): readonly HostMessage[] {
  const old = picturesSentFrom(messages)
  if (!messages.slice(0, old).some(picturesIn)) return messages
  const lines = readLines(her.state.memory.journal, her.scene().archive, { most: LINES_SEARCHED })
  return messages.map((message, place) => {
    const [name] = (place < old && picturesIn(message)) || []
    if (name === undefined) return message
    const line = lines.findLast(({ pictures, hushed }) => !hushed && pictures?.includes(name))
    const text = line ? partsOf(line).label : WORDS[her.persona.language].conversation.picture('')
    return withWordsForPictures(message, text)
  })
}
