/** What is stored of her memory, and how an entry looks from outside. */
import { memoOn } from '../../base/memo.js'
import {
  flag,
  type Infer,
  integer,
  list,
  number,
  object,
  oneOf,
  optional,
  orElse,
  refine,
  verbatim,
} from '../../base/shape.js'
import { dateShape, instantShape } from '../../base/time-shapes.js'
import { personIn, searchable } from '../../text/search/words.js'
import { invalid } from '../invalid.js'
import { playShape } from '../together/state.js'
import { FORMS } from './forms.js'
import { importShape } from './import-record.js'
import { journalShape } from './journal.js'

/** Nothing is ever evicted: past this many, a new entry is refused. */
export const CAPACITY = 50_000
export const LIMITS = { text: 2000, label: 50, labels: 32, lines: 1000, earlier: 100 }
/** What the user takes the trouble to ask for outranks what she overhears. */
export const SALIENCE = { usual: 3, asked: 4, vital: 5 }

/** The user, their people, a dated event, a shared moment, where the two stand, herself, and how she is to behave. */
const SECTIONS = ['you', 'people', 'event', 'us', 'bond', 'own', 'wish'] as const
type Section = (typeof SECTIONS)[number]

/** Whatever has its usual value is left out, since thousands of these are written on every turn. */
export const entryShape = object({
  id: integer(1),
  text: verbatim,
  at: instantShape,
  tags: optional(list(verbatim)),
  aliases: optional(list(verbatim)),
  salience: optional(integer(1, 5)),
  pinned: optional(flag),
  milestone: optional(flag),
  own: optional(flag),
  date: optional(dateShape),
  /** Set by reflection. */
  section: optional(oneOf(SECTIONS)),
  who: optional(verbatim),
  closed: optional(flag),
  /** Someone asked for it to be kept, or wrote it by hand, so a reflection may not replace it. */
  asked: optional(flag),
  /** It came of the lead-up to a crisis, and is kept from the model. */
  hushed: optional(flag),
  /** Where it stands, if it is something that the two do together. */
  play: optional(playShape),
  lines: optional(list(number())),
  /** Its former wordings, oldest first. `id` is that of another entry, which was merged into it. */
  earlier: optional(list(object({ text: verbatim, at: instantShape, id: optional(integer(1)) }))),
})

/** What reflection made of the entries of a month (`2027-03`) or a year that the dossier has no room for. */
const periodShape = object({ of: verbatim, text: verbatim, entries: list(integer(1), CAPACITY) })

const fields = object({
  /** The last id given. */
  serial: orElse(integer(0), 0),
  /** In the order of their ids. */
  entries: orElse(list(entryShape, CAPACITY), []),
  /** Oldest first. */
  periods: orElse(list(periodShape), []),
  /** When entries were last brought up in a cue. */
  cued: orElse(list(object({ id: integer(1), at: number() })), []),
  journal: orElse(journalShape, {}),
  /** In the order of their ids. */
  imports: orElse(list(importShape, 100_000), []),
  /** The dossier that this conversation began with, in `chat`, when the last line was `after`. */
  dossier: optional(object({ text: verbatim, chat: verbatim, language: verbatim, after: orElse(number(), 0) })),
  /** Lines that are hushed on the rules' guess at a crisis, and are shown again if it proves wrong. */
  veiled: orElse(list(number(), 100_000), []),
  /** When she last forgot something. */
  forgotAt: optional(number()),
  reflection: orElse(
    object({
      /** The last line that has been reflected on. */
      upTo: orElse(number(), 0),
      /** When the last day's calls began. */
      calls: orElse(list(number()), []),
      /** Calls since the last that was applied. One under way counts, in case its process dies. */
      attempts: orElse(integer(0), 0),
      /** Those of them that the model answered, with nothing of use. An outage is not among them. */
      useless: orElse(integer(0), 0),
    }),
    {},
  ),
})

export type StoredEntry = Infer<typeof entryShape>
export type PeriodSummary = Infer<typeof periodShape>
export type Memory = Infer<typeof fields>

export const memoryShape = refine(fields, (memory, path): Memory => {
  const entries = memory.entries.toSorted((a, b) => a.id - b.id)
  const twice = entries.find((entry, index) => entry.id === entries[index - 1]?.id)
  if (twice) throw invalid(path, (words) => words.memory.sameId(twice.id))
  return { ...memory, entries, serial: Math.max(memory.serial, entries.at(-1)?.id ?? 0) }
})

