/** The dossier is what a friend knows without looking it up: the entries and summaries that go into every request. */
import { memoOn } from '../../base/memo.js'
import { DAY, daysBetween, elapsed } from '../../base/time.js'
import { agendaLines } from '../agenda/words.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { joined, type Part } from '../turn/frame.js'
import { tokensIn, withinBudget } from './budget.js'
import { summariesOf } from './journal.js'
import { type Memory, type StoredEntry, salienceOf, sectionOf } from './state.js'
import { entryText, fullDay, summariesText, userDate, withName, wordsOf } from './words.js'

/** Estimated tokens. What a group leaves of its share goes to the best of the rest. */
const SHARES = { bond: 70, you: 270, people: 300, coming: 120, lately: 140, us: 130, own: 170 }
const BUDGET = { entries: 1200, pinned: 600, wishes: 400, summaries: 260, longest: 130 }
/** Tokens for a date, a label and the marks between entries. */
const EXTRA = 3
const SUMMARIES = 3
/** A past event is news for this many days. After that only a weighty one stays. */
const NEWS_FOR = 21
const HALF_AFTER = 30 * DAY

type Group = keyof typeof SHARES | 'pinned' | 'wishes'

const costOf = (entry: StoredEntry): number => tokensIn(entry.text) + EXTRA
const totalCost = (entries: readonly StoredEntry[]): number => entries.reduce((sum, entry) => sum + costOf(entry), 0)

/** The pins that the request has room for, each whole. Earlier ones come first, so a new pin pushes none out. */
export function pinsShown(memory: Memory): StoredEntry[] {
  const pins = memory.entries.filter(({ pinned, hushed }) => pinned && !hushed)
  return withinBudget(pins, BUDGET.pinned, costOf)
}

function groupOf(entry: StoredEntry, today: string): Group {
  const section = sectionOf(entry)
  if (section !== 'event') return section === 'wish' ? 'wishes' : section
  return entry.date && entry.date >= today && !entry.closed ? 'coming' : 'lately'
}

/** Nothing above 0 for what is too stale to be worth any room. */
function worthOf(entry: StoredEntry, today: string): number {
  const group = groupOf(entry, today)
  const weight = salienceOf(entry) + Number(entry.milestone ?? entry.asked ?? false)
  const age = elapsed(entry.at, Date.parse(today) + DAY)
  const days = entry.date ? Math.abs(daysBetween(entry.date, today)) : age / DAY
  if (group === 'coming') return weight + 4 / (1 + days / 7)
  if (group === 'lately' || entry.closed) return days > NEWS_FOR && weight < 4 ? 0 : weight - 2 + 2 / (1 + days / 7)
  return weight + (group === 'own' ? 2 : 0.9) / (1 + age / HALF_AFTER)
}

/** Gives the dossier's entries of each group. Only the date of `scene` counts, so they are the same at any hour. */
export function dossierEntries(memory: Memory, scene: Scene): (group: Group) => StoredEntry[] {
  const today = userDate(scene.at, scene)
  const pinned = pinsShown(memory)
  const others = memory.entries.filter((entry) => !entry.pinned && !entry.hushed)
  const wishes = others.filter(({ section, closed }) => section === 'wish' && !closed)
  const ranked = others
    .map((entry) => ({ entry, worth: entry.section === 'wish' ? 0 : worthOf(entry, today) }))
    .filter(({ entry, worth }) => worth > 0 && entry.text.length < 4 * BUDGET.longest)
    .sort((a, b) => b.worth - a.worth || b.entry.id - a.entry.id)
    .map(({ entry }) => entry)
  const inGroup = (entries: StoredEntry[], group: string): StoredEntry[] =>
    entries.filter((entry) => groupOf(entry, today) === group)
  const cost = (entry: StoredEntry): number => (costOf(entry) > BUDGET.longest ? Infinity : costOf(entry))
  const budget = BUDGET.entries - totalCost(pinned) / 2
  const first = Object.entries(SHARES).flatMap(([group, share]) =>
    withinBudget(inGroup(ranked, group), (share * budget) / BUDGET.entries, cost),
  )
  const rest = ranked.filter((entry) => !first.includes(entry))
  const left = first.reduce((tokens, entry) => tokens - costOf(entry), budget)
  const chosen = [...first, ...withinBudget(rest, left, cost)]
    .sort((a, b) => (a.date ?? '').localeCompare(b.date ?? '') || a.id - b.id)
    .concat(withinBudget(wishes.reverse(), BUDGET.wishes, costOf).reverse())
  return (group) => (group === 'pinned' ? pinned : inGroup(chosen, group))
}

function writeDossier(memory: Memory, scene: Scene): string {
  const words = wordsOf(scene)
  const entriesOf = dossierEntries(memory, scene)
  const textsOf = (group: Group): string[] => entriesOf(group).map((entry) => entryText(entry, scene))
  const row = (label: string, texts: readonly string[], between = words.between): Part =>
    texts.length > 0 && words.labelled(label, `“${texts.join(between)}”`)
  const people = entriesOf('people')
  const byPerson = [...new Set(people.map(({ who }) => who))].flatMap((name) =>
    people.filter(({ who }) => who === name),
  )
  const latest = summariesOf(memory.journal, scene.archive, SUMMARIES).reverse()
  const summaries = withinBudget(latest, BUDGET.summaries, ({ text }) => tokensIn(text) + 2 * EXTRA).reverse()
  const rows = [
    row(words.pinned, textsOf('pinned'), '”“'),
    row(words.wishes(scene.them), textsOf('wishes')),
    row(words.you(scene.them), textsOf('you')),
    row(
      words.people(scene.them),
      byPerson.map((entry) => withName(entry, entryText(entry, scene), scene)),
    ),
    ...(['coming', 'lately', 'us', 'own'] as const).map((group) => row(words[group], textsOf(group))),
    summaries.length > 0 && words.labelled(words.talks, summariesText(summaries, scene)),
  ]
  return joined(rows, '\n')
}

/** A host asks at every step, so the last answer is cached. */
const cachedDossier = memoOn(
  (_: Memory['entries'], memory: Memory, scene: Scene) => writeDossier(memory, scene),
  ({ journal, reflection }, scene) => [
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
