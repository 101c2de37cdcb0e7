/** Habits in a turn: a step in familiarity or a small act, for a reply that has nothing else to carry, and how the user takes it. */
import type { Signal } from '../../text/signals.js'
import { affectionAt } from '../affection/view.js'
import { mayTease } from '../conversation/state.js'
import { herWords } from '../scene.js'
import { authored, clauses } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { hasTopic } from '../turn/plan.js'
import { KIND_WORDS } from '../turn/room.js'
import { stepsReached, stepToOffer } from './familiarity.js'
import { hearHabits, pickAct } from './rules.js'
import { didAct } from './state.js'

/** Messages that give an act nothing to work on. */
const BARE: readonly Signal[] = ['ack', 'greeting', 'nudge', 'favour']

export const habits: Module = {
  isPrivate: true,

  feel: (state, felt, scene) => ({ ...state, habits: hearHabits(state.habits, felt, scene) }),
  plan(plan, { state, room, has }, scene, dice) {
    if (!room.chats || room.tender || hasTopic(plan) || BARE.some(has)) return {}
    const closer = stepToOffer(state, scene)
    if (closer) return { closer }
    const licence = {
      mayTease: mayTease(state.conversation),
      mayCross: !KIND_WORDS.some(has),
      romance: scene.persona.relationship.kind === 'love' && !state.care.minor,
      closeness: affectionAt(state.affection, scene).closeness,
    }
    const act = pickAct(state.habits, licence, scene, dice)
    return act?.cue ? { act: { id: act.id, cue: act.cue, teases: act.teases } } : {}
  },
  commit(state, { plan: { act, closer } }, { at }) {
    const { habits } = state
    if (closer) return { ...state, habits: { ...habits, offered: { count: (habits.offered?.count ?? 0) + 1, at } } }
    return act ? { ...state, habits: didAct(habits, act.id, at) } : state
  },

  standing(state, scene) {
    const steps = stepsReached(state, scene).map(({ allows }) => allows)
    return [steps.length > 0 && herWords(scene).habits.familiar(clauses(steps, scene))]
  },
  cue: ({ act, closer }, _, scene) => [closer, act && herWords(scene).habits.ifItFits(authored(act.cue, scene))],
}
