/** Patience and energy in a turn: what a message costs, what pestering does, and what an apology gives back. */
import { clamp } from '../../base/math.js'
import { elapsed } from '../../base/time.js'
import { anyLanguage } from '../../language/patterns.js'
import { clip } from '../../text/quote.js'
import type { Analysis, Signal } from '../../text/signals.js'
import { inCare } from '../care/state.js'
import { bodyAt } from '../cycle/turn.js'
import { herWords, type Scene } from '../scene.js'
import type { State } from '../state.js'
import type { Module } from '../turn/module.js'
import { ASKED, type Attention, attentionAt, attentionShape, PESTERING } from './state.js'

/** A message takes a share of what is left, so friendly chat alone never empties her. */
const SHARE = { patience: 0.006, energy: 0.005 }
const COST = { repeat: 0.035, nudge: 0.02, slight: 0.04, insult: 0.14 }
const APOLOGY_GIVES = 0.3
const LEAST = 0.02
const TREATMENTS: readonly Signal[] = ['slight', 'insult', 'apology']
/** Below these, the cue says so. */
const LOW = { patience: 0.4, energy: 0.4 }
const FILLER = anyLanguage(({ attention }) => attention.filler)

/** The same question, whatever its punctuation and particles. */
const gistOf = (text: string): string => clip(text.replace(FILLER, '').replace(/[^\p{L}\p{N}]/gu, ''), 40)

function afterMessage(state: State, reading: Analysis, scene: Scene): Attention {
  const { attention } = state
  const has = (signal: Signal): boolean => reading.signals.includes(signal)
  const now = attentionAt(attention, scene)
  const { at } = scene
  // In care nothing is held against the user.
  if (inCare(state.care, scene)) return attentionShape.parse({ patience: now.patience, energy: now.energy, at })

  const asks = has('question') || has('nudge')
  const gist = asks ? gistOf(reading.text) : String(at)
  const fresh = attention.asked.filter((entry) => elapsed(entry.at, at) < ASKED.within)
  const repeats = asks ? (fresh.find((entry) => entry.gist === gist)?.times ?? 0) : 0
  const asked = [...fresh.filter((entry) => entry.gist !== gist), { gist, at, times: asks ? repeats + 1 : 0 }]

  const grating = (has('nudge') ? COST.nudge : 0) + repeats * COST.repeat
  const patience = now.patience * (1 - SHARE.patience) - grating * (0.5 + scene.persona.temper)

  const presses = has('nudge') || !(has('fragment') || has('low') || has('doubtful') || has('goodbye'))
  const recent = attention.pressing.filter((entry) => Math.abs(at - entry.at) <= PESTERING.within)
  const pressing = presses ? [...recent, { at, nudge: has('nudge') }].slice(-PESTERING.messages) : recent
  const pestered =
    presses && (pressing.length >= PESTERING.messages || (now.pushed && (has('nudge') || recent.length > 0)))

  return {
    patience: clamp(patience, LEAST, 1),
    energy: clamp(now.energy * (1 - SHARE.energy * (bodyAt(state, scene)?.drain ?? 1)), LEAST, 1),
    at,
    asked: asked.slice(-ASKED.kept),
    repeats,
    pressing,
    pushedAt: pestered ? at : attention.pushedAt,
  }
}

function afterTreatment(attention: Attention, signals: readonly Signal[], { persona }: Scene): Attention {
  const cost = (signals.includes('slight') ? COST.slight : 0) + (signals.includes('insult') ? COST.insult : 0)
  const worn = clamp(attention.patience - cost * (0.5 + persona.temper), LEAST, 1)
  if (!signals.includes('apology')) return { ...attention, patience: worn }
  return { ...attention, patience: worn + (1 - worn) * APOLOGY_GIVES, pressing: [], pushedAt: undefined }
}

/** Once she has answered, only nudges still count as pressing. */
const nudgesIn = ({ pressing }: Attention): Attention['pressing'] => pressing.filter(({ nudge }) => nudge)

export const attention: Module = {
  hear: (state, { reading }, scene) => ({ ...state, attention: afterMessage(state, reading, scene) }),
  feel(state, { signals }, scene) {
    if (inCare(state.care, scene) || !TREATMENTS.some((signal) => signals.includes(signal))) return state
    return { ...state, attention: afterTreatment(state.attention, signals, scene) }
  },

  commit: (state) => ({ ...state, attention: { ...state.attention, pressing: nudgesIn(state.attention) } }),
  alarm: (state) => ({ ...state, attention: { ...state.attention, pressing: nudgesIn(state.attention), asked: [] } }),

  mood({ state }, scene) {
    const { patience, energy, pushed } = attentionAt(state.attention, scene)
    const words = herWords(scene).attention
    return [pushed ? words.pushed : patience < LOW.patience && words.impatient, energy < LOW.energy && words.tired]
  },
}
