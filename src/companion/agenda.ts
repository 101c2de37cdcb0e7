/** What a program or a page may ask of the agenda. Each request is a shape that checks it and gives a change. */
import { about, type Infer, integer, list, object, optional, type Shape, text } from '../base/shape.js'
import { type Stamp, stampShape, zoneShape } from '../base/time.js'
import { AGENDA_LIMITS, type Change, type Days } from '../engine/index.js'

const stamps = list(stampShape, AGENDA_LIMITS.starts, 1)
const startShape: Shape<readonly Stamp[]> = {
  schema: { anyOf: [stampShape.schema, stamps.schema] },
  parse: (value, path) => (Array.isArray(value) ? stamps.parse(value, path) : [stampShape.parse(value, path)]),
}

export const reminderShape = object({
  text: about('What it is for, clear by itself', text(AGENDA_LIMITS.text, 1)),
  start: about('Local, as 2027-03-02T21:00. With a list, the rule repeats each, or each comes once', startShape),
  zone: about("Only if it is not to follow the user's clock", optional(zoneShape)),
  rrule: about(
    "RFC 5545, as FREQ=WEEKLY;BYDAY=MO,TH. RSCALE=CHINESE is lunar, and X-DAYS=WORK keeps to China's working days",
    optional(text(1000)),
  ),
  until: about('The last local date', optional(stampShape)),
  again: about(
    'Minutes until it is repeated, three times at most, if not confirmed',
    optional(integer(1, AGENDA_LIMITS.again)),
  ),
})

export const daysShape = object({
  from: about('A local date, or date and time. Omit it for the nearest firing', optional(stampShape)),
  to: about('The last, inclusive', optional(stampShape)),
})

export type Reminder = Infer<typeof reminderShape>
export type Dates = Infer<typeof daysShape>

/** A `to` alone counts from today. */
export const daysIn = ({ from, to }: Dates): Days[] => (from || to ? [{ from: from ?? {}, to }] : [])

export const reminding = ({ text, again, ...when }: Reminder): Change => ({
  op: 'schedule',
  item: { kind: 'reminder', text, again },
  when,
})

/** The item becomes just this: what it leaves out is cleared. Its exceptions stay. */
export const rewriting = (id: number, { text, start, zone = '', rrule = '', until, again = 0 }: Reminder): Change => ({
  op: 'move',
  id,
  text,
  again,
  when: { start, zone, rrule, until: until ?? null },
})
