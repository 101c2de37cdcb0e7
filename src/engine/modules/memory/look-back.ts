/** Finding journal lines: for someone who searches, and, more strictly, for a message that reaches back. */
import { addDays, DAY, elapsed, HOUR, instant, localTime, MINUTE } from '../../../base/time.js'
import { withoutDays } from '../../../text/dates.js'
import { isQuestion } from '../../../text/facts.js'
import { clip } from '../../../text/quote.js'
import { type Days, daysIn, reachesBack } from '../../../text/search/asking.js'
import { asAnswered, content, isNoun, searchable, topics } from '../../../text/search/words.js'
import type { Scene } from '../../scene.js'
import { dayWord, type Line } from './archive.js'
import { linesOf } from './journal.js'
import type { Memory } from './shape.js'
import { Shelf, termsIn, textOf } from './shelf.js'

const QUERY_AT_MOST = 500
/** What a term is worth when it is grammar, a lone character of a longer word, or outside the message's questions. */
const WORTH = { grammar: 0.25, character: 0.6, aside: 0.3, answered: 0.15, day: 2 }
/** A line counts for less when it is hers and the question is not about her, or when it only asks. */
const LINE = { hers: 0.6, asks: 0.6, inDays: 2, fresh: 0.1, halfAfter: 30 * DAY }
/** The best `seeds` lines lend this share of their score to those that share a rare word, and to the next one said. */
const HOP = { seeds: 3, linked: 0.5, linksAtMost: 12, beside: 0.25, within: 10 * MINUTE }
const CUE = { asked: 10, byDay: 7, inPassing: 2, ofBest: 0.22, sureRarity: 7, ofMessage: 0.4 }
/** This many of a chat's latest lines, if they are from the last hours, are taken to be in front of her. */
const IN_VIEW = { lines: 24, for: 3 * HOUR }

interface Hit {
  readonly place: number
  readonly line: Line
  readonly score: number
}

interface Query {
  readonly plain: string
  readonly days: Days | undefined
  readonly passesOver: (line: Line) => boolean
}

/** The terms that could name what a searchable text is about. */
function topicTerms(plain: string): Set<number> {
  const about = topics(plain)
  const words = about.replace(/(?<!\p{sc=Han})\p{sc=Han}(?!\p{sc=Han})/gu, ' ')
  return termsIn(`${words} ${[...about].filter(isNoun).join(' ')}`, true)
}

function weightsOf({ plain, days }: Query): Map<number, number> {
  const words = `${plain} ${asAnswered(plain)}`
  const strong = termsIn(content(words))
  const whole = termsIn(content(words), true)
  const questions = plain.split(/(?<=[。!?])/).filter((sentence) => isQuestion(sentence))
  const focus = questions.length > 0 ? termsIn(`${questions.join(' ')} ${asAnswered(questions.join(' '))}`) : undefined
  const weights = new Map<number, number>()
  for (const term of termsIn(words)) {
    const worth = whole.has(term) ? 1 : strong.has(term) ? WORTH.character : WORTH.grammar
    weights.set(term, worth * (focus?.has(term) === false ? WORTH.aside : 1))
  }
  if (days && days.from === days.to) for (const term of termsIn(dayWord(days.from))) weights.set(term, WORTH.day)
  return weights
}

function spanOf({ from, to, hours }: Days, { userZone }: Scene): (line: Line) => boolean {
  const [first, last] = from === to && hours ? hours : [0, 24]
  // An evening runs past midnight.
  const [start, end] = [
    instant(from, first * 60, userZone),
    instant(to, (last === 24 && first > 0 ? 27 : last) * 60, userZone),
  ]
  return ({ at }) => at >= start && at < end
}

