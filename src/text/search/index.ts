/** The inverted index behind every search. It is built in segments, which the versions of a list share. */
import { memo, memoOn } from '../../base/memo.js'
import { countUnder, MOST_TEXTS, Segment } from './segment.js'
import { isNoun, stemOf, topics } from './words.js'

/** BM25's damping and its allowance for length. */
const K1 = 1.2
const B = 0.5
/** Terms in a full segment, and in one step of building it. */
const TERMS = { segment: 2 ** 18, step: 2 ** 13 }
/** So many items take about a third of a second to index. */
const FAR_BEHIND = 50_000

const isWordUnit = (code: number): boolean =>
  (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39) || (code >= 0xc0 && code < 0x2000)
const isCharacter = (code: number): boolean => code >= 0x3040 && code < 0xd800

const mix = (a: number, b: number): number => (Math.imul(a, 0x9e3779b1) + b) & 0x3fffffff

const wordTerm = memo(5000, (word: string): number => {
  let term = 1
  for (const letter of stemOf(word)) term = mix(term, letter.charCodeAt(0))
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

/** Neighbouring items, with how many terms each has, and all together. */
interface Run<T> {
  readonly items: readonly T[]
  readonly sizes: Uint32Array
  readonly size: number
  readonly segment: Segment
}

/** Where postings are unpacked. */
let places = new Int32Array()

const isLarge = (run?: Run<unknown>): boolean => run !== undefined && 2 * run.size >= TERMS.segment

/**
 * An item's place is its position in `items`. Nothing is indexed until `advance` is called or a question is asked,
 * and a question first does all that is left, so its answer never depends on how far the index had come.
 */
export class SearchIndex<T> {
  private readonly runs: Run<T>[] = []
  /** The place of each run's first item. */
  private readonly starts: number[] = []
  private sizes = new Uint32Array()
  private totalSize = 0
  private steps: Iterator<void> | undefined = this.build()

  /** `built` holds runs by their first item. */
  constructor(
    readonly items: readonly T[],
    private readonly textOf: (item: T) => string,
    private readonly built: WeakMap<object, Run<T>>,
  ) {}

  /** Does a few milliseconds of indexing. False once there is none left. */
  advance(): boolean {
    if (this.steps?.next().done) this.steps = undefined
    return this.steps !== undefined
  }

  /** Whether a question would have to wait long, as it does soon after years of talk are opened. */
  isFarBehind(): boolean {
    return this.advance() && this.items.length - (this.starts.at(-1) ?? 0) > FAR_BEHIND
  }

  readonly count = memo(2000, (term: number): number => this.placesOf(term).length)

  /** In rising order. Use them at once: the next question to any index overwrites them. */
  placesOf(term: number): Int32Array {
    this.complete()
    let count = 0
    for (const [run, { segment }] of this.runs.entries())
      count = segment.write(term, this.starts[run] ?? 0, this.items.length, places, count)
    return places.subarray(0, count)
  }

  holds(place: number, term: number): boolean {
    this.complete()
    const run = countUnder(this.starts, place + 1) - 1
    const count = this.runs[run]?.segment.write(term, this.starts[run] ?? 0, place, places, 0)
    return count ? places[count - 1] === place : false
  }

  /** What a term is worth in the text at `place`, against a text of the usual length. */
  lengthFactor(place: number): number {
    this.complete()
    const relative = ((this.sizes[place] ?? 0) * this.sizes.length) / (this.totalSize || 1)
    return (K1 + 1) / (1 + K1 * (1 - B + B * relative))
  }

  private complete(): void {
    while (this.steps) this.advance()
  }

  private *build(): Generator<void> {
    const { items } = this
    this.sizes = new Uint32Array(items.length)
    if (places.length < items.length) places = new Int32Array(2 * items.length)
    // One buffer for every run: one each would outlive the young heap, and pile up.
    const terms: number[] = []
    for (let start = 0, first = items[0]; first; first = items[start]) {
      const known = this.built.get(first)
      // A small run is merged with what follows it once that is as long, so a growing list keeps few runs.
      const stays = known && (isLarge(known) || 2 * known.items.length > items.length - start)
      const isSame = stays && known.items.every((item, offset) => item === items[start + offset])
      const run = isSame ? known : yield* this.runFrom(start, terms)
      this.built.set(first, run)
      this.runs.push(run)
      this.starts.push(start)
      this.sizes.set(run.sizes, start)
      this.totalSize += run.size
      start += run.items.length
    }
  }

  /** It ends where a large run is known to begin, so a changed item costs only its own run. */
  private *runFrom(start: number, terms: number[]): Generator<void, Run<T>> {
    const sizes: number[] = []
    let size = 0
    for (let item = this.items[start]; item; item = this.items[start + sizes.length]) {
      if (size >= TERMS.segment || sizes.length === MOST_TEXTS) break
      if (sizes.length > 0 && isLarge(this.built.get(item))) break
      this.built.delete(item)
      const before = size
      eachTerm(this.textOf(item), (term) => {
        terms[size++] = term
      })
      sizes.push(size - before)
      if ((before % TERMS.step) + size - before >= TERMS.step) yield
    }
    const segment = new Segment(terms, sizes)
    return { items: this.items.slice(start, start + sizes.length), sizes: new Uint32Array(sizes), size, segment }
  }
}

/** Gives the index of any version of an immutable list. `textOf` must give searchable text. */
export function listIndexer<T extends object>(textOf: (item: T) => string): (items: readonly T[]) => SearchIndex<T> {
  const built = new WeakMap<object, Run<T>>()
  return memoOn((items: readonly T[]) => new SearchIndex(items, textOf, built))
}
