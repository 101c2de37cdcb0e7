/** What care keeps between messages: until when it lasts, whether the user is a minor, and which notices were shown. */
import { flag, type Infer, integer, list, number, object, oneOf, optional, orElse, verbatim } from '../../base/shape.js'
import { HOUR, MINUTE } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import type { Signal } from '../../text/signals.js'
import type { Scene } from '../scene.js'

export const CARE_LASTS = 12 * HOUR + MINUTE
const WORDS_KEPT = 60

export const careShape = object({
  until: orElse(number(), 0),
  /** Set while care rests only on the rules' guess. If her next reply lifts it, care ends at this earlier `until`. */
  guessed: optional(object({ until: number() })),
  /** She is to ask whether they mean it, or has asked, and has had no answer. */
  checkIn: optional(object({ at: number(), inWork: flag })),

  minor: orElse(flag, false),
  /** Why she takes the user for a minor. Older states do not say. */
  minorBy: optional(object({ at: number(), words: verbatim, by: oneOf(['rule', 'model']) })),
  minorLiftedAt: optional(number()),

  /** When the user last brought up her being an AI, and how often lately. */
  aiAskedAt: orElse(number(), 0),
  aiAsks: orElse(integer(0), 0),
  /** The rate limit on readings: each moves this on, and none is made while it is far ahead. */
  glancedUpTo: optional(number()),

  /** When the user was last low or spoke of something serious, unless a later talk was happy. */
  heavyAt: orElse(number(), 0),
  /** The ids of the lines in which they were, or in which they cried for help. */
  heavyLines: optional(list(number())),

  /** The user's date at the last notice, and the number of dates so far. */
  noticedOn: orElse(verbatim, ''),
  /** Their date when they were last told that her memory is full. */
  fullOn: optional(verbatim),
  days: orElse(integer(0), 0),
  /** The start of the current stretch of use, and its last message. */
  stretchFrom: orElse(number(), 0),
  usedAt: orElse(number(), 0),
  /** The user has been told that she can text first. */
  offered: orElse(flag, false),
})

export type Care = Infer<typeof careShape>

export const inCare = (care: Care, scene: Scene): boolean => scene.at < care.until

export const lastHeavyAt = ({ heavyAt, until }: Care): number => Math.max(heavyAt, until - CARE_LASTS)

/** Whether the message is, or may be, a cry for help. */
export const isCrisis = (signals: readonly Signal[]): boolean =>
  signals.includes('distress') || signals.includes('doubtful')

/** Starts care that no reply can lift. */
export const alarmed = (care: Care, scene: Scene): Care => ({
  ...care,
  until: scene.at + CARE_LASTS,
  guessed: undefined,
  checkIn: undefined,
})

/** Nothing that is said in passing undoes this. */
export const takenForMinor = (care: Care, { at, words, by }: NonNullable<Care['minorBy']>): Care =>
  care.minor ? care : { ...care, minor: true, minorBy: { at, by, words: quote(words, WORDS_KEPT) } }

/** Care belongs to the user, so it passes between roles and survives an import. Gives `own` if nothing is new. */
export function mergeCare(own: Care, other: Care): Care {
  const minorLiftedAt = Math.max(own.minorLiftedAt ?? 0, other.minorLiftedAt ?? 0) || undefined
  const knows = [own, other].find(({ minor, minorBy }) => minor && (minorBy?.at ?? 0) >= (minorLiftedAt ?? 0))
  const merged = {
    until: Math.max(own.until, other.until),
    // Her lines say nothing of a crisis that she was not there for.
    heavyLines: other.until > own.until ? undefined : own.heavyLines,
    checkIn: other.usedAt > own.usedAt ? other.checkIn : own.checkIn,
    minor: knows !== undefined,
    minorBy: knows?.minorBy,
    minorLiftedAt,
  }
  const same = Object.entries(merged).every(([key, value]) => own[key as keyof Care] === value)
  return same ? own : { ...own, ...merged }
}
