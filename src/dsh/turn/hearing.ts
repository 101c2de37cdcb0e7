/** Gives her the user's messages, once each, has the model read them, and shows the notices that they bring. */
import { LONGEST_MESSAGE, TOO_LONG } from '../../companion/arguments.js'
import type { Companion, ReceiveOptions } from '../../companion/companion.js'
import { needsGlance } from '../../companion/glance.js'
import type { Receipt } from '../../engine/index.js'
import { whyOf } from '../../store/disk.js'
import { clip } from '../../text/quote.js'
import { safely, warn } from '../faults.js'
import { type HostMessage, textOf } from '../host.js'
import { picturesIn, picturesOf } from '../pictures.js'
import type { Runtime } from '../runtime.js'
import { eventsOf } from '../versions.js'
import { cameByBridge } from './bridge.js'
import { showNotices } from './care.js'
import type { LiveChat, Reply } from './live-chat.js'

interface Hearing {
  /** Known before anything is saved. */
  readonly work: boolean
  /** Tool work is under way and care asks nothing, so the step can go on without waiting for `saved`. */
  readonly needsNoCue: boolean
  /** Never rejects. Gives the reply if that is due at once; otherwise it is among her debts. */
  readonly saved: Promise<Reply | undefined>
}

/** What she is given of a message. Of one past the limit that is only the start, as of any long one. */
export function incoming(runtime: Runtime, chat: LiveChat, message: HostMessage): [string, ReceiveOptions] {
  const text = textOf(message)
  const hasRunTools = (): boolean =>
    eventsOf(chat.agent.session).some(
      ({ type, data }) => type === 'tool/call' && runtime.isWorkTool(chat.agent, data.name ?? ''),
    )
  const options = {
    chat: chat.id,
    zone: message.source.clientTimeZone,
    pictures: picturesIn(message),
    oneShot: runtime.headless,
    awaited: chat.turn.bridged,
    worked: !runtime.her.state.chats.some(({ id }) => id === chat.id) && hasRunTools(),
  }
  return [text.length > LONGEST_MESSAGE ? clip(text, LONGEST_MESSAGE / 100) : text, options]
}

export function hear(runtime: Runtime, chat: LiveChat, messages: readonly HostMessage[]): Hearing {
  chat.lastMessageAt = Date.now()
  if (messages.some((message) => cameByBridge(runtime, chat.agent, message))) chat.turn.bridged = true
  const arrivals = messages.map((message) => incoming(runtime, chat, message))
  const previews = arrivals.map((arrival) => safely(() => runtime.her.preview(...arrival)))
  // A task in a coding chat may be any length: that is the host's affair.
  const tooLong = messages.filter(
    (message, at) => textOf(message).length > LONGEST_MESSAGE && (!previews[at]?.work || runtime.onPreset(chat.agent)),
  )
  const midWork = chat.turn.toolsRan ?? false
  // A message that the engine fails on may be a task, whose answer the guard would spoil.
  const work = midWork || previews.some((preview) => preview?.work ?? true)
  const needsNoCue = midWork && !previews.some((preview) => preview?.caring)

  const saved = runtime.inOrder(chat, async (her) => {
    const notices: string[] = []
    try {
      if (tooLong.length > 0) {
        notices.push(runtime.say(TOO_LONG))
        await her.dispatch({ type: 'withheld', keys: tooLong.map(({ id }) => id) })
      }
      let last: Receipt | undefined
      for (const [text, options] of arrivals) {
        last = await her.accept(text, { byRule: midWork, ...options })
        notices.push(...last.notices)
      }
      if (!last || !(last.work || midWork || runtime.plain)) return undefined
      return await composeAtOnce(runtime, chat, her, last, midWork)
    } catch (error) {
      // Care must hold even when nothing can be saved.
      notices.push(...previews.flatMap((preview) => preview?.notices ?? []))
      return replyAfterFault(runtime, error, work, needsNoCue ? '' : previews.at(-1)?.cue)
    } finally {
      const { offline } = runtime.home.settings
      if (offline && !chat.hasOfflineLabel) notices.push(runtime.words.offline.label)
      chat.hasOfflineLabel = offline
      showNotices(runtime, chat, notices)
      if (!work) runtime.showProblems(chat.agent)
    }
  })
  return { work, needsNoCue, saved }
}

/** For a task, for anything in the middle of tool work, and for `delivery: plain`. */
async function composeAtOnce(runtime: Runtime, chat: LiveChat, her: Companion, receipt: Receipt, midWork: boolean) {
  const { id } = receipt
  if (!receipt.work && !midWork) await read(runtime, chat)
  const work = receipt.work || her.isWork(chat.id)
  // Small talk in the middle of a task gets no cue, whose length limit would cut the task short.
  const isSmallTalk = midWork && !work && !her.status().inCare
  const { cue, kind } = isSmallTalk ? ({ cue: '', kind: 'work' } as const) : await her.compose(id)
  if (!midWork && (!work || runtime.home.settings.offline)) return { cue, kind, guarded: true, owed: { her, id } }
  const settled = runtime.inOrder(chat, async () => {
    if (!work) await her.tool(chat.id)
    await her.replied(id, '')
  })
  settled.catch(warn)
  return { cue, kind: 'work', guarded: false } as const
}

/** After a fault of ours the message still goes to the model, with nothing owed for it. */
export function replyAfterFault(runtime: Runtime, error: unknown, work = false, cue = ''): Reply {
  runtime.fault = runtime.words.messageUnsaved(runtime.say(whyOf(error)))
  warn(runtime.fault)
  return { cue, kind: work ? 'work' : 'reply', guarded: !work }
}

/** Never rejects. */
async function read(runtime: Runtime, chat: LiveChat): Promise<void> {
  chat.isReading = true
  try {
    showNotices(runtime, chat, (await runtime.her.glance(chat.id, picturesOf(runtime, chat.agent)))?.notices)
  } catch (error) {
    chat.readingFaultedFor = chat.lastMessageAt
    warn(error)
  }
  chat.isReading = false
  runtime.wakeLoops()
}

/** Runs outside the chat's queue of changes, so that the next message is saved without waiting for the model. */
export function startReadingIfNeeded(runtime: Runtime, chat: LiveChat): void {
  const mayStart = !chat.isReading && chat.readingFaultedFor !== chat.lastMessageAt
  if (mayStart && needsGlance(runtime.her, chat.id)) void read(runtime, chat)
}
