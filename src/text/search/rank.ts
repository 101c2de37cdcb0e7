/** The one ranking: BM25 against a query, and then a second hop from the best matches. */
import { type SearchIndex, termsIn, topicTerms } from './index.js'
import { asAnswered, content } from './words.js'

/** What a term is worth when it is grammar, one character of a longer word, outside the question, or found already. */
const WORTH = { grammar: 0.2, character: 0.6, aside: 0.4, answered: 0.15 }
/**
 * The second hop starts from `seeds` of the best `among` matches. Each lends a share of its score to the items that
 * have one of its rare words (in full only if that word scores `fullLink`), and to its neighbours.
 */
const HOP = { seeds: 3, among: 20, linked: 0.5, rareUpTo: 12, fullLink: 4, neighbour: 0.3 }
export interface Hit<T> {
  readonly place: number
  readonly item: T
  readonly score: number
}

type Scores = Map<number, number>

interface Scoring<T> {
  readonly weights?: ReadonlyMap<number, number>
  /** Only about so many of the best are kept. By default all are. */
  readonly candidates?: number
  /** A factor that counts before the best are picked. It is asked of every item that has a term, so it must be quick. */
  favours?(item: T): number
}

/** Room to score in. It is kept, since with years of lines a search would leave many megabytes of garbage. */
const roomFor = (size: number) => ({ sums: new Float32Array(size), places: new Int32Array(size) })
let room = roomFor(0)

/** The items of an index as one row, after the first `size` items of an older index if there is one. */
export class Corpus<T> {
  readonly size: number
  private readonly start: number

  constructor(
    private readonly index: SearchIndex<T>,
    private readonly older?: { index: SearchIndex<T>; size: number },
  ) {
    this.start = older?.size ?? 0
    this.size = this.start + index.items.length
  }

  at(place: number): T | undefined {
    return place < this.start ? this.older?.index.items[place] : this.index.items[place - this.start]
  }

  /** Those of the terms that the item at `place` holds. */
  shared(place: number, terms: Iterable<number>): number[] {
    const [index, own] = this.older && place < this.start ? [this.older.index, place] : [this.index, place - this.start]
    return [...terms].filter((term) => index.holds(own, term))
  }

  count(term: number): number {
    return (this.older?.index.count(term) ?? 0) + this.index.count(term)
  }

  rarity(term: number): number {
    const count = this.count(term)
    return Math.log(1 + (Math.max(this.size, count) - count + 0.5) / (count + 0.5))
  }

  /** BM25 scores by place. */
  scores(terms: Iterable<number>, { weights, candidates = Infinity, favours }: Scoring<T> = {}): Scores {
    if (room.sums.length < this.size) room = roomFor(2 * this.size)
    const [sums, places] = [room.sums.fill(0, 0, this.size), room.places]
    let count = 0
    const add = (index: SearchIndex<T>, term: number, worth: number, from: number, end: number): void => {
      const holders = index.placesOf(term)
      // An iterator is much slower here.
      for (let next = 0; next < holders.length; next++) {
        const own = holders[next] ?? 0
        const place = from + own
        if (place >= end) break
        if (sums[place] === 0) places[count++] = place
        sums[place] = (sums[place] ?? 0) + worth * index.lengthFactor(own)
      }
    }
    for (const term of terms) {
      const worth = (weights?.get(term) ?? 1) * this.rarity(term)
      if (this.older) add(this.older.index, term, worth, 0, this.start)
      add(this.index, term, worth, this.start, this.size)
    }
    const touched = places.subarray(0, count)
    for (const place of favours ? touched : []) {
      const item = this.at(place)
      sums[place] = item && favours ? (sums[place] ?? 0) * favours(item) : 0
    }
    return best(touched, sums, candidates)
  }

  /** Best first, and of equals the later. `weigh` gives a factor for an item's score; 0 leaves the item out. */
  hits(scores: Scores, weigh: (item: T, place: number) => number = () => 1): Hit<T>[] {
    const hits: Hit<T>[] = []
    for (const [place, sum] of scores) {
      const item = this.at(place)
      const score = item ? sum * weigh(item, place) : 0
      if (item && score > 0) hits.push({ place, item, score })
    }
    return hits.sort((a, b) => b.score - a.score || b.place - a.place)
  }
}

