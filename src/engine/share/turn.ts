/** Sharing in a turn: whether the moment has room for something of her own, and what she is offered. */
import { addDays } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import type { Signal } from '../../text/signals.js'
import { affectionAt } from '../affection/view.js'
import { herWords, type Scene } from '../scene.js'
import { postAnswered } from '../schedule/feed.js'
import { ADVICE_WAIT, isTorn, postponed, threadsAt, withThread } from '../schedule/stories.js'
import type { Owed } from '../turn/chats.js'
import { authored } from '../turn/frame.js'
import type { Module } from '../turn/module.js'
import { hasTopic } from '../turn/plan.js'
import { KIND_WORDS } from '../turn/room.js'
import { introductions } from './people.js'
import { planPersonal, planShare } from './rules.js'
import { afterReply, heardOf } from './state.js'

/** Messages that set the topic themselves. */
const LEADING: readonly Signal[] = ['question', 'about-her', 'sharing', 'greeting', 'nudge']

const leads = ({ signals }: Owed): boolean => LEADING.some((signal) => signals.includes(signal))
const isLull = (owed: Owed, scene: Scene): boolean =>
  owed.kind === 'reply' && !leads(owed) && owed.length <= herWords(scene).share.longestLull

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
    const opening = { sharing: has('sharing'), asked, lull: isLull(owed, scene), crowded, text: owed.text }
    const personal = leads(owed) ? undefined : planPersonal(state.told, progress, scene, dice)
    const share = personal ?? planShare(state.told, opening, scene, dice)
    // An answer, or an ending that was asked for, is owed. The rest she may take or leave.
    if (!share?.cue || (share.ends && !share.gist)) return { share }
    return { share: { ...share, cue: words.offer(share.cue) } }
  },
  commit(state, { owed, plan, text }, scene) {
    const sharing = owed.signals.includes('sharing')
    const reply = {
      sharing,
      lull: isLull(owed, scene),
      share: plan.share,
      text,
      first: owed.kind === 'reach',
      bornOn: state.bornOn,
    }
    const told = afterReply(state.told, reply, scene)
    // A story waits for advice from the day on which the user hears of the choice.
    const days = threadsAt(scene)
      .filter(
        (thread) =>
          isTorn(thread) && heardOf(told).has(thread.latest.key) && !heardOf(state.told).has(thread.latest.key),
      )
      .reduce(
        (now, { story }) => withThread(now, postponed(story, addDays(scene.date, ADVICE_WAIT), scene)),
        state.days,
      )
    return { ...state, told, days }
  },

  cue: ({ share }, { state }, scene) =>
    share?.cue ? [authored(share.cue, scene), introductions(share.cue, heardOf(state.told), scene)] : [],
}
