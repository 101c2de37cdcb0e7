/** How much of her own a moment has room for. */
import type { Signal } from '../../text/signals.js'
import { attentionAt } from '../modules/attention/index.js'
import { isTender } from '../modules/attention/sitting.js'
import type { Slot } from '../modules/schedule/index.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import type { Room } from './module.js'
import type { Owed } from './records.js'
import { isSerious } from './steps/care.js'

/** Kind words, which are not met with a story of hers or an act of temper. */
export const KIND: readonly Signal[] = ['affection', 'praise', 'thanks']

export function roomOf(state: State, owed: Owed, slot: Slot, scene: Scene): Room {
  const none = (...signals: Signal[]): boolean => !signals.some((signal) => owed.signals.includes(signal))
  const serious = isSerious(state, owed, scene)
  const answers = owed.kind === 'reply' && !serious && none('anchor', 'status')
  const stays = answers && none('goodbye', 'low') && owed.glance?.found !== 'answer'
  const chats = stays && slot.id !== 'sleep' && !attentionAt(state.attention, scene).pushed && none('insult', 'apology')
  return { serious, tender: owed.kind === 'reply' && isTender(state.conversation), answers, stays, chats }
}
