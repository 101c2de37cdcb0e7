/** Finds the journal lines that a message brings up: by the reading's words and days, or with no reading by its own. */
import { memoOn } from '../../base/memo.js'
import { DAY, daysBetween, elapsed, HOUR, MINUTE } from '../../base/time.js'
import { anySpelling, fold } from '../../text/fold.js'
import { clip } from '../../text/quote.js'
import { termsIn, topicTerms } from '../../text/search/index.js'
import { type Period, type Question, readQuestion } from '../../text/search/question.js'
import { type Hit, type Query, rank, weightsOf } from '../../text/search/rank.js'
import { asAnswered, content, isQuestion, LEXICONS, searchable } from '../../text/search/words.js'
import { userTime } from '../agenda/times.js'
import type { Scene } from '../scene.js'
import { dayWord } from './archive.js'
import { tokensIn } from './budget.js'
import { isFarBehind, JournalCorpus, textOf, wasSaidIn } from './corpus.js'
import { FORMS } from './forms.js'
import { readLines } from './journal.js'
import type { Line } from './line.js'
import { type Lookup, wordQuery } from './lookup.js'
import type { Memory } from './state.js'

const QUERY_AT_MOST = 500
/**
 * A line counts for less when it is not the user's and the question is not about her, or when it only asks. It counts
 * for more when it was said on the days asked about, or is new. `day` is the weight of the day that it speaks of.
 */
const WEIGHT = { notTheirs: 0.7, asks: 0.6, inDays: 2, fresh: 0.1, halfAfter: 30 * DAY, day: 3 }
/**
 * For each kind of search: how many matches it takes, the share of the best score that they need, and how many of them
 * come with the talk around them. `past` and `history` are the reading's; the others are the rules'.
 */
const TAKEN = {
  past: { most: 80, ofBest: 0.1, withTalk: 10 },
  history: { most: 2, ofBest: 0.6, withTalk: 0 },
  fact: { most: 9, ofBest: 0.2, withTalk: 2 },
  whether: { most: 3, ofBest: 0.5, withTalk: 0 },
}
/** The talk around a match: up to so many lines on a side, until they hold so many tokens, with no long pause. */
const AROUND = { before: { lines: 1, tokens: 1 }, after: { lines: 4, tokens: 35 }, pause: 30 * MINUTE }
/** Of a longer time than this, the summaries stand for the lines. */
const FEW_DAYS = 3
/** The share of a question's characters that a line must hold, if it has none of its words. */
const OF_CHARACTERS = 0.55
/** This many of a chat's latest lines, if they are from the last hours, are taken to be in the model's window. */
const IN_VIEW = { lines: 40, for: 3 * HOUR }

interface Search extends Pick<Query<Line>, 'weights' | 'matches'> {
  readonly kind: keyof typeof TAKEN
  readonly days: readonly Period[]
  /** What was said on those days is wanted, whatever its words. */
  readonly byDay: boolean
  /** Whether a match is sure enough for a second hop. */
  readonly leads?: (place: number) => boolean
}

const asks = memoOn(({ text }: Line) => isQuestion(text.replace('？', '?')))
const speaksOf = ({ day = '' }: Line, days: readonly Period[]): boolean =>
  days.some(({ from, to }) => from <= day && day <= to)

function readingSearch(corpus: JournalCorpus, question: Question, lookup: Lookup): Search {
  const { words, focus } = question
  const days = lookup.days.length > 0 || !lookup.asks ? lookup.days : [question.days ?? []].flat()
  const { weights, wordsIn } = wordQuery(corpus, lookup, weightsOf(words, focus))
  if (!lookup.asks)
    return {
      kind: 'history',
      weights,
      days,
      byDay: false,
      matches: ({ who }, place) => who === 'user' && wordsIn(place) > 1,
    }
  const about = topicTerms(words)
  const leads = (place: number): boolean => wordsIn(place) > 0 || corpus.shared(place, about).length > 0
  return {
    kind: 'past',
    weights,
    days,
    byDay: true,
    leads,
    matches: (line, place) => leads(place) || speaksOf(line, days),
  }
}

