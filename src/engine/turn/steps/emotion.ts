/** Emotions in a turn. Coming after affection, it also takes the day's sample of both for the charts. */
import { affectionAt } from '../../modules/affection/index.js'
import { attentionAt } from '../../modules/attention/index.js'
import { inCare } from '../../modules/care/index.js'
import { recorded } from '../../modules/emotion/chart.js'
import { emotionWords, hearEmotions } from '../../modules/emotion/index.js'
import { feelingWords } from '../../modules/emotion/valence.js'
import { authored } from '../../words/frame.js'
import type { Module } from '../module.js'

export const emotion: Module = {
  hear(state, { reading }, scene) {
    const emotions = inCare(state.care, scene) ? state.emotions : hearEmotions(state.emotions, reading, scene)
    return recorded({ ...state, emotions }, scene)
  },
  record: (state, { note }, scene) => ({ state: note?.kind ? recorded(state, scene) : state }),

  mood({ state }, scene) {
    const { pushed } = attentionAt(state.attention, scene)
    const { words, sore } = affectionAt(state.affection, scene, { minor: state.care.minor })
    return [
      !words.includes(`“${state.feeling.cause}”`) && feelingWords(state.feeling, scene),
      authored(emotionWords(state.emotions, scene, sore || pushed), scene),
    ]
  },
}
