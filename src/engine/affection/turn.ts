/** Affection in a turn: that they are there, and how they treat her. */

import { WORDS } from '../../language/index.js'
import { quote } from '../../text/quote.js'
import { attentionAt } from '../attention/rules.js'
import { inCare } from '../care/index.js'
import { bondOf } from '../memory/index.js'
import { reflects } from '../scene.js'
import { clauses, expand } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { hearAffection, treated } from './index.js'
import { bondInWords, quoted } from './words.js'

const LONGEST = 200

export const affection: Module = {
  isPrivate: true,

  hear: (state, { reading, opens, gap }, scene) => ({
    ...state,
    affection: hearAffection(state.affection, reading, { opens, gap, inCare: inCare(state.care, scene) }, scene),
  }),

  feel(state, felt, scene) {
    const { pushed } = attentionAt(state.attention, scene)
    return { ...state, affection: treated(state.affection, { ...felt, pushed, minor: state.care.minor }, scene) }
  },

  standing({ affection, memory, care: { minor } }, scene) {
    const { affection: bond, turn } = WORDS[scene.persona.language]
    const own = (words: string): string => quote(expand(words, scene, turn.user), LONGEST)
    const { role } = scene.persona.relationship
    // What has passed between them says more than a stage, once reflection has put it into words.
    const story = minor ? undefined : bondOf(memory)?.text
    const stands = story ? `“${quote(story, LONGEST)}”` : own(bondInWords(affection, scene, { minor }).stage)
    return [bond.standing([...(minor ? [bond.minor] : role ? [own(role)] : []), stands])]
  },
  briefing({ state, owed }, scene) {
    // Reflection tells those moments whole in the dossier, where these are only the first words of a message.
    if (reflects(scene)) return []
    // The message in front of her is not yet something to look back on.
    const { moments: all } = bondInWords(state.affection, scene, { minor: state.care.minor })
    const moments = all.filter((words) => !words.includes(quoted(owed.text, scene)))
    return [moments.length > 0 && WORDS[scene.persona.language].affection.remembers(clauses(moments, scene))]
  },
  mood: ({ state }, scene) => [bondInWords(state.affection, scene, { minor: state.care.minor }).words],
}
