/** Work streams as the model writes it. Only her notes are taken out, and only notices with no other route are put in. */
import { type NoteFilter, noteFilter, withoutNotes } from '../../text/tidy/notes.js'
import { saying, textBlock, toolCalledBy } from '../chunks.js'
import { safely, warn } from '../faults.js'
import type { Chunk, ModelRequest, Stream } from '../host.js'
import { callModel } from '../model.js'
import type { Runtime } from '../runtime.js'
import { withAppWords } from './bridge.js'
import { actOnDangerNote } from './care.js'
import type { LiveChat } from './live-chat.js'
import { MOST_SEARCHES, type Remainder, withholdRefused } from './refusals.js'

const delta = (index: number, text: string): Chunk[] => (text ? [{ type: 'text-delta', index, text }] : [])

export async function* streamWork(runtime: Runtime, chat: LiveChat, stream: Stream | Chunk[]): Stream {
  const filters = new Map<number, NoteFilter>()
  /** The end of a text and any usage after it are held back, as notices go into the last text of an answer. */
  let textEnd: Extract<Chunk, { type: 'block-end' }> | undefined
  const usage: Chunk[] = []
  let callsTool = false
  let blocks = 0

  function* flush(notices: readonly string[] = []): Iterable<Chunk> {
    if (textEnd) {
      const { index, block } = textEnd
      const text = withAppWords(block.text ?? '', notices)
      yield* delta(index, text.slice(block.text?.length))
      yield { ...textEnd, block: { ...block, text } }
    } else if (notices.length > 0) yield* textBlock(withAppWords('', notices), blocks)
    textEnd = undefined
    yield* usage.splice(0)
  }

  for await (const chunk of stream) {
    if (chunk.type === 'usage') {
      usage.push(chunk)
      continue
    }
    if ('index' in chunk) blocks = Math.max(blocks, chunk.index + 1)
    callsTool ||= toolCalledBy(chunk) !== undefined
    const endsTurn = chunk.type === 'finish' && !callsTool && !chunk.reason.failure
    // A bridge's message may still be on its way to the disk, and its notices come only after that.
    if (endsTurn && chat.turn.bridged) await runtime.inOrder(chat, async () => {})
    yield* flush(endsTurn ? runtime.announcer.takeForText(chat.agent) : [])

    if (chunk.type === 'text-delta') {
      const filter = filters.get(chunk.index) ?? noteFilter()
      filters.set(chunk.index, filter)
      yield* delta(chunk.index, safely(() => filter.push(chunk.text)) ?? chunk.text)
    } else if (chunk.type === 'block-end' && chunk.block.type === 'text') {
      const { text = '' } = chunk.block
      yield* delta(chunk.index, safely(() => filters.get(chunk.index)?.end()) ?? '')
      actOnDangerNote(runtime, chat, text)
      textEnd = { ...chunk, block: { ...chunk.block, text: safely(() => withoutNotes(text), text) } }
    } else yield chunk
  }
  yield* flush()
}

/** Passes the model's answer on, timing its silences. A refused request is sent again without its cause. */
export async function* watchWork(runtime: Runtime, chat: LiveChat, request: ModelRequest, stream: Stream): Stream {
  for (let searches = 0; ; searches++) {
    let hasBegun = false
    let rest: Remainder | undefined
    try {
      chat.silentSince = Date.now()
      for await (const chunk of stream) {
        chat.silentSince = Date.now()
        const failure = chunk.type === 'finish' && !hasBegun && searches < MOST_SEARCHES && chunk.reason.failure
        if (failure) rest = await withholdRefused(runtime, chat, request, failure).catch(warn)
        if (rest) break
        hasBegun ||= 'index' in chunk
        yield chunk
      }
    } finally {
      chat.silentSince = undefined
    }
    if (!rest) return
    if (!rest.isAnswerable) return yield* saying(withAppWords('', [runtime.words.taskWithheld]))
    request = rest.request
    stream = callModel(runtime.ctx, request)
  }
}
