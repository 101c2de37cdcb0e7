/** What is stored of a chat history that was imported. */
import { flag, type Infer, integer, number, object, optional, orElse, verbatim } from '../../base/shape.js'
import { instantShape } from '../../base/time-shapes.js'
import type { Line } from './line.js'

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
})

export type ImportRecord = Infer<typeof importShape>

type Sourced = { readonly lines?: readonly number[] }

export const restsOnImport = ({ lines = [] }: Sourced, { from, to }: ImportRecord): boolean =>
  lines.length > 0 && lines.every((id) => from <= id && id <= to)

/** Whether what a model makes of `lines` may change an entry. An old chat must not overrule what was told since. */
export const mayRework = (
  { imports }: { readonly imports: readonly ImportRecord[] },
  entry: Sourced,
  lines: readonly Line[] = [],
): boolean => imports.every((record) => record.id !== lines[0]?.imported || restsOnImport(entry, record))
