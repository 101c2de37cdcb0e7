/** Finding entries: for someone who searches, and, far more strictly, for the cue. */
import { DAY, dateText, elapsed, HOUR, localTime } from '../../base/time.js'
import { readWhen, type When, withoutDays } from '../../text/dates.js'
import { isQuestion, namesIn, personIn } from '../../text/search/sentence.js'
import { asAnswered, content, isDate, isNoun, keys, runs, searchable, topics } from '../../text/search/words.js'
import type { Scene } from '../scene.js'
import { catalogueOf, findableBy } from './catalogue.js'
import { type Entry, type Memory, type Stored, salienceOf, shown } from './state.js'

const QUERY_AT_MOST = 1000
/** Each step of salience is worth this share of a score, and being new up to `fresh`, half of it after `halfAfter`. */
const WEIGHT = { salience: 0.08, fresh: 0.15, halfAfter: 30 * DAY }
const CUE = {
  most: 2,
  /** How many of the best lexical matches are looked at closely. */
  candidates: 6,
  /** A word in more entries than this picks none of them out, and is looked up only for want of a rarer one. */
  commonAbove: 300,
  restsFor: 6 * HOUR,
  marks: 40,
  /** The shares of their topics that entry and message must have in common, unless that is `outright` characters. */
  ofEntry: 0.33,
  ofMessage: 0.2,
  outright: 5,
  /** The share of a question that an entry must hold to be its answer. */
  ofQuestion: 0.6,
  /** A second entry must score this share of the first. */
  second: 0.6,
}

/** The id settles a tie in favour of the later entry, whatever order the index holds them in. */
const weightAt =
  (now: number) =>
  (entry: Stored): number =>
    1 +
    WEIGHT.salience * (salienceOf(entry) - 3) +
    WEIGHT.fresh / (1 + elapsed(entry.at, now) / WEIGHT.halfAfter) +
    entry.id * 1e-12

export const whenOf = (written: string, scene: Scene): When => readWhen(written, localTime(scene.at, scene.userZone))

/** Best first. Nothing for a query that shares no word with any entry. */
export function recall(memory: Memory, query: string, k: number, scene: Scene): Entry[] {
  const asked = query.slice(0, QUERY_AT_MOST)
  const { date } = whenOf(asked, scene)
  // 今天天气真好 is not about everything that is dated today.
  const day = date && (isQuestion(searchable(asked)) || !withoutDays(asked).trim()) ? ` ${dateText(date)}` : ''
  const typed = searchable(asked)
  const told = asAnswered(typed)
  const words = (told === typed ? typed : `${typed}。${told}`) + day
  const hits = catalogueOf(memory).index.search(words, k, weightAt(scene.at))
  return hits.map(({ item }) => shown(item))
}

/** A word or a number counts as two characters. */
const sizeOf = (unit: string): number => (unit.length > 1 || isNoun(unit) ? 2 : 1)

/** How much of `text` is found in `other`, as pairs, words or nouns. `lone`: other single characters count too. */
function overlap(text: string, other: string, lone: boolean): { shared: number; share: number } {
  let shared = 0
  let total = 0
  for (const units of runs(text)) {
    for (const [index, unit] of units.entries()) {
      if (!lone && (isDate(unit) || (units.length === 1 && sizeOf(unit) === 1))) continue
      const paired = [units[index - 1]?.concat(unit), units[index + 1] && unit + units[index + 1]]
      const alone = (units.length === 1 && (lone || !/^\d/.test(unit))) || isNoun(unit)
      total += sizeOf(unit)
      if ((alone && other.includes(unit)) || paired.some((pair) => pair && other.includes(pair))) shared += sizeOf(unit)
    }
  }
  return { shared, share: shared / (total || 1) }
}

function isBroughtUp(entry: Stored, said: string, topic: string): boolean {
  const text = searchable(entry.text)
  const names = [...(entry.aliases ?? []), ...(entry.tags ?? [])].map(searchable).concat(namesIn(text))
  const isSaid = (name: string): boolean => (isNoun(name) ? topic : name.length > 1 ? said : '').includes(name)
  if (names.some((name) => topics(name).trim() && isSaid(name))) return true
  // The user's own birthday does not bring up a colleague's.
  const person = personIn(text)
  if (person && !said.includes(person)) return false
  const subject = topics(text)
  const { shared, share } = overlap(subject, topic, false)
  if (shared >= CUE.outright || share === 1) return true
  return shared >= 2 && share >= CUE.ofEntry && overlap(topic, subject, false).share >= CUE.ofMessage
}

