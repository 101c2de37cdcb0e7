/** Patience and energy in a turn. */

import { WORDS } from '../../language/index.js'
import { inCare } from '../care/index.js'
import { bodyAt } from '../cycle/rules.js'
import type { State } from '../state.js'
import type { Module } from '../turn/module.js'
import { answered, attentionAt, hearAttention, treatedAttention } from './rules.js'

/** Below these, the cue says so. */
const LOW = { patience: 0.4, energy: 0.4 }

const relieved = (state: State): State => ({ ...state, attention: answered(state.attention) })

export const attention: Module = {
  hear(state, { reading }, scene) {
    const drain = bodyAt(state.bornOn, scene, state.cycle)?.drain ?? 1
    const toll = { drain, inCare: inCare(state.care, scene) }
    return { ...state, attention: hearAttention(state.attention, reading, toll, scene) }
  },
  feel: (state, { signals }, scene) =>
    inCare(state.care, scene) ? state : { ...state, attention: treatedAttention(state.attention, signals, scene) },

  commit: relieved,
  alarm: (state) => relieved({ ...state, attention: { ...state.attention, asked: [] } }),

  mood({ state }, scene) {
    const { patience, energy, pushed } = attentionAt(state.attention, scene)
    const words = WORDS[scene.persona.language].self
    return [pushed ? words.pushed : patience < LOW.patience && words.impatient, energy < LOW.energy && words.tired]
  },
}
