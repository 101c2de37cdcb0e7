/** What a friend knows without looking it up: the entries and summaries that go into every request. */
import { DAY, daysBetween, elapsed, localTime } from '../../base/time.js'
import type { Scene } from '../scene.js'
import type { Line } from './archive.js'
import { summariesOf } from './journal.js'
import { fitting, tokensIn } from './room.js'
import { type Memory, type Stored, salienceOf, sectionOf } from './state.js'

/** Estimated tokens. What a part leaves of its share goes to the best of the rest. */
const SHARES = { bond: 70, you: 270, people: 300, coming: 120, lately: 140, us: 130, own: 170 }
const ROOM = { entries: 1200, pinned: 600, wishes: 400, talks: 260, longest: 130 }
/** For a date, a label and the marks between entries. */
const EXTRA = 3
const TALKS = 3
/** A past event is news for this many days. After that only a weighty one stays. */
const NEWS_FOR = 21
const HALF_AFTER = 30 * DAY

export type Part = keyof typeof SHARES

export interface Dossier extends Readonly<Record<Part | 'pinned' | 'wishes', readonly Stored[]>> {
  readonly talks: readonly Line[]
}

const costOf = (entry: Stored): number => tokensIn(entry.text) + EXTRA

/** The pins that the request has room for, each whole. Earlier ones come first, so a new pin pushes none out. */
export const pinsShown = (memory: Memory): Stored[] =>
  fitting(
    memory.entries.filter(({ pinned, hushed }) => pinned && !hushed),
    ROOM.pinned,
    costOf,
  )

function partOf(entry: Stored, today: string): Part {
  const section = sectionOf(entry)
  if (section !== 'event') return section === 'wish' ? 'lately' : section
  return entry.date && entry.date >= today && !entry.closed ? 'coming' : 'lately'
}

/** Nothing above 0 for what is too stale to be worth any room. */
function worthOf(entry: Stored, part: Part, today: string, now: number): number {
  const weight = salienceOf(entry) + Number(entry.milestone ?? entry.asked ?? false)
  const days = entry.date ? Math.abs(daysBetween(entry.date, today)) : elapsed(entry.at, now) / DAY
  if (part === 'coming') return weight + 4 / (1 + days / 7)
  const fresh = 1 / (1 + elapsed(entry.at, now) / HALF_AFTER)
  if (part === 'lately' || entry.closed) return days > NEWS_FOR && weight < 4 ? 0 : weight - 2 + 2 / (1 + days / 7)
  return weight + fresh * (part === 'own' ? 2 : 0.9)
}

/** `scene` counts only by its date, so that the dossier of one day is the same at any hour. */
export function dossierOf(memory: Memory, scene: Scene): Dossier {
  const today = localTime(scene.at, scene.userZone).date
  const pinned = pinsShown(memory)
  const shown = memory.entries.filter((entry) => !entry.pinned && !entry.hushed)
  const wishes = shown.filter(({ section, closed }) => section === 'wish' && !closed)
  const ranked = shown
    .filter(({ section }) => section !== 'wish')
    .map((entry) => {
      const part = partOf(entry, today)
      return { entry, part, worth: worthOf(entry, part, today, Date.parse(today) + DAY) }
    })
    .filter(({ entry, worth }) => worth > 0 && entry.text.length < 4 * ROOM.longest)
    .sort((a, b) => b.worth - a.worth || b.entry.id - a.entry.id)
  type Ranked = (typeof ranked)[number]
  const cost = ({ entry }: Ranked): number => (costOf(entry) > ROOM.longest ? Infinity : costOf(entry))
  const pinsTake = pinned.reduce((sum, entry) => sum + costOf(entry), 0)
  const room = ROOM.entries - pinsTake / 2
  const parts = Object.keys(SHARES) as Part[]
  const first = parts.flatMap((part) =>
    fitting(
      ranked.filter((each) => each.part === part),
      (SHARES[part] * room) / ROOM.entries,
      cost,
    ),
  )
  const left = first.reduce((rest, each) => rest - cost(each), room)
  const chosen = [
    ...first,
    ...fitting(
      ranked.filter((each) => !first.includes(each)),
      left,
      cost,
    ),
  ]
  const byDay = (a: Stored, b: Stored): number => (a.date ?? '').localeCompare(b.date ?? '') || a.id - b.id
  const of = (part: Part): Stored[] => chosen.flatMap((each) => (each.part === part ? each.entry : [])).sort(byDay)
  const latest = summariesOf(memory.journal, scene.archive, TALKS).reverse()
  return {
    ...(Object.fromEntries(parts.map((part) => [part, of(part)])) as Record<Part, Stored[]>),
    pinned,
    wishes: fitting(wishes.toReversed(), ROOM.wishes, costOf).reverse(),
    talks: fitting(latest, ROOM.talks, ({ text }) => tokensIn(text) + 2 * EXTRA).reverse(),
  }
}

/** What reflection last wrote of where the two stand. */
export const bondOf = (memory: Memory): Stored | undefined =>
  memory.entries.findLast(({ section, hushed }) => section === 'bond' && !hushed)
