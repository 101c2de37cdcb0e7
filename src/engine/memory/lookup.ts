/** What the reading wants looked up for a reply. It is kept with the debt until she answers. */
import { flag, type Infer, list, object, text, verbatim } from '../../base/shape.js'
import { dateShape } from '../../base/time-shapes.js'
import { type ModelJson, validItems, wordShape } from '../../text/model-json.js'
import { termsIn } from '../../text/search/index.js'
import type { Corpus } from '../../text/search/rank.js'
import { searchable } from '../../text/search/words.js'

const MOST = { words: 30, days: 6, length: 40 }
/** What the message's own words count for, beside the reading's. */
const OWN_WORDS = 0.8
/** A day, a month or a year, with any marks between the figures. The end of a range may leave out its year. */
const DATE = /(\d{4})(?:(?!\D\d{4})\D?(\d{1,2})(?:\D?(\d{1,2}))?(?!\d))?|(\d{1,2})\D(\d{1,2})(?!\d)/g
const CLOCK = /\d{1,2}(?:[:：]\d\d)+/g
/** Between the words of a list that was written as one. A space parts them only beside an unspaced script. */
const BETWEEN = /[,，、;；/]|(?<=\p{sc=Han})\s+|\s+(?=\p{sc=Han})/u

export const lookupShape = object({
  words: list(verbatim, MOST.words),
  days: list(object({ from: dateShape, to: dateShape }), MOST.days),
  /** The user asks about the past. Otherwise the message at most has a history. */
  asks: flag,
})
export type Lookup = Infer<typeof lookupShape>

/** From the start of the first date in the text to the end of the last. */
function daysIn(written: string): Lookup['days'] {
  const found = [...written.replace(CLOCK, '').matchAll(DATE)]
  const [, firstYear, firstMonth] = found[0] ?? []
  const dates = found.flatMap((parts) => {
    const isNextYear = Number(parts[4]) < Number(firstMonth)
    const [year = Number(firstYear) + Number(isNextYear), month = parts[4], day = parts[5]] = parts.slice(1)
    const date = (inMonth = '', onDay = ''): string => `${year}-${inMonth.padStart(2, '0')}-${onDay.padStart(2, '0')}`
    const ends = (day ? [day] : ['1', '28', '29', '30', '31']).map((each, place) =>
      date(month ?? (place > 0 ? '12' : '1'), each),
    )
    return validItems(ends, dateShape, ends.length)
  })
  const [from, to] = [dates.sort()[0], dates.at(-1)]
  return from && to ? [{ from, to }] : []
}

/** Adds what a reading asks for to what was wanted for the burst's `earlier` lines. */
export function lookupIn({ fields }: ModelJson, earlier?: Lookup): Lookup {
  const written = validItems(fields.find, wordShape, MOST.words).flatMap((each) => each.split(BETWEEN))
  const words = validItems(written, text(MOST.length, 1), MOST.words)
  const days = validItems(fields.dates, wordShape, MOST.days).flatMap(daysIn)
  return {
    words: [...new Set([...words, ...(earlier?.words ?? [])])].slice(0, MOST.words),
    days: [...days, ...(earlier?.days ?? [])].slice(0, MOST.days),
    asks: String(fields.past ?? days.length > 0) === 'true' || earlier?.asks === true,
  }
}

/**
 * The weights of the words' terms, beside those of the message itself, and how many of the words an item holds.
 * `spell` gives a searchable text the form in which the corpus has it.
 */
export function wordQuery<T>(
  corpus: Corpus<T>,
  { words }: Lookup,
  own: ReadonlyMap<number, number>,
  spell = (text: string) => text,
) {
  const weights = new Map([...own].map(([term, weight]) => [term, OWN_WORDS * weight]))
  const termLists = words.map((word) => termsIn(spell(searchable(word)), true)).filter(({ size }) => size > 0)
  // A long word has more terms, and should not count for so much more.
  for (const terms of termLists)
    for (const term of terms) weights.set(term, Math.max(weights.get(term) ?? 0, 1 / Math.sqrt(terms.size)))
  const wordsIn = (place: number): number =>
    termLists.filter((terms) => 2 * corpus.shared(place, terms).length > terms.size).length
  return { weights, wordsIn }
}

export const wantsAnything = ({ words, asks }: Lookup): boolean => asks || words.length > 0