/** Nothing for a message that asks nothing, or names no subject. */
function ruleSearch(corpusOf: () => JournalCorpus, question: Question, scene: Scene): Search | undefined {
  const { kind, words, focus, refersBack, aboutTalk } = question
  if (kind === 'remark') return undefined
  // 今天吃什么 is not about what was said today.
  const isToday = question.days?.from === userTime(scene.at, scene).date
  const days = kind === 'fact' && question.days && (refersBack || !isToday) ? [question.days] : []
  const topicsOf = (part: string): ReadonlySet<number> =>
    topicTerms(kind === 'fact' ? `${part} ${asAnswered(focus)}` : focus)
  if (!refersBack && days.length === 0 && topicsOf(words).size === 0) return undefined
  // 它叫啥来着 is about whatever the rest of the message is.
  const about = refersBack && days.length === 0 && topicsOf(focus).size === 0 ? topicTerms(words) : topicsOf(focus)
  const corpus = corpusOf()
  const count = (place: number, terms: ReadonlySet<number>): number => corpus.shared(place, terms).length
  const search = { kind, days, byDay: aboutTalk, weights: weightsOf(words, focus) }
  if (kind === 'whether') return { ...search, matches: (_, place) => count(place, about) > 0 }
  // One word of the question is enough. Outside the question it takes two, as a name of three characters has.
  const leads = (place: number): boolean => count(place, about) > 0 || count(place, topicTerms(words)) > 1
  // 几杯咖啡 shares no word with 冰美式一天八杯, so single characters count too.
  const characters = termsIn([...content(focus)].join(/[a-z]/.test(focus) ? '' : ' '))
  const enough = Math.max(refersBack ? 1 : 2, OF_CHARACTERS * characters.size)
  const matches = (line: Line, place: number): boolean =>
    leads(place) || speaksOf(line, days) || (!days[0] && line.who !== 'her' && count(place, characters) >= enough)
  return { ...search, matches, leads }
}

/** The places of the lines on one side of a match. 两千三 means nothing without 多少钱, nor that without 买了咖啡机. */
function talkBeside(corpus: JournalCorpus, { place, item }: Hit<Line>, side: 'before' | 'after'): number[] {
  const places: number[] = []
  for (let tokens = 0; places.length < AROUND[side].lines && tokens < AROUND[side].tokens; ) {
    const next = place + (side === 'after' ? 1 : -1) * (places.length + 1)
    const line = corpus.at(next)
    if (!line || line.chat !== item.chat || [line.who, item.who].includes('summary')) break
    if (Math.abs(line.at - item.at) > AROUND.pause) break
    places.push(next)
    tokens += tokensIn(line.text)
  }
  return places
}

/** What the user said just before and just after: 它叫年糕 follows 我家猫又拆家了. */
function theirNeighbours(corpus: JournalCorpus, { place, item: line }: Hit<Line>): number[] {
  const isNear = (other: number): boolean => {
    const near = corpus.at(other)
    return near?.who === 'user' && near.chat === line.chat && Math.abs(near.at - line.at) < AROUND.pause
  }
  return (line.who === 'user' ? [-1, 1] : [])
    .flatMap((step) => [place + step, place + 2 * step].find(isNear) ?? [])
    .filter((other) => topicTerms(searchable(corpus.at(other)?.text ?? '')).size > 0)
}

/** What was said on some days: the summaries, then the user's fullest lines, then the rest. */
function saidOn(corpus: JournalCorpus, inDays: (line: Line) => boolean): Line[] {
  const lines: Line[] = []
  for (let place = 0; place < corpus.size; place++) {
    const line = corpus.at(place)
    if (line && inDays(line)) lines.push(line)
  }
  const worth = ({ who, text }: Line): number =>
    (who === 'summary' ? 1000 : who === 'user' ? 100 : 0) + Math.min(text.length, 60)
  return lines.sort((a, b) => worth(b) - worth(a))
}

