/** When she answers a message, if at all. */
import type { Dice } from '../../base/random.js'
import { MINUTE, SECOND } from '../../base/time.js'
import { isOnlyFiller } from '../../text/read/dialogue.js'
import type { Signal } from '../../text/signals.js'
import { isPushed } from '../attention/state.js'
import { isFirst, isLively, isTender, isWeighty, WEIGHTY } from '../conversation/state.js'
import { absence, livedSlot, mayWait } from '../leave/rules.js'
import type { Scene } from '../scene.js'
import type { Slot } from '../schedule/clock.js'
import type { State } from '../state.js'
import type { Owed } from './chats.js'

/** `stretch` multiplies a slot's delay; `cap` bounds a whole burst's wait, from its first message. */
const PACE = { natural: { stretch: 1, cap: 20 * SECOND }, real: { stretch: 8, cap: 4 * MINUTE } }
/** Long enough for the next line of a burst to arrive. */
const LEAST_WAIT = 2 * SECOND
const AFTER_FRAGMENT = 3 * SECOND
/** For this long after her last reply she is still awake enough to answer a goodnight. */
const STILL_UP = 15 * MINUTE
/** That she mumbles in her sleep, does so again, wakes at a second message, and leaves a last goodnight unanswered. */
const CHANCE = { drowsyWord: 0.5, staysDrowsy: 0.85, secondWakes: 0.7, skipsGoodnight: 0.6 }
const NEVER_WAITS: readonly Signal[] = ['distress', 'doubtful', 'anchor', 'status']

type Timing = Pick<Owed, 'dueAt' | 'held' | 'woken'>

interface Arrival {
  /** The burst so far, this message included. */
  readonly burst: Pick<Owed, 'signals' | 'text' | 'count'>
  /** The reply that was already owed for its earlier messages. */
  readonly earlier?: Owed
  readonly urgent: boolean
  /** Somebody who has asked for a reminder is waiting to hear that it is set. */
  readonly asked: boolean
}

/** Undefined means that she leaves it unanswered. */
export function timing(state: State, arrival: Arrival, scene: Scene, dice: Dice): Timing | undefined {
  const { burst, earlier, asked } = arrival
  const has = (signal: Signal): boolean => burst.signals.includes(signal)
  if (arrival.urgent || NEVER_WAITS.some(has) || !mayWait(scene)) return { dueAt: scene.at, woken: false }

  const { conversation } = state
  const first = isFirst(conversation)
  const heavy = conversation.lowOn > 0 || (state.gravity.weighty?.at ?? -Infinity) >= conversation.startedAt
  const onlyGoodnight = has('goodnight') && isOnlyFiller(burst.text) && !earlier
  if (onlyGoodnight && conversation.saidGoodnight && !first && !heavy && dice.chance(CHANCE.skipsGoodnight))
    return undefined

  const away = absence(state.away, scene)
  if (away && !asked) return { dueAt: away.until, held: 'away', woken: false }

  const slot = livedSlot(state, scene)
  const soon = { dueAt: afterDelay(state, arrival, slot, scene, dice), woken: earlier?.woken ?? false }
  if (slot.id !== 'sleep') return { held: earlier?.held, ...soon }
  const signsOff = has('goodbye') && (heavy || conversation.repliedAt.some((at) => scene.at - at < STILL_UP))
  const needsHer = has('low') || WEIGHTY.some(has) || isTender(conversation) || isWeighty(state, scene)
  if (first || asked || signsOff || needsHer || (earlier && earlier.held !== 'sleep')) return soon
  if (earlier) {
    const wakes = burst.count > 2 || dice.chance(CHANCE.secondWakes)
    return wakes ? { ...soon, woken: true } : { dueAt: earlier.dueAt, held: 'sleep', woken: false }
  }
  const stirred = conversation.repliedAt.some((at) => scene.at - at < 5 * MINUTE)
  if (dice.chance(stirred ? CHANCE.staysDrowsy : CHANCE.drowsyWord)) return soon
  return { dueAt: slot.endsAt + dice.between(2, 12) * MINUTE, held: 'sleep', woken: false }
}

function afterDelay(state: State, { burst, earlier }: Arrival, slot: Slot, scene: Scene, dice: Dice): number {
  const first = isFirst(state.conversation)
  const { stretch, cap } = scene.settings.pace === 'real' && !first ? PACE.real : PACE.natural
  const has = (signal: Signal): boolean => burst.signals.includes(signal)
  const eager = first || has('low') || isLively(state.conversation, scene)
  const pushed = isPushed(state.attention, scene)
  const haste = (eager ? 0.6 : 1) * (has('question') ? 0.7 : 1) * (pushed ? 1.5 : 1)
  const delay = dice.between(slot.delay[0] * SECOND, slot.delay[1] * SECOND) * stretch * haste
  const wait = Math.max(LEAST_WAIT, Math.round(delay)) + (has('fragment') ? AFTER_FRAGMENT : 0)
  // A burst that she had put aside, or was already answering, starts its wait anew.
  const from = earlier && !earlier.held && !earlier.draft ? Math.min(earlier.since, scene.at) : scene.at
  return Math.max(scene.at, Math.min(scene.at + wait, from + cap))
}
