/** Shows a reply that a crash lost: her state takes each reply just before the host's log does. */
import { SECOND } from '../../base/time.js'
import { isPhoneChat } from '../../companion/phone-chat.js'
import type { Line } from '../../engine/index.js'
import { linesAndCodeBlocks, renderBubbles } from '../../text/tidy/render.js'
import { warn } from '../faults.js'
import { type SessionEvent, textOf } from '../host.js'
import { reopen, storedChat } from '../reopen.js'
import { POLL, type Runtime } from '../runtime.js'
import { cueKindOf, eventsOf } from '../versions.js'
import { sendCue } from './delivery.js'

/** Another process may be about to log it. A chat that the user opens sooner does not wait. */
const HEAD_START = 3 * SECOND

const renderedOf = ({ text }: Line): string => renderBubbles(linesAndCodeBlocks(text))

/** Whether the log has a cue that was never answered, and neither this line of hers nor any later words. */
function isLost(said: Line | undefined, events: readonly SessionEvent[]): boolean {
  const answered = events.findLastIndex(
    ({ type, data }) => type === 'assistant/message' && data.message && textOf(data.message),
  )
  const { time = 0, data } = events[answered] ?? {}
  if (!said || time >= said.at || (data?.message && textOf(data.message).includes(renderedOf(said)))) return false
  return events.slice(answered + 1).some((event) => cueKindOf(event) !== undefined)
}

async function showIfLost(runtime: Runtime, said: Line, id: string): Promise<void> {
  const until = performance.now() + HEAD_START
  const isReady = (): boolean =>
    runtime.agentOf(id) ? runtime.agentOf(id)?.status === 'idle' : performance.now() >= until
  while (!isReady() && !runtime.closing.aborted) await runtime.pause(POLL)
  if (runtime.closing.aborted || runtime.headless || runtime.plain) return
  if (!runtime.agentOf(id) && !isLost(said, (await storedChat(runtime, id))?.events ?? [])) return

  const agent = await reopen(runtime, id)
  const events = agent ? eventsOf(agent.session) : []
  if (agent?.status !== 'idle' || !runtime.isHers(agent) || !isLost(said, events)) return
  const kind = events.map(cueKindOf).findLast(Boolean) === 'reminder' ? 'reminder' : 'reply'
  sendCue(runtime, runtime.live(agent), { cue: '', kind, guarded: true, written: renderedOf(said) }, 'followup')
}

export function registerLostReply(runtime: Runtime): void {
  const said = runtime.her.lastSaid()
  if (said?.chat !== undefined && !isPhoneChat(said.chat)) showIfLost(runtime, said, said.chat).catch(warn)
}
