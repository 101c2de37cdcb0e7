/** What is stored of a chat history that was imported. */
import { hash } from '../../base/random.js'
import { flag, type Infer, integer, list, number, object, optional, orElse, verbatim } from '../../base/shape.js'
import { instantShape } from '../../base/time-shapes.js'
import { MOST_LINES } from './journal.js'
import type { Line } from './line.js'

/** With its time, twelve bits are enough to know a line again, and too few to tell what it said. */
export const traceOf = ({ at, text }: Pick<Line, 'at' | 'text'>): string => `${at}/${hash(text) % 4096}`

export const tracesShape = list(object({ id: number(), trace: verbatim }), MOST_LINES)

export const importShape = object({
  id: integer(1),
  file: verbatim,
  product: verbatim,
  at: instantShape,
  chats: integer(1),
  /** Its lines have every id from the one to the other. Their summaries come later. */
  from: number(),
  to: number(),
  /** Estimated, of all that a digest would be shown of its lines. */
  tokens: number(),
  /** The user has asked for the digest, and has not paused it. */
  wanted: orElse(flag, false),
  /** The last line that has been digested, and how many were passed over. */
  upTo: number(),
  passed: orElse(integer(0), 0),
  /** As for a reflection: calls since the last that was applied, those that were of no use, and when the last began. */
  attempts: orElse(integer(0), 0),
  useless: orElse(integer(0), 0),
  askedAt: optional(number()),
  /** Why the last call failed, or the digest paused itself. */
  why: optional(verbatim),
  /** Those of its lines that have been forgotten, so that importing them again does not bring them back. */
  forgotten: orElse(tracesShape, []),
})

export type ImportRecord = Infer<typeof importShape>

export const holdsLine = ({ from, to }: ImportRecord, id: number): boolean => from <= id && id <= to

/** Whether what a model makes of `lines` may change an entry. An old chat must not overrule what was told since. */
export function mayRework(
  { imports }: { readonly imports: readonly ImportRecord[] },
  { at, lines: sources = [] }: { readonly at: number; readonly lines?: readonly number[] },
  lines: readonly Line[] = [],
): boolean {
  const record = imports.find(({ id }) => id === lines[0]?.imported)
  if (!record) return true
  return sources.length > 0 && sources.every((id) => holdsLine(record, id)) && lines.some((line) => line.at >= at)
}
