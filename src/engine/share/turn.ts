/** Sharing in a turn: whether the moment has room for something of her own, and what she is offered. */
import { quote } from '../../text/quote.js'
import type { Signal } from '../../text/signals.js'
import { affectionAt } from '../affection/view.js'
import { herWords } from '../scene.js'
import { postAnswered } from '../schedule/feed.js'
import { authored } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { hasTopic } from '../turn/plan.js'
import { KIND_WORDS } from '../turn/room.js'
import { planPersonal, planShare } from './rules.js'
import { afterReply } from './state.js'

/** Messages that are no opening for a question or a confidence. */
const NOT_FOR_PERSONAL: readonly Signal[] = ['question', 'sharing', 'greeting', 'nudge']

export const share: Module = {
  plan(plan, { state, owed, room, has }, scene, dice) {
    if (owed.kind !== 'reply') return { share: owed.reason?.share }
    const words = herWords(scene).share
    const post = room.answers && postAnswered(state.bornOn, owed.text, scene)
    if (post) {
      const cue = words.answersPost(quote(post.text, 200), scene.them)
      return { share: { cue, says: '', keys: [post.key], ends: false } }
    }
    const asked = has('about-her')
    const welcome = asked || !(room.tender || KIND_WORDS.some(has))
    if (!room.chats || hasTopic(plan) || has('favour') || !welcome) return {}
    const crowded = has('question') && !asked && owed.count > 1
    const { closeness } = affectionAt(state.affection, scene)
    const progress = { turns: state.conversation.turns, closeness, bornOn: state.bornOn }
    const share =
      planShare(state.told, { sharing: has('sharing'), asked, crowded, text: owed.text }, scene, dice) ??
      (NOT_FOR_PERSONAL.some(has) ? undefined : planPersonal(state.told, progress, scene, dice))
    // An answer, or an ending that was asked for, is owed. The rest she may take or leave.
    if (!share?.cue || (share.ends && !share.gist)) return { share }
    return { share: { ...share, cue: words.offer(share.cue) } }
  },
  commit(state, { owed, plan, text }, scene) {
    const reply = { sharing: owed.signals.includes('sharing'), share: plan.share, text, first: owed.kind === 'reach' }
    return { ...state, told: afterReply(state.told, reply, scene) }
  },

  cue: ({ share }, _, scene) => [authored(share?.cue, scene)],
}
