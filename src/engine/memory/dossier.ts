/** The dossier is what a friend knows without looking it up: the entries and summaries that go into every request. */
import { memoOn } from '../../base/memo.js'
import { DAY, daysBetween, elapsed } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import { agendaLines } from '../agenda/words.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { joined, type Part } from '../turn/frame.js'
import { tokensIn, withinBudget } from './budget.js'
import { summariesOf } from './journal.js'
import { isVital, LIMITS, type Memory, type PeriodSummary, type StoredEntry, salienceOf, sectionOf } from './state.js'
import { entryText, fullDay, summariesText, userDate, withName, wordsOf } from './words.js'

/** Estimated tokens: of the whole dossier, and the most that some of its parts take of that. */
const BUDGET = { all: 6000, pinned: 4700, wishes: 1000, periods: 2000, summaries: 260 }
/** Tokens for an entry's share of the headings and marks, and for its date or the aside that it is over. */
const EXTRA = { marks: 3, date: 9 }
const SUMMARIES = 3
/**
 * When not all entries fit, the open ones come first. Each is worth its salience and some of these. Being new or near is worth up to `fresh`, and
 * half of that after so many days: a fact about the user or their people fades more slowly than an event.
 */
const WORTH = { vital: 10, coming: 2, lasting: 0.5, perToken: -1 / 400, fresh: 2 }
const HALF_AFTER = { lasting: 90, passing: 30 }
/** For this many months back a heading names the month, and before that the year. */
const BY_MONTH = 24

const GROUPS = ['you', 'people', 'coming', 'lately', 'us', 'own'] as const
type Group = (typeof GROUPS)[number] | 'bond' | 'wish'

const costOf = ({ text, who = '', date, closed }: StoredEntry): number =>
  tokensIn(text.includes(who) ? text : who + text) + EXTRA.marks + EXTRA.date * (Number(!!date) + Number(!!closed))
const periodCost = ({ text }: PeriodSummary): number => tokensIn(text) + EXTRA.date
const sum = (costs: readonly number[]): number => costs.reduce((total, cost) => total + cost, 0)

/** The pins that the request has room for, each whole. Earlier ones come first, so a new pin pushes none out. */
export function pinsShown(memory: Memory): StoredEntry[] {
  const pins = memory.entries.filter(({ pinned, hushed }) => pinned && !hushed)
  return withinBudget(pins, BUDGET.pinned, costOf)
}

function groupOf(entry: StoredEntry, today: string): Group {
  const section = sectionOf(entry)
  if (section !== 'event') return section
  return entry.date && entry.date >= today && !entry.closed ? 'coming' : 'lately'
}

const isLasting = (entry: StoredEntry): boolean => ['you', 'people'].includes(sectionOf(entry))

/** The day on which it happened, or else on which it was told. The date of a lasting fact may be a birthday. */
export const dayOf = (entry: StoredEntry, scene: Scene): string =>
  (!isLasting(entry) && entry.date) || userDate(entry.at, scene)

/** The month of a day or a month, as `2027-03`, or only its year if that is more than so many `months` ago. */
export function periodOf(day: string, months: number, today: string): string {
  const monthsIn = (date: string): number => 12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7))
  return day.slice(0, monthsIn(today) - monthsIn(day) > months ? 4 : 7)
}

function worthOf(entry: StoredEntry, today: string): number {
  const group = groupOf(entry, today)
  const lasts = isLasting(entry)
  const age = elapsed(entry.at, Date.parse(today) + DAY) / DAY
  const days = entry.date && !lasts ? Math.min(age, Math.abs(daysBetween(entry.date, today))) : age
  return sum([
    salienceOf(entry),
    Number(entry.milestone ?? entry.asked ?? false),
    isVital(entry) ? WORTH.vital : 0,
    group === 'coming' ? WORTH.coming : lasts || group === 'us' ? WORTH.lasting : 0,
    WORTH.fresh / (1 + days / HALF_AFTER[lasts ? 'lasting' : 'passing']),
    WORTH.perToken * entry.text.length,
  ])
}

export interface Contents {
  readonly pinned: readonly StoredEntry[]
  readonly wishes: readonly StoredEntry[]
  /** The other entries that fit, and those that do not, each the worthiest first. */
  readonly entries: readonly StoredEntry[]
  readonly leftOut: readonly StoredEntry[]
  readonly periods: readonly PeriodSummary[]
}