function ranked(shelf: Shelf, query: Query, scene: Scene): Hit[] {
  const weights = weightsOf(query)
  const inDays = query.days && spanOf(query.days, scene)
  const aboutHer = /你(?!还?(?:记|知道|猜))|\byour?\b(?! (?:remember|know|recall))/.test(query.plain)
  const weigh = (line: Line): number =>
    (line.who === 'her' && !aboutHer ? LINE.hers : 1) *
    (line.who !== 'summary' && isQuestion(textOf(line)) ? LINE.asks : 1) *
    (inDays?.(line) ? LINE.inDays : 1) *
    (1 + LINE.fresh / (1 + elapsed(line.at, scene.at) / LINE.halfAfter))
  const hitsOf = (scores: Map<number, number>): Hit[] =>
    [...scores]
      .flatMap(([place, score]) => {
        const line = shelf.at(place)
        return line && !query.passesOver(line) ? [{ place, line, score: score * weigh(line) }] : []
      })
      .sort((a, b) => b.score - a.score || b.place - a.place)

  const scores = shelf.scores(weights)
  const direct = new Map(scores)
  const raise = (place: number, by: number): unknown => scores.set(place, (scores.get(place) ?? 0) + by)
  // Each seed is the best match for what the seeds before it left unanswered.
  const open = new Map(weights)
  const seeds = new Set<number>()
  while (seeds.size < HOP.seeds) {
    const seed = hitsOf(seeds.size === 0 ? direct : shelf.scores(open)).find(({ place }) => !seeds.has(place))
    if (!seed) break
    seeds.add(seed.place)
    const text = textOf(seed.line)
    for (const term of termsIn(text)) if (open.has(term)) open.set(term, (weights.get(term) ?? 0) * WORTH.answered)
    const links = [...topicTerms(text)].filter((term) => !weights.has(term) && shelf.count(term) <= HOP.linksAtMost)
    const linked = shelf.scores(links.map((term) => [term, 1]))
    linked.delete(seed.place)
    const strongest = Math.max(CUE.sureRarity, ...linked.values())
    raise(seed.place, HOP.linked * seed.score)
    for (const [place, score] of linked) raise(place, (HOP.linked * seed.score * score) / strongest)
    for (const place of besides(shelf, seed)) raise(place, HOP.beside * seed.score)
  }
  const seen = new Set<string>()
  return hitsOf(scores).filter(({ line }) => !seen.has(line.text) && seen.add(line.text))
}

/** What the same person said just before and just after: 它叫年糕 follows 我家猫又拆家了. */
function besides(shelf: Shelf, { place, line }: Hit): number[] {
  const follows = (other: number): boolean => {
    const near = shelf.at(other)
    return near?.who === line.who && near.chat === line.chat && Math.abs(near.at - line.at) < HOP.within
  }
  return [-1, 1].flatMap((step) => [place + step, place + 2 * step].find(follows) ?? [])
}

/** What was said on some days, for a question that gives little else: the summaries, then the user's fullest lines. */
function saidOn(shelf: Shelf, query: Query, scene: Scene): Hit[] {
  const inDays = query.days && spanOf(query.days, scene)
  const hits: Hit[] = []
  for (let place = 0; inDays && place < shelf.size; place++) {
    const line = shelf.at(place)
    if (!line || !inDays(line) || query.passesOver(line)) continue
    const size = Math.min(line.text.length, 60)
    hits.push({ place, line, score: { summary: 1000, user: 100, her: 0 }[line.who] + size })
  }
  return hits.sort((a, b) => b.score - a.score)
}

function queryOf(text: string, metOn: string | undefined, scene: Scene): Omit<Query, 'passesOver'> {
  const asked = clip(text, QUERY_AT_MOST)
  return { plain: searchable(asked), days: daysIn(asked, localTime(scene.at, scene.userZone), metOn) }
}

const holdsAny = ({ line }: Hit, wanted: ReadonlySet<number>): boolean =>
  [...termsIn(textOf(line))].some((term) => wanted.has(term))

export interface Found {
  readonly line: Line
  /** The lines said just before and after it, and itself, in order. */
  readonly around: readonly Line[]
}

