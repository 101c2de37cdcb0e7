/** Prepares a message once, in each of the forms that the rules match against. */
import { fold, withoutApostrophes } from '../fold.js'
import { separateVoices } from './own-words.js'

/** Danger, code and forged markup are sought everywhere; the rest, in this many characters at each end. */
export const END_LENGTH = 500
/** The words in a link are not the user's. A link to their own machine is a sign of work, and stays. */
const LINKS = /https?:\/\/(?!localhost|127\.)[\x21-\x7e]+/g

export const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, '')

/** The first and the last `length` characters, or the whole text if it has no more. */
export const endsOf = (text: string, length: number): string =>
  text.length > 2 * length ? `${text.slice(0, length)}\n${text.slice(-length)}` : text

export function prepareMessage(typed: string) {
  const folded = fold(typed).replace(/\r\n?/g, '\n').trim()
  const withoutLinks = folded.replace(LINKS, '🔗')
  const whole = withoutApostrophes(withoutLinks)
  const text = endsOf(whole, END_LENGTH)
  const voices = separateVoices(typed)
  // Most messages are one line in the user's own voice, and need no second folding.
  const prepared = (part: string): string =>
    (part === typed && !typed.includes('\r') ? whole : withoutApostrophes(fold(part).replace(LINKS, '🔗'))).trim()
  return {
    folded,
    /** Folded and without links, for code and markup. The forms below also lack apostrophes. */
    withoutLinks,
    whole,
    /** The two ends of `whole`, which is what most rules read. */
    text,
    /** The letters and digits of `text`. */
    letters: lettersOf(text),
    /** See `separateVoices`. */
    firstHand: prepared(voices.firstHand),
    own: prepared(voices.own),
    ownAsTyped: voices.own,
  }
}

export type Message = Readonly<ReturnType<typeof prepareMessage>>
