/**
 * The journal as the state holds it. A line is saved with its turn, in the tail; the store later seals old lines into
 * the archive. A change to sealed lines is left as a mark, which counts at once and which the store carries out.
 */
import { type Infer, integer, list, number, object, oneOf, optional, orElse } from '../../base/shape.js'
import { clip } from '../../text/quote.js'
import { type Archive, type Line, lineShape, type Mark, withMarks } from './archive.js'

/** Characters of one line. */
export const LONGEST_LINE = 10_000
/** An export carries the whole journal in the tail. */
const MOST_LINES = 2_000_000

const markShape = object({ how: oneOf(['strike', 'hush', 'show']), ids: list(number(), MOST_LINES) })

export const journalShape = object({
  tail: orElse(list(lineShape, MOST_LINES), []),
  /** The last id given, and the last that the archive is known to hold. */
  last: orElse(number(), 0),
  sealed: orElse(number(), 0),
  /** How many sealed lines the archive last held, and the id of the last. The store detects a loss by them. */
  filed: optional(object({ lines: integer(0), last: number() })),
  marks: orElse(list(markShape, MOST_LINES), []),
  /** Counts the changes to lines already written, so that work begun before one is not applied after it. */
  edition: orElse(integer(0), 0),
})

export type Journal = Infer<typeof journalShape>

export function write(journal: Journal, line: Omit<Line, 'id'>): Journal {
  const id = Math.max(journal.last + 1, Math.floor(line.at))
  const written = lineShape.parse({ ...line, id, text: clip(line.text, LONGEST_LINE) })
  return { ...journal, last: id, tail: [...journal.tail, written] }
}

/** `onDisk`: mark the lines even if the tail has them, since a crash can leave a line in both places. */
export function amend(journal: Journal, mark: Mark, onDisk = false): Journal {
  if (mark.ids.length === 0) return journal
  const reaches = onDisk || mark.ids.some((id) => id <= journal.sealed)
  return {
    ...journal,
    tail: withMarks(journal.tail, [mark]),
    marks: reaches ? [...journal.marks, mark] : journal.marks,
    edition: journal.edition + 1,
  }
}

/** How many of the lines or entries, which are in the order of their ids, have one of at most `id`. */
export function countUpTo(lines: readonly { readonly id: number }[], id: number): number {
  let low = 0
  let high = lines.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((lines[middle]?.id ?? id) <= id) low = middle + 1
    else high = middle
  }
  return low
}

/** The lines after the one with the id `after`, oldest first; of more than `most`, the latest. */
export function linesOf(journal: Journal, archive: Archive | undefined, { after = 0, most = Infinity } = {}): Line[] {
  const sealed = archive?.lines ?? []
  const end = countUpTo(sealed, journal.sealed)
  const older = sealed.slice(Math.max(countUpTo(sealed, after), end - most), end)
  return [...withMarks(older, journal.marks), ...journal.tail.filter(({ id }) => id > after)].slice(-most)
}

/** Those of the ids that still have a line, hushed or not, oldest first. */
export function linesWith(journal: Journal, archive: Archive | undefined, ids: readonly number[]): Line[] {
  const found = ids.flatMap((id) => {
    const lines = id > journal.sealed ? journal.tail : (archive?.lines ?? [])
    const line = lines[countUpTo(lines, id) - 1]
    return line?.id === id ? [line] : []
  })
  return withMarks(found, journal.marks).toSorted((a, b) => a.id - b.id)
}

/** How far back a burst, a reply to take back or a recent summary is looked for. */
const RECENT = 1000

/** Oldest first. */
export const summariesOf = (journal: Journal, archive: Archive | undefined, most: number): Line[] =>
  linesOf(journal, archive, { most: Math.max(RECENT, most * 100) })
    .filter(({ who, hushed }) => who === 'summary' && !hushed)
    .slice(-most)

/** The user's latest run of messages in a chat, or in any, and whatever she has said there since. */
export function lastExchange(journal: Journal, archive: Archive | undefined, chat?: string): Line[] {
  const spoken = linesOf(journal, archive, { most: 100 }).filter(({ who }) => who !== 'summary')
  const where = chat ?? spoken.findLast(({ who }) => who === 'user')?.chat
  const lines = spoken.filter((line) => line.chat === where)
  const theirs = lines.findLastIndex(({ who }) => who === 'user')
  return lines.slice(lines.findLastIndex(({ who }, place) => who === 'her' && place < theirs) + 1)
}