/** Best first. `isFresh`: the model cannot see the line already. */
function linesFor(
  corpus: JournalCorpus,
  search: Search,
  aboutHer: boolean,
  isFresh: (line: Line) => boolean,
  scene: Scene,
): Line[] {
  const { kind, days, matches, leads } = search
  const { most, ofBest, withTalk } = TAKEN[kind]
  const weights = new Map(search.weights)
  for (const term of termsIn(days.map(({ from }) => dayWord(from)).join(' '))) weights.set(term, WEIGHT.day)
  const saidIn = days.map((period) => wasSaidIn(period, scene))
  const inDays = (line: Line): boolean => saidIn.some((test) => test(line))
  const favoured = (line: Line): number => (inDays(line) || speaksOf(line, days) ? WEIGHT.inDays : 1)
  const weigh = (line: Line): number =>
    Number(isFresh(line)) *
    (line.who === 'other' || (line.who === 'her' && !aboutHer) ? WEIGHT.notTheirs : 1) *
    (line.who === 'user' && asks(line) ? WEIGHT.asks : 1) *
    (1 + WEIGHT.fresh / (1 + elapsed(line.at, scene.at) / WEIGHT.halfAfter))
  const hop: Query<Line>['hop'] = leads && {
    startsFrom: ({ place }) => leads(place),
    linkText: (line) => (line.who === 'user' ? textOf(line) : ''),
    neighbours: (hit) => theirNeighbours(corpus, hit),
  }
  const ranked = rank(corpus, { weights, weigh, matches, hop, candidates: 40 + most, favours: days[0] && favoured })
  const seen = new Set<string>()
  const hits = ranked
    .filter(
      ({ item, score }) => score >= ofBest * (ranked[0]?.score ?? 0) && !seen.has(item.text) && seen.add(item.text),
    )
    .slice(0, most)
  const found = hits.map((hit, order) => {
    const after = order < withTalk || asks(hit.item) ? talkBeside(corpus, hit, 'after') : []
    const beside = order < withTalk ? [...after, ...talkBeside(corpus, hit, 'before')] : after.slice(0, 1)
    return [hit.item, ...beside.flatMap((place) => corpus.at(place) ?? [])]
  })
  // Once the subject has been found on its day, the rules take the day only as where to look.
  const isAnswered = kind === 'fact' && hits.some(({ item, place }) => speaksOf(item, days) && leads?.(place))
  const said = search.byDay && days[0] && !isAnswered ? saidOn(corpus, inDays).slice(0, 2 * most) : []
  const isShort = days.every(({ from, to }) => Math.abs(daysBetween(from, to)) < FEW_DAYS)
  const first = said.filter(({ who }) => isShort || who === 'summary')
  const all = [...found.slice(0, withTalk).flat(), ...first, ...found.slice(withTalk).flat(), ...said]
  return [...new Set(all)].filter(isFresh)
}

export const questionOf = (text: string, metOn: string | undefined, scene: Scene): Question =>
  readQuestion(clip(text, QUERY_AT_MOST), userTime(scene.at, scene), metOn)

/**
 * Whether a line is worth quoting in `chat`. With `again`, even one that may be in the model's window is, since a host may
 * have cut that; only the messages that she is answering are not.
 */
export function freshIn({ journal }: Memory, chat: string, scene: Scene, again = true): (line: Line) => boolean {
  const latest = readLines(journal, scene.archive, { most: 4 * IN_VIEW.lines })
    .filter((line) => line.chat === chat && line.who !== 'summary' && elapsed(line.at, scene.at) < IN_VIEW.for)
    .slice(-IN_VIEW.lines)
  const seen = again ? latest.slice(latest.findLastIndex(({ who }) => who === 'her') + 1) : latest
  return (line) => !seen.includes(line)
}

/** The lines that a question brings up, best first. With no `lookup`, the rules choose the words. */
export function linesToCue(memory: Memory, question: Question, chat: string, scene: Scene, lookup?: Lookup): Line[] {
  const corpusOf = (): JournalCorpus => new JournalCorpus(memory.journal, scene.archive)
  const search = lookup ? readingSearch(corpusOf(), question, lookup) : ruleSearch(corpusOf, question, scene)
  if (!search) return []
  const isAside = search.kind === 'whether' || search.kind === 'history'
  if (isAside && isFarBehind(scene)) return []
  // A dossier is taken afresh when a chat is cut, so she has seen all since. Only an answer is worth saying twice.
  const seenAfter = isAside && memory.dossier?.chat === chat ? memory.dossier.after : Infinity
  const isUnseen = freshIn(memory, chat, scene, lookup?.asks ?? question.refersBack)
  const isFresh = (line: Line): boolean => isUnseen(line) && !(line.chat === chat && line.id > seenAfter)
  return linesFor(corpusOf(), search, question.aboutHer, isFresh, scene)
}

/** Whether the user has somebody of this folded name in their own life, by an entry or by having said so. */
export function userHasSomebodyNamed(memory: Memory, name: string, scene: Scene): boolean {
  const phrases = LEXICONS.flatMap(({ naming }) => naming.map((words) => words + name))
  const introduces = (text: string): boolean => phrases.some((phrase) => text.includes(phrase))
  if (memory.entries.some(({ own, who, text }) => !own && (who ? fold(who) === name : introduces(text.toLowerCase()))))
    return true
  // A pass over the lines, since small talk must not wait for the index.
  const pattern = new RegExp(phrases.map(anySpelling).join('|'), 'iu')
  return readLines(memory.journal, scene.archive, { imported: true })
    .filter(({ who, text }) => who === 'user' && pattern.test(text))
    .map(textOf)
    .some((text) => introduces(text) && !FORMS.you.test(text) && !isQuestion(text))
}
