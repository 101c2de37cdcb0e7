/** Reading the host's log of the phone's chat. */
import { type HostMessage, isHuman, type SessionEvent, textOf } from '../dsh/host.js'
import { cueKindOf } from '../dsh/versions.js'

export type Logged = SessionEvent & { readonly seq?: number; readonly surfaceOp?: unknown }

/** `kind` is what the cue asks for, such as `reply` or `reminder`. */
export type Line = { readonly seq: number } & (
  | { readonly by: 'user'; readonly key: string }
  | { readonly by: 'cue'; readonly kind: string }
  | { readonly by: 'her'; readonly text: string }
)

export function lineOf(event: Logged): Line | undefined {
  const { type, data, seq = -1, surfaceOp = 'append' } = event
  // Other operations, such as the cut of the window, rewrite what the model sees and say nothing new.
  if (surfaceOp !== 'append') return undefined
  const text = type === 'assistant/message' && data.message ? textOf(data.message) : ''
  if (text.trim()) return { seq, by: 'her', text }
  if (type !== 'user/message') return undefined
  const message = data as HostMessage
  const kind = cueKindOf(event)
  if (kind !== undefined) return { seq, by: 'cue', kind }
  return isHuman(message) ? { seq, by: 'user', key: message.id } : undefined
}

/** The last cue, if the process died before the log had its answer. */
export function cutOffCue(events: readonly Logged[]): Extract<Line, { by: 'cue' }> | undefined {
  const at = events.findLastIndex((event) => lineOf(event))
  const [event, ...later] = at < 0 ? [] : events.slice(at)
  const line = event && lineOf(event)
  const ending = later.find(({ type }) => type === 'turn/end')?.data.reason?.kind
  return line?.by === 'cue' && ending === 'interrupted' ? line : undefined
}
