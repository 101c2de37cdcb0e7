/** Care in a turn. It has the first word, and is the only module that hears work. */

import type { Message } from '../../events.js'
import { type Care, careWords, hearCare, helpNotices, inCare, useNotices } from '../../modules/care/index.js'
import { isWork } from '../../modules/care/work.js'
import type { Scene } from '../../scene.js'
import type { State } from '../../state.js'
import type { Module } from '../module.js'
import { chatOf, type Owed } from '../records.js'

export interface Triage {
  readonly work: boolean
  readonly caring: boolean
  /** For the user, from the app. */
  readonly notices: string[]
  /** Her care once the message is heard. */
  readonly care: Care
}

/** What must be known of a message before anything else, and by a host before it is saved. */
export function triage(state: State, { chat, worked, reading }: Message, scene: Scene): Triage {
  const work = isWork(chatOf(state.chats, chat, worked), reading.signals)
  const heard = hearCare(state.care, reading.signals, scene)
  const { care, notices } = work ? { care: heard, notices: [] } : useNotices(heard, scene)
  return { work, care, caring: inCare(care, scene), notices: [...helpNotices(reading.signals, scene), ...notices] }
}

/** Whether care asks anything of a reply. */
export const isSerious = (state: State, owed: Owed, scene: Scene): boolean => careCue(state, owed, scene).length > 0

/** What care asks, of a personal reply or of work. */
export const careCue = (state: State, owed: Pick<Owed, 'signals' | 'work'>, scene: Scene): string[] =>
  careWords(state.care, owed, scene)

export const care: Module = {
  rules: () => [
    '# 记事',
    '有值得记的就在末尾加 <note>类型;记:对方的事/别的叫法;我:你说的自己的事;回:几分钟后回来;称呼:名字</note>，各项可省。类型：praise care confide joy milestone slight hurt apology。note会从记录里删掉，看不到旧的也照写。',
  ],
  cue: (_, { state, owed }, scene) => careCue(state, owed, scene),
}
