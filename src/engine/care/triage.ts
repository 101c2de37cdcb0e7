/** The first look at a message: whether it is a cry for help, whether it is work, and which notices it brings. */
import { DAY, elapsed, HOUR } from '../../base/time.js'
import { type Analysis, asDistress, type Signal } from '../../text/signals.js'
import type { Message } from '../events.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { chatOf } from '../turn/chats.js'
import { countUse } from './notices.js'
import { alarmed, CARE_LASTS, type Care, inCare, isCrisis, takenForMinor } from './state.js'
import { helpNotices } from './turn.js'

/** After this long a message is no longer the answer to her check-in, unless it says so. */
const ANSWERS_WITHIN = DAY
/** Bringing up AI again within this time makes a joke a question. */
const AI_AGAIN_WITHIN = DAY
/** How long a task stays the subject: for any follow-up, and for 继续 after talk has come between. */
const TASK_LASTS = { followUp: 2 * HOUR, continue: DAY }
export const WORK_SIGNALS: readonly Signal[] = ['task', 'continue', 'follow-up']
const NEVER_WORK: readonly Signal[] = ['anchor', 'status', 'distress', 'personal']
const FOLLOWS_WORK: readonly Signal[] = ['follow-up', 'ack', 'thanks', 'nudge', 'fragment']

interface Triage {
  /** The message's reading, with what it means as the answer to a check-in. */
  readonly reading: Analysis
  readonly work: boolean
  readonly caring: boolean
  /** For the user, from the app. */
  readonly notices: string[]
  /** Her care once the message is heard. */
  readonly care: Care
}

/** Reads a message as the answer to her "do you mean it?". Anything but a clear no is distress. */
function answerCheckIn({ care, chats }: State, reading: Analysis, scene: Scene): Pick<Triage, 'care' | 'reading'> {
  const { checkIn } = care
  if (!checkIn) return { care, reading }
  const closed = { ...care, checkIn: undefined }
  if (reading.meansIt || reading.isSure) return { care: closed, reading: asDistress(reading, true) }
  // Whoever groaned over their work and goes on with it has answered too.
  const worksOn = checkIn.inWork && reading.signals.some((signal) => WORK_SIGNALS.includes(signal))
  const denies = reading.meansIt === false || worksOn || elapsed(checkIn.at, scene.at) > ANSWERS_WITHIN
  if (denies) return { care: closed, reading }
  const notAskedYet = chats.some(({ owed }) => owed?.signals.includes('doubtful'))
  return notAskedYet ? { care, reading } : { care: closed, reading: asDistress(reading, false) }
}

/** People code in the same profile, and one question must not turn a friend into a help desk. */
function isWork({ chats }: State, message: Message, { signals }: Analysis, scene: Scene): boolean {
  const has = (signal: Signal): boolean => signals.includes(signal)
  const chat = chatOf(chats, message.chat, message.worked)
  // A task that waits must not be lost to the small talk after it.
  const taskWaits = chat.owed?.work && !chat.owed.draft
  if (has('task') || (taskWaits && !has('anchor'))) return true
  if (NEVER_WORK.some(has) || !chat.worked) return false
  // Work with tools lasts until something personal ends it. Older states have no `workedAt`, and count as such.
  if (chat.tools || message.worked || chat.workedAt === undefined) return chat.work || has('continue')
  const since = elapsed(chat.workedAt, scene.at)
  if (has('continue')) return chat.work || since < TASK_LASTS.continue
  return chat.work && since < TASK_LASTS.followUp && FOLLOWS_WORK.some(has)
}

function hearDanger(care: Care, reading: Analysis, inWork: boolean, scene: Scene): Care {
  // A clock that has been put back must not stretch care.
  const until = Math.min(care.until, scene.at + CARE_LASTS)
  if (reading.signals.includes('distress')) {
    // A second alarm before she has answered the first is no longer a guess.
    const guess = !reading.isSure && !care.guessed
    return { ...alarmed(care, scene), guessed: guess ? { until } : undefined }
  }
  const asks = reading.signals.includes('doubtful') && scene.at >= until
  return { ...care, until, checkIn: asks ? { at: scene.at, inWork } : care.checkIn }
}

function hearAiTalk(care: Care, { signals }: Analysis, scene: Scene): Care {
  if (!signals.includes('ai-tease') && !signals.includes('ai-question')) return care
  const earlier = elapsed(care.aiAskedAt, scene.at) < AI_AGAIN_WITHIN ? care.aiAsks : 0
  return { ...care, aiAskedAt: scene.at, aiAsks: earlier + 1 }
}

/** It changes nothing, so a host can call it before the message is saved. */
export function triage(state: State, message: Message, scene: Scene): Triage {
  const { care: before, reading } = answerCheckIn(state, message.reading, scene)
  const { signals } = reading
  const work = isWork(state, message, reading, scene)
  const watched = hearAiTalk(hearDanger(before, reading, work, scene), reading, scene)
  const words = isCrisis(signals) ? '' : reading.own
  const heard = signals.includes('minor') ? takenForMinor(watched, { at: scene.at, words, by: 'rule' }) : watched
  const { care, notices } = work ? { care: heard, notices: [] } : countUse(heard, state, reading, scene)
  return { reading, work, care, caring: inCare(care, scene), notices: [...helpNotices(signals, scene), ...notices] }
}
