/** What is stored of the agenda: reminders, her promises, their big days and worries, and times to keep quiet. */
import { flag, type Infer, integer, list, object, oneOf, optional, orElse, refine, verbatim } from '../../base/shape.js'
import { instantShape } from '../../base/time-shapes.js'
import { zoneShape } from '../../base/zones.js'
import { readRule } from './rule.js'

/** A `worry` has no date of its own, such as a sick cat. She asks after it once, between its `at` and `until`. */
export const KINDS = ['reminder', 'promise', 'day', 'quiet', 'worry'] as const
export const MOST = {
  items: 100,
  past: 60,
  gone: 100,
  marks: 60,
  goodnights: 7,
  lines: 20,
  /** Characters of a subject, and of the line that asked for it. */
  text: 200,
  starts: 60,
  exceptions: 100,
  /** How often she repeats a firing that is not confirmed, and the longest gap, in minutes. */
  repeats: 3,
  again: 120,
  /** Records of sent firings: for one item, and for all together. */
  history: 14,
  sent: 2000,
}

const wallShape = integer(-30_000_000, 5_000_000_000)

/** From one minute to another, inclusive. */
const rangeShape = object({ from: wallShape, to: wallShape })

/** All its times are on the wall clock of the item's zone. */
const seriesShape = object({
  /** Each is repeated by the rule. With no rule, they are all its firings. */
  starts: list(wallShape, MOST.starts, 1),
  /** RFC 5545. Its `COUNT` or `UNTIL` has become `until`. */
  rrule: optional(refine(verbatim, (written) => readRule(written) && written)),
  until: optional(wallShape),
  /** The regular firings in each range are left out, and those in `instead` take their place. */
  exceptions: orElse(
    list(object({ ...rangeShape.fields, instead: orElse(list(wallShape, MOST.starts), []) }), MOST.exceptions),
    [],
  ),
  /** No firing up to this instant is owed. */
  since: instantShape,
})

export const itemShape = object({
  id: integer(1),
  /** Identifies the item across states and exports. Unlike the id, it never changes. */
  key: optional(integer(0)),
  kind: oneOf(KINDS),
  /** What it is for, in the words of whoever asked. May be empty. */
  text: verbatim,
  /** When it fires or begins; for a series, its first firing after it was set. */
  at: instantShape,
  /** The end of a big day or of a quiet. A quiet without one lasts until it is lifted. */
  until: optional(instantShape),
  allDay: optional(flag),
  /** Missing if it follows the user's clock. */
  zone: optional(zoneShape),
  series: optional(seriesShape),
  paused: optional(flag),
  /** The minutes after which a firing is repeated, until they confirm it. */
  again: optional(integer(1, MOST.again)),
  /** The firings that they have confirmed, and when. */
  done: optional(list(object({ at: instantShape, saidAt: instantShape }), MOST.history)),
  /** A quiet that ends as soon as the user is back. */
  lifts: optional(flag),
  chat: optional(verbatim),
  /** When it was stored or last moved, and the journal lines that it rests on. */
  madeAt: instantShape,
  lines: orElse(list(integer(), MOST.lines), []),
  /** A copy of the message that asked for it, while the item is with a character whose journal lacks that. */
  said: optional(object({ at: instantShape, text: verbatim })),
})

/** That the firing `at` of an item has gone out: first at `sentAt`, and last at `lastAt`. */
const sentShape = object({
  id: integer(1),
  at: instantShape,
  /** On the item's clock, so that it does not come again in the next zone to the west. */
  wall: wallShape,
  sentAt: instantShape,
  lastAt: instantShape,
  repeats: integer(0),
})

/** What she is to say `at` a time: a firing, or a repeat of one. `repeat` is 0 for a firing that is to be confirmed. */
const dueShape = object({
  id: integer(1),
  kind: oneOf(KINDS),
  text: verbatim,
  chat: optional(verbatim),
  at: instantShape,
  firing: instantShape,
  repeat: optional(integer(0)),
})

export const agendaShape = object({
  serial: orElse(integer(0), 0),
  items: orElse(list(itemShape, MOST.items), []),
  /** Kept apart from the items, so that undoing a change does not send anything twice. Oldest first for each item. */
  sent: orElse(list(sentShape, MOST.sent), []),
  /** The keys of the latest items to have left it, so that an old copy does not bring one back. */
  finished: orElse(list(integer(0), MOST.gone), []),
  cancelled: orElse(list(integer(0), MOST.gone), []),
  /** The items up to this id were stored in format 2, where they may be an old copy of another character's. */
  upgradedUpTo: optional(integer(0)),
  /** The character that has taken over the items. */
  heldBy: optional(verbatim),
  /** What has fired, so that reflection does not enter it again. Rituals grow from it. */
  past: orElse(list(object({ ...itemShape.fields, kept: flag }), MOST.past), []),
  /** A reminder that lacks its time, or an invitation that she has yet to answer. `when` is in words. */
  pending: optional(
    object({
      kind: oneOf(['remind', 'invite']),
      what: verbatim,
      when: verbatim,
      at: instantShape,
      lines: orElse(list(integer()), []),
    }),
  ),
  /** For each word on an occasion: how many replies it was offered to, and whether she said it. */
  marks: orElse(list(object({ key: verbatim, offers: integer(0), said: flag }), MOST.marks), []),
  /** When the user said goodnight, once a night. */
  goodnights: orElse(list(instantShape, MOST.goodnights), []),
})

/** Something that an occasion calls on her to say, such as good luck. `key` names its entry in `marks`. */
export const remarkShape = object({
  about: oneOf(['before', 'after', 'weekly', 'goodnight', 'checkIn', 'silence', 'worry']),
  key: verbatim,
  text: verbatim,
  at: optional(instantShape),
  allDay: optional(flag),
  /** The limits on small talk do not bind it. */
  big: optional(flag),
  /** It is said on the evening before a big day, and cannot wait. */
  eve: optional(flag),
})

/** The agenda's part in one reply. */
export const agendaPlanShape = object({
  due: orElse(list(dueShape, MOST.items), []),
  word: optional(remarkShape),
})

export type Agenda = Infer<typeof agendaShape>
export type ItemKind = (typeof KINDS)[number]
export type Item = Infer<typeof itemShape>
export type Series = Infer<typeof seriesShape>
export type Exception = Series['exceptions'][number]
export type Range = Infer<typeof rangeShape>
export type Sent = Infer<typeof sentShape>
export type Due = Infer<typeof dueShape>
export type Remark = Infer<typeof remarkShape>
export type AgendaPlan = Infer<typeof agendaPlanShape>
