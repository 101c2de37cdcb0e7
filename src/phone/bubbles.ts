/** Her reply as messages for a phone: plain text, a picture for each marker that the page would draw, a quote or a reaction. */
import { MINUTE } from '../base/time.js'
import { type Line, partsOf, saidAt } from '../engine/index.js'
import { mergeLanguages } from '../language/patterns.js'
import { fold } from '../text/fold.js'
import { countShared } from '../text/overlap.js'
import { quote } from '../text/quote.js'
import { CHANNEL } from '../text/tidy/literal.js'
import { channelOf } from '../text/tidy/render.js'
import type { Draft } from './outbox.js'
import type { Link } from './records.js'

const EMOJI = Object.entries(mergeLanguages(({ stickers }) => stickers))
/** The cloud that the page draws for a sticker it does not know. */
const CLOUD = '☁️'
const MARKERS = new RegExp(CHANNEL.source, 'giu')
const ONE_EMOJI = /^\p{Extended_Pictographic}\ufe0f?$/u
/** An answer that comes this late says what it answers. */
const QUOTES_AFTER = 30 * MINUTE
const LONGEST_QUOTE = 30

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

/** `line`: the id of the journal's line for these bubbles. */
export const draftsOf = (bubbles: readonly string[], line?: number): Draft[] =>
  bubbles.map((text, bubble) => ({ ...draftOf(text), ...(line && { source: { line, bubble } }) }))

/**
 * Ties a reply to the `burst` that it answers. One emoji becomes a reaction. A bubble that goes back to an earlier message
 * of the burst quotes it, as does the first of a late answer.
 */
export function tiedTo(burst: readonly Line[], drafts: readonly Draft[], { known }: Link, now: number): Draft[] {
  const idOf = (line: Line | undefined): string | undefined => line && known.find((each) => each.line === line.id)?.id
  const last = burst.at(-1)
  const [first, second] = drafts
  if (first && !second && !first.picture && ONE_EMOJI.test(first.text)) return [{ ...first, reactsTo: idOf(last) }]

  const takesUp = (line: Line | undefined, { text }: Draft): number => (line ? countShared(text, line.text) : 0)
  const isLate = last !== undefined && now - saidAt(last) > QUOTES_AFTER
  const meant = drafts.map((draft, place) => {
    const earlier = burst.find((line) => takesUp(line, draft) > takesUp(last, draft))
    return draft.picture ? undefined : (earlier ?? (isLate && place === 0 ? last : undefined))
  })
  const place = meant.findIndex((line) => idOf(line))
  const [line, id] = [meant[place], idOf(meant[place])]
  if (!line || !id) return [...drafts]
  const { label, words } = partsOf(line)
  const quotes = { id, text: quote(words.split('\n').at(-1) || label, LONGEST_QUOTE) }
  return drafts.map((draft, index) => (index === place ? { ...draft, quotes } : draft))
}
