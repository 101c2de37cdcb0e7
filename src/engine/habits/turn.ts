/** Habits in a turn: a small act for a reply that has nothing else to carry, and how the user takes it. */
import type { Signal } from '../../text/signals.js'
import { affectionAt } from '../affection/index.js'
import { mayTease } from '../conversation/state.js'
import { authored } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { hasTopic } from '../turn/plan.js'
import { KIND } from '../turn/room.js'
import { didAct, hearHabits, pickAct } from './choice.js'

/** Messages that give an act nothing to work on. */
const BARE: readonly Signal[] = ['ack', 'greeting', 'nudge', 'favour']

export const habits: Module = {
  feel: (state, felt, scene) => ({ ...state, habits: hearHabits(state.habits, felt, scene) }),
  plan(plan, { state, room, has }, scene, dice) {
    if (!room.chats || room.tender || hasTopic(plan) || BARE.some(has)) return {}
    const { minor } = state.care
    const licence = {
      mayTease: mayTease(state.conversation),
      mayCross: !KIND.some(has),
      romance: scene.persona.relationship.kind === 'love' && !minor,
      closeness: affectionAt(state.affection, scene, { minor }).closeness,
    }
    return { act: pickAct(state.habits, licence, scene, dice) }
  },
  commit: (state, { plan: { act } }, scene) =>
    act ? { ...state, habits: didAct(state.habits, act.id, scene) } : state,

  cue: ({ act }, _, scene) => [authored(act?.cue, scene)],
}
