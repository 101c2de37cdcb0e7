/**
 * The journal of what was said. A line is saved with its turn, in the state's tail; the store later seals old lines
 * into the archive. A change to sealed lines is left as a mark, which counts at once and which the store carries out.
 */
import { type Infer, integer, list, number, object, oneOf, optional, orElse } from '../../base/shape.js'
import { clip } from '../../text/quote.js'
import type { Archive } from './archive.js'
import { type Line, lineShape } from './line.js'

/** Characters of one line. */
export const LONGEST_LINE = 10_000
/** An export carries the whole journal in the tail. */
export const MOST_LINES = 2_000_000
/** How many lines back a recent summary is looked for. */
const SUMMARIES_WITHIN = 1000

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
type Mark = Infer<typeof markShape>

export const withMarks = (lines: readonly Line[], marks: readonly Mark[]): readonly Line[] =>
  marks.reduce((rest, { how, ids }) => {
    const named = new Set(ids)
    if (how === 'strike') return rest.filter(({ id }) => !named.has(id))
    const hushed = how === 'hush' || undefined
    return rest.map((line) => (named.has(line.id) ? lineShape.parse({ ...line, hushed }) : line))
  }, lines)

export function appendLine(journal: Journal, line: Omit<Line, 'id'>): Journal {
  const id = Math.max(journal.last + 1, Math.floor(line.at))
  const written = { id, ...line, text: clip(line.text, LONGEST_LINE) }
  return { ...journal, last: id, tail: [...journal.tail, written] }
}

/** `onDisk`: leave the mark even if the tail has the lines, since a crash can leave a line in both places. */
export function markLines(journal: Journal, mark: Mark, onDisk = false): Journal {
  if (mark.ids.length === 0) return journal
  const touchesArchive = onDisk || mark.ids.some((id) => id <= journal.sealed)
  return {
    ...journal,
    tail: withMarks(journal.tail, [mark]),
    marks: touchesArchive ? [...journal.marks, mark] : journal.marks,
    edition: journal.edition + 1,
  }
}

/** How many of the lines or entries, which must be in the order of their ids, have an id of at most `id`. */
export function countUpTo(sorted: readonly { readonly id: number }[], id: number): number {
  let low = 0
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1
    if ((sorted[middle]?.id ?? id) <= id) low = middle + 1
    else high = middle
  }
  return low
}

/** The list must be in the order of its ids. */
export function findById<T extends { readonly id: number }>(sorted: readonly T[], id: number): T | undefined {
  const found = sorted[countUpTo(sorted, id) - 1]
  return found?.id === id ? found : undefined
}

/**
 * The lines after the one with the id `after`, oldest first; of more than `most`, the latest. Imported lines are no part
 * of the talk that goes on, and come only if `imported` asks for them too.
 */
export function readLines(
  journal: Journal,
  archive: Archive | undefined,
  { after = 0, most = Infinity, imported = false } = {},
): Line[] {
  const sealed = (imported ? archive?.lines : archive?.own) ?? []
  const end = countUpTo(sealed, journal.sealed)
  const older = sealed.slice(Math.max(countUpTo(sealed, after), end - most), end)
  const newer = journal.tail.filter((line) => line.id > after && (imported || !line.imported))
  const all = withMarks(older, journal.marks).concat(newer)
  return all.length > most ? all.slice(-most) : all
}

/** Those of the ids that still have a line, hushed or not, oldest first. */
export function linesById(journal: Journal, archive: Archive | undefined, ids: readonly number[]): Line[] {
  const found = ids.flatMap((id) => findById(id > journal.sealed ? journal.tail : (archive?.lines ?? []), id) ?? [])
  return withMarks(found, journal.marks).toSorted((a, b) => a.id - b.id)
}

/** The latest summaries, oldest first. */
export const summariesOf = (journal: Journal, archive: Archive | undefined, most: number): Line[] =>
  readLines(journal, archive, { most: Math.max(SUMMARIES_WITHIN, most * 100) })
    .filter(({ who, hushed }) => who === 'summary' && !hushed)
    .slice(-most)

/** The user's latest run of messages in a chat, or in any, and whatever she has said there since. */
export function lastExchange(journal: Journal, archive: Archive | undefined, chat?: string): Line[] {
  const spoken = readLines(journal, archive, { most: 100 }).filter(({ who }) => who !== 'summary')
  const where = chat ?? spoken.findLast(({ who }) => who === 'user')?.chat
  const lines = spoken.filter((line) => line.chat === where)
  const theirs = lines.findLastIndex(({ who }) => who === 'user')
  return lines.slice(lines.findLastIndex(({ who }, place) => who === 'her' && place < theirs) + 1)
}
