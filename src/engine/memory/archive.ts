/** A line of the journal, and the older lines, which are too many for the state and are handed in beside it. */
import { flag, type Infer, number, object, oneOf, optional, verbatim } from '../../base/shape.js'
import { instantShape } from '../../base/time.js'
import { LineIndex } from '../../text/search/lines.js'
import { searchable } from '../../text/search/words.js'

export const lineShape = object({
  /** Rises from line to line. It follows the clock, so that a state restored from a backup gives no id twice. */
  id: number(),
  at: instantShape,
  /** A summary is what reflection made of the lines `from` to `to`, and is dated as the first of them. */
  who: oneOf(['user', 'her', 'summary']),
  /** One message, or the bubbles of one reply with a line break between them. */
  text: verbatim,
  chat: optional(verbatim),
  /** The day that it speaks of, since 下周六 means another by the time it is looked for. */
  day: optional(verbatim),
  /** Words from a crisis, that the provider refuses, or that are about to be forgotten: kept, but never searched, quoted or reflected on. */
  hushed: optional(flag),
  /** The user's next message said that this one was a joke. */
  takenBack: optional(flag),
  from: optional(number()),
  to: optional(number()),
})

export type Line = Infer<typeof lineShape>

export interface Mark {
  readonly how: 'strike' | 'hush' | 'show'
  readonly ids: readonly number[]
}

export function withMarks(lines: readonly Line[], marks: readonly Mark[]): readonly Line[] {
  return marks.reduce((rest, { how, ids }) => {
    const named = new Set(ids)
    if (how === 'strike') return rest.filter(({ id }) => !named.has(id))
    return rest.map((line) =>
      named.has(line.id) ? lineShape.parse({ ...line, hushed: how === 'hush' || undefined }) : line,
    )
  }, lines)
}

/** One word that stands for a date in the index. */
export const dayWord = (date: string): string => `day${date.replaceAll('-', '')}0`

export const indexed = ({ text, day, hushed }: Line): string =>
  hushed ? '' : day ? `${searchable(text)} ${dayWord(day)}` : searchable(text)

/** It only grows. Forgetting makes a new one. */
export class Archive {
  private readonly all: Line[] = []
  readonly index = new LineIndex()

  constructor(lines: readonly Line[] = []) {
    this.extend(lines)
  }

  /** In the order of their ids. A line's place here is its place in the index. */
  get lines(): readonly Line[] {
    return this.all
  }

  get lastId(): number {
    return this.all.at(-1)?.id ?? 0
  }

  after(marks: readonly Mark[]): readonly Line[] {
    return withMarks(this.all, marks)
  }

  /** Passes over lines that it has already. */
  extend(lines: readonly Line[]): void {
    for (const line of lines) {
      if (line.id <= this.lastId) continue
      this.all.push(line)
      this.index.add(indexed(line))
    }
  }
}
