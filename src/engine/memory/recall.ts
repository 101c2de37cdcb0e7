/** Finds entries: for someone who searches, for a side call, and, far more strictly, for the cue. */
import { memoOn } from '../../base/memo.js'
import { hash } from '../../base/random.js'
import { DAY, daysBetween, elapsed, HOUR } from '../../base/time.js'
import { listIndexer, termsIn } from '../../text/search/index.js'
import type { Question } from '../../text/search/question.js'
import { Corpus, type Hit, rank, weightsOf } from '../../text/search/rank.js'
import {
  asAnswered,
  content,
  isNoun,
  isQuestion,
  keywords,
  LEXICONS,
  mentions,
  personIn,
  runs,
  SEARCH,
  searchable,
  topics,
} from '../../text/search/words.js'
import { withoutDays } from '../../text/time/scan.js'
import type { Scene } from '../scene.js'
import { FORMS } from './forms.js'
import { type Lookup, wordQuery } from './lookup.js'
import { readDays } from './record.js'
import { type Entry, type Memory, SALIENCE, type StoredEntry, salienceOf, toEntry } from './state.js'

const QUERY_AT_MOST = 1000
/** Each step of salience is worth this share of a score, and being new up to `fresh`, half of it after `halfAfter`. */
const WEIGHT = { salience: 0.08, fresh: 0.15, halfAfter: 30 * DAY }
/** The share of its score that an entry keeps if it has none of the query's English words in the same form. */
const OTHER_FORM = 0.8
/** The share of the best score that an entry needs, for a question about the past. */
const OF_BEST = 0.25
const MONTH = 31
/** For the rules, which choose entries for the cue when there is no reading. */
const CUE = {
  most: 2,
  /** How many of the best lexical matches are looked at closely. */
  candidates: 6,
  /** A word in more entries than this picks none of them out, and is looked up only for want of a rarer one. */
  commonAbove: 300,
  /** An entry is not cued again for this long, unless it is asked for. So many such entries are tracked. */
  cooldown: 6 * HOUR,
  tracked: 40,
  /** The shares of their topics that entry and message must have in common, unless that is `outright` characters. */
  ofEntry: 0.33,
  ofMessage: 0.2,
  outright: 5,
  /** The share of a question that an entry must hold to be its answer. */
  ofQuestion: 0.6,
  /** A second entry must score this share of the first. */
  second: 0.6,
}
const TOLD_AS = LEXICONS.flatMap(({ toldAs }) => toldAs)
/** Dates, emoji and rare characters, which the index would split or skip. */
const NO_WORD = new RegExp(
  String.raw`${SEARCH.date.source}|\p{Extended_Pictographic}|[\u3005\u3006\uf900-\ufaff\u{20000}-\u{3ffff}]`,
  'gu',
)
/** The index takes these signs for letters, such as the one in 1920×1080, and iphone15 for one word. */
const SIGN = /(?=[\u00c0-\u1fff])[\p{P}\p{S}]/gu
const LETTER_BY_DIGIT = /\d(?=[a-z\u00c0-\u1fff])|[a-z\u00c0-\u1fff](?=\d)/g
/** Numbers, dates and single letters coincide too easily to link two entries. */
const WEAK_LINK = /\d|\b[a-z]\b/g

/** All the words that find an entry. */
function findableBy({ text, who = '', tags = [], aliases = [], earlier = [] }: StoredEntry): string {
  const implied = TOLD_AS.flatMap(([told, word]) => (told.test(text) ? word : []))
  return searchable([text, who, ...tags, ...aliases, ...implied, ...earlier.map((each) => each.text)].join('\n'))
}

/** Parts the words, and writes a number for each unit that is none. */
const forIndex = (text: string): string =>
  text
    .replace(SIGN, ' ')
    .replace(LETTER_BY_DIGIT, '$& ')
    .replace(NO_WORD, (unit) => ` 0${hash(unit)} `)

/** A date in the spelling that search takes as one word. */
const dateWord = (date: string): string => LEXICONS.map(({ spellDate }) => spellDate(date)).join('')

const indexedText = memoOn((entry: StoredEntry) => forIndex(findableBy(entry)))
const indexOf = listIndexer(indexedText)
const corpusOf = ({ entries }: Memory): Corpus<StoredEntry> => new Corpus(indexOf(entries))
const termsOf = (words: readonly string[]): Set<number> => termsIn(forIndex(words.join(' ')), true)

/** The index matches stems, so it also finds "car" for "care". This tests for one of the very words. */
const hasAnyWord = (entry: StoredEntry, words: readonly string[]): boolean =>
  words.some((word) => mentions(indexedText(entry), word))

