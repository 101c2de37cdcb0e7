/** What she knows, in words for the model: the dossier, an entry or some lines for a cue, and the window's summary. */
import { clockText, localTime } from '../../base/time.js'
import { WORDS, type Words } from '../../language/index.js'
import { quote } from '../../text/quote.js'
import { agendaLines } from '../agenda/words.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { joined } from '../turn/frame.js'
import type { Line } from './archive.js'
import { type Dossier, dossierOf } from './dossier.js'
import { linesOf, summariesOf } from './journal.js'
import type { Cued } from './recall.js'
import { fitting, tokensIn } from './room.js'
import { LIMITS, type Memory, type Stored, sectionOf } from './state.js'

/** Estimated tokens. */
const ROOM = { found: 520, earlier: 260, undigested: 240, entry: 70, line: 100 }
const EARLIER_TALKS = 10
/** Words that are no longer true of the day on which they are read. */
const PASSING =
  /最近|这[周几两]|下[周个]|刚|正在|今天|点|\b(?:lately|currently|this week|next (?:week|month)|today|just)\b/i
const FIRST_PERSON = /^(?:我|i\b|my\b)/i
const HAS_DAY =
  /\d+月\d+[日号]|\d{4}-\d\d-\d\d|\d+ (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d/i

const wordsOf = (scene: Scene): Words['memory'] => WORDS[scene.persona.language].memory
const dateAt = (at: number, scene: Scene): string => localTime(at, scene.userZone).date
const isOtherYear = (date: string, scene: Scene): boolean => date.slice(0, 4) !== dateAt(scene.at, scene).slice(0, 4)
const dayText = (date: string, scene: Scene): string => wordsOf(scene).day(date, isOtherYear(date, scene))
/** A world without our days off has no weekdays of ours either. */
const fullDay = (date: string, scene: Scene, clock?: string): string =>
  wordsOf(scene).moment(dayText(date, scene), scene.persona.routine.daysOff ? wordsOf(scene).weekday(date) : '', clock)

/** An instant on the user's clock. */
export function momentText(at: number, scene: Scene): string {
  const { date, minute } = localTime(at, scene.userZone)
  return fullDay(date, scene, clockText(minute))
}

/** Quoted, and cut to about so many tokens in either language. */
const within = (text: string, tokens: number): string =>
  `“${quote(text, Math.ceil((text.length * tokens) / Math.max(tokens, tokensIn(text))))}”`

/** With whatever it needs to be read rightly later on: whose words, which day, and that it is over. */
export function entryText(entry: Stored, scene: Scene): string {
  const words = wordsOf(scene)
  const text = quote(entry.text, LIMITS.text).replace(entry.section ? /[.。]$/ : /$/, '')
  const told = !entry.own && !entry.section && FIRST_PERSON.test(text) ? words.ownWords(scene.them, text) : text
  const dates = !entry.section && (PASSING.test(text) || entry.milestone)
  const date = entry.date ?? (dates || entry.section === 'us' ? dateAt(entry.at, scene) : undefined)
  const yearly = ['you', 'people'].includes(sectionOf(entry))
  const needsDay =
    date && (!HAS_DAY.test(text) || (isOtherYear(date, scene) && !yearly && !text.includes(date.slice(0, 4))))
  const asides = joined([needsDay && fullDay(date, scene), entry.closed && words.over], words.between)
  return asides ? words.aside(told, asides) : told
}

/** A model often leaves a person's name to `who`, and out of the entry's text. */
export const withName = ({ who }: { who?: string }, text: string, scene: Scene): string =>
  who && !text.includes(who) ? wordsOf(scene).labelled(quote(who), text) : text

function peopleText(people: readonly Stored[], scene: Scene): string[] {
  const names = [...new Set(people.map(({ who }) => who))]
  return names.flatMap((name) =>
    people.filter(({ who }) => who === name).map((entry) => withName(entry, entryText(entry, scene), scene)),
  )
}

const talksText = (talks: readonly Line[], scene: Scene): string =>
  talks.map(({ at, text }) => `${momentText(at, scene)}${within(text, 2 * ROOM.line)}`).join(wordsOf(scene).between)

function written(dossier: Dossier, scene: Scene): string {
  const words = wordsOf(scene)
  const line = (label: string, texts: readonly string[]): string | false =>
    texts.length > 0 && words.labelled(label, `“${texts.join(words.between)}”`)
  const part = (label: string, entries: readonly Stored[]): string | false =>
    line(
      label,
      entries.map((entry) => entryText(entry, scene)),
    )
  return joined(
    [
      dossier.pinned.length > 0 &&
        words.labelled(words.pinned, dossier.pinned.map((entry) => `“${entryText(entry, scene)}”`).join('')),
      part(words.wishes(scene.them), dossier.wishes),
      part(words.you(scene.them), dossier.you),
      line(words.people(scene.them), peopleText(dossier.people, scene)),
      part(words.coming, dossier.coming),
      part(words.lately, dossier.lately),
      part(words.us, dossier.us),
      part(words.own, dossier.own),
      dossier.talks.length > 0 && words.labelled(words.talks, talksText(dossier.talks, scene)),
    ],
    '\n',
  )
}

const dossiers = new WeakMap<Memory['entries'], { key: string; text: string }>()

/** A host asks at every step, so the last answer is kept. */
function entriesText(memory: Memory, scene: Scene): string {
  const { journal, reflection } = memory
  const key = [
    dateAt(scene.at, scene),
    scene.userZone,
    scene.them,
    scene.persona.language,
    journal.edition,
    reflection.upTo,
  ].join()
  const known = dossiers.get(memory.entries)
  const text = known?.key === key ? known.text : written(dossierOf(memory, scene), scene)
  dossiers.set(memory.entries, { key, text })
  return text
}

/** The dossier from what is stored now. */
export function dossierText(state: Pick<State, 'memory' | 'metOn' | 'agenda'>, scene: Scene): string {
  const words = wordsOf(scene)
  const { memory, metOn } = state
  const agenda = agendaLines(state, scene)
  const lines = joined(
    [entriesText(memory, scene), agenda.length > 0 && words.labelled(words.agenda, agenda.join(words.between))],
    '\n',
  )
  const met = metOn !== undefined && metOn < scene.date && words.metOn(fullDay(metOn, scene))
  return joined([lines && words.known, lines, met], '\n')
}

export function cuedText({ entry, dated }: Cued, scene: Scene): string {
  const words = wordsOf(scene)
  const toldOn = dateAt(entry.at, scene)
  const needsDay =
    !entry.date && toldOn !== dateAt(scene.at, scene) && (dated || entry.milestone || PASSING.test(entry.text))
  const when = needsDay ? dayText(toldOn, scene) : ''
  const year = entry.date && isOtherYear(entry.date, scene) && !/生日|年|birthday/i.test(entry.text)
  const asides = joined([year && entry.date && dayText(entry.date, scene), entry.closed && words.over], words.between)
  const quoted = withName(entry, within(entry.text, ROOM.entry), scene)
  const text = asides ? words.aside(quoted, asides) : quoted
  if (entry.own) return words.saidOfYourself(when, text)
  return FIRST_PERSON.test(entry.text) || when
    ? words.theySaid(scene.them, when, text)
    : words.youKnow(scene.them, text)
}

/** As many of the lines as fit, taken from the front, and then told in their order with each day named once. */
function linesText(lines: readonly Line[], room: number, scene: Scene): string {
  const words = wordsOf(scene)
  const told = ({ who, text, takenBack }: Line): string => {
    const quoted = words.speaker(who, scene.them) + within(text, ROOM.line)
    return takenBack ? words.aside(quoted, words.joke) : quoted
  }
  const days = new Set<string>()
  const cost = (line: Line): number => {
    const heading = days.has(dateAt(line.at, scene)) ? 0 : tokensIn(momentText(line.at, scene))
    days.add(dateAt(line.at, scene))
    return tokensIn(told(line)) + heading + 1
  }
  const chosen = fitting(lines, room, cost).sort((a, b) => a.at - b.at || a.id - b.id)
  return chosen
    .map((line, place) => {
      const opens = dateAt(line.at, scene) !== (place > 0 && dateAt(chosen[place - 1]?.at ?? 0, scene))
      return opens ? `${momentText(line.at, scene)} ${told(line)}` : told(line)
    })
    .join(words.between)
}

export const foundText = (lines: readonly Line[], scene: Scene): string | false =>
  lines.length > 0 && wordsOf(scene).labelled(wordsOf(scene).found, linesText(lines, ROOM.found, scene))

/** What stands in for the turns cut from a chat: the talks before the dossier's, and what no summary covers yet. */
export function summaryText(memory: Memory, chat: string | undefined, scene: Scene): string {
  const words = wordsOf(scene)
  const { journal, reflection } = memory
  const inDossier = memory.dossier?.text ?? ''
  const talks = summariesOf(journal, scene.archive, EARLIER_TALKS).filter(
    ({ text }) => !inDossier.includes(quote(text, 30).slice(0, -1)),
  )
  const earlier = fitting(talks.reverse(), ROOM.earlier, (talk) => tokensIn(talksText([talk], scene))).reverse()
  const undigested = linesOf(journal, scene.archive, { after: reflection.upTo, most: 200 })
    .filter((line) => line.who === 'user' && !line.hushed && (chat === undefined || line.chat === chat))
    .sort((a, b) => Math.min(b.text.length, 40) - Math.min(a.text.length, 40) || b.id - a.id)
  return joined(
    [
      earlier.length > 0 && words.labelled(words.earlier, talksText(earlier, scene)),
      undigested.length > 0 &&
        words.labelled(
          words.notYetDigested(scene.them),
          linesText(undigested, ROOM.undigested + (earlier.length > 0 ? 0 : ROOM.earlier), scene),
        ),
    ],
    '\n',
  )
}
