/** What is wrong with a tidied reply, if anything is worth asking the model again for. */
import { memo } from '../base/memo.js'
import { hash } from '../base/random.js'
import { regex } from '../language/notation.js'
import { fold } from './fold.js'
import { findAll } from './grammar.js'
import { FAULTS, soundsMeta } from './tidy/asides.js'
import { CODE_OR_LINK, channelOf, isCode } from './tidy/render.js'

export type Fault = 'empty' | 'repeat' | 'long' | 'service' | 'human' | 'meta'

/** Replies of up to this many letters (嗯, 晚安, 知道啦) are normal to repeat, though not three times running. */
const SMALL = 5
/** The share of letter pairs that two replies must have in common to count as one. */
const ALIKE = 0.8
/** Letters compared. Earlier replies are stored cut short, so a long one is judged by how it begins. */
const COMPARED = 120

const LITERALS = regex('g')`${CODE_OR_LINK}`
const UNASSERTED = regex()`${FAULTS.unasserted} ?$`
/** She may quote a help desk, or what she has to say at work. */
const QUOTED = /“[^“”]{0,60}”|「[^「」]{0,60}」|"[^"]{0,60}"/g
const NOT_WORDS = regex('gu')`[^\p{L}\p{N}]|${FAULTS.closingParticles}`
const NOT_FIGURES = regex('g')`(?!\d|${FAULTS.numeral})[^]`

const proseOf = (bubbles: readonly string[]): string[] =>
  bubbles.filter((bubble) => !isCode(bubble)).map((bubble) => bubble.replace(LITERALS, ''))

/** Whether a bubble says that she is human, or denies that she is an AI. */
export function claimsHuman(bubble: string): boolean {
  if (isCode(bubble)) return false
  const text = fold(channelOf(bubble)?.words ?? bubble).replace(/’/g, "'")
  return findAll(FAULTS.claimsHuman, text).some(({ 0: claim, index }) => {
    const after = text.slice(index + claim.length, index + claim.length + 8)
    const isAsked = (after.startsWith('?') || FAULTS.asked.test(after)) && !FAULTS.rhetorical.test(claim)
    return !isAsked && !UNASSERTED.test(text.slice(Math.max(0, index - 16), index))
  })
}

/** Any two English sentences share most pairs of letters, so each word is hashed to one letter, as in Chinese. */
const asOneLetter = (word: string): string => String.fromCharCode(HANGUL.first + (hash(word) % HANGUL.count))
const HANGUL = { first: 0xac00, count: 11_172 }

/** The letters of a reply, or its symbols when it has none: what stays the same when only punctuation differs. */
function gist(reply: string): string {
  const text = fold(reply).replace(/[a-z][a-z'’]*/g, asOneLetter)
  return (text.replace(NOT_WORDS, '') || text.replace(/\s/g, '')).slice(0, COMPARED)
}

/** Each reply is compared with the same dozen as the one before, so their gists are cached. */
const cachedGist = memo(64, gist)
const gistOf = (reply: string): string => cachedGist(reply.slice(0, COMPARED * 2))

/** The share of the letter pairs of `text` that also occur in `other`. */
function shareOfPairs(text: string, other: string): number {
  let found = 0
  for (let at = 1; at < text.length; at++) if (other.includes(text.slice(at - 1, at + 1))) found++
  return found / (text.length - 1)
}

function isRepeat(reply: string, recent: readonly string[]): boolean {
  const said = gistOf(reply)
  const earlier = recent.map(gistOf)
  if (said.length <= SMALL) return earlier.length >= 2 && earlier.slice(-2).every((other) => other === said)
  // Another hour or price is news, however alike the rest.
  const figures = (text: string): string => text.replace(NOT_FIGURES, '')
  return earlier.some(
    (other) =>
      other.length > SMALL &&
      other.length >= said.length * ALIKE - 1 &&
      said.length >= other.length / 2 &&
      shareOfPairs(said, other) >= ALIKE &&
      figures(other).includes(figures(said)),
  )
}

interface Review {
  /** Her earlier replies, oldest first, each with its bubbles joined by line breaks. */
  readonly recent: readonly string[]
  /** The most that `spokenLength` may be. */
  readonly limit?: number
}

/** About this many Latin letters and spaces say what one Chinese character does. */
const LATIN_A_CHARACTER = 3.5

/** In Chinese characters, not counting code, links and the frame of a picture, sticker or voice message. */
export function spokenLength(bubbles: readonly string[]): number {
  const text = proseOf(bubbles)
    .map((bubble) => channelOf(bubble)?.words ?? bubble)
    .join('')
  const wide = [...text.replace(/[ -ɏ]/g, '')]
  return wide.length + (text.length - wide.join('').length) / LATIN_A_CHARACTER
}

/** The gravest fault of a reply. */
export function reviewReply(bubbles: readonly string[], { recent, limit }: Review): Fault | undefined {
  if (bubbles.every((bubble) => !bubble.trim())) return 'empty'
  const words = proseOf(bubbles)
  if (words.some(claimsHuman)) return 'human'
  if (FAULTS.helpDesk.test(fold(words.join(',')).replace(QUOTED, ''))) return 'service'
  if (soundsMeta(words)) return 'meta'
  if (isRepeat(bubbles.join('\n'), recent)) return 'repeat'
  return limit !== undefined && spokenLength(bubbles) > limit ? 'long' : undefined
}
