/** Answers the host's request for a reply of hers: holds the model's text back, has it checked, and shows the result. */
import { MINUTE } from '../../base/time.js'
import { causeOfFailure, type Failure, mayBeForPictures, QUICK_RETRIES } from '../../companion/causes.js'
import { REMINDER_DEADLINE, type Retry, writeReply } from '../../companion/turn-loop.js'
import type { Verdict } from '../../engine/index.js'
import { tidyReply } from '../../text/tidy/index.js'
import { renderBubbles } from '../../text/tidy/render.js'
import {
  addUsage,
  failing,
  failureIn,
  rewritten,
  saying,
  silence,
  textIn,
  toolCalledBy,
  usageIn,
  wasCapped,
} from '../chunks.js'
import { safely, warn } from '../faults.js'
import type { Chunk, ModelRequest, Stream, Usage } from '../host.js'
import { hasQueuedHuman, textMessage } from '../host.js'
import { type Limits, wholeAnswer } from '../model.js'
import { withoutPictures } from '../pictures.js'
import type { Runtime } from '../runtime.js'
import { ourMessage } from '../versions.js'
import { withAppWords, withCleanHistory } from './bridge.js'
import { actOnDangerNote, showNotices } from './care.js'
import type { ActiveReply, LiveChat } from './live-chat.js'
import { inWords, plainLineOf, saveAnswered, saveFailure, takePlainLine } from './outcomes.js'
import { MOST_SEARCHES, withholdRefused } from './refusals.js'
import { streamWork } from './work.js'

/** How long the model may be silent. Each failure doubles it, so that a slow model gets there in the end. */
const SILENCE = { first: MINUTE, most: 4 * MINUTE }
/** The weight of the newest call in the mean latency. */
const NEWEST_WEIGHS = 0.4

type Answer = Stream | Chunk[]

function limitsFor(runtime: Runtime, { owed, cut }: ActiveReply, { signal }: ModelRequest): Limits {
  const failures = safely(() => owed?.her.owed().find(({ id }) => id === owed.id)?.failures) ?? 0
  const silence = Math.min(SILENCE.most, Math.max(SILENCE.first * 2 ** failures, 3 * (runtime.latency ?? 0)))
  let deadline = Infinity
  return {
    timedOut(lastChunkAt) {
      // A reminder may also fall due while the model is at another reply.
      if (deadline === Infinity && plainLineOf(owed)) deadline = Date.now() + REMINDER_DEADLINE
      return Date.now() >= Math.min(lastChunkAt + silence, deadline) ? runtime.words.causes.timeout : undefined
    },
    signals: [cut.signal, signal, runtime.plain ? undefined : runtime.closing],
  }
}

/** Tidied without her state, or failing that as written. */
const unchecked = (text: string): Verdict => ({
  bubbles: safely(() => [...tidyReply(text).bubbles], [text]),
  stale: false,
})

