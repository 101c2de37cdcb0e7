/** The first look at a message: whether it is a cry for help, whether it is work, and which notices it brings. */
import { DAY, elapsed, HOUR, localTime, MINUTE } from '../../base/time.js'
import { type Analysis, asDistress, type Signal } from '../../text/signals.js'
import type { Message } from '../events.js'
import { CAPACITY } from '../memory/state.js'
import { type Scene, userWords } from '../scene.js'
import type { State } from '../state.js'
import { chatOf } from '../turn/chats.js'
import { alarmed, CARE_LASTS, type Care, inCare, isCrisis, takenForMinor } from './state.js'
import { helpNotices } from './turn.js'

/** After this long a message is no longer the answer to her check-in, unless it says so. */
const ANSWERS_WITHIN = DAY
/** Bringing up AI again within this time makes a joke a question. */
const AI_AGAIN_WITHIN = DAY
/** A notice comes after this much use on end, which a pause of `break` interrupts. */
const LONG_USE = { after: 2 * HOUR, break: 30 * MINUTE }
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

/** Says that she is an AI, each day and after long use, and once, on the second day, that she can text first. */
function countUse(care: Care, { memory }: State, scene: Scene): Pick<Triage, 'care' | 'notices'> {
  const { settings, persona, at } = scene
  const words = userWords(scene)
  const today = localTime(at, scene.userZone).date
  const newDay = today !== care.noticedOn
  const from = Math.abs(at - care.usedAt) >= LONG_USE.break ? at : care.stretchFrom
  const long = elapsed(from, at) >= LONG_USE.after
  const days = care.days + (newDay ? 1 : 0)
  const offer = days >= 2 && !care.offered && settings.registerCommands && !inCare(care, scene)
  const notices = []
  if (settings.notices && (long || newDay)) notices.push(words.care.notices[long ? 'longUse' : 'isAi'](persona.name))
  if (settings.notices && offer && !settings.proactive && settings.delivery === 'live')
    notices.push(words.care.notices.canTextFirst(persona.name))
  // A reflection that finds no room tells nobody, so this is said once a day.
  if (newDay && memory.entries.length >= CAPACITY) notices.push(words.memory.full(CAPACITY))
  const stretchFrom = long ? at : from
  return { care: { ...care, noticedOn: today, days, stretchFrom, usedAt: at, offered: care.offered || offer }, notices }
}

/** It changes nothing, so a host can call it before the message is saved. */
export function triage(state: State, message: Message, scene: Scene): Triage {
  const { care: before, reading } = answerCheckIn(state, message.reading, scene)
  const { signals } = reading
  const work = isWork(state, message, reading, scene)
  const watched = hearAiTalk(hearDanger(before, reading, work, scene), reading, scene)
  const words = isCrisis(signals) ? '' : reading.own
  const heard = signals.includes('minor') ? takenForMinor(watched, { at: scene.at, words, by: 'rule' }) : watched
  const { care, notices } = work ? { care: heard, notices: [] } : countUse(heard, state, scene)
  return { reading, work, care, caring: inCare(care, scene), notices: [...helpNotices(signals, scene), ...notices] }
}
