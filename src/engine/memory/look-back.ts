/** Finds journal lines: for someone who searches, and, far more strictly, for a message that brings them up. */
import { memoOn } from '../../base/memo.js'
import { DAY, elapsed, HOUR, MINUTE } from '../../base/time.js'
import { fold } from '../../text/fold.js'
import { clip } from '../../text/quote.js'
import { termsIn, topicTerms } from '../../text/search/index.js'
import { type Period, type Question, readQuestion } from '../../text/search/question.js'
import { type Hit, type Query, rank, weightsOf } from '../../text/search/rank.js'
import { asAnswered, content, isQuestion, LEXICONS, searchable } from '../../text/search/words.js'
import { userTime } from '../agenda/times.js'
import type { Scene } from '../scene.js'
import { dayWord } from './archive.js'
import { JournalCorpus, textOf, wasSaidIn } from './corpus.js'
import { FORMS } from './forms.js'
import { readLines } from './journal.js'
import type { Line } from './line.js'
import type { Memory } from './state.js'

const QUERY_AT_MOST = 500
/**
 * A line counts for less when it is hers and the question is not about her, or when it only asks. It counts for more
 * when it was said on the days asked about, or is new. `day` is the weight of the day that it speaks of.
 */
const WEIGHT = { hers: 0.6, asks: 0.5, inDays: 2, fresh: 0.1, halfAfter: 30 * DAY, day: 3 }
const NEIGHBOUR_WITHIN = 10 * MINUTE
/** How many lines a message brings, by its `kind`, and how many of those may be chosen by their day alone. */
const MOST = { fact: 9, whether: 3, remark: 2, byDay: 7 }
/** A line must score this share of the best. */
const OF_BEST = { fact: 0.2, whether: 0.5, remark: 0.6 }
/** The share of a remark's topics, or of a question's characters, that a line must hold. */
const HOLDS = { topics: 0.4, characters: 0.55 }
/** Words of this rarity together are no coincidence. A short journal cannot reach it, and is asked for less. */
const RARE = 7
/** This many of a chat's latest lines, if they are from the last hours, are taken to be in the model's window. */
const IN_VIEW = { lines: 40, for: 3 * HOUR }

interface LineQuery extends Pick<Question, 'words' | 'focus' | 'days' | 'aboutHer'> {
  readonly matches: Query<Line>['matches']
  readonly skips?: (line: Line) => boolean
  /** Whether a match is sure enough for a second hop. */
  readonly leads?: (place: number) => boolean
}

const asks = memoOn(({ text }: Line) => isQuestion(text.replace('？', '?')))

/** What the user said just before and just after: 它叫年糕 follows 我家猫又拆家了. */
function neighbours(corpus: JournalCorpus, { place, item: line }: Hit<Line>): number[] {
  const isNear = (other: number): boolean => {
    const near = corpus.at(other)
    return near?.who === 'user' && near.chat === line.chat && Math.abs(near.at - line.at) < NEIGHBOUR_WITHIN
  }
  return (line.who === 'user' ? [-1, 1] : [])
    .flatMap((step) => [place + step, place + 2 * step].find(isNear) ?? [])
    .filter((other) => topicTerms(searchable(corpus.at(other)?.text ?? '')).size > 0)
}

/** Best first, and each wording once. */
function rankLines(corpus: JournalCorpus, query: LineQuery, scene: Scene): Hit<Line>[] {
  const { days, matches, skips, leads } = query
  const weights = weightsOf(query.words, query.focus)
  for (const term of termsIn(days ? dayWord(days.from) : '')) weights.set(term, WEIGHT.day)
  const inDays = days && wasSaidIn(days, scene)
  const weigh = (line: Line): number =>
    (skips?.(line) ? 0 : 1) *
    (line.who === 'her' && !query.aboutHer ? WEIGHT.hers : 1) *
    (line.who === 'user' && asks(line) ? WEIGHT.asks : 1) *
    (inDays?.(line) ? WEIGHT.inDays : 1) *
    (1 + WEIGHT.fresh / (1 + elapsed(line.at, scene.at) / WEIGHT.halfAfter))
  const hop: Query<Line>['hop'] = leads && {
    startsFrom: ({ place }) => leads(place),
    linkText: (line) => (line.who === 'user' ? textOf(line) : ''),
    neighbours: (hit) => neighbours(corpus, hit),
  }
  const seen = new Set<string>()
  return rank(corpus, { weights, weigh, matches, hop, candidates: 40 }).filter(
    ({ item }) => !seen.has(item.text) && seen.add(item.text),
  )
}

