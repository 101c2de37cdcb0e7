/**
 * The whole of her, as one pure function: a state and an event in, a state and its effects out.
 *
 * A turn is three events. `message` lets each module hear the user and settles when she answers. `due` plans the
 * reply and writes its cue. `replied` checks what the model wrote and lets the plan take effect. The order in which
 * the modules have their say is fixed here and nowhere else.
 */
import { dice as resume } from '../base/random.js'
import { elapsed, MINUTE } from '../base/time.js'
import { readMessage } from '../text/read/index.js'
import type { Reading, Signal } from '../text/signals.js'
import type { Effects, Event, Message, Outcome } from './events.js'
import { affectionAt, hearAffection } from './modules/affection/index.js'
import { attentionAt, hearAttention } from './modules/attention/index.js'
import { hasLapsed, hearConversation, isTender, mayTease } from './modules/attention/sitting.js'
import { careWords, hearCare, helpNotices, inCare, isCrisis, useNotices } from './modules/care/index.js'
import { isWork } from './modules/care/work.js'
import { bodyAt } from './modules/cycle.js'
import { recorded } from './modules/emotion/chart.js'
import { hearEmotions } from './modules/emotion/index.js'
import { hearHabits, pickAct } from './modules/habits/choice.js'
import { livedSlot, planLeave } from './modules/leave.js'
import { followUp, hearMemory, toCue } from './modules/memory/index.js'
import { hearProfile, wantsName } from './modules/memory/profile.js'
import { roll } from './modules/roll.js'
import { planShare } from './modules/share/index.js'
import type { Scene, World } from './scene.js'
import { type State, sceneOf } from './state.js'
import { send } from './turn/commit.js'
import { backWords, composed, drafted, isCalledOff, owe } from './turn/debts.js'
import * as controls from './turn/interruptions.js'
import { chatOf, findOwed, type Owed, type Plan } from './turn/records.js'

/** A cue older than this tells the wrong time, so it is planned again. */
const DRAFT_KEEPS = 10 * MINUTE
/** Messages that give an act nothing to work on. */
const BARE: readonly Signal[] = ['ack', 'greeting', 'nudge', 'favour']
/** Kind words, which are not met with a story of hers or an act of temper. */
const KIND: readonly Signal[] = ['affection', 'praise', 'thanks']

export function step<E extends Event>(state: State, event: E, world: World): Outcome<Effects[E['type']]>
export function step(state: State, event: Event, world: World): Outcome<Effects[Event['type']]> {
  const scene = sceneOf(state, event.at, world)
  switch (event.type) {
    case 'message':
      return message(event.zone ? { ...state, zone: event.zone } : state, event, world)
    case 'due':
      return due(state, event.id, scene)
    case 'replied':
      return send(state, event, scene)
    case 'redo':
      return controls.redo(state, event.chat, scene)
    default:
      return { state: controls.apply(state, event, scene), effects: undefined }
  }
}

function message(before: State, event: Message, world: World): Outcome<Effects['message']> {
  const scene = sceneOf(before, event.at, world)
  const reading = readMessage(event.text)
  const work = isWork(chatOf(before.chats, event.chat, event.worked), reading.signals)
  const care = hearCare(before.care, reading.signals, scene)
  const use = work ? { care, notices: [] } : useNotices(care, scene)
  const cared = { ...before, care: use.care, turn: before.turn + 1 }
  const heard = work ? cared : recorded(hear(cared, event.text, reading, scene), scene)
  const { state, effects } = owe({ ...heard, heardAt: scene.at }, event, reading, work, scene)
  return { state, effects: { work, notices: [...helpNotices(reading.signals, scene), ...use.notices], ...effects } }
}

/** What a personal message does to her. Work does none of it. */
function hear(state: State, text: string, reading: Reading, scene: Scene): State {
  const caring = inCare(state.care, scene)
  const opens = hasLapsed(state.conversation, scene)
  const conversation = hearConversation(state.conversation, reading.signals, scene)
  const drain = bodyAt(state.bornOn, scene, state.cycle)?.drain ?? 1
  const attention = hearAttention(state.attention, reading, { drain, inCare: caring }, scene)
  const { pushed } = attentionAt(attention, scene)
  const gap = elapsed(state.heardAt ?? scene.at, scene.at)
  const { minor } = state.care
  const affection = hearAffection(state.affection, reading, { opens, gap, pushed, inCare: caring, minor }, scene)
  const emotions = caring ? state.emotions : hearEmotions(state.emotions, reading, scene)
  // What is said in a crisis is not filed away, to come back in some later chat.
  const memory = isCrisis(reading.signals) ? state.memory : hearMemory(state.memory, text, reading, scene)
  const habits = hearHabits(state.habits, reading, scene)
  const profile = hearProfile(state.profile, text, reading, state.nameAsks.pending)
  const metOn = state.metOn ?? scene.date
  return { ...state, conversation, attention, affection, emotions, memory, habits, profile, metOn }
}

