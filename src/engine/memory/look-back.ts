/** Finding journal lines: for someone who searches, and, far more strictly, for a message that brings them up. */
import { elapsed, HOUR, localTime } from '../../base/time.js'
import { clip } from '../../text/quote.js'
import { fold } from '../../text/script.js'
import { type Asking, askingIn } from '../../text/search/asking.js'
import { isQuestion } from '../../text/search/sentence.js'
import { asAnswered, content, searchable } from '../../text/search/words.js'
import type { Scene } from '../scene.js'
import type { Line } from './archive.js'
import { linesOf } from './journal.js'
import { type Hit, type Query, ranked, spanOf, topicTerms } from './rank.js'
import { Shelf, termsIn, textOf } from './shelf.js'
import type { Memory } from './state.js'

const QUERY_AT_MOST = 500
/** How many lines a message brings, by what it is: it wants a fact, it only asks whether, or it remarks on something. */
const MOST = { fact: 9, whether: 3, remark: 2, byDay: 7 }
/** A line must score this share of the best. */
const OF_BEST = { fact: 0.2, whether: 0.5, remark: 0.6 }
/** The share of a remark's topics, or of a question's characters, that a line must hold. */
const HOLDS = { topics: 0.4, characters: 0.55 }
/** Words of this rarity together are no coincidence. A short journal cannot reach it, and is asked for less. */
const RARE = 7
/** This many of a chat's latest lines, if they are from the last hours, are taken to be in front of her. */
const IN_VIEW = { lines: 40, for: 3 * HOUR }

/** What was said on some days, for a question that gives little else: the summaries, then the user's fullest lines. */
function saidOn(shelf: Shelf, { days, passesOver }: Query, scene: Scene): Hit[] {
  const inDays = days && spanOf(days, scene)
  const hits: Hit[] = []
  for (let place = 0; inDays && place < shelf.size; place++) {
    const line = shelf.at(place)
    if (!line || !inDays(line) || passesOver(line)) continue
    hits.push({ place, line, score: { summary: 1000, user: 100, her: 0 }[line.who] + Math.min(line.text.length, 60) })
  }
  return hits.sort((a, b) => b.score - a.score)
}

const read = (text: string, metOn: string | undefined, scene: Scene): Asking =>
  askingIn(clip(text, QUERY_AT_MOST), localTime(scene.at, scene.userZone), metOn)

export interface Found {
  readonly line: Line
  /** The lines said just before and after it, and itself, in order. */
  readonly around: readonly Line[]
}

/** Best first. A query that is only a date gives what was said then. */
export function searchLines(memory: Memory, text: string, k: number, metOn: string | undefined, scene: Scene): Found[] {
  const shelf = new Shelf(memory.journal, scene.archive)
  const { days, undated } = read(text, metOn, scene)
  const literal = searchable(clip(text, QUERY_AT_MOST)).trim()
  const words = days ? undated : literal
  const wanted = termsIn(content(words), true)
  const matches = (line: Line): boolean =>
    shelf.shared(line, wanted).length > 0 ||
    textOf(line).includes(literal) ||
    (days !== undefined && line.day === days.from)
  const query = { words, focus: words, days, aboutHer: true, passesOver: () => false, matches, leads: () => false }
  const hits = new Map(
    [...ranked(shelf, query, scene), ...saidOn(shelf, query, scene)].map(({ place, line }) => [place, line]),
  )
  const isNear = (line: Line, near: Line): boolean =>
    near === line ||
    (line.who !== 'summary' && near.who !== 'summary' && near.chat === line.chat && Math.abs(near.at - line.at) < HOUR)
  return [...hits].slice(0, k).map(([place, line]) => ({
    line,
    around: [-2, -1, 0, 1, 2].flatMap((step) => shelf.at(place + step) ?? []).filter((near) => isNear(line, near)),
  }))
}

/** Of a reply, only the bubbles that hold a wanted word, each with the next. */
function excerpt(line: Line, wanted: ReadonlySet<number>): Line {
  const bubbles = line.who === 'her' ? line.text.split('\n') : []
  const holding = bubbles.map((bubble) => [...termsIn(searchable(bubble))].some((term) => wanted.has(term)))
  return holding.includes(true)
    ? { ...line, text: bubbles.filter((_, at) => holding[at] || holding[at - 1]).join('\n') }
    : line
}

/** One word of the question is enough. Outside the question it takes two, as a name of three characters has. */
function toucher({ kind, words }: Asking, about: ReadonlySet<number>, shelf: Shelf): (line: Line) => boolean {
  const aside = kind === 'fact' ? topicTerms(words) : about
  return (line) => shelf.shared(line, about).length > 0 || shelf.shared(line, aside).length > 1
}

