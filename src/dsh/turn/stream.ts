/** Decides what becomes of each model request: muted, guarded, streamed as work, answered offline, or left alone. */
import { splitRendered } from '../../text/tidy/render.js'
import { failing, saying, silence, streamOf } from '../chunks.js'
import { warn } from '../faults.js'
import { type ModelRequest, type Stream, textOf } from '../host.js'
import { isSideCall, ownRequests } from '../model.js'
import type { Runtime } from '../runtime.js'
import { withAppWords } from './bridge.js'
import { guardReply } from './guard.js'
import type { LiveChat } from './live-chat.js'
import { streamWork, watchWork } from './work.js'

/** The persona section is known by this many of its last characters, which neither a name nor an edit changes. */
const RECOGNISED_BY = 40

export function registerStream(runtime: Runtime): void {
  runtime.ctx.on('llm/stream', (request, next) => {
    const { offline, scope } = runtime.home.settings
    if (ownRequests.has(request)) return offline && isSideCall(request) ? offlineAnswer(runtime, request) : next()
    const agent = runtime.agentOf(request.sessionId)
    const chat = agent && !request.purpose ? runtime.live(agent) : undefined
    if (chat?.parked) return muted(runtime, chat, request, chat.parked.words)
    const reply = chat?.queuedCue ? undefined : chat?.reply
    if (chat && reply?.written) {
      chat.finish()
      runtime.said(chat.id, splitRendered(reply.written))
      return streamOf(saying(reply.written))
    }
    if (chat && reply?.guarded) return guardReply(runtime, chat, reply, request, next)
    if (offline && (agent ? runtime.inScope(agent) : scope === 'all')) return offlineAnswer(runtime, request)
    return chat && runtime.isHers(agent) ? streamWork(runtime, chat, watchWork(runtime, chat, request, next())) : next()
  })
}

/** For a request that is not her reply. Her continuity comes from her state, so a summary need not carry any. */
function offlineAnswer({ words: { offline }, her }: Runtime, { purpose }: ModelRequest): Stream {
  if (purpose === 'compaction') return streamOf(saying(offline.summary))
  if (purpose === 'session-title') return streamOf(saying(offline.chatTitle(her.persona.name)))
  return streamOf(failing({ code: 'OFFLINE', message: offline.noModel }))
}

/** Ends a parked step without calling the model. */
async function* muted(runtime: Runtime, chat: LiveChat, request: ModelRequest, words: string | undefined): Stream {
  try {
    // The host saves its log on the way to the model, which this step never takes.
    await runtime.ctx.get('sessions')?.flush(chat.agent.session)
    // A preset with a `complete` section, such as `minimal`, drops ours. A cue alone would mean nothing there.
    const { persona, standing } = runtime.her.sections()
    const hasPersona = (text?: string): boolean | undefined => text?.includes(persona.slice(-RECOGNISED_BY))
    // On recent hosts the system prompt is one of the messages.
    const isInPrompt = hasPersona(request.system) || request.messages.some((message) => hasPersona(textOf(message)))
    chat.introduction = isInPrompt ? undefined : `${persona}\n\n${standing}`
  } catch (error) {
    warn(error)
  }
  yield* words ? saying(withAppWords('', [words])) : silence()
}