const weightOf = (entry: StoredEntry, now: number): number =>
  1 +
  WEIGHT.salience * (salienceOf(entry) - SALIENCE.usual) +
  WEIGHT.fresh / (1 + elapsed(entry.at, now) / WEIGHT.halfAfter)

const wasJustCued = ({ cued }: Memory, entry: StoredEntry, scene: Scene): boolean =>
  cued.some(({ id, at }) => id === entry.id && Math.abs(scene.at - at) < CUE.cooldown)

/** Best first. Nothing for a query that shares no word with any entry. */
export function recall(memory: Memory, query: string, k: number, scene: Scene): Entry[] {
  const asked = query.slice(0, QUERY_AT_MOST)
  const typed = searchable(asked)
  const { date } = readDays(asked, scene)
  // 今天天气真好 is not about everything that is dated today.
  const day = date && (isQuestion(typed) || !withoutDays(asked).trim()) ? dateWord(date) : ''
  const questions = typed.split(/(?<=[。!?])/).filter((sentence) => sentence.endsWith('?'))
  const corpus = corpusOf(memory)
  const related = corpus.scores(termsOf(keywords(content(`${typed} ${asAnswered(typed)} ${day}`))))
  const literal = forIndex(typed).trim()
  const stemmed = content(literal).match(/[a-z]{3,}/g)
  const hits = rank(corpus, {
    weights: weightsOf(forIndex(`${typed} ${day}`), forIndex(`${questions.join('') || typed} ${day}`)),
    weigh: (entry) => weightOf(entry, scene.at) * (stemmed && !hasAnyWord(entry, stemmed) ? OTHER_FORM : 1),
    matches: (entry, place) => related.has(place) || indexedText(entry).includes(literal),
    hop: { startsFrom: () => true, linkText: (entry) => indexedText(entry).replace(WEAK_LINK, ' ') },
  })
  return hits.slice(0, k).map(({ item }) => toEntry(item))
}

/** For each of the texts in turn, the best `k` entries that share a topic with it. */
export function entriesOnTopics(memory: Memory, texts: readonly string[], k: number): Hit<StoredEntry>[] {
  if (memory.entries.length === 0) return []
  const corpus = corpusOf(memory)
  return texts.flatMap((text) => corpus.hits(corpus.scores(termsOf(keywords(topics(searchable(text)))))).slice(0, k))
}

/** The entries that hold some of the reading's words, best first, and for a question then those of its days. */
export function entriesLookedUp(
  memory: Memory,
  { words, focus }: Question,
  lookup: Lookup,
  scene: Scene,
): StoredEntry[] {
  const corpus = corpusOf(memory)
  const { weights, wordsIn } = wordQuery(corpus, lookup, weightsOf(forIndex(words), forIndex(focus)), forIndex)
  const inDays = ({ date = '' }: StoredEntry): boolean => lookup.days.some(({ from, to }) => from <= date && date <= to)
  const about = termsOf(keywords(topics(words)))
  const hits = rank(corpus, {
    weights,
    weigh: (entry) =>
      entry.hushed || entry.section === 'bond' ? 0 : weightOf(entry, scene.at) * (inDays(entry) ? 2 : 1),
    matches: (entry, place) =>
      lookup.asks
        ? wordsIn(place) > 0 || corpus.shared(place, about).length > 0
        : wordsIn(place) > 1 && !wasJustCued(memory, entry, scene),
  })
  const least = (lookup.asks ? OF_BEST : CUE.second) * (hits[0]?.score ?? 0)
  // The entries of a whole year are no answer to a question that has words of its own.
  const isByDay =
    lookup.asks && (lookup.words.length === 0 || lookup.days.every(({ from, to }) => daysBetween(from, to) < MONTH))
  const dated = isByDay ? memory.entries.filter((entry) => inDays(entry) && !entry.hushed) : []
  return [...new Set([...hits.flatMap(({ item, score }) => (score >= least ? item : [])), ...dated])]
}

/** A word or a number counts as two characters. */
const sizeOf = (unit: string): number => (unit.length > 1 || isNoun(unit) ? 2 : 1)

