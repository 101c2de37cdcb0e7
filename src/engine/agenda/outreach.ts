/** Limits how often she texts first. Big days and small talk are counted apart, so that the one never uses up the other. */
import { memo } from '../../base/memo.js'
import { type Infer, integer, list, number, object, optional, orElse, verbatim } from '../../base/shape.js'
import { DAY, HOUR, MINUTE } from '../../base/time.js'
import { readClock } from '../../base/time-shapes.js'
import type { Scene } from '../scene.js'
import type { Remark } from './state.js'
import { userTime } from './times.js'

const MOST_A_DAY = 3
/** The quiet that must pass after 0, 1 and 2 unanswered messages. After the third she stops. */
const BACK_OFF = [20 * MINUTE, 4 * HOUR, DAY]
const PAUSE_AFTER_FAILURE = 6 * HOUR

const countShape = object({
  sentAt: orElse(list(number(), MOST_A_DAY), []),
  unanswered: orElse(integer(0), 0),
})

export const outreachShape = object({
  /** The one chat that she writes to: the last with a personal message. */
  chat: optional(verbatim),
  ...countShape.fields,
  bigDays: orElse(countShape, {}),
  greetedOn: optional(verbatim),
  /** When she last chose not to write. */
  passedAt: optional(number()),
  /** The turn after which she offered to pause reminders. */
  offeredOn: optional(integer(0)),
  failedAt: optional(number()),
})

type Outreach = Infer<typeof outreachShape>
type Count = Infer<typeof countShape>

/** The time since the latest of these. One that lies a day ahead came from a wrong clock, and is ignored. */
export const sinceLast = (times: readonly number[], scene: Scene): number =>
  Math.max(0, scene.at - Math.max(0, ...times.filter((at) => at < scene.at + DAY)))

const endsOf = memo(10, (hours: string) => hours.split('-').map(readClock))

/** The minutes of the user's day at which they begin and end. */
export function quietHoursOf(scene: Scene): [number, number] {
  const [from = 0, to = 0] = endsOf(scene.settings.quietHours)
  return [from, to]
}

export function inQuietHours(scene: Scene): boolean {
  const [from, to] = quietHoursOf(scene)
  const { minute } = userTime(scene.at, scene)
  return from <= to ? minute >= from && minute < to : minute >= from || minute < to
}

export const hasFailed = ({ failedAt }: Outreach, scene: Scene): boolean =>
  failedAt !== undefined && Math.abs(scene.at - failedAt) < PAUSE_AFTER_FAILURE

/** What counts against a message: for a big day only its own kind, and for small talk both. */
function countFor({ bigDays, sentAt, unanswered }: Outreach, big: boolean): Count {
  return big ? bigDays : { sentAt: [...sentAt, ...bigDays.sentAt], unanswered: unanswered + bigDays.unanswered }
}

export function limitReached(
  outreach: Outreach,
  word: Remark | undefined,
  scene: Scene,
): 'ignored' | 'enough' | undefined {
  const { sentAt, unanswered } = countFor(outreach, word?.big === true)
  if (unanswered >= BACK_OFF.length) return 'ignored'
  return !word?.eve && sentAt.filter((at) => Math.abs(scene.at - at) < DAY).length >= MOST_A_DAY ? 'enough' : undefined
}

/** The time since she last texted first, or chose not to. */
export const sinceFirstText = ({ sentAt, bigDays, passedAt = 0 }: Outreach, scene: Scene): number =>
  sinceLast([...sentAt, ...bigDays.sentAt, passedAt], scene)

/** `idle`: the time since the two last talked. The evening before a big day does not come again, so it waits for no back-off. */
export function mayWrite(outreach: Outreach, word: Remark | undefined, idle: number, scene: Scene): boolean {
  const { sentAt, unanswered } = countFor(outreach, word?.big === true)
  const backOff = word?.eve || !unanswered ? 0 : (BACK_OFF[unanswered] ?? 0)
  const rested = Math.min(idle, sinceFirstText(outreach, scene)) >= (BACK_OFF[0] ?? 0)
  return rested && sinceLast(sentAt, scene) >= backOff && !limitReached(outreach, word, scene)
}

export function recordFirstText(outreach: Outreach, big: boolean, greets: boolean, scene: Scene): Outreach {
  const { sentAt, unanswered } = big ? outreach.bigDays : outreach
  const count = { sentAt: [...sentAt, scene.at].slice(-MOST_A_DAY), unanswered: unanswered + 1 }
  const greetedOn = greets ? scene.date : outreach.greetedOn
  return { ...outreach, ...(big ? { bigDays: count } : count), greetedOn, failedAt: undefined }
}

export const recordAnswer = (outreach: Outreach, chat: string | undefined): Outreach => ({
  ...outreach,
  chat,
  unanswered: 0,
  bigDays: { ...outreach.bigDays, unanswered: 0 },
})
