/** Her body in a turn. Attention and the roll read it for themselves; the model hears of it once a day. */

import { bodyWords } from '../emotion/words.js'
import { authored } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { bodyAt } from './rules.js'

export const cycle: Module = {
  briefing: ({ state }, scene) => [authored(bodyWords(bodyAt(state.bornOn, scene, state.cycle), scene), scene)],
}
