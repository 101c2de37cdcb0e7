/** Holds her reply back until the engine has checked it. Only what passes is shown, logged and replayed. */
import { randomUUID } from 'node:crypto'
import type { Verdict } from '../engine/index.js'
import { tidyReply } from '../text/tidy/index.js'
import { renderBubbles } from '../text/tidy/render.js'
import { heedAlarm } from './alarm.js'
import { addUsage, finishOf, hold, rewritten, silence, textIn, toolCalledBy, usageIn } from './chunks.js'
import { type Chunk, type HostMessage, hasQueuedHuman, type ModelRequest, type Stream, type Usage } from './host.js'
import type { LiveChat, Sending } from './live-chat.js'
import { warn } from './notices.js'
import { offlineAnswer } from './offline.js'
import type { Runtime } from './runtime.js'
import { ourMessage } from './versions.js'

const NOTHING_TO_SEND = '这次没有回复：模型两次都没写出能发的话。可以用 /mianmian-redo 让它重来。'

/** The guard's own requests, which come back through `llm/stream` and must pass it. */
export const retries = new WeakSet<ModelRequest>()

export async function* guarded(
  runtime: Runtime,
  chat: LiveChat,
  reply: Sending,
  request: ModelRequest,
  next: () => Stream,
): Stream {
  const { offline } = runtime.home.settings
  const callsHost = (chunk: Chunk): boolean => {
    const tool = toolCalledBy(chunk)
    return Boolean(tool) && !runtime.ownTools.has(tool ?? '')
  }
  // A reply that is dropped stays owed: to the next message, or to the plugin's next load.
  const cutAtUnload = (): void => reply.cut.abort()
  if (!runtime.plain) {
    if (hasQueuedHuman(chat.agent)) reply.cut.abort()
    runtime.closing.addEventListener('abort', cutAtUnload)
  }

  let ask = offline ? () => offlineAnswer(reply) : next
  let spent: Usage | undefined
  try {
    for (let attempt = 1; ; attempt++) {
      const started = performance.now()
      const held = reply.cut.signal.aborted ? undefined : await hold(ask(), reply.cut.signal, callsHost)
      if (!held || held.kind === 'cut') {
        chat.settle()
        return yield* silence(spent)
      }
      if (held.kind === 'begun') {
        turnToWork(runtime, chat, reply)
        yield* held.chunks
        for await (const chunk of held.rest) {
          yield chunk.type === 'usage' ? { ...chunk, usage: addUsage(spent, chunk.usage) ?? chunk.usage } : chunk
        }
        return
      }

      const { chunks } = held
      const finish = finishOf(chunks)
      const text = textIn(chunks)
      spent = addUsage(spent, usageIn(chunks))
      // The host may try the step again, so the reply stays current. Half of one is never shown.
      if (finish.reason.failure || request.signal?.aborted) return yield* silence(spent, finish)
      // She has called a tool of her own, and her reply comes in a later step.
      if (chunks.some(toolCalledBy)) {
        heedAlarm(runtime, chat, text)
        return yield* rewritten(chunks, render(unchecked(runtime, text)), spent)
      }
      if (!offline) runtime.timed(performance.now() - started)

      const verdict = await judge(runtime, chat, reply, text, offline)
      if (!verdict.notices) heedAlarm(runtime, chat, text)
      const { retry } = verdict
      if (retry && attempt === 1) {
        ask = () => askAgain(runtime, chat, request, text, retry)
        continue
      }
      chat.end()
      if (verdict.bubbles.length > 0) return yield* rewritten(chunks, render(verdict), spent)
      if (!verdict.stale) void runtime.notify(chat.agent, NOTHING_TO_SEND)
      return yield* silence(spent)
    }
  } finally {
    runtime.closing.removeEventListener('abort', cutAtUnload)
  }
}

const render = ({ bubbles }: Verdict): string => renderBubbles(bubbles)

/** Tidied without her state, or failing that as written. */
const unchecked = (runtime: Runtime, text: string): Verdict => ({
  bubbles: runtime.safely(() => [...tidyReply(text).bubbles], [text]),
  stale: false,
})

async function judge(
  runtime: Runtime,
  chat: LiveChat,
  { owed }: Sending,
  text: string,
  offline: boolean,
): Promise<Verdict> {
  if (!owed) return unchecked(runtime, text)
  try {
    const verdict = await runtime.inOrder(chat, () => owed.companion[offline ? 'said' : 'replied'](owed.id, text))
    for (const notice of verdict.notices ?? []) void runtime.notify(chat.agent, notice)
    if (!verdict.retry) chat.sent = undefined
    return verdict
  } catch (error) {
    warn(error)
    return unchecked(runtime, text)
  }
}

/** The rejected words and the reason go to the model once, after an unchanged prefix, and are not logged. */
function askAgain(runtime: Runtime, chat: LiveChat, request: ModelRequest, rejected: string, note: string): Stream {
  const { provider, model } = request
  const attempt: HostMessage = {
    id: randomUUID(),
    role: 'assistant',
    content: [{ type: 'text', text: rejected }],
    source: { kind: 'model', provider, model },
  }
  const added = [...(rejected.trim() ? [attempt] : []), ourMessage(chat.agent, note, '重说')]
  const again = { ...request, messages: [...request.messages, ...added] }
  retries.add(again)
  const llm = runtime.ctx.get('llm')
  if (!llm) throw new Error('宿主没有 llm 服务')
  return llm.stream(again)
}

function turnToWork(runtime: Runtime, chat: LiveChat, { owed, release }: Sending): void {
  chat.reply = undefined
  const saved = runtime.inOrder(chat, async () => {
    await runtime.home.companion.tool(chat.id)
    await owed?.companion.replied(owed.id, '')
  })
  saved.catch(warn).finally(release)
}
