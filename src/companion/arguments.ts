/** Checks on what a program passes in, which no compiler may have seen. */
import { InputError } from '../base/shape.js'
import { zoneShape } from '../base/zones.js'
import type { Author } from '../engine/index.js'
import { phrase, phrasesOf } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { quote } from '../text/quote.js'
import { withoutSecrets } from '../text/secrets.js'

/** Why a request is refused, for a reader whose language is not known yet. */
export const REFUSALS = phrasesOf((words) => words.operations)
const SHOULD = phrasesOf((words) => words.should)

/** Characters. A pasted novel is shorter, and no model takes much more. */
export const LONGEST_MESSAGE = 1_000_000
export const TOO_LONG = REFUSALS.messageTooLong(LONGEST_MESSAGE)

/** `what` is an argument's name, or a description of it. */
export const badArgument = (what: string | Phrase, should: keyof typeof SHOULD): InputError =>
  new InputError(SHOULD[should](typeof what === 'string' ? REFUSALS.argument(what) : what))

export function checkText(value: unknown, what: string | Phrase): void {
  if (typeof value !== 'string') throw badArgument(what, 'text')
}

export function checkMessage(text: string): void {
  checkText(text, REFUSALS.theMessage)
  if (text.length > LONGEST_MESSAGE) throw new InputError(TOO_LONG)
}

/** A password is never stored. An MCP client's model is refused outright, or it would tell the user that it was. */
export function refuseSecrets(text: string, by: Author): void {
  if (by === 'mcp' && withoutSecrets(text) !== text)
    throw new InputError(phrase(({ changes }) => changes.misses.secret.receipt('')))
}

/** The number in an id as a list shows it, with or without its `#`. */
export function numberOf(id: string | number): number {
  const digits = /^#?\s*(\d{1,15})$/.exec(String(id).normalize('NFKC').trim())?.[1]
  if (!digits) throw new InputError(REFUSALS.noSuchNumber(quote(String(id), 20)))
  return Number(digits)
}

/** Gives nothing where `read` finds its input bad. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

/** A zone that the host passes on from a browser is a hint: a bad one must not cost the user their message. */
export const knownZone = (zone: string | undefined): string | undefined =>
  zone && unlessRefused(() => zoneShape.parse(zone))
