/**
 * Runs the phone channel on a DSH chat. This folder is the only one that knows both dsh/ and phone/.
 * Until an account is linked, the channel writes no file and makes no request.
 */

import { safely, warn } from '../dsh/faults.js'
import type { Agent } from '../dsh/host.js'
import { isPhoneChat } from '../dsh/phone-chat-id.js'
import type { Runtime } from '../dsh/runtime.js'
import { Channel } from '../phone/channel.js'
import { statusLines } from '../phone/view.js'
import { DshPhoneChat } from './chat.js'
import { channels } from './endpoints.js'

/** What a tool call is answered with. */
const NO_TOOLS = "The phone's chat has no tools."

interface ToolGuards {
  readonly tools: { guard?(refusal: (call: { agent?: Agent }) => string | undefined): unknown }
}

const onPhone = (agent: Agent | undefined): boolean => agent !== undefined && isPhoneChat(agent.session.id)

/** Whoever holds the phone must not be able to work this computer. The model is offered no tool, and none would run. */
function denyTools(runtime: Runtime): void {
  const { ctx } = runtime
  ctx.on(
    'system-prompt/assemble',
    async (_, { agent }, next) => {
      const assembly = await next()
      return onPhone(agent) && assembly.tools ? { ...assembly, tools: [] } : assembly
    },
    { prepend: true },
  )
  ctx.inject<ToolGuards>(['tools'], ({ tools }) => {
    tools.guard?.(({ agent }) => safely(() => (onPhone(agent) ? NO_TOOLS : undefined), undefined))
  })
}

export function registerPhone(runtime: Runtime): void {
  let chat: DshPhoneChat | undefined
  const channel = new Channel({
    home: runtime.home,
    closing: runtime.closing,
    isOneShot: () => runtime.headless,
    openChat(file, wake) {
      chat = new DshPhoneChat(runtime, file, wake)
      return chat
    },
    isWriting: (id) => safely(() => runtime.presence(id) === 'typing', false),
    warn,
  })
  channels.set(runtime, channel)
  runtime.phoneStatus = () => statusLines(channel)
  denyTools(runtime)
  runtime.ctx.on('session/event', (session, event) => chat?.follow(session.id, event))
  runtime.track(channel.run())
}
