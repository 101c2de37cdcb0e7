/** Leaving and coming back: errands, her own promises to return, and bedtime. */

import type { Dice } from '../../base/random.js'
import { type Infer, number, object, optional, verbatim } from '../../base/shape.js'
import { addDays, HOUR, instant, MINUTE, NIGHT_ENDS, SECOND } from '../../base/time.js'
import { countShared } from '../../text/overlap.js'
import { mentionsLeaving, readPromise } from '../../text/promise.js'
import { type Conversation, isFirst, isLively } from '../conversation/state.js'
import { herWords, later, type Scene } from '../scene.js'
import { dayAt, type Slot, slotAt } from '../schedule/clock.js'

const SHORTEST = 90 * SECOND
const LONGEST_NATURAL = 5 * MINUTE
/** She does not walk out on the first words of a conversation, nor again soon after coming back. */
const TURNS = { beforeLeaving: 2, betweenLeaves: 8 }
/** Past bedtime: when she says that she must sleep, and when she is asleep whatever was said. */
const STAY_UP = { excuse: 20 * MINUTE, limit: 40 * MINUTE }
/** A return promised for later than this is kept, but she can be reached meanwhile. */
const AWAY_ON_HER_WORD = { natural: 15 * MINUTE, real: 2 * HOUR, instant: 0 }

/** The `back` of an absence that she announced herself, with no errand behind it. */
export const OWN_RETURN = 'own'

/** An absence that is planned, but not yet announced. With no `back` she is going to bed. */
export const leavingShape = object({ why: verbatim, lasts: number(0), presence: verbatim, back: optional(verbatim) })
export const awayShape = object({ since: number(), until: number(), presence: verbatim, back: verbatim })

type Leaving = Infer<typeof leavingShape>
type Away = Infer<typeof awayShape>

/** The parts of the state that can keep her up at night. */
type Wakefulness = { readonly conversation: Conversation; readonly awakeUntil: number }

/** The absence, while it lasts. One that starts in the future is from before the clock jumped back. */
export const absence = (away: Away | undefined, scene: Scene): Away | undefined =>
  away && away.since - MINUTE <= scene.at && scene.at < away.until && mayWait(scene) ? away : undefined

/** Whether the settings let her keep the user waiting. */
export const mayWait = ({ settings }: Scene): boolean => settings.pace !== 'instant' && settings.delivery === 'live'

/**
 * The slot that she is living. It differs from the routine's at night: while a lively chat keeps her up, or after she
 * was woken on purpose, she is still in the evening's last slot.
 */
export function livedSlot(state: Wakefulness, scene: Scene): Slot {
  const slot = slotAt(scene)
  if (slot.id !== 'sleep') return slot
  const { conversation, awakeUntil } = state
  const keptUp =
    conversation.startedAt < slot.startsAt &&
    scene.at < slot.startsAt + STAY_UP.limit &&
    !conversation.saidGoodnight &&
    isLively(conversation, scene)
  const woken = scene.at < awakeUntil && awakeUntil - scene.at <= HOUR
  if (!keptUp && !woken) return slot
  const doing = herWords(scene).leave.offRoutine[woken ? 'woken' : 'keptUp']
  return { ...slotAt(later(scene, slot.startsAt - 1)), doing, presence: '' }
}

/** Whether this reply ends with her leaving: for bed when she is up too late, or by chance on an errand. */
export function planLeave(state: Wakefulness, slot: Slot, scene: Scene, dice: Dice): Leaving | undefined {
  const { turns, leftOn } = state.conversation
  const due = slotAt(scene)
  if (due.id !== slot.id) {
    const overdue = scene.at >= due.startsAt + STAY_UP.excuse && scene.at >= state.awakeUntil
    if (!overdue) return undefined
    return { why: herWords(scene).leave.offRoutine.bedtime, lasts: due.endsAt - scene.at, presence: due.presence }
  }
  const underWay = turns >= TURNS.beforeLeaving && (leftOn === 0 || turns - leftOn >= TURNS.betweenLeaves)
  // In a first conversation, a silence of minutes would look like a broken install.
  if (!mayWait(scene) || isFirst(state.conversation) || !underWay || !dice.chance(slot.leaveChance)) return undefined

  const longest = scene.settings.pace === 'real' ? Number.POSITIVE_INFINITY : LONGEST_NATURAL
  const { kind, place } = dayAt(scene)
  // Her errands are those of home.
  if (place) return undefined
  const errand = dice.pick(
    scene.persona.errands.filter(
      ({ slots, minutes, days }) =>
        slots.includes(slot.id) && minutes[0] * MINUTE <= longest && (days?.includes(kind) ?? true),
    ),
  )
  if (!errand) return undefined
  const [least, most] = errand.minutes
  const lasts = dice.between(Math.max(SHORTEST, least * MINUTE), Math.min(longest, most * MINUTE))
  return { why: errand.why, back: errand.back, presence: errand.presence, lasts: Math.round(lasts) }
}

/**
 * What a reply commits her to. An errand counts only if she mentioned it. A time that she names herself, in her words
 * or her note, outranks the planned one, as that is the one that the user has read.
 */
export function commitmentOf(
  planned: Leaving | undefined,
  said: { text: string; backInMinutes?: number },
  scene: Scene,
): { away?: Away; promised?: { at: number; back: string } } {
  const named = promisedAt(said, scene)
  const mentioned =
    planned && (named !== undefined || countShared(planned.why, said.text) > 0 || mentionsLeaving(said.text))
  const errand = mentioned && planned.back !== undefined ? { ...planned, back: planned.back } : undefined
  const at = named ?? (errand && scene.at + errand.lasts)
  if (at === undefined || scene.settings.delivery === 'plain') return {}
  const until = Math.max(at, scene.at + SHORTEST)
  const back = errand?.back ?? OWN_RETURN
  const gone = until - scene.at <= Math.max(errand?.lasts ?? 0, AWAY_ON_HER_WORD[scene.settings.pace])
  const away = {
    since: scene.at,
    until,
    presence: errand?.presence ?? herWords(scene).leave.offRoutine.steppedAway,
    back,
  }
  return { away: gone ? away : undefined, promised: { at: until, back } }
}

function promisedAt(said: { text: string; backInMinutes?: number }, scene: Scene): number | undefined {
  const promise = readPromise(said.text) ?? (said.backInMinutes ? { minutes: said.backInMinutes } : undefined)
  if (!promise) return undefined
  if ('minutes' in promise) return scene.at + Math.min(promise.minutes * MINUTE, 24 * HOUR)
  const at = instant(
    addDays(scene.date, promise.tomorrow && scene.minute >= NIGHT_ENDS ? 1 : 0),
    promise.minute,
    scene.settings.timeZone,
  )
  // 八点, said in the afternoon, is eight in the evening.
  return [at, at + 12 * HOUR].find((time) => time > scene.at)
}
