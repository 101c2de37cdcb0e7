/** The archive and the tail as one row of lines, ranked against words. */
import { eachTerm, LineIndex } from '../../text/search/lines.js'
import { type Archive, indexed, type Line } from './archive.js'
import { countUpTo, type Journal } from './journal.js'

const texts = new WeakMap<Line, string>()
/** By a tail's first line, since each turn's tail is the last one's with more at its end. */
const tailIndexes = new WeakMap<Line, { lines: readonly Line[]; index: LineIndex }>()

export function textOf(line: Line): string {
  const text = texts.get(line) ?? indexed(line)
  texts.set(line, text)
  return text
}

function indexOf(tail: readonly Line[]): LineIndex {
  const known = tail[0] && tailIndexes.get(tail[0])
  const index = known?.lines.every((line, place) => line === tail[place]) ? known.index : new LineIndex()
  for (const line of tail.slice(index.length)) index.add(textOf(line))
  if (tail[0]) tailIndexes.set(tail[0], { lines: tail, index })
  return index
}

/** The terms of a searchable text; with `wholeOnly`, those that could be a word. */
export function termsIn(text: string, wholeOnly = false): Set<number> {
  const found = new Set<number>()
  eachTerm(text, (term, whole) => (whole || !wholeOnly) && found.add(term))
  return found
}

/** A term in more lines than this is looked up in the latest of them only. */
const MOST_HOLDERS = 1500
/** A term in more lines than this, and worth less than this, costs much and changes no ranking. */
const LEAST_WORTH = { lines: 200, worth: 1 }

/** Lines are known by their places, the oldest being 0. Use it at once: a later turn's shelf may extend its index. */
export class Shelf {
  readonly size: number
  private readonly sealed: number
  private readonly tail: LineIndex
  private readonly marked: ReadonlySet<number>

  constructor(
    private readonly journal: Journal,
    private readonly archive: Archive | undefined,
  ) {
    this.sealed = countUpTo(archive?.lines ?? [], journal.sealed)
    this.size = this.sealed + journal.tail.length
    this.tail = indexOf(journal.tail)
    this.marked = new Set(journal.marks.flatMap(({ ids }) => ids))
  }

  /** Nothing for a line that may not be shown. */
  at(place: number): Line | undefined {
    const line = place < this.sealed ? this.archive?.lines[place] : this.journal.tail[place - this.sealed]
    return line?.hushed || (line && this.marked.has(line.id)) ? undefined : line
  }

  /** Those of the terms that a line holds. */
  shared({ id }: Line, wanted: Iterable<number>): number[] {
    const [lines, index] =
      id > this.journal.sealed ? [this.journal.tail, this.tail] : [this.archive?.lines ?? [], this.archive?.index]
    const place = countUpTo(lines, id) - 1
    return [...wanted].filter((term) => index?.holds(place, term))
  }

  count(term: number): number {
    return (this.archive?.index.holding(term).length ?? 0) + this.tail.holding(term).length
  }

  rarity(term: number): number {
    const count = this.count(term)
    return Math.log(1 + (Math.max(this.size, count) - count + 0.5) / (count + 0.5))
  }

  /** BM25 scores by place, for terms with their weights. */
  scores(wanted: Iterable<readonly [term: number, weight: number]>): Map<number, number> {
    const sums = new Float32Array(this.size)
    const touched: number[] = []
    const add = (index: LineIndex | undefined, term: number, worth: number, from: number, end: number): void => {
      const places = index?.holding(term) ?? []
      for (let next = Math.max(0, places.length - MOST_HOLDERS); index && next < places.length; next++) {
        const own = places[next] ?? 0
        const place = from + own
        if (place >= end) break
        if (sums[place] === 0) touched.push(place)
        sums[place] = (sums[place] ?? 0) + worth * index.brevity(own)
      }
    }
    for (const [term, weight] of wanted) {
      const worth = weight * this.rarity(term)
      if (worth < LEAST_WORTH.worth && this.count(term) > LEAST_WORTH.lines) continue
      add(this.archive?.index, term, worth, 0, this.sealed)
      add(this.tail, term, worth, this.sealed, this.size)
    }
    return best(touched, sums)
  }
}

/** How many of the best matches are looked at closely. */
const CANDIDATES = 40

/** It starts from the latest, so that of equals the newer stay. */
function best(places: readonly number[], sums: Float32Array): Map<number, number> {
  const top: [number, number][] = []
  let floor = 0
  for (let next = places.length - 1; next >= 0; next--) {
    const place = places[next] ?? 0
    const score = sums[place] ?? 0
    if (score <= floor) continue
    top.push([place, score])
    if (top.length < 2 * CANDIDATES) continue
    top.sort((a, b) => b[1] - a[1]).length = CANDIDATES
    floor = top.at(-1)?.[1] ?? 0
  }
  return new Map(top)
}
