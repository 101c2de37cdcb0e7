/** Puts a message from the phone into words for her. Whatever is not the owner's own new words is quoted with `>`. */
import type { Companion } from '../companion/companion.js'
import { linesById } from '../engine/index.js'
import { WORDS } from '../language/index.js'
import { quote } from '../text/quote.js'
import { linesAndCodeBlocks } from '../text/tidy/render.js'
import type { Known, Received } from './records.js'

const LONGEST = { quote: 200, name: 30 }

/** An earlier message of either side. */
export interface Earlier {
  readonly text: string
  readonly hers: boolean
}

/** The text is the journal's, less any quote, so what she has forgotten is not found. */
export function inJournal(her: Companion, known: Known | undefined): Earlier | undefined {
  const [line] = linesById(her.state.memory.journal, her.scene().archive, known?.line ? [known.line] : [])
  if (!line || line.hushed) return undefined
  const bubble = known?.bubble === undefined ? undefined : linesAndCodeBlocks(line.text)[known.bubble]
  const own = line.text.replace(/^> .*\n(?!> )/m, '')
  return { text: bubble ?? own, hers: line.who === 'her' }
}

/** The part of a text that WeChat describes by its two ends, and by which occurrence of each it means. */
function selected(text: string, part: NonNullable<Received['quote']>['part']): string {
  if (!part?.start || !part.end) return text
  const offset = (of: string, nth: number): number => text.split(of, nth + 1).join(of).length
  const [from, to] = [offset(part.start, part.startIndex), offset(part.end, part.endIndex)]
  return from <= to && to < text.length ? text.slice(from, to + part.end.length) : text
}

/** `find` gives an earlier message by the platform's id for it. */
export function wordingOf(message: Received, her: Companion, find: (id?: string) => Earlier | undefined): string {
  const words = WORDS[her.persona.language].phone
  const { attachment, forwardedFrom, quote: quoted } = message
  const label = attachment && !(attachment === 'picture' && message.media) && words.attachments[attachment]
  const text = [label, message.text].filter(Boolean).join(' ')
  const above = (what: string, said = ''): string => `> ${what} ${quote(said, LONGEST.quote)}`.trimEnd()
  if (forwardedFrom !== undefined)
    return `> ${words.forwarded(quote(forwardedFrom, LONGEST.name))} ${text.replace(/\r\n?|[\n\u2028\u2029]/g, '\n> ')}`.trimEnd()
  if (message.isEdit) return `${above(words.edited, find(message.id)?.text)}\n${text}`
  if (!quoted) return text
  const earlier = find(quoted.id)
  const hers = quoted.hers ?? earlier?.hers
  const said = selected(quoted.text || earlier?.text || quoted.summary || '', quoted.part)
  return `${above(words.quoted[!said ? 'unknown' : hers === undefined ? 'either' : hers ? 'hers' : 'theirs'], said)}\n${text}`
}
