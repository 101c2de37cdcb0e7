/** Entries and journal lines in words for the model: in a cue, in a side call, or in place of cut turns. */
import { clockText, HOUR } from '../../base/time.js'
import type { Words } from '../../language/index.js'
import { quote } from '../../text/quote.js'
import { termsIn } from '../../text/search/index.js'
import { content, searchable } from '../../text/search/words.js'
import { userTime } from '../agenda/times.js'
import type { Scene } from '../scene.js'
import { herWords } from '../scene.js'
import { joined, type Part } from '../turn/frame.js'
import { tokensIn, withinBudget } from './budget.js'
import { FORMS } from './forms.js'
import { readLines, summariesOf } from './journal.js'
import { type Line, saidAt } from './line.js'
import { LIMITS, type Memory, type StoredEntry, sectionOf } from './state.js'

/** Estimated tokens. */
const BUDGET = { summaries: 260, unsummarised: 240, entry: 200, line: 160 }
const EARLIER_SUMMARIES = 10
const SENTENCE_END = /(?<=[\n。！？；]|[.!?] )/

export const wordsOf = (scene: Scene): Words['memory'] => herWords(scene).memory
export const userDate = (at: number, scene: Scene): string => userTime(at, scene).date
const userClock = (at: number, scene: Scene): string => clockText(userTime(at, scene).minute)
const isOtherYear = (date: string, scene: Scene): boolean => date.slice(0, 4) !== userDate(scene.at, scene).slice(0, 4)
const dayText = (date: string, scene: Scene): string => wordsOf(scene).day(date, isOtherYear(date, scene))

/** With its weekday, unless her world lacks our days off, and so our weeks too. */
export const fullDay = (date: string, scene: Scene, clock?: string): string =>
  wordsOf(scene).moment(dayText(date, scene), scene.persona.routine.daysOff ? wordsOf(scene).weekday(date) : '', clock)

const momentText = (at: number, scene: Scene): string => fullDay(userDate(at, scene), scene, userClock(at, scene))

/** For a side call, which has to work out dates from it. */
export const timestamp = (at: number, scene: Scene): string =>
  `${userDate(at, scene)} ${wordsOf(scene).weekday(userDate(at, scene))} ${userClock(at, scene)}`

/** Quoted, and cut to about so many tokens in any language. */
const quoted = (text: string, tokens: number): string =>
  `“${quote(text, Math.ceil((text.length * tokens) / Math.max(tokens, tokensIn(text))))}”`

function withAsides(text: string, asides: readonly Part[], scene: Scene): string {
  const all = joined(asides, wordsOf(scene).between)
  return all ? wordsOf(scene).aside(text, all) : text
}

/** A model often leaves a person's name to `who`, and out of the entry's text. */
export const withName = ({ who }: StoredEntry, text: string, scene: Scene): string =>
  who && !text.includes(who) ? wordsOf(scene).labelled(quote(who), text) : text

/** For the dossier, with whatever it needs to be read rightly later on: whose words, which day, and that it is over. */
export function entryText(entry: StoredEntry, scene: Scene): string {
  const words = wordsOf(scene)
  const text = quote(entry.text, LIMITS.text).replace(entry.section ? /[.。]$/ : /$/, '')
  const told = !entry.own && !entry.section && FORMS.firstPerson.test(text) ? words.ownWords(scene.them, text) : text
  const isOfItsDay = entry.section ? entry.section === 'us' : FORMS.passing.test(text) || entry.milestone
  const date = entry.date ?? (isOfItsDay && userDate(entry.at, scene))
  const yearly = ['you', 'people'].includes(sectionOf(entry))
  const lacksYear = date && isOtherYear(date, scene) && !yearly && !text.includes(date.slice(0, 4))
  const day = date && (lacksYear || !FORMS.namesDay.test(text)) && fullDay(date, scene)
  return withAsides(told, [day, entry.closed && words.over], scene)
}

/** For a cue, as the answer to `message`. `dated`: with the day on which it was told. */
export function cuedText(entry: StoredEntry, message: string, scene: Scene, dated = false): string {
  const words = wordsOf(scene)
  const { text, date } = entry
  const toldOn = userDate(entry.at, scene)
  const dayMatters =
    dated ||
    isOtherYear(toldOn, scene) ||
    entry.milestone ||
    FORMS.passing.test(text) ||
    FORMS.asksWhen.test(searchable(message))
  const when = dayMatters && !date && toldOn !== userDate(scene.at, scene) ? dayText(toldOn, scene) : ''
  const lacksDay = date && (isOtherYear(date, scene) ? !FORMS.needsNoYear.test(text) : !FORMS.namesDay.test(text))
  const asides = [lacksDay && dayText(date, scene), entry.closed && words.over]
  const told = withAsides(withName(entry, quoted(text, BUDGET.entry), scene), asides, scene)
  if (entry.own) return words.saidOfYourself(when, told)
  // A reflection's words are hers, and may rest on what somebody else said.
  if (entry.section && !FORMS.firstPerson.test(text))
    return words.youKnow(scene.them, withAsides(told, [when && words.learnt(when)], scene))
  return FORMS.firstPerson.test(text) || when ? words.theySaid(scene.them, when, told) : words.youKnow(scene.them, told)
}

