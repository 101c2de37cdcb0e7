/** Emotions in a turn. Coming after affection, it also takes the day's sample of both for the charts. */

import { bondInWords } from '../affection/words.js'
import { attentionAt } from '../attention/rules.js'
import { inCare } from '../care/index.js'
import { authored } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { sampled } from './chart.js'
import { hearEmotions } from './index.js'
import { emotionWords, feelingWords } from './words.js'

export const emotion: Module = {
  feel(state, felt, scene) {
    const emotions = inCare(state.care, scene) ? state.emotions : hearEmotions(state.emotions, felt, scene)
    return sampled({ ...state, emotions }, scene)
  },

  mood({ state }, scene) {
    const { pushed } = attentionAt(state.attention, scene)
    const { words, sore } = bondInWords(state.affection, scene, { minor: state.care.minor })
    return [
      !words.includes(`“${state.feeling.cause}”`) && feelingWords(state.feeling, scene),
      authored(emotionWords(state.emotions, scene, sore || pushed), scene),
    ]
  },
}
