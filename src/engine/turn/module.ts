/** What a module may do in a turn. Each implements it in its folder's turn.ts, and engine.ts gives their order. */
import type { Dice } from '../../base/random.js'
import type { Note } from '../../text/note.js'
import type { Analysis, Signal, Signals } from '../../text/signals.js'
import type { Message } from '../events.js'
import type { Scene } from '../scene.js'
import type { Slot } from '../schedule/clock.js'
import type { State } from '../state.js'
import type { Chat, Owed } from './chats.js'
import type { Part } from './frame.js'
import type { Plan } from './plan.js'

/** A personal message, as the modules hear it. Work is heard by care alone. */
export interface Heard {
  readonly message: Message
  readonly reading: Analysis
  /** It opens a conversation, `gap` milliseconds after the message before. */
  readonly opens: boolean
  readonly gap: number
}

/** What kind of moment a message or a burst is, as the reading says, or else the rules. */
export interface Felt extends Signals {
  /** The user's own words in it, and when it was said. */
  readonly own: string
  readonly at: number
  /** The ids of its lines in the journal. */
  readonly lines: readonly number[]
  /** It is `serious` only in that it cannot wait. */
  readonly onlyUrgent?: boolean
}

/** How much the moment allows. Each of `answers`, `stays` and `chats` implies the one before. */
export interface Room {
  /** Care asks something of this reply, which leaves no room for anything light. */
  readonly serious: boolean
  /** The user was low a moment ago. */
  readonly tender: boolean
  /** The user is low, worried or complaining, and a cheerful mood of hers would jar. */
  readonly grave: boolean
  /** It is an ordinary answer, which may draw on memory. */
  readonly answers: boolean
  /** The talk goes on, so she may be called away from it. */
  readonly stays: boolean
  /** She may bring something of her own. */
  readonly chats: boolean
}

/** A reply that has fallen due. */
export interface Turn {
  readonly state: State
  readonly chat: Chat
  readonly owed: Owed
  readonly slot: Slot
  readonly room: Room
  /** Whether the messages being answered carry a signal. */
  readonly has: (signal: Signal) => boolean
  /** What the chat has been told since its briefing; nothing if this cue brings one. */
  readonly cued: Chat['cued']
}

/** A reply that has passed the guard. `chat` is as it was before any module's commit. */
export interface Sent {
  readonly chat: Chat
  readonly owed: Owed
  readonly plan?: Plan
  /** Its bubbles, a line each. */
  readonly text: string
  /** Missing also when the user's own text dictated it. */
  readonly note?: Note
}

export interface Module {
  /** What it has to say is about the user, and is kept from a chat that has held only work. */
  readonly isPrivate?: boolean
  /** What the message does as it arrives. Leave signals of feeling to `feel`: here they are only a guess. */
  hear?(state: State, heard: Heard, scene: Scene): State
  /** How the message moves her, once the reading or the rules have said what kind of moment it is. */
  feel?(state: State, felt: Felt, scene: Scene): State
  /** Its part of the plan, given the parts of the modules before it. Nothing changes until the reply is sent. */
  plan?(plan: Partial<Plan>, turn: Turn, scene: Scene, dice: Dice): Partial<Plan>
  /** Lets the plan take effect, once, when a reply that says something is sent. */
  commit?(state: State, sent: Sent & { readonly plan: Plan }, scene: Scene): State
  /** Takes in the words and the note of every attempt that is shown, a redo too. */
  record?(state: State, sent: Sent, scene: Scene): State
  /** The model saw danger in the messages since `since`, which were heard as ordinary. `reply` is her answer. */
  alarm?(state: State, since: number, scene: Scene, reply?: { readonly chat: string; readonly text: string }): State

  /** Its lines of the standing section. A change voids the provider's cache, so keep them for a conversation. */
  standing?(state: State, scene: Scene): readonly Part[]
  /** Its sentences of the briefing. */
  briefing?(turn: Turn, scene: Scene): readonly Part[]
  /** Its few words on her mood, which a cue repeats only when they change. */
  mood?(turn: Turn, scene: Scene): readonly Part[]
  /** Its sentences of the cue. */
  cue?(plan: Plan, turn: Turn, scene: Scene): readonly Part[]
}