export const summariesText = (summaries: readonly Line[], scene: Scene): string =>
  summaries.map(({ at, text }) => momentText(at, scene) + quoted(text, 2 * BUDGET.line)).join(wordsOf(scene).between)

/** Of a line too long to quote, the sentences that share most with the `wanted` words, each with the next. */
export function excerpt(line: Line, wanted: string): Line {
  if (tokensIn(line.text) <= BUDGET.line) return line
  const terms = termsIn(content(searchable(wanted)), true)
  const sentences = line.text.split(SENTENCE_END).map((text, place) => {
    const shared = [...termsIn(searchable(text))].filter((term) => terms.has(term)).length
    return { text, place, shared }
  })
  const best = sentences
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .flatMap(({ place }) => sentences.slice(place, place + 2))
  const kept = withinBudget([...new Set(best)], BUDGET.line, ({ text }) => Math.min(tokensIn(text) + 1, BUDGET.line))
  const text = kept
    .sort((a, b) => a.place - b.place)
    .map(({ text, place }, order) => (place === (kept[order - 1]?.place ?? -1) + 1 ? text : `…${text}`))
  return kept.length > 0 ? { ...line, text: text.join('') } : line
}

/** As many of the lines as fit, taken from the front, and then told in their order under the time of each talk. */
export function linesText(label: string, lines: readonly Line[], scene: Scene, budget: number): Part {
  const words = wordsOf(scene)
  const told = ({ who, name, text, takenBack }: Line): string =>
    withAsides(
      words.speaker(who, scene.them, name && quote(name)) + quoted(text, BUDGET.line),
      [takenBack && words.joke],
      scene,
    )
  const talkOf = ({ at, chat }: Line): string => [chat, userDate(at, scene), Math.floor(at / HOUR)].join()
  const talks = new Set<string>()
  const headingCost = (line: Line): number =>
    !talks.has(talkOf(line)) && talks.add(talkOf(line)) ? tokensIn(momentText(line.at, scene)) : 0
  const rows = withinBudget(lines, budget, (line) => tokensIn(told(line)) + headingCost(line) + 1)
    .sort((a, b) => a.at - b.at || a.id - b.id)
    .map((line, place, all) => {
      const before = all[place - 1]
      return joined([!(before && talkOf(before) === talkOf(line)) && momentText(line.at, scene), told(line)], ' ')
    })
  return rows.length > 0 && words.labelled(label, rows.join(words.between))
}

/** What stands in for the turns cut from a chat: the summaries before the dossier's, and what none covers yet. */
export function cutTurnsText({ journal, reflection, dossier }: Memory, chat: string | undefined, scene: Scene): string {
  const words = wordsOf(scene)
  const others = summariesOf(journal, scene.archive, EARLIER_SUMMARIES)
    .filter(({ text }) => !(dossier?.text ?? '').includes(quote(text, 30).slice(0, -1)))
    .reverse()
  const summaries = withinBudget(others, BUDGET.summaries, (line) => tokensIn(summariesText([line], scene))).reverse()
  const earlier = summaries.length > 0 && words.labelled(words.earlier, summariesText(summaries, scene))
  const rest = readLines(journal, scene.archive, { after: reflection.upTo, most: 200 })
    .filter((line) => line.who === 'user' && !line.hushed && (chat === undefined || line.chat === chat))
    .sort((a, b) => Math.min(b.text.length, 40) - Math.min(a.text.length, 40) || b.id - a.id)
  const budget = BUDGET.unsummarised + (earlier ? 0 : BUDGET.summaries)
  return joined([earlier, linesText(words.alsoSaid(scene.them), rest, scene, budget)], '\n')
}

/** Numbered lines for a side call. One row a line, so that no text can pass for another speaker's or a heading. */
export function transcript(lines: readonly Line[], longest: (line: Line) => number, scene: Scene): string {
  const { reflection: words, imports } = herWords(scene)
  function speaker({ who, name }: Line): string {
    if (who === 'other') return imports.somebody(quote(name ?? ''))
    return who !== 'user' ? words.you : name ? imports.toSomebody(words.them, quote(name)) : words.them
  }
  const rows = lines.flatMap((line, place) => {
    const before = lines[place - 1]
    const [at, since] = [saidAt(line), before ? saidAt(before) : -Infinity]
    const afterGap = Math.abs(at - since) > HOUR / 4 || userDate(at, scene) !== userDate(since, scene)
    const said = quote(line.text.replaceAll('\n', ' / '), longest(line))
    const opensChat = line.imported !== undefined && line.chat !== before?.chat
    return [(afterGap || opensChat) && `[${timestamp(at, scene)}]`, `${place + 1} ${speaker(line)}“${said}”`]
  })
  return joined(rows, '\n')
}
