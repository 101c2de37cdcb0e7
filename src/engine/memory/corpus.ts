/** The whole journal as something to search. */
import { memoOn } from '../../base/memo.js'
import { instant } from '../../base/time.js'
import { listIndexer } from '../../text/search/index.js'
import type { Period } from '../../text/search/question.js'
import { Corpus } from '../../text/search/rank.js'
import type { Scene } from '../scene.js'
import { Archive, indexedText } from './archive.js'
import { countUpTo, type Journal } from './journal.js'
import type { Line } from './line.js'

export const textOf = memoOn(indexedText)
const indexOf = listIndexer(textOf)

/** The archive and the tail as one row. */
export class JournalCorpus extends Corpus<Line> {
  private readonly marked: ReadonlySet<number>

  constructor({ tail, sealed, marks }: Journal, { lines, index } = new Archive()) {
    super(indexOf(tail), { index, size: countUpTo(lines, sealed) })
    this.marked = new Set(marks.flatMap(({ ids }) => ids))
  }

  /** Nothing for a line that may not be shown. */
  override at(place: number): Line | undefined {
    const line = super.at(place)
    return line && !line.hushed && !(this.marked.size > 0 && this.marked.has(line.id)) ? line : undefined
  }
}

/** A search that can be done without is left out while this holds, since it would stall the host. */
export const isFarBehind = ({ archive }: Scene): boolean => archive?.index.isFarBehind() ?? false

export function wasSaidIn({ from, to, hours }: Period, { userZone }: Scene): (line: Line) => boolean {
  const [first, last] = from === to && hours ? hours : [0, 24]
  const [start, end] = [instant(from, first * 60, userZone), instant(to, last * 60, userZone)]
  return ({ at }) => at >= start && at < end
}
