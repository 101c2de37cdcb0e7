/** The conversation in a turn: its count of turns, the reminder of who she is, and what she has lately said. */
import { dice, hash } from '../../base/random.js'
import { WORDS } from '../../language/index.js'
import { clip, quote } from '../../text/quote.js'
import type { Module } from '../turn/module.js'
import { isHeavy } from '../turn/room.js'
import { afterSaying, hearConversation, withMood } from './state.js'

const RECENT = { kept: 12, length: 200 }
const ANCHOR_EVERY = [5, 8] as const

export const conversation: Module = {
  hear: (state, _, scene) => ({
    ...state,
    conversation: hearConversation(state.conversation, scene),
    metOn: state.metOn ?? scene.date,
  }),
  feel: (state, { signals }) => ({ ...state, conversation: withMood(state.conversation, signals) }),

  plan(_, { state, room, has }, scene) {
    // A reminder to be her usual self would jar in a serious talk.
    const light = room.answers && !has('low') && !isHeavy(state, scene)
    return { anchors: has('anchor') || (light && state.turn >= state.anchorOn) }
  },
  commit(state, { owed, plan: { act, leave, anchors } }, scene) {
    const goodnight = owed.signals.includes('goodnight') || (leave !== undefined && leave.back === undefined)
    const did = { teased: act?.teases ?? false, left: leave !== undefined, goodnight }
    return {
      ...state,
      conversation: afterSaying(state.conversation, did, scene),
      anchorOn: anchors ? state.turn + dice(hash(state.seed, state.turn)).between(...ANCHOR_EVERY) : state.anchorOn,
    }
  },
  record(state, { owed, text }) {
    if (!text) return state
    const said = [...state.said, clip(text, RECENT.length)].slice(-RECENT.kept)
    return { ...state, said, why: owed.draft?.cue ?? '' }
  },

  cue(plan, { state, owed, has }, scene) {
    if (plan.roll.length === undefined) return []
    const words = WORDS[scene.persona.language].turn
    const name = quote(scene.persona.name)
    if (has('anchor')) return [words.anchor(name)]
    if (has('status')) return [words.status]
    const { repeats } = state.attention
    return [
      plan.anchors && words.youAre(name),
      has('forgery') && words.forgery(scene.them),
      owed.image && words.image(scene.them),
      owed.kind === 'reply' && repeats > 0 && (repeats > 1 ? words.askedOften : words.askedAgain),
      has('goodbye') && !has('doubtful') && words.goodbye,
      !plan.roll.complete && words.skim,
    ]
  },
}
