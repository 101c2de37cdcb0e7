/** Tells her of the user's messages, once each, and shows the notices that they bring. */
import type { Companion, ReceiveOptions } from '../companion/writer.js'
import type { Outcome, Receipt } from '../engine/index.js'
import { inCare, step } from '../engine/index.js'
import { causeOf } from '../store/disk.js'
import { type HostMessage, textOf } from './host.js'
import type { LiveChat, Reply } from './live-chat.js'
import { warn } from './notices.js'
import type { Runtime } from './runtime.js'

export interface Hearing {
  /** Known before anything is saved. */
  readonly work: boolean
  /** Tool work is under way and care asks nothing, so the step can go on without `reply`. */
  readonly needsNoCue: boolean
  /** Never rejects. See `LiveChat.hearing`. */
  readonly reply: Promise<Reply | undefined>
}

type Arrival = ReceiveOptions & { readonly chat: string; readonly text: string }

const OFFLINE_LABEL =
  '离线模式：回复由预设台词拼成，没有调用模型。设置 DEEPSEEK_API_KEY 并关掉 offline 后才是真正的对话。'

export function hear(runtime: Runtime, chat: LiveChat, messages: readonly HostMessage[]): Hearing {
  const arrivals = messages.map((message) => arrivalOf(runtime, chat, message))
  const foreseen = arrivals.map((arrival) => foresee(runtime, arrival))
  const midWork = chat.working
  // A message that the engine fails on may be a task, whose answer the guard would spoil.
  const work = midWork || foreseen.some((outcome) => outcome?.effects.work ?? true)
  const caring = foreseen.some((outcome) => outcome && inCare(outcome.state.care, runtime.home.companion.scene()))
  const needsNoCue = midWork && !caring
  chat.heardAt = Date.now()

  const reply = runtime.inOrder(chat, async () => {
    const { companion } = runtime.home
    const notices: string[] = []
    try {
      let last: Receipt | undefined
      for (const { text, ...options } of arrivals) {
        last = await companion.receive(text, options)
        notices.push(...last.notices)
      }
      chat.sent = undefined
      return last && (await answerAtOnce(runtime, chat, companion, last, midWork))
    } catch (error) {
      // Care must hold even when nothing can be saved.
      notices.push(...foreseen.flatMap((outcome) => outcome?.effects.notices ?? []))
      return unaided(runtime, error, work, needsNoCue ? '' : unsavedCue(runtime, foreseen.at(-1)))
    } finally {
      const all = new Set([...notices, ...(work ? [] : runtime.untoldProblems()), ...label(runtime, chat)])
      for (const text of all) void runtime.notify(chat.agent, text)
    }
  })
  return { work, needsNoCue, reply }
}

/** After a fault of ours the message still goes to the model, with nothing owed for it. */
export function unaided(runtime: Runtime, error: unknown, work: boolean, cue = ''): Reply {
  runtime.fault = `出了点故障，这条消息直接交给了模型回复：${causeOf(error)}`
  warn(runtime.fault)
  return { cue, guarded: !work }
}

function arrivalOf(runtime: Runtime, chat: LiveChat, message: HostMessage): Arrival {
  return {
    chat: chat.id,
    text: textOf(message),
    zone: message.source.clientTimeZone,
    image: message.content.some(({ type }) => type === 'image'),
    oneShot: runtime.headless,
    worked: chat.agent.session.events?.some(
      ({ type, data }) => type === 'tool/call' && !runtime.ownTools.has(data.name ?? ''),
    ),
  }
}

/** What receiving the message would give, with nothing changed or saved. */
function foresee(runtime: Runtime, arrival: Arrival): Outcome<Receipt> | undefined {
  const { companion } = runtime.home
  const event = { ...arrival, zone: undefined, type: 'message', at: Date.now() } as const
  return runtime.safely(() => step(companion.state, event, companion.scene()), undefined)
}

function unsavedCue(runtime: Runtime, heard: Outcome<Receipt> | undefined): string {
  if (!heard) return ''
  const event = { type: 'due', id: heard.effects.id, at: Date.now() } as const
  return runtime.safely(() => step(heard.state, event, runtime.home.companion.scene()).effects.cue, '')
}

async function answerAtOnce(
  runtime: Runtime,
  chat: LiveChat,
  companion: Companion,
  { id, work }: Receipt,
  midWork: boolean,
): Promise<Reply | undefined> {
  const { settings } = runtime.home
  if (!work && !midWork && !runtime.plain) return undefined
  // Small talk in the middle of a task gets no cue, whose length limit would cut the task short.
  const aside = midWork && !work && !companion.status().inCare
  const { cue } = aside ? { cue: '' } : await companion.compose(id)
  if (!midWork && (!work || settings.offline)) return { cue, guarded: true, owed: { companion, id } }
  const settling = runtime.inOrder(chat, async () => {
    if (!work) await companion.tool(chat.id)
    await companion.replied(id, '')
  })
  settling.catch(warn)
  return { cue, guarded: false }
}

function label(runtime: Runtime, chat: LiveChat): string[] {
  const { offline } = runtime.home.settings
  const due = offline && !chat.labelled
  chat.labelled = offline
  return due ? [OFFLINE_LABEL] : []
}
