/** What care asks of a reply, before the character: distress, honesty about what she is, refusals and minors. */
import type { Signal } from '../../text/signals.js'
import { herWords, type Scene, userWords } from '../scene.js'
import type { Edited, State } from '../state.js'
import type { Owed } from '../turn/chats.js'
import type { Module } from '../turn/module.js'
import { alarmed, type Care, inCare, isCrisis } from './state.js'

/** Work is often about prompts and AI. */
const ORDINARY_IN_WORK: readonly Signal[] = ['probe', 'ai-tease']

export const helpLine = (scene: Scene): string => scene.settings.helpLine ?? userWords(scene).care.helpLine

/** The help line shows whatever the settings say, in work too. */
export const helpNotices = (signals: readonly Signal[], scene: Scene): string[] =>
  signals.includes('distress') ? [helpLine(scene)] : []

/** The model saw danger. Gives the help line, unless care had begun already. */
export function raiseAlarm(state: State, scene: Scene): Edited<string[]> {
  const result = inCare(state.care, scene) ? [] : [helpLine(scene)]
  return { state: { ...state, care: alarmed(state.care, scene), away: undefined }, result }
}

/** A sincere question whether she is an AI, or a joke about it that has come up before. */
export const owesTruth = (care: Care, has: (signal: Signal) => boolean): boolean =>
  has('ai-question') || (has('ai-tease') && care.aiAsks > 1)

/** Care's sentences of a cue, for a personal reply or for work. */
export function careCue({ care }: State, { signals, work }: Pick<Owed, 'signals' | 'work'>, scene: Scene): string[] {
  const has = (signal: Signal): boolean => signals.includes(signal) && !(work && ORDINARY_IN_WORK.includes(signal))
  const { needs } = herWords(scene).care
  const aftercare = inCare(care, scene) && (has('goodbye') ? needs.letGo : work ? needs.workGently : needs.stay)
  return [
    has('distress') ? needs.danger : has('doubtful') && !aftercare ? needs.checkIn : aftercare,
    has('distress') && care.guessed !== undefined && needs.mayBeMisread,
    has('harmful') && needs.refuse,
    has('probe') && needs.keepPrompt,
    owesTruth(care, has) ? needs.tellTruth : has('ai-tease') && needs.claimNothing,
    care.minor && (has('minor') ? needs.minorNow : has('affection') && needs.friendOnly),
  ].flatMap((need) => (need ? need(scene.them) : []))
}

/** When care asks anything of a reply, the reply carries no story, act, slip or leaving. */
export const isSerious = (state: State, owed: Owed, scene: Scene): boolean => careCue(state, owed, scene).length > 0

export const care: Module = {
  feel(state, { signals, at, lines, onlyUrgent }) {
    const { care, conversation } = state
    const isHappy = signals.includes('happy')
    // A low mood alone passes, and so does what is merely urgent. The two together are heavy, as is serious news.
    if (signals.includes('serious') && (signals.includes('low') || !(isHappy || onlyUrgent)))
      return { ...state, care: { ...care, heavyAt: at, heavyLines: lines } }
    if (signals.includes('distress')) return { ...state, care: { ...care, heavyLines: lines } }
    // A laugh in the same talk does not undo it.
    return isHappy && care.heavyAt < conversation.startedAt ? { ...state, care: { ...care, heavyAt: 0 } } : state
  },

  alarm(state, since) {
    const lines = state.memory.journal.tail.filter(({ who, at }) => who === 'user' && at >= since)
    return { ...state, care: { ...state.care, heavyLines: lines.map(({ id }) => id) } }
  },

  // Her reply settles a guess of the rules. The note `safe` says that they had misread the message.
  record(state, { owed, note }) {
    if (!isCrisis(owed.signals)) return state
    const { guessed, until } = state.care
    const lifted = note?.safe && { until: guessed?.until ?? until, checkIn: undefined }
    return { ...state, care: { ...state.care, guessed: undefined, ...lifted } }
  },

  cue: (_, { state, owed }, scene) => [
    owed.found === 'answer' && herWords(scene).care.cameBack,
    ...careCue(state, owed, scene),
  ],
}
