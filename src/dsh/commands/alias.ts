/**
 * `/role`, for as long as no other plugin wants the name. The host refuses a second global command of one name, which
 * would break a plugin that loads later, so the alias is registered on each chat's own layer and steps aside.
 */
import { safely } from '../faults.js'
import type { Agent, CommandDefinition, HostContext, HostServices } from '../host.js'
import type { Runtime } from '../runtime.js'

export function registerAlias(runtime: Runtime, scope: HostContext & HostServices, alias: CommandDefinition): void {
  const { commands } = scope
  const open = runtime.ctx.get('agents')?.list?.() ?? []
  const chats = new Map<Agent, (() => void) | undefined>(open.map((agent) => [agent, undefined]))
  let settling = false

  const settle = (): void => {
    // Registering fires `commands/change`, which would call this again.
    if (settling) return
    settling = true
    for (const [agent, remove] of chats) {
      safely(() => {
        if (remove && commands.find(undefined, alias.name)) {
          chats.set(agent, undefined)
          remove()
        } else if (!remove && !commands.find(agent, alias.name)) {
          chats.set(agent, agent.ctx.get('commands')?.register(alias))
        }
      })
    }
    settling = false
  }

  scope.on('commands/change', settle)
  scope.on('agent/created', ({ agent }) => {
    chats.set(agent, chats.get(agent))
    settle()
  })
  scope.on('agent/disposed', ({ agent }) => void chats.delete(agent))
  // What is registered through an agent outlives the plugin unless the plugin removes it.
  scope.effect(() => () => {
    const removers = [...chats.values()]
    chats.clear()
    for (const remove of removers) remove?.()
  })
  settle()
}
