/** How much of her own a moment has room for. */
import type { Signal } from '../../text/signals.js'
import { affectionAt } from '../affection/view.js'
import { isPushed } from '../attention/state.js'
import { isSerious } from '../care/turn.js'
import { isTender, isWeighty } from '../conversation/state.js'
import type { Scene } from '../scene.js'
import type { Slot } from '../schedule/clock.js'
import type { State } from '../state.js'
import type { Owed } from './chats.js'
import type { Room, Turn } from './module.js'

/** Kind words, which are not met with a story of hers or an act of temper. */
export const KIND_WORDS: readonly Signal[] = ['affection', 'praise', 'thanks']

/** A message of this many characters, in the night, is not one to mumble at. */
const MORE_THAN_A_POKE = 10

/** Whether the talk is a weighty one, or she is still hurt. */
export const isHeavy = (state: State, scene: Scene): boolean =>
  isWeighty(state, scene) || affectionAt(state.affection, scene).sore

/** They are up in the night with something on their mind. */
export const talksAtNight = ({ state, owed, room, has }: Turn, scene: Scene): boolean =>
  owed.kind === 'reply' &&
  !has('goodbye') &&
  !has('ack') &&
  (has('low') || room.tender || owed.length >= MORE_THAN_A_POKE || isWeighty(state, scene))

export function roomOf(state: State, owed: Owed, slot: Slot, scene: Scene): Room {
  const none = (...signals: Signal[]): boolean => !signals.some((signal) => owed.signals.includes(signal))
  const serious = isSerious(state, owed, scene)
  const answers = owed.kind === 'reply' && !serious && none('anchor', 'status')
  const stays = answers && none('goodbye', 'low') && owed.found !== 'answer'
  const unbothered = slot.id !== 'sleep' && !isPushed(state.attention, scene)
  const chats = stays && unbothered && none('insult', 'apology') && !isHeavy(state, scene)
  const tender = owed.kind === 'reply' && isTender(state.conversation)
  // Good news and a making up are serious too, but they are why she is glad.
  const grave =
    tender || (!none('low', 'serious', 'scold') && none('happy', 'milestone', 'affection', 'apology', 'insult'))
  return { serious, tender, grave, answers, stays, chats }
}