/** How much of `text` is found in `other`, as pairs, words or nouns. `lone`: other single characters count too. */
function overlap(text: string, other: string, lone: boolean): { shared: number; share: number } {
  let shared = 0
  let total = 0
  for (const units of runs(text)) {
    for (const [index, unit] of units.entries()) {
      if (!lone && (SEARCH.date.test(unit) || (units.length === 1 && sizeOf(unit) === 1))) continue
      const paired = [units[index - 1]?.concat(unit), units[index + 1] && unit + units[index + 1]]
      const alone = (units.length === 1 && (lone || !/^\d/.test(unit))) || isNoun(unit)
      total += sizeOf(unit)
      if ((alone && other.includes(unit)) || paired.some((pair) => pair && other.includes(pair))) shared += sizeOf(unit)
    }
  }
  return { shared, share: shared / (total || 1) }
}

function isBroughtUp(entry: StoredEntry, said: string): boolean {
  const text = searchable(entry.text)
  const topic = topics(said)
  const names = [...(entry.aliases ?? []), ...(entry.tags ?? [])].map(searchable).concat(text.match(SEARCH.names) ?? [])
  const isSaid = (name: string): boolean => (isNoun(name) ? topic : name.length > 1 ? said : '').includes(name)
  if (names.some((name) => isSaid(name) && topics(name).trim())) return true
  // The user's own birthday does not bring up a colleague's.
  const person = personIn(text)
  if (person && !said.includes(person)) return false
  const { shared, share } = overlap(topics(text), topic, false)
  if (shared >= CUE.outright || share === 1) return true
  return shared >= 2 && share >= CUE.ofEntry && overlap(topic, topics(text), false).share >= CUE.ofMessage
}

/** The question's own content, if the message asks her for something that she might know. */
function questionIn(said: string, scene: Scene): string | undefined {
  if (!isQuestion(said) || ![FORMS.reminds, FORMS.wantsFact, FORMS.opensWithPerson].some((form) => form.test(said)))
    return undefined
  const { date } = readDays(said, scene)
  const rest = content(asAnswered(withoutDays(said)).replace(FORMS.askingWords, ' '))
  const question = date && !topics(rest).trim() ? dateWord(date) : rest
  // 吃什么 is small talk; 我不吃什么来着 is not.
  return topics(question).trim() || FORMS.reminds.test(said) || FORMS.asksOfPerson.test(said) ? question : undefined
}

/** At most two entries that the message really brings up. `made`: the ids of those that have just come of it. */
export function entriesToCue(
  memory: Memory,
  message: string,
  scene: Scene,
  made: readonly number[] = [],
): StoredEntry[] {
  if (memory.entries.length === 0) return []
  const said = searchable(message)
  const question = questionIn(said, scene)
  const corpus = corpusOf(memory)
  const words = [
    ...keywords(topics(said)).filter((word) => word.length > 1 || isNoun(word)),
    ...keywords(question ?? ''),
  ]
  const terms = [...termsOf(words)]
    .filter((term) => corpus.count(term) > 0)
    .sort((a, b) => corpus.count(a) - corpus.count(b))
    .filter((term, place) => place === 0 || corpus.count(term) <= CUE.commonAbove)
  if (terms.length === 0) return []

  const subject = FORMS.pronoun.exec(said.replace(FORMS.address, ''))?.[0]
  const fitsSubject = ({ own = false }: StoredEntry): boolean => !subject || own === FORMS.you.test(subject)
  const answers = (entry: StoredEntry): boolean =>
    question !== undefined && fitsSubject(entry) && overlap(question, findableBy(entry), true).share >= CUE.ofQuestion
  const insists = question !== undefined && (FORMS.reminds.test(said) || FORMS.wantsFact.test(said))
  const isCoolingDown = (entry: StoredEntry): boolean => !insists && wasJustCued(memory, entry, scene)
  const asIndexed = words.map((word) => forIndex(word).trim())
  const hits = corpus
    .hits(corpus.scores(terms), (entry) => weightOf(entry, scene.at) * (fitsSubject(entry) ? 1 : 0.7))
    .slice(0, CUE.candidates + made.length)
    .filter(({ item }) => !item.hushed && !made.includes(item.id) && hasAnyWord(item, asIndexed))
    .filter(({ item }) => answers(item) || (!isCoolingDown(item) && isBroughtUp(item, said)))
  const least = CUE.second * (hits[0]?.score ?? 0)
  return hits.slice(0, CUE.most).flatMap(({ item, score }) => (score >= least ? item : []))
}

export function markCued(memory: Memory, ids: readonly string[], scene: Scene): Memory {
  if (ids.length === 0) return memory
  const others = memory.cued.filter(({ id, at }) => !ids.includes(String(id)) && scene.at - at < CUE.cooldown)
  const marks = ids.map(Number).filter((id) => Number.isInteger(id) && id > 0)
  return { ...memory, cued: [...others, ...marks.map((id) => ({ id, at: scene.at }))].slice(-CUE.tracked) }
}
