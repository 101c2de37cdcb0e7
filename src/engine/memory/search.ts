/** Finds journal lines for someone who searches: all that hold the words or are of the date, or else the most alike. */
import { HOUR } from '../../base/time.js'
import { clip } from '../../text/quote.js'
import { termsIn } from '../../text/search/index.js'
import { readQuery, type SearchQuery } from '../../text/search/query.js'
import type { Period } from '../../text/search/question.js'
import { rank, weightsOf } from '../../text/search/rank.js'
import { content, searchable } from '../../text/search/words.js'
import { withoutDays } from '../../text/time/scan.js'
import { userTime } from '../agenda/times.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { allLines, byTime, inSameChat, isSpoken } from './browse.js'
import { JournalCorpus, textOf, wasSaidIn } from './corpus.js'
import { countUpTo } from './journal.js'
import type { Line } from './line.js'
import { recall } from './recall.js'
import { type Entry, listEntries, type Memory } from './state.js'

const QUERY_AT_MOST = 500
/** How many lines that are only alike are ranked, unless more are asked for. */
const MOST_ALIKE = 40
/** A line counts for this much more when it was said on the days that the query names. */
const IN_DAYS = 2

export interface Found {
  readonly line: Line
  /** The lines said just before and after it, and itself, in order. */
  readonly around: readonly Line[]
}

export interface FoundPage {
  /** A date gives what was said then, in order. Words give the lines that hold them, newest first, or else the most alike. */
  readonly by: 'date' | 'words' | 'likeness'
  /** Those of a date. */
  readonly days?: Period
  readonly total: number
  readonly found: Found[]
}

const queryOf = (text: string, metOn: string | undefined, scene: Scene): SearchQuery =>
  readQuery(clip(text, QUERY_AT_MOST), userTime(scene.at, scene), metOn)

/** `all` is in the order of its ids. */
function withNeighbours(all: readonly Line[], line: Line): Found {
  const place = countUpTo(all, line.id) - 1
  const isNear = (near: Line): boolean =>
    isSpoken(line) && isSpoken(near) && inSameChat(near, line) && Math.abs(near.at - line.at) < HOUR
  const before = all.slice(Math.max(0, place - 2), place).filter(isNear)
  return { line, around: [...before, line, ...all.slice(place + 1, place + 3).filter(isNear)] }
}

function saidIn(all: readonly Line[], days: Period, scene: Scene): Line[] {
  const inDays = wasSaidIn(days, scene)
  return all.filter((line) => inDays(line) && isSpoken(line)).sort(byTime)
}

/** The `k` lines that share most with a text, best first. */
function mostAlike(memory: Memory, text: string, days: Period | undefined, k: number, scene: Scene): Line[] {
  const corpus = new JournalCorpus(memory.journal, scene.archive)
  const literal = searchable(clip(text, QUERY_AT_MOST))
  const words = days ? withoutDays(literal) : literal
  const wanted = termsIn(content(words), true)
  const inDays = days && wasSaidIn(days, scene)
  const hits = rank(corpus, {
    weights: weightsOf(words, words),
    candidates: Math.max(k, MOST_ALIKE),
    weigh: (line) => (inDays?.(line) ? IN_DAYS : 1),
    matches: (line, place) => corpus.shared(place, wanted).length > 0 || textOf(line).includes(literal),
  })
  return hits.slice(0, k).map(({ item }) => item)
}

/** For a whole message or a model's question: the most alike, best first, and then what was said on the days it names. */
export function searchLines(
  memory: Memory,
  text: string,
  k: number,
  metOn: string | undefined,
  scene: Scene,
): Pick<Found, 'line'>[] {
  const { days, others, mayBeWord } = queryOf(text, metOn, scene)
  const alike = days && others.length === 0 && !mayBeWord ? [] : mostAlike(memory, text, days, k, scene)
  const dated = days && alike.length < k ? saidIn(allLines(memory, scene), days, scene).slice(0, k) : []
  return [...new Map([...alike, ...dated].map((line) => [line.id, { line }])).values()].slice(0, k)
}

/** `k` of all that a query finds, after the first `skip`. */
export function searchPage(
  { memory, metOn }: State,
  text: string,
  { k, skip }: { k: number; skip: number },
  scene: Scene,
): FoundPage {
  const all = allLines(memory, scene)
  const page = (by: FoundPage['by'], lines: readonly Line[], days?: Period): FoundPage => ({
    by,
    days,
    total: lines.length,
    found: lines.slice(skip, skip + k).map((line) => withNeighbours(all, line)),
  })
  const { words, days, others, mayBeWord } = queryOf(text, metOn, scene)
  if (words.length === 0) return page('words', [])
  const dated = days && others.length === 0 && page('date', saidIn(all, days, scene), days)
  if (dated && (dated.total > 0 || !mayBeWord)) return dated

  const inDays = days && !dated ? wasSaidIn(days, scene) : undefined
  const holds = (line: Line, patterns: readonly RegExp[]): boolean => patterns.every((each) => each.test(line.text))
  const exact = all.filter((line) => !line.hushed && (holds(line, words) || (inDays?.(line) && holds(line, others))))
  if (exact.length > 0) return page('words', exact.sort(byTime).reverse())
  return dated || page('likeness', mostAlike(memory, text, days, MOST_ALIKE, scene))
}

/** Best first. A date finds the entries about those days, where its digits as words would find other days too. */
export function searchEntries({ memory, metOn }: State, text: string, k: number, scene: Scene): readonly Entry[] {
  const { days, others, mayBeWord } = queryOf(text, metOn, scene)
  const isDate = days && others.length === 0
  const dated = isDate ? listEntries(memory).filter(({ date = '' }) => date >= days.from && date <= days.to) : []
  return isDate && (dated.length > 0 || !mayBeWord) ? dated.slice(0, k) : recall(memory, text, k, scene)
}
