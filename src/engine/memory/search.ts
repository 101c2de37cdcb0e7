/** Finds journal lines for someone who searches, by their words or their date. */
import { HOUR } from '../../base/time.js'
import { clip } from '../../text/quote.js'
import { termsIn } from '../../text/search/index.js'
import { readQuestion } from '../../text/search/question.js'
import { rank, weightsOf } from '../../text/search/rank.js'
import { content, searchable } from '../../text/search/words.js'
import { userTime } from '../agenda/times.js'
import type { Scene } from '../scene.js'
import { JournalCorpus, textOf, wasSaidIn } from './corpus.js'
import type { Line } from './line.js'
import type { Memory } from './state.js'

const QUERY_AT_MOST = 500

export interface Found {
  readonly line: Line
  /** The lines said just before and after it, and itself, in order. */
  readonly around: readonly Line[]
}

/** Best first, and then what was said on the days that the query names. */
export function searchLines(memory: Memory, text: string, k: number, metOn: string | undefined, scene: Scene): Found[] {
  const corpus = new JournalCorpus(memory.journal, scene.archive)
  const query = clip(text, QUERY_AT_MOST)
  const { days, undated } = readQuestion(query, userTime(scene.at, scene), metOn)
  const literal = searchable(query).trim()
  const words = days ? undated : literal
  const wanted = termsIn(content(words), true)
  const matches = (line: Line, place: number): boolean =>
    corpus.shared(place, wanted).length > 0 || textOf(line).includes(literal)
  const hits = rank(corpus, { weights: weightsOf(words, words), weigh: () => 1, matches, candidates: Math.max(k, 40) })
  const places = new Set(hits.map(({ place }) => place))
  const inDays = days && wasSaidIn(days, scene)
  for (let place = 0; inDays && place < corpus.size && places.size < k; place++) {
    const line = corpus.at(place)
    if (line && inDays(line)) places.add(place)
  }
  const isNear = (line: Line, near: Line): boolean =>
    near === line ||
    (line.who !== 'summary' && near.who !== 'summary' && near.chat === line.chat && Math.abs(near.at - line.at) < HOUR)
  return [...places].slice(0, k).flatMap((place) => {
    const line = corpus.at(place)
    const nearby = [-2, -1, 0, 1, 2].flatMap((step) => corpus.at(place + step) ?? [])
    return line ? { line, around: nearby.filter((near) => isNear(line, near)) } : []
  })
}