function matcher(asking: Asking, about: ReadonlySet<number>, shelf: Shelf): (line: Line) => boolean {
  const { kind, focus, days, reaches } = asking
  const touches = toucher(asking, about, shelf)
  const characters = termsIn([...content(focus)].join(/[a-z]/.test(focus) ? '' : ' '))
  const rare = Math.min(RARE, Math.log(shelf.size / 6))
  return (line) => {
    if (kind === 'remark') {
      const common = shelf.shared(line, about)
      const rarity = common.reduce((sum, term) => sum + shelf.rarity(term), 0)
      return line.who !== 'her' && common.length > 0 && rarity >= rare && common.length >= HOLDS.topics * about.size
    }
    if (touches(line) || (days !== undefined && line.day === days.from)) return true
    // 几杯咖啡 shares no word with 冰美式一天八杯.
    const held = kind === 'fact' && !days && line.who !== 'her' ? shelf.shared(line, characters).length : 0
    return held >= (reaches ? 1 : 2) && held >= HOLDS.characters * characters.size
  }
}

/** The lines that a message brings up, best first. Small talk brings none. */
export function linesToCue(
  memory: Memory,
  text: string,
  chat: string,
  metOn: string | undefined,
  scene: Scene,
): Line[] {
  const asking = read(text, metOn, scene)
  const { kind, words, focus, reaches, aboutHer } = asking
  // 今天吃什么 is not about what was said today.
  const isToday = asking.days?.from === localTime(scene.at, scene.userZone).date
  const days = kind === 'fact' && (reaches || !isToday) ? asking.days : undefined
  const asked = topicTerms(`${focus} ${kind === 'fact' ? asAnswered(focus) : ''}`)
  // 它叫啥来着 is about whatever the rest of the message is.
  const about = asked.size === 0 && reaches && !days ? topicTerms(words) : asked
  if (!reaches && !days && topicTerms(kind === 'fact' ? `${words} ${asAnswered(focus)}` : focus).size === 0) return []

  const shelf = new Shelf(memory.journal, scene.archive)
  const inView = linesOf(memory.journal, scene.archive, { most: 4 * IN_VIEW.lines })
    .filter((line) => line.chat === chat && line.who !== 'summary' && elapsed(line.at, scene.at) < IN_VIEW.for)
    .slice(-IN_VIEW.lines)
  // What the talk is about already was looked up when it first came up.
  const answered = inView.slice(0, inView.findLastIndex(({ who }) => who === 'her') + 1)
  if (kind === 'remark' && answered.some((line) => shelf.shared(line, about).length > 0)) return []

  // A dossier is taken afresh when a chat is cut, so she has seen all since. Only a question is worth saying twice.
  const seenAfter = kind !== 'fact' && memory.dossier?.chat === chat ? memory.dossier.after : Infinity
  const passesOver = (line: Line): boolean => inView.includes(line) || (line.chat === chat && line.id > seenAfter)
  const matches = matcher({ ...asking, days }, about, shelf)
  const leads = kind === 'fact' ? toucher(asking, about, shelf) : () => false
  const query = { words, focus, days, aboutHer, passesOver, matches, leads }
  const hits = ranked(shelf, query, scene)
  const byWords = hits.filter(({ score }) => score >= OF_BEST[kind] * (hits[0]?.score ?? 0))
  // With a topic that has been found, the day only says where to look.
  const isAnswered = days && byWords.some(({ line }) => line.day === days.from && shelf.shared(line, about).length > 0)
  const byDay = asking.ofTalk && !isAnswered ? saidOn(shelf, query, scene).slice(0, MOST.byDay) : []
  const both = new Set([...byWords.slice(0, 2), ...byDay, ...byWords.slice(2)].map(({ line }) => line))
  return [...both].slice(0, MOST[kind]).map((line) => excerpt(line, about))
}

/** Whether the user has somebody of this folded name in their own life, by an entry or by having said so. */
export function isOneOfTheirs(memory: Memory, name: string, scene: Scene): boolean {
  const introduces = (text: string): boolean =>
    [`叫${name}`, `named ${name}`, `called ${name}`].some((words) => text.includes(words))
  if (memory.entries.some(({ own, who, text }) => !own && (who ? fold(who) === name : introduces(text.toLowerCase()))))
    return true
  const shelf = new Shelf(memory.journal, scene.archive)
  return [...shelf.scores([...termsIn(`叫${name} named called`, true)].map((term) => [term, 1])).keys()].some(
    (place) => {
      const line = shelf.at(place)
      return (
        line?.who === 'user' &&
        introduces(textOf(line)) &&
        !/你|\byour?\b/.test(textOf(line)) &&
        !isQuestion(textOf(line))
      )
    },
  )
}
