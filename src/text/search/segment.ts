/** The postings of a run of texts, packed into typed arrays: a byte or two for each term of each text. */

/** An offset within a segment has 15 bits. */
export const MOST_TEXTS = 2 ** 15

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
const postingsFor = (count: number) => ({ terms: new Int32Array(count), offsets: new Uint16Array(count) })
type Postings = ReturnType<typeof postingsFor>

/** Room to sort in. It is kept, as buffers that are let go add up to more than the index before they are collected. */
let [room, spare] = [postingsFor(0), postingsFor(0)]
const ends = new Int32Array(RADIX.mask + 1)

/** One stable pass of a radix sort, which is several times quicker here than the built-in sort. */
function sortBy(shift: number, count: number, { terms, offsets }: Postings, sorted: Postings): void {
  const digitAt = (at: number): number => ((terms[at] ?? 0) >> shift) & RADIX.mask
  ends.fill(0)
  for (let at = 0; at < count; at++) ends[digitAt(at)] = (ends[digitAt(at)] ?? 0) + 1
  for (let digit = 1; digit <= RADIX.mask; digit++) ends[digit] = (ends[digit] ?? 0) + (ends[digit - 1] ?? 0)
  for (let at = count - 1; at >= 0; at--) {
    const to = (ends[digitAt(at)] ?? 0) - 1
    ends[digitAt(at)] = to
    sorted.terms[to] = terms[at] ?? 0
    sorted.offsets[to] = offsets[at] ?? 0
  }
}

export class Segment {
  private readonly terms: Int32Array
  /** Where each term's gaps start. */
  private readonly starts: Int32Array
  /** From each offset to the next. A gap of 128 or more takes two bytes, and the first has its top bit set. */
  private readonly gaps: Uint8Array

  /** `all` starts with the terms of one text after another. `sizes`: how many each text has. */
  constructor(all: readonly number[], sizes: readonly number[]) {
    if (room.terms.length < all.length) [room, spare] = [postingsFor(all.length), postingsFor(all.length)]
    const { terms, offsets } = room
    terms.set(all)
    let count = 0
    for (const [offset, size] of sizes.entries()) {
      offsets.fill(offset, count, count + size)
      count += size
    }
    sortBy(0, count, room, spare)
    sortBy(RADIX.bits, count, spare, room)
    const [starts, gaps] = [spare.terms, new Uint8Array(spare.offsets.buffer)]
    let [distinct, bytes] = [0, 0]
    for (let at = 0; at < count; at++) {
      const isFirst = distinct === 0 || terms[at] !== terms[distinct - 1]
      const gap = (offsets[at] ?? 0) - (isFirst ? 0 : (offsets[at - 1] ?? 0))
      if (isFirst) {
        starts[distinct] = bytes
        terms[distinct++] = terms[at] ?? 0
      }
      if (gap >= 128) gaps[bytes++] = 128 + (gap >> 8)
      if (isFirst || gap > 0) gaps[bytes++] = gap & 255
    }
    this.terms = terms.slice(0, distinct)
    this.starts = starts.slice(0, distinct)
    this.gaps = gaps.slice(0, bytes)
  }

  /**
   * Writes the offset of each text that has the term into `places` from `count` on, and gives the new count. They rise,
   * are counted from `start`, and end with the first to reach `last`.
   */
  write(term: number, start: number, last: number, places: Int32Array, count: number): number {
    const { terms, starts, gaps } = this
    const found = countUnder(terms, term)
    const end = terms[found] === term ? (starts[found + 1] ?? gaps.length) : 0
    let written = count
    for (let at = starts[found] ?? end, place = start; at < end; ) {
      const byte = gaps[at++] ?? 0
      place += byte < 128 ? byte : ((byte - 128) << 8) + (gaps[at++] ?? 0)
      places[written++] = place
      if (place >= last) break
    }
    return written
  }
}
