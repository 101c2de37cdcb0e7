/** What differs between versions of the host in messages, logs and inboxes, each detected by feature. */
import { randomUUID } from 'node:crypto'
import { clip } from '../text/quote.js'
import type { Agent, HostMessage, ModelRequest, Session, SessionEvent } from './host.js'
import { textMessage, textOf } from './host.js'

const PLUGIN = 'mianmian'
/** The first session format that names a plugin in `kind`. The other form fails the turn, or a later upgrade. */
const NAMED_KINDS_FROM = 4
/** In characters, each of which the host may count twice against its 120. */
const SUMMARY_LIMIT = 60

/**
 * A message of the plugin's own. The stock UI shows `summary`, folded over `text`. A cue's kind goes in the id, which
 * the page can read and the host takes as it comes.
 */
export function ourMessage(agent: Agent, text: string, summary: string, kind?: string): HostMessage {
  const named = (agent.session.header.version ?? 0) >= NAMED_KINDS_FROM
  const origin = named ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN }
  const id = kind ? `${PLUGIN}.${kind}.${randomUUID()}` : randomUUID()
  return textMessage('user', text, { ...origin, form: 'notice', summary: clip(summary, SUMMARY_LIMIT) }, id)
}

export const isOurs = ({ source }: Pick<HostMessage, 'source'>): boolean =>
  source.kind === `plugin:${PLUGIN}` || (source.kind === 'plugin' && source.plugin === PLUGIN)

/** What the event asks for, such as `reply`, if it is a cue. */
export function cueKindOf({ type, data: { id, source } }: SessionEvent): string | undefined {
  return type === 'user/message' && source && isOurs({ source }) ? (id?.split('.')[1] ?? '') : undefined
}

/** The chat's whole log. */
export const eventsOf = (session: Session): readonly SessionEvent[] =>
  session.snapshotEvents?.() ?? session.events ?? []

export const hasLog = (session: Session): boolean => 'snapshotEvents' in session || 'events' in session

/** Whether the host has all that parking a turn takes. Without it she answers as with `delivery: plain`. */
export const canPark = ({ steer, followup, inbox }: Partial<Agent>): boolean =>
  [steer, followup, inbox?.prepend, inbox?.remove].every((method) => typeof method === 'function') &&
  [inbox?.nextTurn, inbox?.nextStep].every(Array.isArray)

/** Recent hosts send the prompt as a message, and add the whole of it to the chat at each change. This keeps the latest. */
export function withOnePrompt(request: ModelRequest): ModelRequest {
  const prompts = request.messages.filter((message) => message.role === 'system' && textOf(message))
  if (prompts.length < 2) return request
  return { ...request, messages: [...prompts.slice(-1), ...request.messages.filter(({ role }) => role !== 'system')] }
}

export const isQueued = ({ inbox }: Agent, { id }: HostMessage): boolean =>
  [...inbox.nextTurn, ...inbox.nextStep].some((queued) => queued.id === id)

/** Later hosts return some messages to the queue themselves, and throw on an id that is there already. */
export function putBack(agent: Agent, message: HostMessage): void {
  if (!isQueued(agent, message)) agent.inbox.prepend('next-turn', message)
}

/** Sends a queued message anew. On later hosts an agent that is shutting down refuses it, and then it goes back. */
export function resend(agent: Agent, message: HostMessage, send: 'steer' | 'followup'): void {
  if (!agent.inbox.remove(message.id)) return
  try {
    agent[send](message)
  } catch (error) {
    putBack(agent, message)
    throw error
  }
}
