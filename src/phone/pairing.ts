/** Anyone can write to a Telegram bot. Its owner is whoever first sends the code that the Phone tab shows. */
import { randomInt } from 'node:crypto'
import { MINUTE } from '../base/time.js'
import type { Link, Pairing } from './records.js'

const DIGITS = 8
const CODE_LIFETIME = 10 * MINUTE
/** From all senders together, so that a guesser's chance is one in twenty million however many accounts they have. */
const MOST_GUESSES = 5

export const newPairing = (now: number): Pairing => ({
  code: String(randomInt(10 ** DIGITS)).padStart(DIGITS, '0'),
  until: now + CODE_LIFETIME,
  guesses: 0,
})

/** A clock that was set back does not give a code a longer life. */
export const isOpen = (pairing: Pairing | undefined, now: number): pairing is Pairing =>
  pairing !== undefined && pairing.guesses < MOST_GUESSES && now < pairing.until && pairing.until - now <= CODE_LIFETIME

/** The code alone, with any spaces, or after `/start` as the tab's link sends it. */
function codeIn(text: string): string | undefined {
  const typed = text.normalize('NFKC').replace(/^\s*\/start|[\s-]/gi, '')
  return typed.length === DIGITS && /^\d+$/.test(typed) ? typed : undefined
}

/** The link after a message from someone who is not its owner, of which only the count of wrong codes is kept. */
export function tryPairingCode(link: Link, from: string, text: string, now: number): Link {
  const { pairing } = link
  const code = codeIn(text)
  if (!code || !isOpen(pairing, now)) return link
  if (code === pairing.code) return { ...link, owner: from, pairing: undefined }
  return { ...link, pairing: { ...pairing, guesses: pairing.guesses + 1 } }
}
