/** Where a chat's messages may be cut, so that what is kept still makes sense to a model. */
import { type HostMessage, isHuman } from '../host.js'
import { isOurs } from '../versions.js'
import { tokensOf } from './tokens.js'

interface Budget {
  /** In tokens: how much is kept of what has been answered. */
  readonly keep: number
  /** How much of what is still unanswered. The newest message is kept whatever its size. */
  readonly room: number
  /** How many messages, from the chat's start, must go if they have been answered. */
  readonly mustGo: number
  /** The ids of messages that go in any case, and so take no room. */
  readonly spent?: ReadonlySet<string>
}

export const isAnswer = (message: HostMessage | undefined): boolean =>
  message?.role === 'assistant' && !message.content.some(({ type }) => type === 'tool-call')

/** The ids of the cues that have been answered. One with which she began a turn stays, as nothing else opens it. */
export function spentCues(messages: readonly HostMessage[]): Set<string> {
  const answered = messages.slice(0, messages.findLastIndex(isAnswer) + 1)
  const isSpent = (message: HostMessage, at: number): boolean =>
    at > 0 && isOurs(message) && !isAnswer(answered[at - 1])
  return new Set(answered.filter(isSpent).map(({ id }) => id))
}

/** The index of the first message to keep. It is never before `from`, and never parts a tool's call from its result. */
export function cutAt(messages: readonly HostMessage[], from: number, { keep, room, mustGo, spent }: Budget): number {
  const unanswered = messages.findLastIndex(isAnswer) + 1
  let cut: number | undefined
  let tokens = 0
  for (let at = messages.length - 1; at >= from; at--) {
    const message = messages[at] as HostMessage
    tokens += spent?.has(message.id) ? 0 : tokensOf(message)
    const fits = at >= unanswered ? tokens <= room : tokens <= keep && at >= mustGo
    if (cut !== undefined && !fits) break
    // A cue after the user's message belongs with it. One after an answer opens a turn of her own.
    if (isHuman(message) || (isOurs(message) && (at === 0 || isAnswer(messages[at - 1])))) cut = at
  }
  return cut ?? from
}
