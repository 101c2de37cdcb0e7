/** Ranks journal lines against some words, and follows the best of them one step further. */
import { DAY, elapsed, instant, MINUTE } from '../../base/time.js'
import type { Days } from '../../text/search/asking.js'
import { isQuestion } from '../../text/search/sentence.js'
import { asAnswered, content, isNoun, searchable, topics } from '../../text/search/words.js'
import type { Scene } from '../scene.js'
import { dayWord, type Line } from './archive.js'
import { type Shelf, termsIn, textOf } from './shelf.js'

/** What a term is worth when it is grammar, one character of a longer word, outside the question, or found already. */
const WORTH = { grammar: 0.2, character: 0.6, aside: 0.4, answered: 0.15, day: 3 }
/** A line counts for less when it is hers and the question is not about her, or when it only asks. */
const LINE = { hers: 0.6, asks: 0.5, inDays: 2, fresh: 0.1, halfAfter: 30 * DAY }
/** The best `seeds` lines lend a share of their score to those that share a rare word, and to those said beside them. */
const HOP = { seeds: 3, linked: 0.5, linksAtMost: 12, fullLink: 4, beside: 0.3, within: 10 * MINUTE }

export interface Hit {
  readonly place: number
  readonly line: Line
  readonly score: number
}

export interface Query {
  /** Searchable, and without its days. `focus` is the part of it that asks. */
  readonly words: string
  readonly focus: string
  readonly days: Days | undefined
  readonly aboutHer: boolean
  readonly passesOver: (line: Line) => boolean
  /** Whether a line has enough in common with the words to count by itself. */
  readonly matches: (line: Line) => boolean
  /** Whether a match is sure enough to be followed: 猫叫团子 leads from 团子 to 猫三岁了. */
  readonly leads: (line: Line) => boolean
}

/** The terms that could name what a searchable text is about. */
export function topicTerms(plain: string): Set<number> {
  const about = topics(plain)
  const words = about.replace(/(?<!\p{sc=Han})\p{sc=Han}(?!\p{sc=Han})/gu, ' ')
  return termsIn(`${words} ${[...about].filter(isNoun).join(' ')}`, true)
}

function weightsOf({ words, focus, days }: Query): Map<number, number> {
  const all = `${words} ${asAnswered(words)}`
  const [strong, whole, asked] = [
    termsIn(content(all)),
    termsIn(content(all), true),
    termsIn(`${focus} ${asAnswered(focus)}`),
  ]
  const weights = new Map<number, number>()
  for (const term of termsIn(all)) {
    const worth = whole.has(term) ? 1 : strong.has(term) ? WORTH.character : WORTH.grammar
    weights.set(term, worth * (asked.has(term) ? 1 : WORTH.aside))
  }
  if (days) for (const term of termsIn(dayWord(days.from))) weights.set(term, WORTH.day)
  return weights
}

export function spanOf({ from, to, hours }: Days, { userZone }: Scene): (line: Line) => boolean {
  const [first, last] = from === to && hours ? hours : [0, 24]
  const [start, end] = [instant(from, first * 60, userZone), instant(to, last * 60, userZone)]
  return ({ at }) => at >= start && at < end
}

/** What the same person said just before and just after: 它叫年糕 follows 我家猫又拆家了. */
function besides(shelf: Shelf, { place, line }: Hit): number[] {
  const follows = (other: number): boolean => {
    const near = shelf.at(other)
    return near?.who === line.who && near.chat === line.chat && Math.abs(near.at - line.at) < HOP.within
  }
  const saysSomething = (other: number): boolean => topicTerms(searchable(shelf.at(other)?.text ?? '')).size > 0
  return [-1, 1].flatMap((step) => [place + step, place + 2 * step].find(follows) ?? []).filter(saysSomething)
}

/** Best first, and each wording once. */
export function ranked(shelf: Shelf, query: Query, scene: Scene): Hit[] {
  const weights = weightsOf(query)
  const inDays = query.days && spanOf(query.days, scene)
  const weigh = (line: Line): number =>
    (line.who === 'her' && !query.aboutHer ? LINE.hers : 1) *
    (line.who === 'user' && isQuestion(line.text.replace('？', '?')) ? LINE.asks : 1) *
    (inDays?.(line) ? LINE.inDays : 1) *
    (1 + LINE.fresh / (1 + elapsed(line.at, scene.at) / LINE.halfAfter))
  const hitsOf = (scores: Iterable<readonly [number, number]>, counts: (line: Line) => boolean): Hit[] =>
    [...scores]
      .flatMap(([place, score]) => {
        const line = shelf.at(place)
        return line && !query.passesOver(line) && counts(line) ? [{ place, line, score: score * weigh(line) }] : []
      })
      .sort((a, b) => b.score - a.score || b.place - a.place)

  const direct = shelf.scores(weights)
  const matching = hitsOf(direct, query.matches)
  const scores = new Map(matching.map(({ place }) => [place, direct.get(place) ?? 0]))
  const raise = (place: number, by: number): unknown =>
    scores.set(place, (scores.get(place) ?? direct.get(place) ?? 0) + by)
  for (const seed of seedsOf(
    shelf,
    matching.slice(0, 20).filter(({ line }) => query.leads(line)),
    weights,
  )) {
    raise(seed.place, HOP.linked * seed.score)
    if (seed.line.who !== 'user') continue
    const links = [...topicTerms(textOf(seed.line))].filter(
      (term) => !weights.has(term) && shelf.count(term) <= HOP.linksAtMost,
    )
    const linked = [...shelf.scores(links.map((term) => [term, 1]))].filter(
      ([place]) => place !== seed.place && shelf.at(place)?.who === 'user',
    )
    const strongest = Math.max(HOP.fullLink, ...linked.map(([, score]) => score))
    for (const [place, score] of linked) raise(place, (HOP.linked * seed.score * score) / strongest)
    for (const place of besides(shelf, seed)) raise(place, HOP.beside * seed.score)
  }
  const seen = new Set<string>()
  return hitsOf(scores, () => true).filter(({ line }) => !seen.has(line.text) && seen.add(line.text))
}

/** Each is the best match for what the seeds before it left unanswered. */
function seedsOf(shelf: Shelf, hits: readonly Hit[], weights: ReadonlyMap<number, number>): Hit[] {
  const answered = new Set<number>()
  const candidates = hits.map((hit) => ({
    hit,
    terms: shelf.shared(hit.line, weights.keys()),
  }))
  const worthOf = (terms: readonly number[]): number =>
    terms.reduce((sum, term) => sum + (weights.get(term) ?? 0) * shelf.rarity(term), 0)
  const seeds: Hit[] = []
  while (seeds.length < HOP.seeds) {
    const rest = candidates.map(({ hit, terms }) => {
      const fresh = worthOf(terms.filter((term) => !answered.has(term))) / worthOf(terms)
      return { ...hit, score: hit.score * (fresh + (1 - fresh) * WORTH.answered) }
    })
    const place = rest.reduce((best, { score }, at) => (score > (rest[best]?.score ?? 0) ? at : best), 0)
    const [seed, [taken]] = [rest[place], candidates.splice(place, 1)]
    if (!seed || !taken) break
    seeds.push(seed)
    for (const term of taken.terms) answered.add(term)
  }
  return seeds
}