const guessSection = memoOn(({ own, milestone, date, text }: StoredEntry): Section => {
  if (own || milestone) return milestone ? 'us' : 'own'
  if (date && !FORMS.anniversary.test(text)) return 'event'
  return personIn(searchable(text)) ? 'people' : 'you'
})

export const sectionOf = (entry: StoredEntry): Section => entry.section ?? guessSection(entry)
export const salienceOf = (entry: StoredEntry): number => entry.salience ?? SALIENCE.usual

/** A vital entry is hidden or forgotten only if it is named. */
export const isVital = (entry: StoredEntry): boolean => entry.pinned === true || entry.salience === SALIENCE.vital

/** What the user wrote or asked for, and what must never be lost, changes only on the user's word. */
export const isFixed = (entry: StoredEntry): boolean =>
  entry.asked === true || entry.milestone === true || isVital(entry)

/** The entry in which reflection last wrote where the two stand. */
export const bondOf = ({ entries }: Memory): StoredEntry | undefined =>
  entries.findLast(({ section, hushed }) => section === 'bond' && !hushed)

/** The next request gets a dossier built from what is stored then. */
export const withoutDossier = (memory: Memory): Memory => (memory.dossier ? { ...memory, dossier: undefined } : memory)

/** An entry's id, and those of the entries that were merged into it. */
export const idsOf = ({ id, earlier = [] }: StoredEntry): number[] => [
  id,
  ...earlier.flatMap((merged) => merged.id ?? []),
]

/** A period may repeat any of its entries, so it goes with one that is forgotten or corrected, and is written again. */
export function withoutPeriodsOf(memory: Memory, entries: readonly number[]): Memory {
  const ids = new Set(entries)
  const periods =
    ids.size > 0 ? memory.periods.filter((period) => !period.entries.some((id) => ids.has(id))) : undefined
  return periods && periods.length < memory.periods.length ? { ...memory, periods } : memory
}

/** As `withoutPeriodsOf`, for lines that are hidden or forgotten: a period may hold a former wording that came of them. */
export function withoutPeriodsOn(memory: Memory, lines: readonly number[]): Memory {
  const ids = new Set(memory.periods.length > 0 ? lines : [])
  const resting = ids.size > 0 ? memory.entries.filter((entry) => entry.lines?.some((id) => ids.has(id))) : []
  return withoutPeriodsOf(memory, resting.flatMap(idsOf))
}

/** An entry as the library shows it. */
export interface Entry {
  readonly id: string
  readonly text: string
  readonly tags: readonly string[]
  /** Other words that find it. */
  readonly aliases: readonly string[]
  /** From 1 to 5. */
  readonly salience: number
  readonly pinned: boolean
  readonly milestone: boolean
  /** Something she said about herself, not a fact about the user. */
  readonly own: boolean
  /** When it was last told, in epoch milliseconds. */
  readonly at: number
  /** The day that it speaks of, in the user's zone. */
  readonly date?: string
  readonly section: Section
  /** The person or pet that it is about. */
  readonly who?: string
  /** It was true, and is over. */
  readonly closed: boolean
  /** It is kept from the model, since it came of the lead-up to a crisis. */
  readonly hushed?: boolean
  /** Its former wordings, oldest first. */
  readonly earlier?: readonly string[]
  /** The ids of the journal lines that it came from. */
  readonly lines: readonly number[]
}

export const toEntry = (entry: StoredEntry): Entry => ({
  id: String(entry.id),
  text: entry.text,
  tags: [...(entry.tags ?? [])],
  aliases: [...(entry.aliases ?? [])],
  salience: salienceOf(entry),
  pinned: entry.pinned ?? false,
  milestone: entry.milestone ?? false,
  own: entry.own ?? false,
  at: entry.at,
  ...(entry.date && { date: entry.date }),
  section: sectionOf(entry),
  ...(entry.who && { who: entry.who }),
  closed: entry.closed ?? false,
  ...(entry.hushed && { hushed: true }),
  ...(entry.earlier && { earlier: entry.earlier.map(({ text }) => text) }),
  lines: [...(entry.lines ?? [])],
})

/** In the order in which they were first kept. */
export const listEntries = (memory: Memory): Entry[] => memory.entries.map(toEntry)
