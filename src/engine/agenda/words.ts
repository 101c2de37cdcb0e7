/** The agenda in words: for a cue, for the dossier, and in her own voice where no model speaks. */

import { clockText, DAY, daysBetween, stampText, wallOf } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import type { Language } from '../../language/phrase.js'
import { quote } from '../../text/quote.js'
import { linesWith } from '../memory/journal.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { joined, type Part } from '../turn/frame.js'
import {
  type Agenda,
  type AgendaPlan,
  type Due,
  firingAfter,
  type Item,
  LATE,
  MOST,
  nextAt,
  nextDue,
  standing,
  standingOrFired,
  theirTime,
  type Word,
  zoneOf,
} from './index.js'
import { historyWords, ruleWords, termsWords, thereWords } from './timing-words.js'

/** How many items the dossier holds, and how many firings of one. A single reminder that was to be confirmed stays for `lately`. */
const IN_DOSSIER = { items: 8, history: 6, lately: 3 * DAY }

type Timed = Pick<Item, 'at' | 'allDay' | 'zone' | 'series' | 'until' | 'lifts'> & { readonly kind?: Item['kind'] }

/** `dated`: never as "tomorrow", for text that must stay true. */
export function whenWords(item: Timed, language: Language, scene: Scene, dated = false): string {
  const words = WORDS[language].agenda
  if (item.series) return ruleWords({ ...item, series: item.series }, language, scene)[0] ?? ''
  if (item.kind === 'quiet') {
    if (item.until === undefined) return item.lifts ? words.untilBack : words.untilLifted
    const until = words.until(whenWords({ at: item.until }, language, scene, dated))
    return item.at > scene.at ? `${whenWords({ at: item.at }, language, scene, dated)} ${until}` : until
  }
  const today = theirTime(scene.at, scene).date
  const { date, minute } = theirTime(item.at, scene)
  const day =
    (!dated && words.nearDays[daysBetween(today, date)]) || words.date(date, date.slice(0, 4) === today.slice(0, 4))
  return item.allDay ? day : words.at(day, clockText(minute)) + thereWords(item, language, scene)
}

/** When a series next fires, counted from the scene's moment. */
export function nextWords(item: Item, language: Language, scene: Scene): string {
  if (!item.series || item.paused) return ''
  const { timing: schedule } = WORDS[language]
  const at = firingAfter(item, scene.at, scene)
  return at === undefined ? schedule.noNext : schedule.next(whenWords({ at, zone: item.zone }, language, scene, true))
}

export const subjectOf = ({ kind, text }: Item, language: Language): string =>
  text || WORDS[language].agenda.untitled[kind]

const wordsOf = (scene: Scene) => WORDS[scene.persona.language].agenda
const quoted = (text: string, scene: Scene): string => text && wordsOf(scene).quoted(quote(text, MOST.text))
const hers = (item: Timed, scene: Scene, dated = false): string => whenWords(item, scene.persona.language, scene, dated)

export const itemWords = (item: Item, scene: Scene, dated = false): string =>
  wordsOf(scene).item[item.kind](hers(item, scene, dated), quoted(item.text, scene), scene.them) +
  termsWords(item, scene.persona.language, scene)

/** What is paused comes last. */
export const soonestFirst = (agenda: Agenda, scene: Scene): Item[] =>
  standing(agenda, scene)
    .map((item) => ({ item, at: nextDue(agenda, item, scene)?.at ?? item.at }))
    .sort((a, b) => Number(a.item.paused ?? false) - Number(b.item.paused ?? false) || a.at - b.at)
    .map(({ item }) => item)

/** With its next time and what was confirmed, in text that stays true. */
export function itemInFull(agenda: Agenda, item: Item, history: number, scene: Scene): string {
  const { language } = scene.persona
  const firings = historyWords(agenda, item, history, language, scene)
  const state = item.series ? nextWords(item, language, scene) : nextAt(agenda, item, scene) ? '' : wordsOf(scene).fired
  return (
    itemWords(item, scene, true) +
    state +
    (firings.length > 0 ? wordsOf(scene).history(WORDS[language].timing.groups(firings)) : '')
  )
}

/** For the dossier. Whatever is to be confirmed is always among them, so that she can say whether it was. */
export function agendaLines({ agenda }: { readonly agenda: Agenda }, scene: Scene): string[] {
  const tracked = standingOrFired(agenda, scene.at - IN_DOSSIER.lately, scene).filter(
    ({ again, done }) => again || done,
  )
  return [...new Set([...tracked.slice(-IN_DOSSIER.items), ...soonestFirst(agenda, scene).slice(0, IN_DOSSIER.items)])]
    .sort((a, b) => a.id - b.id)
    .map((item) => itemInFull(agenda, item, IN_DOSSIER.history, scene))
}

