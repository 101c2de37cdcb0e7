/** Care in a turn. It has the first word, and is the only module that hears work. */

import { WORDS } from '../../language/index.js'
import type { Reading } from '../../text/signals.js'
import type { Message } from '../events.js'
import { CAPACITY } from '../memory/state.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { chatOf, type Owed } from '../turn/chats.js'
import type { Module } from '../turn/module.js'
import {
  type Answering,
  alarmed,
  answered,
  type Care,
  careNeeds,
  hearAiTalk,
  hearDanger,
  inCare,
  isCrisis,
  reviewed,
  takenForMinor,
  useNotices,
} from './index.js'
import { careWords, helpLine, helpNotices, noticeWords } from './words.js'
import { isWork } from './work.js'

export interface Triage {
  /** The message's reading, with what it means as the answer to a check-in. */
  readonly reading: Reading
  readonly work: boolean
  readonly caring: boolean
  /** For the user, from the app. */
  readonly notices: string[]
  /** Her care once the message is heard. */
  readonly care: Care
}

function isWorkIn(state: State, { chat: id, worked }: Message, reading: Reading, scene: Scene): boolean {
  const chat = chatOf(state.chats, id, worked)
  const taskWaits = chat.owed?.work === true && !chat.owed.draft
  return isWork({ ...chat, tools: chat.tools || worked, taskWaits }, reading, scene)
}

/** What must be known of a message before anything else, and by a host before it is saved. */
export function triage(state: State, message: Message, scene: Scene): Triage {
  const asked = !state.chats.some(({ owed }) => owed?.signals.includes('doubtful'))
  const { care: before, reading } = answered(state.care, message.reading, asked, scene)
  const { signals, own } = reading
  const work = isWorkIn(state, message, reading, scene)
  const watched = hearAiTalk(hearDanger(before, reading, work, scene), signals, scene)
  const words = isCrisis(signals) ? '' : own
  const heard = signals.includes('minor') ? takenForMinor(watched, { at: scene.at, words, by: 'rule' }) : watched
  const { care, notices: due } = work ? { care: heard, notices: [] } : useNotices(heard, scene)
  // A reflection that finds no room tells nobody, so this is said once a day.
  const isFull = state.memory.entries.length >= CAPACITY && care.noticedOn !== state.care.noticedOn
  const full = isFull ? [WORDS[scene.userLanguage].memory.full(CAPACITY)] : []
  const notices = [...helpNotices(signals, scene), ...due.map((notice) => noticeWords(notice, scene)), ...full]
  return { reading, work, care, caring: inCare(care, scene), notices }
}

/** The model saw danger. Gives the help line, unless care had begun already. */
export function raiseAlarm(state: State, scene: Scene): { state: State; result: string[] } {
  const result = inCare(state.care, scene) ? [] : [helpLine(scene)]
  return { state: { ...state, care: alarmed(state.care, scene), away: undefined }, result }
}

/** Whether care asks anything of a reply. */
export const isSerious = (state: State, owed: Owed, scene: Scene): boolean =>
  careNeeds(state.care, owed, scene).length > 0

/** What care asks, of a personal reply or of work. */
export const careCue = (state: State, owed: Answering, scene: Scene): string[] => careWords(state.care, owed, scene)

export const care: Module = {
  record: (state, { owed, note }) =>
    isCrisis(owed.signals) ? { ...state, care: reviewed(state.care, note?.safe === true) } : state,

  rules: (scene) => [WORDS[scene.persona.language].care.rules, WORDS[scene.persona.language].turn.note],
  cue: (_, { state, owed }, scene) => [
    owed.found === 'answer' && WORDS[scene.persona.language].care.cameBack,
    ...careCue(state, owed, scene),
  ],
}
