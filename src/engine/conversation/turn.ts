/** The conversation in a turn: its length, its weight, the reminder of who she is, and what she has lately said. */
import { dice, hash } from '../../base/random.js'
import { MINUTE } from '../../base/time.js'
import { countShared } from '../../text/overlap.js'
import { clip, quote } from '../../text/quote.js'
import type { Signal } from '../../text/signals.js'
import { bigToday } from '../agenda/occasions.js'
import { dossierContents } from '../memory/dossier.js'
import { timestamp } from '../memory/words.js'
import { herWords, type Scene } from '../scene.js'
import type { State } from '../state.js'
import type { Module, Sent } from '../turn/module.js'
import { isCaring, type Plan } from '../turn/plan.js'
import { isHeavy } from '../turn/room.js'
import { type Conversation, conversationShape, type Gravity, hasLapsed, isLeftOpen, LIVELY, WEIGHTY } from './state.js'

/** Her replies that are kept for the guard against repeats. */
const RECENT = { kept: 12, length: 200 }
/** The turns between two reminders of who she is. */
const ANCHOR_EVERY = [5, 8] as const
/** A message that took longer than this to reach her is no longer about this moment. */
const HELD_UP = 10 * MINUTE
/** The signals that change the weight or the mood of a talk. */
const MOODS: readonly Signal[] = [...WEIGHTY, 'low', 'happy']

const markedWeighty = ({ gravity, turn }: State, { at }: Scene): Gravity => ({ ...gravity, weighty: { turn, at } })

function afterReply(before: Conversation, { act, leave }: Plan, { owed }: Sent, scene: Scene): Conversation {
  // Her own message does not keep a lapsed conversation alive: the user's next one opens a new one.
  if (hasLapsed(before, scene)) return before
  return {
    ...before,
    activeAt: scene.at,
    repliedAt: [...before.repliedAt, scene.at].slice(-LIVELY.replies),
    teasedOn: act?.teases ? [...before.teasedOn, before.turns] : before.teasedOn,
    leftOn: leave ? before.turns : before.leftOn,
    saidGoodnight: owed.signals.includes('goodnight') || (leave !== undefined && leave.back === undefined),
  }
}

export const conversation: Module = {
  hear(state, { reading: { text }, opens }, scene) {
    const { conversation: last } = state
    const current = opens ? conversationShape.parse({ number: last.number + 1, startedAt: scene.at }) : last
    const ofTheirBigDay = bigToday(state.agenda, scene).some((thing) => countShared(thing, text) > 0)
    const goesOn = opens && isLeftOpen(state.gravity, state.turn - 1, scene)
    return {
      ...state,
      conversation: { ...current, activeAt: scene.at, turns: current.turns + 1 },
      gravity: ofTheirBigDay || goesOn ? markedWeighty(state, scene) : state.gravity,
      metOn: state.metOn ?? scene.date,
    }
  },
  feel(state, { signals, lines }, scene) {
    const has = (signal: Signal): boolean => signals.includes(signal)
    if (!MOODS.some(has)) return state
    const { conversation } = state
    const lowOn = has('low') ? conversation.turns : has('happy') ? 0 : conversation.lowOn
    const gravity = WEIGHTY.some(has) ? markedWeighty(state, scene) : state.gravity
    const trouble =
      has('low') || has('insult')
        ? { troubledAt: scene.at, troubledLines: lines }
        : has('happy') && { troubledAt: undefined }
    return { ...state, conversation: { ...conversation, lowOn }, gravity: { ...gravity, ...trouble } }
  },

  plan(_, { state, room, has }, scene) {
    // A reminder to be her usual self would jar in a serious talk.
    const light = room.answers && !has('low') && !isHeavy(state, scene)
    return { anchors: has('anchor') || (light && state.turn >= state.anchorOn) }
  },
  commit(state, sent, scene) {
    const { plan } = sent
    const nextAnchor = (): number => state.turn + dice(hash(state.seed, state.turn)).between(...ANCHOR_EVERY)
    return {
      ...state,
      conversation: afterReply(state.conversation, plan, sent, scene),
      // What follows her word on a big day is about that day.
      gravity: plan.agenda?.word?.big ? markedWeighty(state, scene) : state.gravity,
      anchorOn: plan.anchors ? nextAnchor() : state.anchorOn,
    }
  },
  record(state, { owed, text }) {
    if (!text) return state
    const said = [...state.said, clip(text, RECENT.length)].slice(-RECENT.kept)
    return { ...state, said, why: owed.draft?.cue ?? '' }
  },

  cue(plan, { state, owed, room, has }, scene) {
    if (isCaring(plan)) return []
    const words = herWords(scene).conversation
    const name = quote(scene.persona.name)
    if (has('anchor')) return [words.anchor(name)]
    if (has('status')) return [words.status]
    const { repeats } = state.attention
    // Nothing of the user's is in front of her when she writes first, so their wishes are put there.
    const wishes = owed.kind === 'reach' ? dossierContents(state.memory, scene).wishes : []
    return [
      has('scold')
        ? words.complaint(scene.them)
        : has('low')
          ? words.low(scene.them)
          : room.grave && has('serious') && words.serious(scene.them),
      wishes.length > 0 && words.wishes(scene.them, wishes.map(({ text }) => `“${quote(text)}”`).join('')),
      plan.anchors && words.youAre(name),
      has('forgery') && words.forgery(scene.them),
      owed.image && words.image(scene.them),
      owed.sentAt !== undefined && owed.since - owed.sentAt > HELD_UP && words.heldUp(timestamp(owed.sentAt, scene)),
      owed.kind === 'reply' && repeats > 0 && (repeats > 1 ? words.askedOften : words.askedAgain),
      has('goodbye') && !has('doubtful') && words.goodbye,
      !plan.roll.complete && words.skim,
    ]
  },
}
