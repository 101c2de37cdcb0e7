/** Finds journal lines for someone who searches: all that hold the words or are of the date, or else the most alike. */
import { HOUR } from '../../base/time.js'
import { clip } from '../../text/quote.js'
import { termsIn } from '../../text/search/index.js'
import { readQuery, type SearchQuery, type Word } from '../../text/search/query.js'
import type { Period } from '../../text/search/question.js'
import { rank, weightsOf } from '../../text/search/rank.js'
import { content, mentions, searchable } from '../../text/search/words.js'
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
  /** A date gives what was said then, in order. Words give the lines that hold them, or else the most alike. */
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
export function searchLines(memory: Memory, text: string, k: number, metOn: string | undefined, scene: Scene): Line[] {
  const { days, others } = queryOf(text, metOn, scene)
  const dated = days ? saidIn(allLines(memory, scene), days, scene).slice(0, k) : []
  if (dated.length > 0 && others.length === 0) return dated
  return [...new Set([...mostAlike(memory, text, others[0] && days, k, scene), ...dated])].slice(0, k)
}

/** Those with the words as they were typed, and then those with other forms of them. Each kind is newest first. */
function withWords(all: readonly Line[], { words, days, others }: SearchQuery, scene: Scene): Line[] {
  const holds = ({ text }: Line, some: readonly Word[], form: keyof Word) => some.every((word) => word[form].test(text))
  // 五月天 is a name, if any line has it, and not a word that was said in May.
  const isName = (): boolean => words.length === 1 && all.some((line) => !line.hushed && holds(line, words, 'asTyped'))
  const inDays = days && others.length > 0 && !isName() ? wasSaidIn(days, scene) : undefined
  const matches = (line: Line, form: keyof Word) =>
    holds(line, words, form) || (inDays?.(line) && holds(line, others, form))
  const found = all.filter((line) => !line.hushed && matches(line, 'anyForm')).sort((a, b) => byTime(b, a))
  return found.filter((line) => matches(line, 'asTyped')).concat(found.filter((line) => !matches(line, 'asTyped')))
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
  const query = queryOf(text, metOn, scene)
  const { words, days, others } = query
  if (words.length === 0) return page('words', [])
  const dated = days && others.length === 0 && page('date', saidIn(all, days, scene), days)
  if (dated && dated.total > 0) return dated
  const found = withWords(all, query, scene)
  if (found.length > 0) return page('words', found)
  return dated || page('likeness', mostAlike(memory, text, days, MOST_ALIKE, scene))
}

/** Best first. A date finds the entries that are about those days or name them, where its digits would find others too. */
export function searchEntries({ memory, metOn }: State, text: string, k: number, scene: Scene): readonly Entry[] {
  const { days, others } = queryOf(text, metOn, scene)
  if (!days || others.length > 0) return recall(memory, text, k, scene)
  const named = searchable(text).trim()
  const isAbout = ({ date = '', text }: Entry): boolean =>
    (date >= days.from && date <= days.to) || mentions(searchable(text), named)
  return listEntries(memory).filter(isAbout).slice(0, k)
}
