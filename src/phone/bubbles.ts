/** Her logged reply as messages for a phone: plain text, with a picture or an emoji for each marker that the page would draw. */
import { mergeLanguages } from '../language/patterns.js'
import { fold } from '../text/fold.js'
import { CHANNEL } from '../text/tidy/literal.js'
import { channelOf, splitRendered } from '../text/tidy/render.js'
import type { Draft } from './outbox.js'

const EMOJI = Object.entries(mergeLanguages(({ stickers }) => stickers))
/** The cloud that the page draws for a sticker it does not know. */
const CLOUD = '☁️'

const MARKERS = new RegExp(CHANNEL.source, 'giu')

function draftForMarker(marker: string): Draft | undefined {
  const { channel, words = '' } = channelOf(marker) ?? {}
  if (!channel) return undefined
  if (channel === 'voice') return { text: `🎤 ${words}` }
  if (channel === 'photo') return { text: `📷 ${words}`, picture: { album: 'photos', name: words } }
  const emoji = /\p{Extended_Pictographic}/u.test(words)
    ? words
    : EMOJI.find(([, named]) => named.test(fold(words)))?.[0]
  return { text: emoji ?? CLOUD, picture: { album: 'stickers', name: words } }
}

const draftOf = (bubble: string): Draft =>
  draftForMarker(bubble) ?? { text: bubble.replace(MARKERS, (marker) => draftForMarker(marker)?.text ?? marker) }

/** The answer to a task stays in one piece, as it was written. */
export const draftsOf = (reply: string, work: boolean): Draft[] =>
  (work ? [reply.trim()] : splitRendered(reply)).map(draftOf)