/** What was said on some days, for a question that gives little else: the summaries, then the user's fullest lines. */
function saidOn(corpus: JournalCorpus, { days, skips }: LineQuery, scene: Scene): Hit<Line>[] {
  const inDays = days && wasSaidIn(days, scene)
  const hits: Hit<Line>[] = []
  for (let place = 0; inDays && place < corpus.size; place++) {
    const item = corpus.at(place)
    if (!item || !inDays(item) || skips?.(item)) continue
    hits.push({
      place,
      item,
      score: { summary: 1000, user: 100, her: 0, other: 0 }[item.who] + Math.min(item.text.length, 60),
    })
  }
  return hits.sort((a, b) => b.score - a.score)
}

const questionOf = (text: string, metOn: string | undefined, scene: Scene): Question =>
  readQuestion(clip(text, QUERY_AT_MOST), userTime(scene.at, scene), metOn)

export interface Found {
  readonly line: Line
  /** The lines said just before and after it, and itself, in order. */
  readonly around: readonly Line[]
}

/** Best first. A query that is only a date gives what was said then. */
export function searchLines(memory: Memory, text: string, k: number, metOn: string | undefined, scene: Scene): Found[] {
  const corpus = new JournalCorpus(memory.journal, scene.archive)
  const { days, undated } = questionOf(text, metOn, scene)
  const literal = searchable(clip(text, QUERY_AT_MOST)).trim()
  const words = days ? undated : literal
  const wanted = termsIn(content(words), true)
  const matches = (line: Line, place: number): boolean =>
    corpus.shared(place, wanted).length > 0 || textOf(line).includes(literal) || speaksOf(line, days)
  const query = { words, focus: words, days, aboutHer: true, matches }
  const byWords = rankLines(corpus, query, scene)
  const hits = byWords.length >= k ? byWords : byWords.concat(saidOn(corpus, query, scene))
  const isNear = (line: Line, near: Line): boolean =>
    near === line ||
    (line.who !== 'summary' && near.who !== 'summary' && near.chat === line.chat && Math.abs(near.at - line.at) < HOUR)
  return [...new Map(hits.map(({ place, item }) => [place, item]))].slice(0, k).map(([place, line]) => ({
    line,
    around: [-2, -1, 0, 1, 2].flatMap((step) => corpus.at(place + step) ?? []).filter((near) => isNear(line, near)),
  }))
}

const speaksOf = (line: Line, days: Period | undefined): boolean => days !== undefined && line.day === days.from
const hasAny = (text: string, terms: ReadonlySet<number>): boolean => [...termsIn(text)].some((term) => terms.has(term))

/** Of a reply, only the bubbles that hold a wanted term, each with the next. */
function excerpt(line: Line, wanted: ReadonlySet<number>): Line {
  const bubbles = line.who === 'her' ? line.text.split('\n') : []
  const holding = bubbles.map((bubble) => hasAny(searchable(bubble), wanted))
  const text = bubbles.filter((_, at) => holding[at] || holding[at - 1]).join('\n')
  return text ? { ...line, text } : line
}

/** Whether `some` of a remark's topic terms are many and rare enough to bring a line up. */
function isTelling(corpus: JournalCorpus, some: readonly number[], all: ReadonlySet<number>): boolean {
  const rarity = some.reduce((sum, term) => sum + corpus.rarity(term), 0)
  return some.length >= HOLDS.topics * all.size && rarity >= Math.min(RARE, Math.log(corpus.size / 6))
}

/** Which lines a message brings up, and which of them lead further. `about` holds the terms of its topic. */
function gates(
  corpus: JournalCorpus,
  question: Question,
  about: ReadonlySet<number>,
): Pick<LineQuery, 'matches' | 'leads'> {
  const { kind, words, focus, days, refersBack } = question
  const count = (place: number, terms: ReadonlySet<number>): number => corpus.shared(place, terms).length
  if (kind === 'whether') return { matches: (_, place) => count(place, about) > 0 }
  if (kind === 'remark')
    return { matches: ({ who }, place) => who !== 'her' && isTelling(corpus, corpus.shared(place, about), about) }
  // One word of the question is enough. Outside the question it takes two, as a name of three characters has.
  const leads = (place: number): boolean => count(place, about) > 0 || count(place, topicTerms(words)) > 1
  // 几杯咖啡 shares no word with 冰美式一天八杯, so single characters count too.
  const characters = termsIn([...content(focus)].join(/[a-z]/.test(focus) ? '' : ' '))
  const enough = Math.max(refersBack ? 1 : 2, HOLDS.characters * characters.size)
  const matches = (line: Line, place: number): boolean =>
    leads(place) || speaksOf(line, days) || (!days && line.who !== 'her' && count(place, characters) >= enough)
  return { matches, leads }
}

