/** A persona's routine: ten slots for each kind of day, laid over a neutral day that names no city or job. */
import {
  about,
  below,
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
  type Shape,
  span,
  text,
} from '../../base/shape.js'
import { clockText, DAY_MINUTES } from '../../base/time.js'
import { clockShape, readClock } from '../../base/time-shapes.js'
import { WORDS } from '../../language/index.js'
import { DEFAULT_LANGUAGE, type Language } from '../../language/phrase.js'
import { invalid } from '../invalid.js'
import { TONES, type Tone, type Tones } from '../roll/state.js'

/** The slots in order, and when each starts in the neutral day: on a workday, and on a day off. */
const STARTS = {
  sleep: ['00:00', '00:00'],
  waking: ['07:00', '08:30'],
  commute: ['08:30', '09:30'],
  morning: ['09:00', '10:00'],
  lunch: ['11:30', '11:45'],
  nap: ['12:30', '13:00'],
  afternoon: ['14:00', '14:30'],
  rush: ['17:00', '17:30'],
  evening: ['19:00', '19:00'],
  sleepy: ['22:30', '22:30'],
}
export type SlotId = keyof typeof STARTS
export const SLOTS = Object.keys(STARTS) as readonly SlotId[]

export const DAY_KINDS = ['workday', 'weekend', 'holiday'] as const
export type DayKind = (typeof DAY_KINDS)[number]

/** How she is during a slot. */
export interface Manner {
  readonly id: SlotId
  readonly doing: string
  /** For the status line; empty when she is simply around. */
  readonly presence: string
  /** Seconds before she answers, at natural pace. */
  readonly delay: readonly [number, number]
  /** Characters in a reply. */
  readonly length: readonly [number, number]
  readonly leaveChance: number
  readonly tones: Readonly<Record<Tone, number>>
}

/** A slot before it is placed on a date. */
interface UsualSlot extends Omit<Manner, 'doing'> {
  /** Taken in turn, one a day. */
  readonly doing: readonly string[]
  /** When it starts. Negative for a sleep that starts before midnight. */
  readonly minute: number
}

const each = <K extends string, T>(keys: readonly K[], make: (key: K) => T): Record<K, T> =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<K, T>

export const bySlot = <T>(value: T): Record<SlotId, T> => each(SLOTS, () => value)

const oneDoing = text(60, 1)
const doings = list(oneDoing, 100, 1)
export const doingShape: Shape<string | readonly string[]> = {
  schema: { anyOf: [oneDoing.schema, doings.schema] },
  parse: (value, path) => (Array.isArray(value) ? doings : oneDoing).parse(value, path),
}

const slotShape = object({
  at: about('When it starts, as HH:MM. It wanders by a few minutes', optional(refine(clockShape, clockText))),
  doing: about('What the character is doing, in a few words: 在食堂吃饭. A list gives one a day', optional(doingShape)),
  presence: about('What the status line shows; empty when simply around', optional(text(30))),
  delay: about('Seconds before a reply at natural pace: [least, most]', optional(span(number(0, 60)))),
  length: about('Characters in a reply: [least, most]', optional(span(integer(1, 120)))),
  leaveChance: about('The chance, each reply, that an errand interrupts', optional(number(0, 1))),
  tones: about(
    'The weight of each tone; those left out keep their usual weight',
    optional(object(each(TONES, (): Shape<number | undefined> => optional(number(0, 100))))),
  ),
})
const dayShape = object(bySlot(optional(slotShape)))

type Base = Omit<Manner, 'id' | 'doing' | 'presence' | 'tones'> & { readonly tones: Tones }

const USUAL_TONES: Record<Tone, number> = { warm: 3, playful: 2, flat: 2, prickly: 1, tired: 0.3, cold: 0.1 }