const answers = (entry: Stored, question: string): boolean =>
  overlap(question, findableBy(entry), true).share >= CUE.ofQuestion

const REMINDS = /记得|记不记得|忘了|忘记|[说提讲]过|来着|上次说|之前说/
const WANTS_A_FACT = /什么|啥|哪|谁|几|多[少大久]|干嘛/
const ASKING_WORDS = /[说提讲]过|忘[了记]|名字|干[嘛啥]|[干做]什么|安排|事情?|东西|地方|周几|[说猜几]|家(?=[猫狗])/g

/** The question's own content, if the message asks her for something that she might know. */
function questionIn(said: string, scene: Scene): string | undefined {
  const reminds = REMINDS.test(said)
  if (!isQuestion(said) || !(reminds || WANTS_A_FACT.test(said) || /^[我你]/.test(said))) return undefined
  const { date } = whenOf(said, scene)
  const rest = content(asAnswered(withoutDays(said)).replace(ASKING_WORDS, ' '))
  const question = date && !topics(rest).trim() ? dateText(date) : rest
  // 吃什么 is small talk; 我不吃什么来着 is not.
  return topics(question).trim() ||
    reminds ||
    /[我你].*(?:喜欢|讨厌|不[吃喝]|爱[吃喝]|工作|住|[做干](?:什么|啥)的)/.test(said)
    ? question
    : undefined
}

export interface Cued {
  readonly entry: Entry
  /** The message asks when. */
  readonly dated: boolean
}

/** At most two entries that the message really brings up. `made`: those that have just come of it. */
export function toCue(memory: Memory, folded: string, scene: Scene, made: readonly number[] = []): Cued[] {
  if (memory.entries.length === 0) return []
  const said = searchable(folded)
  const topic = topics(said)
  const question = questionIn(said, scene)
  const wanted = [...keys(topic)].filter((key) => key.length > 1 || isNoun(key))
  if (question !== undefined) wanted.push(...keys(question))
  const { index } = catalogueOf(memory)
  const known = [...new Set(wanted)]
    .filter((key) => index.count(key) > 0)
    .sort((a, b) => index.count(a) - index.count(b))
  if (known.length === 0) return []
  const telling = known.filter((key, rank) => rank === 0 || index.count(key) <= CUE.commonAbove)

  const resting = memory.cued.filter(({ at }) => Math.abs(scene.at - at) < CUE.restsFor).map(({ id }) => id)
  // 我喜欢什么 asks about the user and 你喜欢什么 about her.
  const subject = /[我你]/.exec(said.replace(/你?还?(?:记不记得|记得|知道|猜)|[跟和对]我说|告诉我/g, ''))?.[0]
  const weight = weightAt(scene.at)
  const isAsked = (entry: Stored): boolean => subject === undefined || Boolean(entry.own) === (subject === '你')
  const hits = index
    .holding(telling, CUE.candidates + made.length, (entry) => weight(entry) * (isAsked(entry) ? 1 : 0.7))
    .filter(({ item }) => {
      if (item.hushed || made.includes(item.id)) return false
      if (question !== undefined && isAsked(item) && answers(item, question)) return true
      const insists = question !== undefined && (REMINDS.test(said) || WANTS_A_FACT.test(said))
      return (insists || !resting.includes(item.id)) && isBroughtUp(item, said, topic)
    })
  const dated = /哪天|时候|几号|多久|周几/.test(said)
  return hits
    .slice(0, CUE.most)
    .filter(({ score }) => score >= CUE.second * (hits[0]?.score ?? 0))
    .map(({ item }) => ({ entry: shown(item), dated }))
}

export function markCued(memory: Memory, ids: readonly string[], scene: Scene): Memory {
  if (ids.length === 0) return memory
  const others = memory.cued.filter(({ id, at }) => !ids.includes(String(id)) && scene.at - at < CUE.restsFor)
  const marks = ids.map(Number).filter((id) => Number.isInteger(id) && id > 0)
  return { ...memory, cued: [...others, ...marks.map((id) => ({ id, at: scene.at }))].slice(-CUE.marks) }
}
