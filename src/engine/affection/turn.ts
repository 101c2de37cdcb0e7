/** Affection in a turn: that the user is there, and how they treat her. */
import { quote } from '../../text/quote.js'
import { isPushed } from '../attention/state.js'
import { inCare } from '../care/state.js'
import { bondOf } from '../memory/state.js'
import { herWords, reflects } from '../scene.js'
import { clauses, expand } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { afterTreatment, hearAffection } from './deeds.js'
import { affectionAt } from './view.js'
import { momentWords, moodWords, quotedEvent, stageWords } from './words.js'

const LONGEST = 200

export const affection: Module = {
  isPrivate: true,

  hear(state, { reading, opens, gap }, scene) {
    const arrival = { gap: opens ? gap : 0, inCare: inCare(state.care, scene) }
    return { ...state, affection: hearAffection(state.affection, reading, arrival, scene) }
  },
  feel(state, felt, scene) {
    const treatment = { pushed: isPushed(state.attention, scene), minor: state.care.minor, ...felt }
    return { ...state, affection: afterTreatment(state.affection, treatment, scene) }
  },

  standing(state, scene) {
    const { affection: words, turn } = herWords(scene)
    const { minor } = state.care
    const { role } = scene.persona.relationship
    const own = (text: string): string => quote(expand(text, scene, turn.user), LONGEST)
    // What has passed between them says more than a stage, once reflection has put it into words.
    const story = !minor && bondOf(state.memory)?.text
    const stands = story ? `“${quote(story, LONGEST)}”` : own(stageWords(state, scene).words)
    return [words.standing([...(minor ? [words.minor] : role ? [own(role)] : []), stands])]
  },
  briefing({ state, owed }, scene) {
    // Reflection tells those moments whole in the dossier, where these are only the first words of a message.
    if (reflects(scene)) return []
    // The message in front of her is not yet something to look back on.
    const moments = momentWords(state, scene).filter((words) => !words.includes(quotedEvent(owed.text, scene)))
    return [moments.length > 0 && herWords(scene).affection.remembers(clauses(moments, scene))]
  },
  mood: ({ state, room }, scene) => [
    (!room.grave || affectionAt(state.affection, scene).sore) && moodWords(state, scene),
  ],
}
