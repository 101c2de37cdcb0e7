/** The postings of a run of texts, packed into typed arrays: two bytes for each term of each text. */

/** Offsets within a segment have 16 bits. */
export const MOST_TEXTS = 2 ** 16

/** How many of the numbers, which must rise, are under `value`. */
export function countUnder(sorted: ArrayLike<number>, value: number): number {
  let low = 0
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1
    if ((sorted[middle] ?? value) < value) low = middle + 1
    else high = middle
  }
  return low
}

/** A term has 30 bits, and is sorted by half of them at a time. */
const RADIX = { bits: 15, mask: 2 ** 15 - 1 }

/** Each term beside the offset of a text that has it. */
type Postings = readonly [terms: Int32Array, offsets: Uint16Array]

/** One stable pass of a radix sort, which is several times quicker here than the built-in sort. */
function sortedBy(shift: number, [terms, offsets]: Postings): Postings {
  const sorted: Postings = [new Int32Array(terms.length), new Uint16Array(terms.length)]
  const ends = new Int32Array(RADIX.mask + 1)
  const digitAt = (at: number): number => ((terms[at] ?? 0) >> shift) & RADIX.mask
  for (let at = 0; at < terms.length; at++) ends[digitAt(at)] = (ends[digitAt(at)] ?? 0) + 1
  for (let digit = 1; digit <= RADIX.mask; digit++) ends[digit] = (ends[digit] ?? 0) + (ends[digit - 1] ?? 0)
  for (let at = terms.length - 1; at >= 0; at--) {
    const to = (ends[digitAt(at)] ?? 0) - 1
    ends[digitAt(at)] = to
    sorted[0][to] = terms[at] ?? 0
    sorted[1][to] = offsets[at] ?? 0
  }
  return sorted
}

export class Segment {
  private readonly terms: Int32Array
  /** Where each term's offsets start. */
  private readonly starts: Uint32Array
  private readonly offsets: Uint16Array

  /** `all`: the terms of one text after another. `sizes`: how many each text has. */
  constructor(all: Int32Array, sizes: readonly number[]) {
    const unsorted = new Uint16Array(all.length)
    let end = 0
    for (const [offset, size] of sizes.entries()) {
      unsorted.fill(offset, end, end + size)
      end += size
    }
    const [terms, offsets] = sortedBy(RADIX.bits, sortedBy(0, [all, unsorted]))
    const starts = new Uint32Array(terms.length)
    let [distinct, kept] = [0, 0]
    // Drops the repeats, in place.
    for (let at = 0; at < terms.length; at++) {
      if (distinct === 0 || terms[at] !== terms[distinct - 1]) {
        starts[distinct] = kept
        terms[distinct++] = terms[at] ?? 0
      } else if (offsets[at] === offsets[kept - 1]) continue
      offsets[kept++] = offsets[at] ?? 0
    }
    this.terms = terms.slice(0, distinct)
    this.starts = starts.slice(0, distinct)
    this.offsets = offsets.slice(0, kept)
  }

  /** In rising order. Nothing if no text has the term. */
  offsetsOf(term: number): Uint16Array | undefined {
    const at = countUnder(this.terms, term)
    return this.terms[at] === term ? this.offsets.subarray(this.starts[at], this.starts[at + 1]) : undefined
  }
}