/** Best first. A query that is only a date gives what was said then. */
export function searchLines(memory: Memory, text: string, k: number, metOn: string | undefined, scene: Scene): Found[] {
  const shelf = new Shelf(memory.journal, scene.archive)
  const query = { ...queryOf(text, metOn, scene), passesOver: () => false }
  const wanted = termsIn(content(query.days ? searchable(withoutDays(query.plain)) : query.plain), true)
  const literal = query.plain.trim()
  const byWords = ranked(shelf, query, scene).filter(
    (hit) => holdsAny(hit, wanted) || (literal !== '' && textOf(hit.line).includes(literal)),
  )
  const hits = new Map([...byWords, ...saidOn(shelf, query, scene)].map(({ place, line }) => [place, line]))
  return [...hits].slice(0, k).map(([place, line]) => ({
    line,
    around: [-2, -1, 0, 1, 2]
      .flatMap((step) => shelf.at(place + step) ?? [])
      .filter(
        (near) =>
          near === line ||
          (line.who !== 'summary' &&
            near.who !== 'summary' &&
            near.chat === line.chat &&
            Math.abs(near.at - line.at) < HOUR),
      ),
  }))
}

/** The lines that a message brings up, best first. Small talk brings none. */
export function linesToCue(
  memory: Memory,
  text: string,
  chat: string,
  metOn: string | undefined,
  scene: Scene,
): Line[] {
  const inView = linesOf(memory.journal, scene.archive, { most: 4 * IN_VIEW.lines })
    .filter((line) => line.chat === chat && line.who !== 'summary' && elapsed(line.at, scene.at) < IN_VIEW.for)
    .slice(-IN_VIEW.lines)
  const { plain, days: named } = queryOf(text, metOn, scene)
  const reaches = reachesBack(plain)
  const asks = reaches || plain.split(/(?<=[。!?])|(?<![a-z,]) /).some(isQuestion)
  const today = localTime(scene.at, scene.userZone).date
  // 今天吃什么 is not about what was said today.
  const days = asks && (reaches || named?.from !== today) ? named : undefined
  const shelf = new Shelf(memory.journal, scene.archive)
  const about = topicTerms(`${searchable(withoutDays(plain))} ${asks ? asAnswered(plain) : ''}`)
  if (!reaches && !days && about.size === 0) return []

  const passesOver = (line: Line): boolean => inView.includes(line)
  const query = { plain, days, passesOver }
  const hits = ranked(shelf, query, scene)
  if (!asks) {
    // What the talk is about already was looked up when it first came up.
    for (const line of inView.slice(0, inView.findLastIndex(({ who }) => who === 'her') + 1))
      for (const term of termsIn(textOf(line))) if (about.has(term)) return []
    return hits.slice(0, CUE.inPassing).flatMap((hit) => (isMeant(hit, about, shelf) ? hit.line : []))
  }

  const dated = days ? termsIn(dayWord(days.from)) : new Set<number>()
  const answers = reaches || hits.slice(0, 3).some((hit) => holdsAny(hit, about) || holdsAny(hit, dated))
  const byWords = answers ? hits.filter(({ score }) => score >= CUE.ofBest * (hits[0]?.score ?? 0)) : []
  const past = days && days.from < addDays(today, 1) && (reaches || /[说聊讲]|\b(?:sa[iy]|talk|tell|told)/.test(plain))
  const byDay = past ? saidOn(shelf, query, scene).slice(0, CUE.byDay) : []
  const both = [...byWords.slice(0, 2), ...byDay, ...byWords.slice(2)].map(({ line }) => line)
  return [...new Set(both)].slice(0, CUE.asked)
}

/** Whether a remark is about what the line was about: they share rare words, which are much of the remark. */
function isMeant({ line }: Hit, about: ReadonlySet<number>, shelf: Shelf): boolean {
  if (line.who === 'her') return false
  const held = termsIn(textOf(line))
  const shared = [...about].filter((term) => held.has(term))
  const rarity = shared.reduce((sum, term) => sum + shelf.rarity(term), 0)
  return (
    rarity >= Math.min(CUE.sureRarity, Math.log(shelf.size / 6)) &&
    shared.length > 0 &&
    shared.length >= CUE.ofMessage * about.size
  )
}