/** The lines that a message brings up, best first. Small talk brings none. */
export function linesToCue(
  memory: Memory,
  text: string,
  chat: string,
  metOn: string | undefined,
  scene: Scene,
): Line[] {
  const question = questionOf(text, metOn, scene)
  const { kind, words, focus, refersBack, aboutHer } = question
  // 今天吃什么 is not about what was said today.
  const isToday = question.days?.from === userTime(scene.at, scene).date
  const days = kind === 'fact' && (refersBack || !isToday) ? question.days : undefined
  const topicsOf = (part: string): ReadonlySet<number> =>
    topicTerms(kind === 'fact' ? `${part} ${asAnswered(focus)}` : focus)
  if (!refersBack && !days && topicsOf(words).size === 0) return []
  // 它叫啥来着 is about whatever the rest of the message is.
  const about = refersBack && !days && topicsOf(focus).size === 0 ? topicTerms(words) : topicsOf(focus)
  const corpus = new JournalCorpus(memory.journal, scene.archive)
  // Most small talk could not match any line, and needs no ranking.
  const known = [...about].filter((term) => corpus.count(term) > 0)
  if (kind === 'remark' ? !isTelling(corpus, known, about) : kind === 'whether' && known.length === 0) return []

  const inView = readLines(memory.journal, scene.archive, { most: 4 * IN_VIEW.lines })
    .filter((line) => line.chat === chat && line.who !== 'summary' && elapsed(line.at, scene.at) < IN_VIEW.for)
    .slice(-IN_VIEW.lines)
  // What the talk is about already was looked up when it first came up.
  const answered = inView.slice(0, inView.findLastIndex(({ who }) => who === 'her') + 1)
  if (kind === 'remark' && answered.some((line) => hasAny(textOf(line), about))) return []

  // A dossier is taken afresh when a chat is cut, so she has seen all since. Only a question is worth saying twice.
  const seenAfter = kind !== 'fact' && memory.dossier?.chat === chat ? memory.dossier.after : Infinity
  const skips = (line: Line): boolean => inView.includes(line) || (line.chat === chat && line.id > seenAfter)
  const query = { words, focus, days, aboutHer, skips, ...gates(corpus, { ...question, days }, about) }
  const hits = rankLines(corpus, query, scene)
  const byWords = hits.filter(({ score }) => score >= OF_BEST[kind] * (hits[0]?.score ?? 0))
  // Once the topic has been found, the day only says where to look.
  const isAnswered = byWords.some(({ item, place }) => speaksOf(item, days) && corpus.shared(place, about).length > 0)
  const byDay = question.aboutTalk && !isAnswered ? saidOn(corpus, query, scene).slice(0, MOST.byDay) : []
  const both = new Set([...byWords.slice(0, 2), ...byDay, ...byWords.slice(2)].map(({ item }) => item))
  return [...both].slice(0, MOST[kind]).map((line) => excerpt(line, about))
}

/** Whether the user has somebody of this folded name in their own life, by an entry or by having said so. */
export function userHasSomebodyNamed(memory: Memory, name: string, scene: Scene): boolean {
  const phrases = LEXICONS.flatMap(({ naming }) => naming.map((words) => words + name))
  const introduces = (text: string): boolean => phrases.some((phrase) => text.includes(phrase))
  if (memory.entries.some(({ own, who, text }) => !own && (who ? fold(who) === name : introduces(text.toLowerCase()))))
    return true
  const corpus = new JournalCorpus(memory.journal, scene.archive)
  return corpus
    .hits(corpus.scores(termsIn(phrases.join(' '), true)))
    .map(({ item }) => (item.who === 'user' ? textOf(item) : ''))
    .some((text) => introduces(text) && !FORMS.you.test(text) && !isQuestion(text))
}
