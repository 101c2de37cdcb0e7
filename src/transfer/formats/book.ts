/** A card's `character_book`, as lore. */

import { isRecord } from '../../base/shape.js'
import { fitForCue } from '../../engine/index.js'
import { fill, joined, type Phrase } from '../../language/phrase.js'
import { clip } from '../../text/quote.js'
import { type Conditions, conditionsOf, DECORATOR, type Drop, decoratorsOf } from './conditions.js'
import { type Fields, fieldsOf, flagOf, itemsOf, numberOf, someOf, wordsOf } from './json.js'
import { BOOK, BOOK_PARTS } from './words.js'

/** The first is the lore's own limit. The characters keep the persona's JSON within its size. */
const MOST = { entries: 5000, characters: 1_500_000 }
/** Characters of long constant entries that may join the prose. */
const PROSE_ROOM = 20_000
/** Beyond this many kinds of thing left out, a report tells the user nothing more. */
const MOST_REASONS = 30

type Entry = Conditions & { readonly content: string; readonly order: number }

export interface Book {
  readonly lore: Entry[]
  /** Constant entries that are too long for a cue. Many cards keep the character itself in these. */
  readonly prose: string[]
  /** How many of the card's entries are in either. */
  readonly count: number
  readonly dropped: Phrase[]
}

/** Pieces that each fit a cue, cut between sentences. She is told the next one when the subject comes up again. */
function piecesOf(content: string): string[] {
  const pieces: string[] = []
  for (let rest = content; rest; ) {
    const fitting = fitForCue(rest)
    const sentences = fitting === rest ? undefined : /^[\s\S]{100,}(?:[。！？\n]|[.!?] )/.exec(fitting)?.[0]
    pieces.push((sentences ?? fitting).trim())
    rest = rest.slice((sentences ?? fitting).length).trim()
  }
  return pieces
}

function refusalOf(entry: Fields, raw: string, decorators: Map<string, string>): Phrase | undefined {
  const isOff = decorators.has('dont_activate') && !decorators.has('activate')
  if (isOff || flagOf(entry.get('enabled')) === false) return BOOK.disabled
  if (numberOf(decorators.get('is_greeting'))) return BOOK.otherGreeting
  return raw.includes('<%') ? BOOK.script : undefined
}

/** `tidy` turns the card's text into ours. */
export function readBook(book: unknown, name: string, tidy: (text: string) => string): Book {
  const written = Array.isArray(book) ? book : fieldsOf(book).get('entries')
  const entries = isRecord(written) ? Object.values(written) : itemsOf(written)
  const lore: Entry[] = []
  const prose: string[] = []
  const reasons = new Map<string, { why: Phrase; which: (string | Phrase)[] }>()
  const note = (why: Phrase, what: string | Phrase): void => {
    reasons.set(why.zh, reasons.get(why.zh) ?? { why, which: [] })
    reasons.get(why.zh)?.which.push(what)
  }
  let room = MOST.characters
  let count = 0

  /** Gives the reason if the entry is left out. */
  function take(entry: Fields, drop: Drop): Phrase | undefined {
    const raw = wordsOf(entry.get('content'))
    if (raw.length > room) return BOOK.noRoom
    const decorators = decoratorsOf(raw)
    const refusal = refusalOf(entry, raw, decorators)
    if (refusal) return refusal
    room -= raw.length
    const content = tidy(raw.replace(DECORATOR, ''))
    if (!content) return BOOK.empty
    const conditions = conditionsOf(entry, decorators, name, drop)
    const { keys, constant, alsoKeys, excludeKeys } = conditions
    if (keys.length === 0 && !constant) return BOOK.noKeys
    const pieces = piecesOf(content)
    const isUnconditional = constant && !alsoKeys && !excludeKeys
    if (isUnconditional && pieces.length > 1 && prose.join('').length + content.length <= PROSE_ROOM) {
      prose.push(content)
      return undefined
    }
    // Each key takes a line of its own in the file.
    const size =
      pieces.length * [keys, conditions.secondaryKeys, alsoKeys ?? [], excludeKeys ?? []].flat(2).join('      ').length
    if (size > room || lore.length + pieces.length > MOST.entries) return BOOK.noRoom
    const order = numberOf(entry.get('priority')) ?? numberOf(entry.get('insertion_order')) ?? 0
    lore.push(...pieces.map((piece) => ({ ...conditions, content: piece, order })))
    room -= size
    return undefined
  }

  for (const [index, entry] of entries.slice(0, MOST.entries).map(fieldsOf).entries()) {
    const title = wordsOf(entry.get('comment')) || wordsOf(entry.get('name'))
    const label = fill(BOOK_PARTS.entry, index + 1, title && ` ${clip(title, 20)}`)
    const refusal = take(entry, (why, what) => note(why, what ?? label))
    if (refusal) note(refusal, label)
    else count++
  }
  if (entries.length > MOST.entries) note(BOOK.noRoom, fill(BOOK_PARTS.allAfter, MOST.entries))
  const dropped = [...reasons.values()]
    .slice(0, MOST_REASONS)
    .map(({ why, which }) => joined([why, someOf(which)], 'colon'))
  return { lore, prose, count, dropped }
}
