/** Habits in a turn: a small act for a reply that has nothing else to carry, and how the user takes it. */
import type { Signal } from '../../text/signals.js'
import { affectionAt } from '../affection/view.js'
import { mayTease } from '../conversation/state.js'
import { authored } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { hasTopic } from '../turn/plan.js'
import { KIND_WORDS } from '../turn/room.js'
import { hearHabits, pickAct } from './rules.js'
import { didAct } from './state.js'

/** Messages that give an act nothing to work on. */
const BARE: readonly Signal[] = ['ack', 'greeting', 'nudge', 'favour']

export const habits: Module = {
  feel: (state, felt, scene) => ({ ...state, habits: hearHabits(state.habits, felt, scene) }),
  plan(plan, { state, room, has }, scene, dice) {
    if (!room.chats || room.tender || hasTopic(plan) || BARE.some(has)) return {}
    const licence = {
      mayTease: mayTease(state.conversation),
      mayCross: !KIND_WORDS.some(has),
      romance: scene.persona.relationship.kind === 'love' && !state.care.minor,
      closeness: affectionAt(state.affection, scene).closeness,
    }
    const act = pickAct(state.habits, licence, scene, dice)
    return act?.cue ? { act: { id: act.id, cue: act.cue, teases: act.teases } } : {}
  },
  commit: (state, { plan: { act } }, scene) =>
    act ? { ...state, habits: didAct(state.habits, act.id, scene.at) } : state,

  cue: ({ act }, _, scene) => [authored(act?.cue, scene)],
}
