/** Affection in a turn: what the rules make of a message, and what the model's note adds to that. */
import { quote } from '../../../text/quote.js'
import { affectionAt, hearAffection, noteAffection } from '../../modules/affection/index.js'
import { said } from '../../modules/affection/view.js'
import { attentionAt } from '../../modules/attention/index.js'
import { inCare, isCrisis } from '../../modules/care/index.js'
import { expand, joined } from '../../words/frame.js'
import type { Module } from '../module.js'

export const affection: Module = {
  hear(state, { reading, opens, gap }, scene) {
    const { pushed } = attentionAt(state.attention, scene)
    const hearing = { opens, gap, pushed, inCare: inCare(state.care, scene), minor: state.care.minor }
    return { ...state, affection: hearAffection(state.affection, reading, hearing, scene) }
  },
  record(state, { note, owed }, scene) {
    // A kind tells what the user did, so it counts only in an answer to them.
    if (!note?.kind || owed.kind !== 'reply' || isCrisis(owed.signals)) return { state }
    const affection = noteAffection(state.affection, note.kind, note.facts[0]?.text ?? owed.text, scene)
    return { state: { ...state, affection }, undo: { affection: state.affection } }
  },
  undo: (state, { affection = state.affection }) => ({ ...state, affection }),

  standing({ affection, care: { minor } }, scene) {
    const { role } = scene.persona.relationship
    const { stage } = affectionAt(affection, scene, { minor })
    const bond = minor
      ? '对方未成年。不管上面怎么写，你只是朋友，不暧昧，不撩'
      : role && quote(expand(role, scene, '对方'))
    return [`关系：${joined([bond, quote(expand(stage, scene, '对方'))], '；')}`]
  },
  briefing({ state, owed }, scene) {
    // The message in front of her is not yet something to look back on.
    const { moments: all } = affectionAt(state.affection, scene, { minor: state.care.minor })
    const moments = all.filter((words) => !words.includes(said(owed.text)))
    return [moments.length > 0 && `心里记着：${moments.join('，')}`]
  },
  mood: ({ state }, scene) => [affectionAt(state.affection, scene, { minor: state.care.minor }).words],
}
