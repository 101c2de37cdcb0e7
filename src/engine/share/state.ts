/** What she has told, so that nothing is told twice. An offer counts only if the reply took it up. */

import { clamp, round } from '../../base/math.js'
import { memoOn } from '../../base/memo.js'
import { flag, type Infer, integer, list, number, object, optional, orElse, verbatim } from '../../base/shape.js'
import { dayNumber } from '../../base/time.js'
import { isToldIn } from '../../text/overlap.js'
import type { Scene } from '../scene.js'
import { slotAt } from '../schedule/clock.js'
import { factsSoFar, isMeal, wishesAt } from '../schedule/facts.js'
import { BEATS_AT_ONCE, type Heard, threadsAt, unheardOf } from '../schedule/stories.js'
import { namedIn } from './people.js'

/** What she has told is kept for this many days of talk, and then may happen to her again. */
const REMEMBERED = { days: 240, keys: 1500, slots: 20, passed: 20 }
/** She may share this far `ahead` of her rate, so that shares come irregularly. From `pressing` she waits for no lull. */
export const CREDIT = { ahead: 0.3, pressing: 1.5, least: -1.3, most: 2 }
/** An ending that this many replies have passed over is let go. */
const ENDING_OFFERS = 2

const halfShape = object({ opening: verbatim, ending: verbatim })

export const shareShape = object({
  /** Words for the model; none for an answer, whose facts the cue gives anyway. */
  cue: verbatim,
  /** The same in her own words, for the offline voice. */
  says: verbatim,
  /** What a reply must tell to have taken it up. Without it, any reply has. */
  gist: optional(verbatim),
  /** What counts as told once it is said. */
  keys: orElse(list(integer(0)), []),
  /** The story that it leaves halfway. */
  opens: optional(halfShape),
  /** Whether it ends the one that was left halfway. */
  ends: orElse(flag, false),
  /** It is a question or a confidence, of which a day has one at most. */
  personal: optional(flag),
})

const dayShape = object({ day: integer(), keys: list(integer(0), REMEMBERED.keys) })

export const toldShape = object({
  /** Shares that she owes: each time the user shares adds `baseShareChance`, and each of hers takes 1. */
  credit: orElse(number(CREDIT.least, CREDIT.most), 0),
  /** The message that she last answered was news of theirs. */
  theyShared: optional(flag),
  /** What she has told, by day since 1970, oldest first. */
  heard: orElse(list(dayShape, REMEMBERED.keys), []),
  /** What was offered and passed over, which is not offered again that day. */
  passed: optional(dayShape),
  /** The story that she has left halfway, and how often its ending has been offered since. */
  open: optional(object({ ...halfShape.fields, at: number(), offers: optional(integer(0)) })),
  /** Her shares since she last left one halfway. */
  sinceHalf: optional(integer(0)),
  personalOn: optional(integer()),
  /** The starts of the slots in which she has written. */
  seen: orElse(list(number(), REMEMBERED.slots), []),
})

export type Share = Infer<typeof shareShape>
export type Told = Infer<typeof toldShape>

const keysIn = memoOn((heard: Told['heard']) => {
  const all = new Set<number>()
  for (const { keys } of heard) for (const key of keys) all.add(key)
  return all
})

export const heardOf = ({ heard }: Told): Heard => keysIn(heard)

/** Whether a thing was offered today and passed over. The user has not heard it. */
export const isResting = ({ passed }: Told, key: number, scene: Scene): boolean =>
  passed?.day === dayNumber(scene.date) && passed.keys.includes(key)

/** Old days are dropped by count, not by age, so that a clock that runs ahead for a while loses nothing. */
export function withHeard(told: Told, keys: readonly number[], scene: Scene): Told {
  if (keys.length === 0) return told
  const day = dayNumber(scene.date)
  const today = told.heard.find((entry) => entry.day === day)?.keys ?? []
  const kept = told.heard.filter((entry) => entry.day !== day).slice(1 - REMEMBERED.days)
  const heard = [...kept, { day, keys: [...new Set([...today, ...keys])].slice(-REMEMBERED.keys) }]
  let count = heard.reduce((sum, entry) => sum + entry.keys.length, 0)
  while (count > REMEMBERED.keys) count -= heard.shift()?.keys.length ?? 0
  return { ...told, heard }
}

/** What a reply tells of all that the briefing and the cue gave her, offered or not. */
function toldIn({ text, bornOn }: Reply, heard: Heard, scene: Scene): number[] {
  const tells = isToldIn(text)
  const facts = factsSoFar(scene).filter(
    ({ topic, key, opening }) => !isMeal(topic) && !heard.has(key) && tells(opening),
  )
  const wishes = wishesAt(bornOn, scene).filter(({ key, stands }) => !heard.has(key) && tells(stands))
  const beats = threadsAt(scene).flatMap((thread) =>
    unheardOf(thread, heard)
      .slice(0, BEATS_AT_ONCE)
      .filter((beat) => {
        // The beats of a story share names, which tell none of them.
        const earlier = thread.beats.slice(0, thread.beats.indexOf(beat)).map(({ words }) => words)
        return isToldIn(text, earlier.join('\n'))(beat.words)
      }),
  )
  const people = namedIn(text, scene).filter(({ key }) => !heard.has(key))
  return [...facts, ...wishes, ...beats, ...people].map(({ key }) => key)
}

function stillOpen({ open }: Told, share: Share | undefined, taken: boolean, scene: Scene): Told['open'] {
  if (share?.opens && taken) return { ...share.opens, at: scene.at }
  if (!open || !share?.ends) return open
  const offers = (open.offers ?? 0) + 1
  return taken || offers >= ENDING_OFFERS ? undefined : { ...open, offers }
}

interface Reply {
  /** The user had told her something of their day. */
  readonly sharing: boolean
  readonly lull?: boolean
  readonly bornOn: string
  readonly share?: Share
  readonly text: string
  /** She wrote first, for no other reason than this share. */
  readonly first?: boolean
}

/** Takes effect only once the reply is sent, so a story in a reply that was never shown is still untold. */
export function afterReply(told: Told, reply: Reply, scene: Scene): Told {
  const { sharing, lull, share, text, first } = reply
  const taken = share !== undefined && (first === true || !share.gist || isToldIn(text)(share.gist))
  const day = dayNumber(scene.date)
  const spent = share && !share.personal && (sharing || lull) ? 1 : 0
  const earned = (sharing ? scene.settings.baseShareChance : 0) - spent
  const passedToday = told.passed?.day === day ? told.passed.keys : []
  const counted = told.sinceHalf === undefined ? undefined : told.sinceHalf + Number(taken && !share.ends)
  const { startsAt } = slotAt(scene)
  return {
    credit: round(clamp(told.credit + earned, CREDIT.least, CREDIT.most), 4),
    theyShared: sharing,
    heard: withHeard(told, [...(taken ? share.keys : []), ...toldIn(reply, heardOf(told), scene)], scene).heard,
    passed: share && !taken ? { day, keys: [...passedToday, ...share.keys].slice(-REMEMBERED.passed) } : told.passed,
    open: stillOpen(told, share, taken, scene),
    sinceHalf: taken && share.opens ? 0 : counted,
    personalOn: share?.personal ? day : told.personalOn,
    seen: told.seen.includes(startsAt) ? told.seen : [...told.seen, startsAt].slice(-REMEMBERED.slots),
  }
}