function due(state: State, id: string, scene: Scene): Outcome<Effects['due']> {
  const found = findOwed(state.chats, id)
  if (!found) return { state, effects: composed(state, undefined, scene) }
  const { chat, owed } = found
  if (isCalledOff(state, owed, scene)) {
    return { state: controls.settled(state, chat, scene), effects: composed(state, undefined, scene) }
  }
  if (owed.draft && (owed.redo || Math.abs(scene.at - owed.draft.at) < DRAFT_KEEPS)) {
    return { state, effects: composed(state, owed, scene) }
  }
  const care = careWords(state.care, owed, scene)
  const planned = owed.work ? { state } : plan(state, owed, backWords(state, chat, scene), care.length > 0, scene)
  return drafted(planned.state, { chat, owed, plan: planned.plan, care }, scene)
}

/** Settles one reply. `serious`: care has asked something of it, which leaves no room for anything light. */
function plan(
  state: State,
  owed: Owed,
  back: string | undefined,
  serious: boolean,
  scene: Scene,
): { state: State; plan?: Plan } {
  const dice = resume(state.dice)
  const has = (signal: Signal): boolean => owed.signals.includes(signal)
  const { conversation } = state
  const { minor } = state.care

  const slot = livedSlot(state, scene)
  const body = bodyAt(state.bornOn, scene, state.cycle)
  const attention = attentionAt(state.attention, scene)
  const affection = affectionAt(state.affection, scene, { minor })

  const answering = owed.kind === 'reply' && !serious && !has('anchor') && !has('status')
  const tender = owed.kind === 'reply' && isTender(conversation)
  const staying = answering && !has('goodbye') && !has('low')
  const chatty = staying && slot.id !== 'sleep' && !attention.pushed && !has('insult') && !has('apology')

  const memories = answering ? toCue(state.memory, owed.text, scene) : []
  // One thing a reply, or it turns into a list: an answer from memory, how their plan went, her news, or an act.
  const recalls = memories.length > 0
  const asks = chatty && memories.length === 0 ? followUp(state.memory, scene) : owed.reason?.followUp
  const opening = { sharing: has('sharing'), asked: has('about-her'), text: owed.text }
  const kind = KIND.some(has)
  const mayShare = chatty && !recalls && !asks && !has('favour') && (!(tender || kind) || opening.asked)
  const share = mayShare ? planShare(state.told, opening, scene, dice) : owed.reason?.share
  // With nobody there for her return, she does not say that she is off.
  const leave = staying && !tender && !back && !asks && !owed.oneShot ? planLeave(state, slot, scene, dice) : undefined
  const asksName = chatty && !leave && !asks && wantsName(state)
  const free = chatty && !(tender || recalls || asks || share || leave || asksName) && !BARE.some(has)
  const romance = scene.persona.relationship.kind === 'love' && !minor
  const licence = { mayTease: mayTease(conversation), mayCross: !kind, romance, closeness: affection.closeness }
  const act = free ? pickAct(state.habits, licence, scene, dice) : undefined

  const occasion = {
    signals: owed.signals,
    heard: owed.kind === 'reply' ? Math.max(1, owed.length) : 0,
    slot,
    woken: owed.woken,
    inCare: inCare(state.care, scene),
    serious,
    tender,
    irked: affection.sore || (owed.kind === 'reply' && state.attention.repeats > 1),
    carries: Boolean(share || leave || asks || asksName || back || memories.length > 0),
    leanings: [body?.tones ?? {}, affection.tones],
    turn: conversation.turns,
    ...attention,
  }
  const rolled = roll(state.rolls, occasion, scene, dice)
  const anchors = has('anchor') || (answering && state.turn >= state.anchorOn)
  return {
    state: { ...state, dice: dice.position },
    plan: { roll: rolled, share, leave, act, memories, followUp: asks, asksName, anchors, back },
  }
}