function chooseContents(memory: Memory, today: string): Contents {
  const pinned = pinsShown(memory)
  const others = memory.entries.filter(({ pinned, hushed, section }) => !pinned && !hushed && section !== 'bond')
  const asked = others.filter(({ section, closed }) => section === 'wish' && !closed)
  const wishes = withinBudget(asked.reverse(), BUDGET.wishes, costOf).reverse()
  const ranked = others
    .filter(({ section }) => section !== 'wish')
    .map((entry) => ({ entry, worth: worthOf(entry, today) }))
    .sort((a, b) => Number(!!a.entry.closed) - Number(!!b.entry.closed) || b.worth - a.worth || b.entry.id - a.entry.id)
    .map(({ entry }) => entry)
  const room = BUDGET.all - BUDGET.summaries - sum([...pinned, ...wishes].map(costOf))
  const periods = withinBudget(memory.periods.toReversed(), Math.min(BUDGET.periods, room / 2), periodCost).reverse()
  const entries = withinBudget(ranked, room - sum(periods.map(periodCost)), costOf)
  const shown = new Set(entries)
  return { pinned, wishes, entries, leftOut: ranked.filter((entry) => !shown.has(entry)), periods }
}

const cachedContents = memoOn(
  (_: Memory['entries'], memory: Memory, today: string) => chooseContents(memory, today),
  ({ periods }, today) => [periods, today],
)

/** Only the date of `scene` counts, so they are the same at any hour. */
export const dossierContents = (memory: Memory, scene: Scene): Contents =>
  cachedContents(memory.entries, memory, userDate(scene.at, scene))

/** The entries in the order of their days, in runs of one month or year, each with its heading. */
export function byPeriod(entries: readonly StoredEntry[], scene: Scene): [heading: string, StoredEntry[]][] {
  const today = userDate(scene.at, scene)
  const dated = entries.map((entry) => ({ entry, day: dayOf(entry, scene) }))
  const runs = new Map<string, StoredEntry[]>()
  for (const { entry, day } of dated.sort((a, b) => a.day.localeCompare(b.day) || a.entry.id - b.entry.id)) {
    const heading = wordsOf(scene).period(periodOf(day, BY_MONTH, today))
    runs.set(heading, [...(runs.get(heading) ?? []), entry])
  }
  return [...runs]
}

function writeDossier(memory: Memory, scene: Scene): string {
  const words = wordsOf(scene)
  const today = userDate(scene.at, scene)
  const { pinned, wishes, entries, periods } = dossierContents(memory, scene)
  // Headings stay outside the quotes, so that a passage which the provider refuses is the same wherever it stands.
  const quoted = (texts: readonly string[]): string => `“${texts.join(words.between)}”`
  const row = (label: string, parts: readonly string[]): Part =>
    parts.length > 0 && words.labelled(label, parts.join(' '))
  const textsOf = (some: readonly StoredEntry[]): string[] =>
    some.map((entry) => withName(entry, entryText(entry, scene), scene))
  const groupRow = (group: (typeof GROUPS)[number]): Part => {
    const members = entries.filter((entry) => groupOf(entry, today) === group)
    const runs = byPeriod(members, scene).map(([heading, run]) => heading + quoted(textsOf(run)))
    return row(words.groups(scene.them)[group], runs)
  }
  const latest = summariesOf(memory.journal, scene.archive, SUMMARIES).reverse()
  const summaries = withinBudget(latest, BUDGET.summaries, ({ text }) => tokensIn(text) + EXTRA.date).reverse()
  const rows = [
    row(
      words.pinned,
      textsOf(pinned).map((text) => quoted([text])),
    ),
    wishes.length > 0 && row(words.wishes(scene.them), [quoted(textsOf(wishes))]),
    ...GROUPS.map(groupRow),
    row(
      words.periods,
      periods.map(({ of, text }) => words.period(of) + quoted([quote(text, LIMITS.text)])),
    ),
    summaries.length > 0 && words.labelled(words.talks, summariesText(summaries, scene)),
  ]
  return joined(rows, '\n')
}

/** A host asks at every step, so the last answer is cached. */
const cachedDossier = memoOn(
  (_: Memory['entries'], memory: Memory, scene: Scene) => writeDossier(memory, scene),
  ({ journal, reflection, periods }, scene) => [
    periods,
    userDate(scene.at, scene),
    scene.userZone,
    scene.them,
    scene.persona,
    journal.edition,
    reflection.upTo,
  ],
)

/** The dossier from what is stored now. */
export function dossierText(state: State, scene: Scene): string {
  const words = wordsOf(scene)
  const { memory, metOn } = state
  const agenda = agendaLines(state, scene).join(words.between)
  const known = joined(
    [cachedDossier(memory.entries, memory, scene), agenda && words.labelled(words.agenda, agenda)],
    '\n',
  )
  const met = metOn !== undefined && metOn < scene.date && words.metOn(fullDay(metOn, scene))
  return joined([known && words.known, known, met], '\n')
}
