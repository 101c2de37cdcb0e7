/** Her own channel to a phone. Until an account is linked it writes no file and makes no request. */
import type { Agent } from '../dsh/host.js'
import { isPhoneChat } from '../dsh/phone-chat-id.js'
import type { Runtime } from '../dsh/runtime.js'
import { Channel } from './channel.js'
import { channels } from './endpoints.js'
import { statusLines } from './view.js'
import { SAYINGS } from './words.js'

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
    tools.guard?.(({ agent }) => runtime.safely(() => (onPhone(agent) ? SAYINGS.noTools.en : undefined), undefined))
  })
}

export function registerPhone(runtime: Runtime): void {
  const channel = new Channel(runtime)
  channels.set(runtime, channel)
  runtime.phoneStatus = () => statusLines(channel)
  denyTools(runtime)
  runtime.ctx.on('session/event', (session, event) => channel.chat?.follow(session.id, event))
  runtime.track(channel.run())
}
