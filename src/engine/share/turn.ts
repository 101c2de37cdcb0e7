/** Sharing in a turn: whether the moment has room for something of her own, and what she is offered. */
import { shared } from '../../text/overlap.js'
import { quote } from '../../text/quote.js'
import { fold } from '../../text/script.js'
import type { Signal } from '../../text/signals.js'
import { affectionAt } from '../affection/index.js'
import { bigToday } from '../agenda/index.js'
import { isLeftOpen, weighed } from '../conversation/seriousness.js'
import type { Scene } from '../scene.js'
import { FEED_DAYS, postsOf } from '../schedule/index.js'
import { lifeWords, wholeWords } from '../schedule/words.js'
import { authored } from '../turn/frame.js'
import type { Module, Turn } from '../turn/module.js'
import { hasTopic } from '../turn/plan.js'
import { KIND, WEIGHTY } from '../turn/room.js'
import { afterReply, planPersonal, planShare, type Share } from './rules.js'
import { shareOf } from './words.js'

const TROUBLED: readonly Signal[] = ['low', 'insult']
/** Messages that are no opening for a question or a confidence. */
const THIN: readonly Signal[] = ['question', 'sharing', 'greeting', 'nudge']

const letters = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '')

/** A message that opens with the words of a post of hers answers it. */
function answeredPost({ state, owed }: Turn, scene: Scene): Share | undefined {
  const quoted = letters(/「([^「」]+)」/.exec(owed.text)?.[1] ?? '')
  const post =
    quoted &&
    postsOf(state.bornOn, FEED_DAYS, scene).find((each) => letters(wholeWords(each, scene)).startsWith(quoted))
  if (!post) return undefined
  const cue = lifeWords(scene).answersPost(quote(wholeWords(post, scene), 200), scene.them)
  return { cue, says: '', keys: [post.key], ends: false }
}

export const share: Module = {
  hear(state, { reading: { text }, opens }, scene) {
    const ofTheirDay = bigToday(state.agenda, scene).some((thing) => shared(thing, text) > 0)
    const goesOn = opens && isLeftOpen(state.gravity, state.turn - 1, scene)
    return ofTheirDay || goesOn ? { ...state, gravity: weighed(state.gravity, state.turn, scene) } : state
  },

  feel(state, { signals }, scene) {
    const has = (signal: Signal): boolean => signals.includes(signal)
    const gravity = WEIGHTY.some(has) ? weighed(state.gravity, state.turn, scene) : state.gravity
    const troubledAt = TROUBLED.some(has) ? scene.at : has('happy') ? undefined : gravity.troubledAt
    return { ...state, gravity: { ...gravity, troubledAt } }
  },

  plan(plan, turn, scene, dice) {
    const { state, owed, room, has } = turn
    if (owed.kind !== 'reply') return { share: owed.reason?.share }
    const post = room.answers ? answeredPost(turn, scene) : undefined
    if (post) return { share: post }
    const crowded = has('question') && !has('about-her') && owed.count > 1
    const opening = { sharing: has('sharing'), asked: has('about-her'), crowded, text: owed.text }
    const welcome = !(room.tender || KIND.some(has)) || opening.asked
    if (!room.chats || hasTopic(plan) || has('favour') || !welcome) return {}
    const standing = {
      turns: state.conversation.turns,
      closeness: affectionAt(state.affection, scene, { minor: state.care.minor }).closeness,
      bornOn: state.bornOn,
      questions: lifeWords(scene).questions,
    }
    const offer =
      planShare(state.told, opening, scene, dice) ??
      (THIN.some(has) ? undefined : planPersonal(state.told, standing, scene, dice))
    if (!offer) return {}
    const made = shareOf(offer, scene)
    // What they have asked for is no offer.
    const wanted = offer.kind === 'answers' || (offer.kind === 'ending' && offer.asked)
    return { share: wanted ? made : { ...made, cue: lifeWords(scene).offer(made.cue) } }
  },
  commit(state, { owed, plan, text }, scene) {
    const reply = { sharing: owed.signals.includes('sharing'), share: plan.share, text, first: owed.kind === 'reach' }
    // What follows her word on a big day is about that day.
    const gravity = plan.agenda?.word?.big ? weighed(state.gravity, state.turn, scene) : state.gravity
    return { ...state, told: afterReply(state.told, reply, scene), gravity }
  },

  cue: ({ share }, _, scene) => [authored(share?.cue, scene)],
}
