/** The journal's sealed lines, which are too many for the state and are handed in beside it. */
import { SearchIndex } from '../../text/search/index.js'
import { searchable } from '../../text/search/words.js'
import type { Line } from './line.js'

/** One word that stands for a date in the index. */
export const dayWord = (date: string): string => `day${date.replaceAll('-', '')}0`

export const indexedText = ({ text, day, hushed }: Line): string =>
  hushed ? '' : day ? `${searchable(text)} ${dayWord(day)}` : searchable(text)

/** It only grows. Forgetting makes a new archive. */
export class Archive {
  readonly index = new SearchIndex<Line>()
  /** In the order of their ids. */
  readonly lines: readonly Line[] = this.index.items
  /** Those of them that were not imported. */
  readonly own: Line[] = []

  constructor(lines: readonly Line[] = []) {
    this.extend(lines)
  }

  get lastId(): number {
    return this.lines.at(-1)?.id ?? 0
  }

  /** Passes over lines that it has already. */
  extend(lines: readonly Line[]): void {
    for (const line of lines) {
      if (line.id <= this.lastId) continue
      this.index.add(line, indexedText(line))
      if (!line.imported) this.own.push(line)
    }
  }
}
