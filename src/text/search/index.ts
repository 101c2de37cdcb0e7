/** An inverted index that is changed one item at a time, with BM25 ranking and a second hop. */
import { content, keys, terms } from './words.js'

export interface Hit<T> {
  readonly item: T
  readonly score: number
}

interface Doc<T> {
  readonly item: T
  readonly text: string
  readonly size: number
  /** Scratch space: `sum` belongs to the tally numbered `tally`. It spares each query a map of every match. */
  tally: number
  sum: number
}

/** BM25's damping and its allowance for length. A term counts once in a text, since the texts are short. */
const K1 = 1.2
const B = 0.6
/** What a term that touches grammar is worth beside one of content. */
const GRAMMAR_WEIGHT = 0.4
/** The second hop starts from this many best hits, and what it finds gains up to this share of their score. */
const HOP = { seeds: 2, gain: 0.5 }
/** A term in more texts than this links nothing in particular. */
const LINKS_AT_MOST = 12

/** All text given to it must be `searchable`. */
export class SearchIndex<T> {
  private readonly docs = new Map<T, Doc<T>>()
  private readonly postings = new Map<string, Doc<T>[]>()
  private totalSize = 0
  private tallies = 0

  add(item: T, text: string): void {
    const found = terms(text)
    const doc = { item, text, size: found.size, tally: 0, sum: 0 }
    this.docs.set(item, doc)
    this.totalSize += doc.size
    for (const term of found) {
      const list = this.postings.get(term)
      if (list) list.push(doc)
      else this.postings.set(term, [doc])
    }
  }

  remove(item: T): void {
    const doc = this.docs.get(item)
    if (!doc) return
    this.docs.delete(item)
    this.totalSize -= doc.size
    for (const term of terms(doc.text)) {
      const list = this.postings.get(term) ?? []
      list.splice(list.indexOf(doc), 1)
      if (list.length === 0) this.postings.delete(term)
    }
  }

  /** How many items hold the term. */
  count(term: string): number {
    return this.postings.get(term)?.length ?? 0
  }

  /** The best `k` of the items that hold any of the terms. */
  holding(wanted: Iterable<string>, k: number, weigh: (item: T) => number): Hit<T>[] {
    return best(this.tally(wanted), k, (doc) => doc.sum * weigh(doc.item))
  }

  /**
   * The best `k` items that share a word with the query, or that the best of those lead to: "团子多大" finds
   * "猫叫团子", and that finds "猫三岁了".
   */
  search(query: string, k: number, weigh: (item: T) => number): Hit<T>[] {
    const asked = terms(query)
    const meant = content(query)
    const strong = terms(meant)
    const words = keys(meant)
    const related = new Set(this.tally(words))
    const literal = query.trim()
    const scores = new Map<Doc<T>, number>()
    const partial = this.tally(asked, (term) => (strong.has(term) ? 1 : GRAMMAR_WEIGHT))
    for (const doc of partial) if (related.has(doc) || doc.text.includes(literal)) scores.set(doc, doc.sum)

    const seeds = best(scores.keys(), HOP.seeds, (doc) => doc.sum)
    for (const seed of seeds) {
      const from = this.docs.get(seed.item)
      const links = [...keys(content(from?.text ?? ''))].filter(
        (term) => !asked.has(term) && this.count(term) <= LINKS_AT_MOST && !/^\d/.test(term),
      )
      const reached = this.tally(links)
      const whole = from?.sum ?? 1
      for (const doc of reached) {
        if (doc === from) continue
        scores.set(doc, (scores.get(doc) ?? 0) + HOP.gain * seed.score * Math.min(1, doc.sum / whole))
      }
    }
    return best(scores.keys(), k, (doc) => (scores.get(doc) ?? 0) * weigh(doc.item))
  }

  /** Leaves each match's score in its `sum`, until the next tally. */
  private tally(wanted: Iterable<string>, weight: (term: string) => number = () => 1): Doc<T>[] {
    const tally = ++this.tallies
    const found: Doc<T>[] = []
    for (const term of wanted) {
      const list = this.postings.get(term)
      if (!list) continue
      const worth = weight(term) * Math.log(1 + (this.docs.size - list.length + 0.5) / (list.length + 0.5))
      for (const doc of list) {
        if (doc.tally !== tally) {
          doc.tally = tally
          doc.sum = 0
          found.push(doc)
        }
        doc.sum += worth
      }
    }
    const usual = this.totalSize / this.docs.size
    for (const doc of found) doc.sum *= (K1 + 1) / (1 + K1 * (1 - B + (B * doc.size) / usual))
    return found
  }
}

/** The top `k` without sorting the rest. Of two that tie, the one added later comes first. */
function best<T>(docs: Iterable<Doc<T>>, k: number, rate: (doc: Doc<T>) => number): Hit<T>[] {
  const top: Hit<T>[] = []
  for (const doc of docs) {
    const score = rate(doc)
    if (score <= 0 || (top.length >= k && score < (top.at(-1)?.score ?? Number.POSITIVE_INFINITY))) continue
    const place = top.findIndex((hit) => hit.score <= score)
    top.splice(place < 0 ? top.length : place, 0, { item: doc.item, score })
    if (top.length > k) top.pop()
  }
  return top
}
