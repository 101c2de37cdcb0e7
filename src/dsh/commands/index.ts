/** The slash commands. Their output is shown in the chat and never reaches the model. */
import { InputError } from '../../base/shape.js'
import { causeOf } from '../../store/disk.js'
import type { Agent, CommandDefinition, CommandResult } from '../host.js'
import { warn } from '../notices.js'
import type { Runtime } from '../runtime.js'
import { type Registry, registerAlias } from './alias.js'
import { CHAT_COMMANDS } from './chat.js'
import type { Command } from './command.js'
import { DATA_COMMANDS } from './data.js'
import { memory } from './memory.js'
import { profile } from './profile.js'
import { role, SETTING_COMMANDS } from './settings.js'

const PREFIX = 'mianmian-'
/** Above the longest memory and the longest path. */
const LONGEST_INPUT = 5000

export const COMMANDS: readonly Command[] = [...CHAT_COMMANDS, ...SETTING_COMMANDS, memory, profile, ...DATA_COMMANDS]

/** Never rejects. */
export async function runCommand(
  runtime: Runtime,
  command: Command,
  agent: Agent,
  rawInput: string,
): Promise<CommandResult> {
  try {
    const input = rawInput.trim()
    if (input.length > LONGEST_INPUT) throw new InputError(`内容太长，最多 ${LONGEST_INPUT} 个字`)
    if (input && !command.hint) throw new InputError(`/${PREFIX}${command.name} 后面不用写东西`)
    await runtime.home.refresh().catch(warn)
    return { kind: 'success', text: await command.run({ runtime, agent, input }) }
  } catch (error) {
    if (error instanceof InputError) return { kind: 'error', text: error.message }
    warn(error)
    return { kind: 'error', text: `没能完成：${causeOf(error)}` }
  } finally {
    runtime.recheck()
  }
}

const definition = (runtime: Runtime, command: Command): CommandDefinition => ({
  name: PREFIX + command.name,
  description: command.description,
  ...(command.hint && { input: { hint: command.hint } }),
  handler({ agent, rawInput }) {
    const result = runCommand(runtime, command, agent, rawInput)
    runtime.track(result)
    return result
  },
})

export function registerCommands(runtime: Runtime): void {
  const { registerCommands, enableRoleAlias } = runtime.home.settings
  if (!registerCommands) return
  runtime.ctx.inject<Registry>(['commands'], (scope) => {
    for (const command of COMMANDS) runtime.safely(() => scope.commands.register(definition(runtime, command)), null)
    if (enableRoleAlias) registerAlias(runtime, scope, { ...definition(runtime, role), name: role.name })
  })
}
