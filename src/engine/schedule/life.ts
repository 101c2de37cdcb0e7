/** The material of a persona's life, and how a tale is put together from its parts. */

import { hash } from '../../base/random.js'
import {
  about,
  below,
  type Infer,
  integer,
  list,
  object,
  oneOf,
  optional,
  orElse,
  refine,
  type Shape,
  scalar,
  table,
  text,
} from '../../base/shape.js'
import { readDate } from '../../base/time-shapes.js'
import { phrase } from '../../language/index.js'
import { fold } from '../../text/fold.js'
import { invalid } from '../invalid.js'
import { bySlot, DAY_KINDS, type DayKind, doingShape, SLOTS } from './routine.js'

export const TOPICS = ['breakfast', 'lunch', 'dinner', 'work', 'leisure'] as const
export type Topic = (typeof TOPICS)[number]

/** `{name}`, but not the `{{user}}` macro. */
const PART = /(?<!\{)\{([^{}]+)\}(?!\})/g
const BREAK = /[|｜]/

const monthDay: Shape<string> = scalar(
  phrase(({ schedule }) => schedule.faults.monthDay),
  { type: 'string', pattern: '^\\d\\d-\\d\\d$' },
  (value) => {
    const typed = typeof value === 'string' ? value.normalize('NFKC').trim() : ''
    return /^\d+-\d+$/.test(typed) ? readDate(`2000-${typed}`)?.slice(5) : undefined
  },
)

const tale = refine(text(200, 1), (written, path) => {
  const halves = written.split(BREAK)
  if (halves.length > 2 || halves.some((half) => !half.trim()))
    throw invalid(path, ({ schedule }) => schedule.faults.tale)
  return written
})
const items = about(
  'Each in the first person, as "opening" or "opening|ending". {name} draws from parts',
  list(tale, 1000, 1),
)
const days = about('Every kind of day unless given', optional(list(oneOf(DAY_KINDS), 3, 1)))
const months = about('Every month unless given', optional(list(integer(1, 12), 12, 1)))

const place = about('At home unless given; else the place of a trip', optional(text(30, 1)))

const tripShape = refine(
  object({
    place: about('Where it goes: 章丘', text(30, 1)),
    during: about('The public holiday that it fills: 春节', optional(text(30, 1))),
    from: about('Or its first day, as MM-DD', optional(monthDay)),
    through: about('And its last', optional(monthDay)),
    doing: about('What the character does there, by slot', orElse(object(bySlot(optional(doingShape))), {})),
  }),
  (trip, path) => {
    if (trip.during ? trip.from || trip.through : !trip.from || !trip.through)
      throw invalid(path, ({ schedule }) => schedule.faults.tripDates)
    return trip
  },
)
const factsShape = object({
  topic: about('A meal, what happened at work, or what a day off was spent on', oneOf(TOPICS)),
  days,
  months,
  place,
  on: about('Only on these festivals, where it replaces the usual', optional(list(text(30, 1), 20, 1))),
  items,
})
const momentsShape = object({
  slots: about('When these can happen', list(oneOf(SLOTS), SLOTS.length, 1)),
  days,
  months,
  place,
  items,
})
const storyShape = object({
  title: about('What the story is called when it comes up again: 王姐学车', text(30, 1)),
  keys: about('Words that ask about it', orElse(list(refine(text(30, 1), fold), 20), [])),
  days: about('The kinds of day on which it moves on; any unless given', days),
  beats: about('What happens, a few days apart, in the first person. The last ends it', list(text(200, 1), 12, 2)),
  choice: about('The number of a beat in which the character is torn, and wants advice', optional(integer(1, 11))),
})
const wishShape = object({
  wish: about('What the character wants: 学会游泳', text(40, 1)),
  steps: about('How it goes, about a month apart, in the first person', list(text(200, 1), 24, 1)),
})
const seasonShape = object({
  from: about('Its first day, as MM-DD. It lasts until the next one', monthDay),
  words: about('What it is like outside; one is picked for each day', list(text(60, 1), 30, 1)),
})
const dateOfNote = object({ on: about('MM-DD', monthDay), what: about('Its name: 你妈的生日', text(30, 1)) })

const writtenShape = object({
  birthday: about("The character's, as MM-DD", optional(monthDay)),
  home: about('Where the character lives: 济南', optional(text(30, 1))),
  trips: about('Where the character goes every year', orElse(list(tripShape, 20), [])),
  dates: about('Other days that matter every year', orElse(list(dateOfNote, 100), [])),
  seasons: about('The year where the character lives', orElse(list(seasonShape, 50), [])),
  parts: about('Words to fill {name} with', orElse(table(list(text(60, 1), 200, 1), 200), {})),
  facts: about('Each day is dealt one item for each topic', orElse(list(factsShape, 100), [])),
  moments: about('Small things to share, each told once', orElse(list(momentsShape, 100), [])),
  stories: about('Running stories, which unfold over weeks', orElse(list(storyShape, 100), [])),
  wishes: about('Wishes, which develop over months', orElse(list(wishShape, 3), [])),
  past: about(
    'Things from the past, in the first person, least private first. Told as closeness grows',
    orElse(list(text(300, 1), 50), []),
  ),
  lows: about('Reasons for a bad day, in the first person', orElse(list(text(200, 1), 100), [])),
})

export type Life = Infer<typeof writtenShape>

const partsIn = (written: string): string[] => [...written.matchAll(PART)].map(([, name = '']) => name.trim())

export const lifeShape: Shape<Life> = about(
  'What happens to the character',
  refine(writtenShape, (life, path) => {
    for (const field of ['facts', 'moments'] as const) {
      for (const [group, { items }] of life[field].entries()) {
        for (const [index, item] of items.entries()) {
          const unknown = partsIn(item).find((name) => !Object.hasOwn(life.parts, name))
          const where = below(path, `${field}[${group}].items[${index}]`)
          if (unknown !== undefined) throw invalid(where, ({ schedule }) => schedule.faults.noPart(unknown))
        }
      }
    }
    return life
  }),
)

/** Whether a group of facts or moments can happen on a day. */
export const fitsDay = (
  group: Pick<Life['moments'][number], 'days' | 'months' | 'place'>,
  { kind, date, place }: { readonly kind: DayKind; readonly date: string; readonly place?: string },
  { home }: Life,
): boolean =>
  (group.place ?? home) === (place ?? home) &&
  (group.days?.includes(kind) ?? true) &&
  (group.months?.includes(Number(date.slice(5, 7))) ?? true)

/** Something that happened, in her own words. */
export interface Tale {
  /** A hash of these very words. */
  readonly key: number
  /** A hash of the item that they were made from, whichever parts filled it. */
  readonly plot: number
  readonly opening: string
  readonly ending?: string
}

/** How many tales an item gives before its words come round again. */
export const variantsOf = (item: string, { parts }: Life): number =>
  Math.max(1, ...partsIn(item).map((name) => parts[name]?.length ?? 1))

/** Each `round` moves every part on by one. A name means the same word in the opening and the ending. */
export function taleOf(item: string, round: number, { parts }: Life, seed: number): Tale {
  const filled = item.replace(PART, (_, name: string) => {
    const words = parts[name.trim()] ?? []
    return words[(hash(seed, item, name.trim()) + round) % words.length] ?? ''
  })
  const [opening = '', ending] = filled.split(BREAK).map((half) => half.trim())
  return { key: hash(filled), plot: hash(item), opening, ending }
}
