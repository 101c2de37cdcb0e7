/** The inverted index behind every search. It only grows, which keeps it compact and quick to build. */
import { memo } from '../../base/memo.js'
import { isNoun, LEXICONS, topics } from './words.js'

/** BM25's damping and its allowance for length. */
const K1 = 1.2
const B = 0.5

const isWordUnit = (code: number): boolean =>
  (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39) || (code >= 0xc0 && code < 0x2000)
const isCharacter = (code: number): boolean => code >= 0x3040 && code < 0xd800

const mix = (a: number, b: number): number => (Math.imul(a, 0x9e3779b1) + b) & 0x3fffffff

const wordTerm = memo(5000, (word: string): number => {
  let term = 1
  for (const letter of LEXICONS.reduce((form, { stem }) => stem(form), word)) term = mix(term, letter.charCodeAt(0))
  return term
})

/**
 * Calls `take` with each term of a searchable text: every character, word and number, and every pair of neighbouring
 * characters. A term is a small number, which is far cheaper to index than a string. `whole`: it could be a word.
 */
function eachTerm(text: string, take: (term: number, whole: boolean) => void): void {
  let before = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (isCharacter(code)) {
      take(code, !before && !isCharacter(text.charCodeAt(at + 1)))
      if (before) take(mix(before, code), true)
    } else if (isWordUnit(code)) {
      const from = at
      while (isWordUnit(text.charCodeAt(at + 1))) at++
      take(wordTerm(text.slice(from, at + 1)), true)
    }
    before = isCharacter(code) ? code : 0
  }
}

/** The terms of a searchable text; with `wholeOnly`, those that could be a word. */
export function termsIn(text: string, wholeOnly = false): Set<number> {
  const found = new Set<number>()
  eachTerm(text, (term, whole) => (whole || !wholeOnly) && found.add(term))
  return found
}

/** The terms that could name what a searchable text is about. */
export const topicTerms = memo(200, (text: string): ReadonlySet<number> => {
  const about = topics(text)
  const words = about.replace(/(?<!\p{sc=Han})\p{sc=Han}(?!\p{sc=Han})/gu, ' ')
  return termsIn(`${words} ${[...about].filter(isNoun).join(' ')}`, true)
})

/** An item's place is its position in `items`. */
export class SearchIndex<T> {
  readonly items: T[] = []
  private readonly postings = new Map<number, number[]>()
  private readonly sizes: number[] = []
  private totalSize = 0

  /** `text` must be searchable. */
  add(item: T, text: string): void {
    const place = this.items.push(item) - 1
    let size = 0
    eachTerm(text, (term) => {
      const places = this.postings.get(term)
      if (!places) this.postings.set(term, [place])
      else if (places[places.length - 1] !== place) places.push(place)
      size++
    })
    this.sizes.push(size)
    this.totalSize += size
  }

  /** In rising order. */
  placesOf(term: number): readonly number[] {
    return this.postings.get(term) ?? []
  }

  holds(place: number, term: number): boolean {
    const places = this.placesOf(term)
    let low = 0
    for (let high = places.length; low < high; ) {
      const middle = (low + high) >>> 1
      if ((places[middle] ?? place) < place) low = middle + 1
      else high = middle
    }
    return places[low] === place
  }

  /** What a term is worth in the text at `place`, against a text of the usual length. */
  lengthFactor(place: number): number {
    const relative = ((this.sizes[place] ?? 0) * this.sizes.length) / (this.totalSize || 1)
    return (K1 + 1) / (1 + K1 * (1 - B + B * relative))
  }
}

/**
 * Gives the index of any version of an immutable list. It is extended if the list has only grown since it was last
 * asked for, and otherwise built again. Use an index at once, since asking about a later version may extend it.
 */
export function listIndexer<T extends object>(textOf: (item: T) => string): (items: readonly T[]) => SearchIndex<T> {
  const byFirstItem = new WeakMap<T, SearchIndex<T>>()
  return (items) => {
    const known = items[0] && byFirstItem.get(items[0])
    const index = known?.items.every((item, place) => item === items[place]) ? known : new SearchIndex<T>()
    for (const item of items.slice(index.items.length)) index.add(item, textOf(item))
    if (items[0]) byFirstItem.set(items[0], index)
    return index
  }
}