/** `next` is the host's own way to the model, which only an answer that turns out to be work may need. */
export async function* guardReply(
  runtime: Runtime,
  chat: LiveChat,
  reply: ActiveReply,
  request: ModelRequest,
  next: () => Stream,
): Stream {
  const { agent } = chat
  const { owed, cut } = reply
  const { offline } = runtime.home.settings
  const limits = limitsFor(runtime, reply, request)
  /** The last answer that was checked, what all the calls have cost, and how often a refusal has been searched for. */
  let checked: Chunk[] = []
  let spent: Usage | undefined
  let searches = 0

  if (!runtime.plain && hasQueuedHuman(agent)) cut.abort()
  const outcome = await writeReply(write, check)
  yield* 'bubbles' in outcome ? conclude(outcome, checked) : outcome

  /** Gives the model's text, or the whole answer to the host if there is no text to check. */
  async function write(retry?: Retry): Promise<string | Answer> {
    if (retry) {
      // The rejected words and the reason follow an unchanged prefix, and are not logged.
      const { provider, model } = request
      const rejected = textMessage('assistant', retry.rejected, { kind: 'model', provider, model })
      const added = [...(retry.rejected.trim() ? [rejected] : []), ourMessage(agent, retry.note, 'retry')]
      request = { ...request, messages: [...request.messages, ...added] }
    }
    const started = performance.now()
    const chunks = await call()
    if (!chunks) {
      // It stays owed: to the next message, or to the plugin's next load. After a Stop the turn's end decides.
      if (!request.signal?.aborted) chat.park()
      return silence(spent)
    }
    spent = addUsage(spent, usageIn(chunks))
    const failure = failureIn(chunks)
    if (failure) return afterFailure(failure)

    const text = textIn(chunks)
    const tools = chunks.flatMap((chunk) => toolCalledBy(chunk) || [])
    const thoughtUntilCapped = wasCapped(chunks) && !text
    if (thoughtUntilCapped || tools.some((tool) => runtime.isWorkTool(agent, tool))) return goOnAsWork(chunks)
    if (tools.length > 0) {
      // She has called a tool of her own, and her reply comes in a later step.
      actOnDangerNote(runtime, chat, text)
      return rewritten(chunks, renderBubbles(unchecked(text).bubbles), spent)
    }
    const took = performance.now() - started
    if (!offline) runtime.latency = NEWEST_WEIGHS * took + (1 - NEWEST_WEIGHS) * (runtime.latency ?? took)
    checked = chunks
    return text
  }

  /** Gives nothing if the reply was cut. A failed turn is no use to a bridge, so there the call is retried here. */
  async function call([wait, ...laterWaits] = QUICK_RETRIES.waits): Promise<Chunk[] | undefined> {
    if (offline && !cut.signal.aborted)
      return owed
        ? saying(owed.her.speak(owed.id))
        : failing({ code: 'OFFLINE', message: runtime.words.offline.noModel })
    const chunks = await wholeAnswer(runtime.ctx, withCleanHistory(request), limits)
    const failure = chunks && failureIn(chunks)
    if (!failure || !wait || !chat.turn.bridged || !QUICK_RETRIES.causes.includes(causeOfFailure(failure)))
      return chunks
    await runtime.pause(wait, request.signal)
    return call(laterWaits)
  }

  async function check(text: string): Promise<Verdict> {
    // Neither the offline voice nor words that a fault has already let out can be asked for again.
    const isFinal = (): boolean => offline || chat.unsaved?.id === owed?.id
    const verdict = owed && (await save(owed.id, () => owed.her[isFinal() ? 'sendAsIs' : 'replied'](owed.id, text)))
    if (!verdict?.notices) actOnDangerNote(runtime, chat, text)
    return verdict ?? unchecked(text)
  }

  async function save(id: string, settle: () => Promise<Verdict>): Promise<Verdict | undefined> {
    const verdict = await runtime.inOrder(chat, () => saveAnswered(runtime, chat, id, settle))
    showNotices(runtime, chat, verdict?.notices)
    return verdict
  }

  /** Half a reply is never shown. */
  async function afterFailure(failure: Failure): Promise<string | Answer> {
    const messages = mayBeForPictures(failure) && withoutPictures(runtime, request.messages)
    if (messages) {
      request = { ...request, messages }
      return write()
    }
    // A reminder does not wait for the search.
    const maySearch = !plainLineOf(owed) && searches++ < MOST_SEARCHES
    const rest = maySearch && (await withholdRefused(runtime, chat, request, failure, cut.signal).catch(warn))
    if (rest && owed && !rest.isAnswerable) {
      const verdict = await save(owed.id, () => owed.her.dispatch({ type: 'refused', id: owed.id }))
      return conclude(verdict ?? { bubbles: [], stale: false }, [])
    }
    if (rest) {
      request = rest.request
      return write()
    }

    const plainLine = owed && (await runtime.inOrder(chat, () => takePlainLine(runtime, chat, owed)))
    if (plainLine) return show([], renderBubbles(plainLine.split('\n')))
    // The host may try the step again, so the reply stays current until the turn ends.
    if (!chat.turn.bridged) return failing(failure, spent)
    // A bridge would pass on nothing of a failed turn, not even the help line.
    const cause = causeOfFailure(failure)
    if (owed) await runtime.inOrder(chat, () => saveFailure(runtime, chat, owed, cause))
    const willRetry = owed && !runtime.plain
    return show([], '', [willRetry ? runtime.words.notAnswered(inWords(runtime, cause)) : failure.message])
  }

  /** Our cap must not cut work short, so an answer that met it is asked for again in the host's own way. */
  async function* goOnAsWork(chunks: Chunk[]): Stream {
    const { owed, release } = chat.takeReply() ?? reply
    chat.answer({ cue: reply.cue, kind: 'work', guarded: false })
    const saved = runtime.inOrder(chat, async (her) => {
      await her.tool(chat.id)
      await owed?.her.replied(owed.id, '')
    })
    saved.catch(warn).finally(release)
    const again = wasCapped(chunks)
    for await (const chunk of streamWork(runtime, chat, again ? next() : chunks)) {
      if (chunk.type !== 'usage') yield chunk
      else yield { ...chunk, usage: addUsage(spent, again ? chunk.usage : undefined) ?? chunk.usage }
    }
  }

  function conclude({ bubbles, work, stale, silent }: Verdict, chunks: Chunk[]): Chunk[] {
    if (stale || silent) {
      if (stale) chat.park()
      else chat.finish()
      return silence(spent)
    }
    const text = work ? bubbles.join('\n\n') : renderBubbles(bubbles)
    if (!work) runtime.said(chat.id, bubbles)
    if (!text) void runtime.notify(agent, runtime.words.nothingToSend, { inText: chat.turn.bridged })
    runtime.showProblems(agent)
    // The host offers to go on with an answer that met the cap, which is right only for a task.
    return show(wasCapped(chunks) && !work ? chunks.filter(({ type }) => type !== 'finish') : chunks, text)
  }

  /** Ends the reply, with `text` and any notices that must travel in it in place of the text in `chunks`. */
  function show(chunks: Chunk[], text: string, appWords: string[] = []): Chunk[] {
    chat.finish()
    const shown = withAppWords(text, [...runtime.announcer.takeForText(agent), ...appWords])
    return shown ? rewritten(chunks, shown, spent) : silence(spent)
  }
}
