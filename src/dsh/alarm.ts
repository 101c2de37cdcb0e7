/** The model's `<note>danger</note>` counts also where the engine does not settle the reply: in work, or after a fault. */
import { raiseAlarm, soundsAlarm } from '../engine/index.js'
import type { LiveChat } from './live-chat.js'
import { warn } from './notices.js'
import type { Runtime } from './runtime.js'

/** Never throws. The help line does not wait for her state to be saved. */
export function heedAlarm(runtime: Runtime, chat: LiveChat, text: string): void {
  runtime.safely(() => {
    if (!soundsAlarm(text)) return
    const { companion } = runtime.home
    for (const notice of raiseAlarm(companion.state, companion.scene()).result) void runtime.notify(chat.agent, notice)
    runtime.inOrder(chat, () => companion.change(raiseAlarm)).catch(warn)
  }, undefined)
}