const MANNERS: Record<SlotId, Base> = {
  sleep: { delay: [8, 15], length: [2, 10], leaveChance: 0, tones: { warm: 1, playful: 0, flat: 1, tired: 8 } },
  waking: { delay: [4, 10], length: [8, 35], leaveChance: 0.04, tones: { playful: 0.5, prickly: 2, tired: 3 } },
  commute: { delay: [3, 9], length: [10, 45], leaveChance: 0.04, tones: { flat: 3, tired: 1 } },
  morning: { delay: [5, 13], length: [15, 60], leaveChance: 0.03, tones: { flat: 3 } },
  lunch: { delay: [3, 8], length: [20, 70], leaveChance: 0.15, tones: { playful: 3, prickly: 1.5 } },
  nap: { delay: [7, 15], length: [8, 35], leaveChance: 0.08, tones: { playful: 1, tired: 4 } },
  afternoon: { delay: [4, 12], length: [20, 70], leaveChance: 0.03, tones: { tired: 1 } },
  rush: { delay: [4, 11], length: [12, 55], leaveChance: 0.14, tones: { prickly: 2, tired: 1.5 } },
  evening: { delay: [2, 6], length: [20, 90], leaveChance: 0.03, tones: { warm: 4, playful: 4 } },
  sleepy: { delay: [3, 9], length: [12, 55], leaveChance: 0.1, tones: { warm: 5, playful: 1, tired: 3 } },
}

const writtenShape = object({
  workday: about('The slots of a working day. What is left out stays neutral', optional(dayShape)),
  weekend: about('The slots of a weekend day. Its sleep is the night before it', optional(dayShape)),
  holiday: about('How a public holiday differs from the weekend', optional(dayShape)),
  daysOff: about('False for a world without our weekends, holidays and festivals', orElse(flag, true)),
  holidays: about(
    "Whose public holidays and festivals are kept. China's for a Chinese character, else none",
    optional(oneOf(['china', 'none'])),
  ),
})

export type Routine = Infer<typeof writtenShape>

/** The ten slots of a kind of day, in order. The persona's fields replace the neutral ones, one by one. */
export function usualDay(routine: Routine, kind: DayKind, language: Language): readonly UsualSlot[] {
  const worked = kind === 'workday'
  const words = WORDS[language].schedule
  const doings = worked ? words.workday : { ...words.workday, ...words.dayOff }
  const presences: Partial<Record<SlotId, string>> = words.presence
  const layers = kind === 'holiday' ? [routine.weekend, routine.holiday] : [routine[kind]]
  const slots = SLOTS.map((id): UsualSlot => {
    const given = layers.map((layer) => layer?.[id])
    const written: Infer<typeof slotShape> = Object.assign({}, ...given)
    const { at = STARTS[id][worked ? 0 : 1], doing = doings[id], presence = presences[id] ?? '', ...fields } = written
    const tones = Object.assign({}, USUAL_TONES, MANNERS[id].tones, ...given.map((slot) => slot?.tones))
    return { id, doing: [doing].flat(), presence, ...MANNERS[id], ...fields, tones, minute: readClock(at) ?? 0 }
  })
  const waking = slots[1]?.minute ?? 0
  return slots.map((slot) =>
    slot.id === 'sleep' && slot.minute >= waking ? { ...slot, minute: slot.minute - DAY_MINUTES } : slot,
  )
}

function checkOrder(routine: Routine, kind: DayKind, path: string): void {
  const [sleep, ...awake] = usualDay(routine, kind, DEFAULT_LANGUAGE)
  const round = sleep ? [...awake, { ...sleep, minute: sleep.minute + DAY_MINUTES }] : awake
  const clock = ({ minute }: UsualSlot): string => clockText(minute % DAY_MINUTES)
  for (const [index, slot] of round.entries()) {
    const before = round[index - 1]
    if (!before || before.minute < slot.minute) continue
    // Name a time that the writer gave, not a default that they have never seen.
    const { id } = routine[kind]?.[slot.id]?.at === undefined ? before : slot
    throw invalid(below(path, `${kind}.${id}.at`), ({ schedule: { faults } }) =>
      faults.order(faults.slotAt(slot.id, clock(slot)), faults.slotAt(before.id, clock(before))),
    )
  }
}

export const routineShape: Shape<Routine> = about(
  `The day in ten slots, in this order: ${SLOTS.join(', ')}`,
  refine(writtenShape, (routine, path) => {
    for (const kind of DAY_KINDS) checkOrder(routine, kind, path)
    return routine
  }),
)
