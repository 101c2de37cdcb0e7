/** The journal's sealed lines, which are too many for the state and are handed in beside it. */
import { listIndexer, type SearchIndex } from '../../text/search/index.js'
import { toSearchable } from '../../text/search/words.js'
import type { Line } from './line.js'

/** One word that stands for a date in the index. */
export const dayWord = (date: string): string => `day${date.replaceAll('-', '')}0`

export const indexedText = ({ text, day, hushed }: Line): string =>
  hushed ? '' : day ? `${toSearchable(text)} ${dayWord(day)}` : toSearchable(text)

const indexOf = listIndexer(indexedText)

/** It only grows. Forgetting makes a new archive. */
export class Archive {
  /** In the order of their ids. */
  lines: readonly Line[] = []
  /** Those of them that were not imported. */
  own = this.lines

  constructor(lines: readonly Line[] = []) {
    this.extend(lines)
  }

  get index(): SearchIndex<Line> {
    return indexOf(this.lines)
  }

  get lastId(): number {
    return this.lines.at(-1)?.id ?? 0
  }

  /** Passes over lines that it has already. */
  extend(lines: readonly Line[]): void {
    let last = this.lastId
    const isNew = ({ id }: Line): boolean => {
      if (id <= last) return false
      last = id
      return true
    }
    // Filtering years of lines leaves much garbage, and is seldom needed.
    const isInOrder = lines.every(({ id }, place) => id > (lines[place - 1]?.id ?? last))
    const added = isInOrder ? lines : lines.filter(isNew)
    if (added.length === 0) return
    const isAllOwn = this.own === this.lines && !added.some(({ imported }) => imported)
    this.lines = this.lines.concat(added)
    this.own = isAllOwn ? this.lines : this.own.concat(added.filter(({ imported }) => !imported))
  }
}
