/** Tracks what we register on one chat's own layer of the host, which the host does not remove when we unload. */
import type { Agent } from './host.js'
import type { Runtime } from './runtime.js'

type Remove = () => void

/** Makes the registration called `key` exist or not, as `wanted` says. `add` may give nothing, and is then tried again. */
type Keep = (agent: Agent, key: string, wanted: boolean, add: () => Remove | undefined) => void

export function perChat({ ctx }: Runtime): Keep {
  const chats = new Map<Agent, Map<string, Remove | undefined>>()
  ctx.on('agent/disposed', ({ agent }) => void chats.delete(agent))
  ctx.effect(() => () => {
    for (const held of chats.values()) for (const remove of held.values()) remove?.()
    chats.clear()
  })

  return (agent, key, wanted, add) => {
    const held = chats.get(agent) ?? new Map<string, Remove | undefined>()
    const remove = held.get(key)
    if (wanted === (remove !== undefined)) return
    remove?.()
    chats.set(agent, held.set(key, wanted ? add() : undefined))
  }
}
