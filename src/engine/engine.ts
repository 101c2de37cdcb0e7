/**
 * The whole of her, as one pure function: a state and an event in, a state and its effects out.
 *
 * A turn is four events, and in each the modules have their say in the order below.
 *
 *   message   hear     The message is saved, and a reply is entered among her debts, with its time.
 *   read      feel     The model has read the burst: it moves her, and what it asks for is changed by id.
 *   due       plan     Each module adds to the plan and to the cue. Nothing else changes.
 *   replied   commit   The guard checks the model's text. Only then does the plan take effect.
 */
import { affection } from './affection/turn.js'
import { afterClockRollback, queueDueReminder } from './agenda/due.js'
import { agenda } from './agenda/turn.js'
import { attention } from './attention/turn.js'
import { care } from './care/turn.js'
import { purgeExpired } from './changes/forget.js'
import { changes } from './changes/turn.js'
import { conversation } from './conversation/turn.js'
import { cycle } from './cycle/turn.js'
import { emotion } from './emotion/turn.js'
import type { Effects, Event } from './events.js'
import { habits } from './habits/turn.js'
import { leave } from './leave/turn.js'
import { memory } from './memory/turn.js'
import { profile } from './profile/turn.js'
import { finishReading } from './reading/index.js'
import { roll } from './roll/turn.js'
import type { Scene, World } from './scene.js'
import { schedule } from './schedule/turn.js'
import { share } from './share/turn.js'
import { type Outcome, type State, sceneOf } from './state.js'
import { together } from './together/turn.js'
import type { Chat } from './turn/chats.js'
import { commit } from './turn/commit.js'
import { draft } from './turn/draft.js'
import { hear } from './turn/hear.js'
import { interrupt, redo } from './turn/interruptions.js'
import type { Module } from './turn/module.js'
import { type Sections, sectionsOf } from './turn/prompt.js'
import { answerRefused, withhold } from './turn/refusal.js'
import { reach } from './turn/text-first.js'
import { web } from './web/turn.js'

export const MODULES: readonly Module[] = [
  care, // danger, honesty and refusals, which outrank all below
  conversation, // what kind of message it is, and how far into the talk
  schedule, // her clock and her day
  cycle, // her body
  attention, // patience and energy
  affection, // what the user is to her
  emotion, // her feelings of the hour
  memory, // what she knows of them
  web, // what she has looked up
  changes, // what became of what they asked for
  together, // a game, a quiz or a habit that the two keep up
  agenda, // what is coming up, and what she has promised
  share, // something of her own to tell
  leave, // going off and coming back
  profile, // what to call them
  habits, // a small act, if nothing else fills the reply
  roll, // how long, and in what tone
]

export function step<E extends Event>(state: State, event: E, world: World): Outcome<Effects[E['type']]>
export function step(before: State, event: Event, world: World): Outcome<Effects[Event['type']]> {
  const placed = event.type === 'message' && event.zone ? { ...before, zone: event.zone } : before
  const scene = sceneOf(placed, event.at, world)
  // A due reminder has no debt yet. Create it when an event first refers to its id.
  const state = 'id' in event ? queueDueReminder(placed, scene, event.id) : placed
  switch (event.type) {
    case 'message':
      return hear(MODULES, caughtUp(state, scene), event, scene)
    case 'read':
      return finishReading(MODULES, state, event, scene)
    case 'due':
      return draft(MODULES, state, event, scene)
    case 'replied':
      return commit(MODULES, state, event, scene)
    case 'refused':
      return answerRefused(MODULES, state, event, scene)
    case 'withheld':
      return { state: withhold(state, event, scene), effects: undefined }
    case 'redo':
      return redo(state, event.chat, scene)
    case 'reach':
      return { state: reach(state, scene), effects: undefined }
    default:
      return { state: interrupt(state, event, scene), effects: undefined }
  }
}

/** Purges what has been hidden for long enough, and allows for a clock that was set back. Usually changes nothing. */
export const caughtUp = (state: State, scene: Scene): State => purgeExpired(afterClockRollback(state, scene), scene)

/** The two sections of the system prompt. */
export const sections = (state: State, scene: Scene, chat?: Chat): Sections => sectionsOf(MODULES, state, scene, chat)