export interface AgendaEntry {
  readonly id: string
  readonly kind: Item['kind']
  readonly text: string
  /** When it next fires, is repeated or begins, in epoch milliseconds. For a paused one, when it would. */
  readonly at: number
  readonly until?: number
  readonly allDay?: boolean
  /** Its time or its whole schedule, and its kind, in the user's language. */
  readonly when: string
  readonly label: string
  /** For a series, `at` in words. */
  readonly next?: string
  /** The local times that `rrule` repeats, up to `end`. */
  readonly start: readonly string[]
  readonly rrule?: string
  readonly end?: string
  readonly zone?: string
  readonly paused?: boolean
  /** The minutes after which a firing is repeated until it is confirmed. */
  readonly again?: number
  /** In words, whether its latest firings were confirmed, oldest first. */
  readonly history?: readonly string[]
  /** The message that asked for it. */
  readonly source?: string
}

/** The message that asked for a reminder, unless it is hidden or forgotten. */
export function sourceOf(
  { memory }: Pick<State, 'memory'>,
  item: Item,
  { archive }: Pick<Scene, 'archive'>,
): Item['said'] {
  const lines = item.kind === 'reminder' ? linesWith(memory.journal, archive, item.lines) : []
  const line = lines.find(({ who, hushed }) => who === 'user' && !hushed)
  return item.said ?? (line && { at: line.at, text: quote(line.text, MOST.text) })
}

export function agendaEntry(state: State, item: Item, scene: Scene): AgendaEntry {
  const { agenda } = state
  const { id, kind, until, allDay, series, zone, paused, again } = item
  const language = scene.userLanguage
  const at = nextDue(agenda, item, scene)?.at ?? item.at
  const history = historyWords(agenda, item, MOST.history, language, scene)
  const entry = {
    id: String(id),
    kind,
    text: subjectOf(item, language),
    at,
    until,
    allDay,
    when: whenWords(item, language, scene) + termsWords(item, language, scene),
    label: WORDS[language].agenda.labels[kind],
    next: series && !paused ? whenWords({ at }, language, scene) : undefined,
    start: (series?.starts ?? [wallOf(item.at, zoneOf(item, scene))]).map(stampText),
    rrule: series?.rrule,
    end: series?.until === undefined ? undefined : stampText(series.until),
    zone,
    paused,
    again,
    history: history.length > 0 ? history : undefined,
    source: sourceOf(state, item, scene)?.text,
  } satisfies AgendaEntry
  return Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined)) as typeof entry
}

function wordWords({ about, text, at }: Word, scene: Scene): string {
  const words = wordsOf(scene)
  const when = hers({ at: at ?? scene.at, allDay: at === undefined }, scene)
  const what = quoted(text, scene)
  if (about === 'before') return words.before(what, when, scene.them)
  if (about === 'after') return words.after(what, scene.them)
  return about === 'weekly' ? words.weekly(what, when) : words[about](scene.them)
}

/** `offers`: the word comes in an answer, which may pass it over. */
export function agendaCue({ due, word }: AgendaPlan, offers: boolean, scene: Scene): Part[] {
  const words = wordsOf(scene)
  return [
    ...due.flatMap(({ kind, text, at, repeat }) => [
      words.due[kind === 'promise' ? kind : 'reminder'](quoted(text, scene), scene.them),
      repeat !== undefined && words.toConfirm(repeat, scene.them),
      !repeat && scene.at - at >= LATE && words.late(hers({ at }, scene)),
    ]),
    word && wordWords(word, scene) + (offers ? words.ifItFits : ''),
  ]
}

/** What goes out when the model cannot word it. `at`: when she set about it. */
export function plainWords(due: readonly Due[], at: number, scene: Scene): string {
  const { says } = wordsOf(scene)
  const lines = due.flatMap((item) => [
    says.due(item.text),
    !item.repeat && at - item.at >= LATE && says.late(hers({ at: item.at }, scene)),
    item.repeat !== undefined && says.toConfirm(item.repeat),
  ])
  return joined(lines, '\n')
}

/** For the offline voice, which has lines of its own for asking how a big day went. */
export function spokenAgenda({ due, word }: AgendaPlan, scene: Scene): string {
  const { says } = wordsOf(scene)
  const about = word?.about === 'after' ? undefined : word?.about
  const occasion = about && (about === 'goodnight' || about === 'checkIn' ? says[about] : says[about](word?.text ?? ''))
  return joined([plainWords(due, scene.at, scene), occasion], '\n')
}