/** The best `most` to twice as many, without sorting the rest. It goes backwards, so that of equals the newer stay. */
function best(places: Int32Array, sums: Float32Array, most: number): Scores {
  const scoreAt = (place = 0): number => sums[place] ?? 0
  const top: number[] = []
  let floor = 0
  for (const place of places.reverse()) {
    if (scoreAt(place) <= floor || top.push(place) < 2 * most) continue
    top.sort((a, b) => scoreAt(b) - scoreAt(a)).length = most
    floor = scoreAt(top.at(-1))
  }
  const scores: Scores = new Map()
  for (const place of top) scores.set(place, scoreAt(place))
  return scores
}

/** The terms of a searchable text with their weights. `focus` is the part of the text that asks. */
export function weightsOf(text: string, focus: string): Map<number, number> {
  const all = `${text} ${asAnswered(text)}`
  const strong = termsIn(content(all))
  const whole = termsIn(content(all), true)
  const asked = termsIn(`${focus} ${asAnswered(focus)}`)
  const weights = new Map<number, number>()
  for (const term of termsIn(all)) {
    const worth = whole.has(term) ? 1 : strong.has(term) ? WORTH.character : WORTH.grammar
    weights.set(term, worth * (asked.has(term) ? 1 : WORTH.aside))
  }
  return weights
}

export interface Query<T> extends Scoring<T> {
  readonly weights: ReadonlyMap<number, number>
  /** A factor for the item's score; 0 leaves it out. */
  weigh(item: T): number
  /** Whether an item has enough in common with the query to count by itself. */
  matches(item: T, place: number): boolean
  /** For a second hop, in which 猫叫团子 leads from 团子 to 猫三岁了. */
  readonly hop?: {
    /** Whether a match is sure enough to be followed. */
    startsFrom(hit: Hit<T>): boolean
    /** The searchable text by which an item links to others. If it is empty, nothing links to the item either. */
    linkText(item: T): string
    neighbours?(hit: Hit<T>): number[]
  }
}

/** Best first. */
export function rank<T>(corpus: Corpus<T>, query: Query<T>): Hit<T>[] {
  const { weights, weigh, matches, hop } = query
  const direct = corpus.scores(weights.keys(), query)
  const matching = corpus.hits(direct, (item, place) => (matches(item, place) ? weigh(item) : 0))
  if (!hop) return matching
  const scores = new Map(matching.map(({ place }) => [place, direct.get(place) ?? 0]))
  const raise = (place: number, by: number): Scores =>
    scores.set(place, (scores.get(place) ?? direct.get(place) ?? 0) + by)
  for (const seed of seedsOf(corpus, matching.slice(0, HOP.among).filter(hop.startsFrom), weights)) {
    raise(seed.place, HOP.linked * seed.score)
    const links = [...topicTerms(hop.linkText(seed.item))].filter(
      (term) => !weights.has(term) && corpus.count(term) <= HOP.rareUpTo,
    )
    const linked = corpus.hits(corpus.scores(links), (item) => Number(item !== seed.item && hop.linkText(item) !== ''))
    const strongest = Math.max(HOP.fullLink, linked[0]?.score ?? 0)
    for (const { place, score } of linked) raise(place, (HOP.linked * seed.score * score) / strongest)
    for (const place of hop.neighbours?.(seed) ?? []) raise(place, HOP.neighbour * seed.score)
  }
  return corpus.hits(scores, weigh)
}

/** Each seed is the best match for what the seeds before it left unanswered, and is scored by that. */
function seedsOf<T>(corpus: Corpus<T>, hits: readonly Hit<T>[], weights: Query<T>['weights']): Hit<T>[] {
  const worthOf = (terms: readonly number[]): number =>
    terms.reduce((sum, term) => sum + (weights.get(term) ?? 0) * corpus.rarity(term), 0)
  const candidates = hits.map((hit) => ({ hit, terms: corpus.shared(hit.place, weights.keys()) }))
  const answered = new Set<number>()
  const seeds: Hit<T>[] = []
  while (seeds.length < HOP.seeds) {
    const scores = candidates.map(({ hit, terms }) => {
      const fresh = worthOf(terms.filter((term) => !answered.has(term))) / worthOf(terms)
      return hit.score * (fresh + (1 - fresh) * WORTH.answered)
    })
    const score = Math.max(...scores)
    const [taken] = candidates.splice(scores.indexOf(score), 1)
    if (!taken) break
    seeds.push({ ...taken.hit, score })
    for (const term of taken.terms) answered.add(term)
  }
  return seeds
}
