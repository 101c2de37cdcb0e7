/** The slash commands. Their output is shown in the chat and never reaches the model. */

import { InputError } from '../../base/shape.js'
import { SECOND } from '../../base/time.js'
import { field, sayOf } from '../../companion/report.js'
import type { Language } from '../../language/phrase.js'
import { whyOf } from '../../store/disk.js'
import type { Agent, CommandDefinition, CommandResult, HostServices } from '../host.js'
import { warn } from '../notices.js'
import type { Runtime } from '../runtime.js'
import { agenda } from './agenda.js'
import { registerAlias } from './alias.js'
import { CHAT_COMMANDS } from './chat.js'
import { badInput, type Call, type Command, PREFIX } from './command.js'
import { DATA_COMMANDS } from './data.js'
import { memory } from './memory.js'
import { profile } from './profile.js'
import { reallySaved } from './saved.js'
import { role, SETTING_COMMANDS } from './settings.js'

/** Above the longest memory and the longest path. */
const LONGEST_INPUT = 5000
const LANGUAGE_CHECK = 3 * SECOND

export const COMMANDS: readonly Command[] = [
  ...CHAT_COMMANDS,
  ...SETTING_COMMANDS,
  memory,
  agenda,
  profile,
  ...DATA_COMMANDS,
]

function check({ name, hint, local }: Command, { input, remote }: Call): void {
  const typed = `/${PREFIX}${name}`
  if (local && remote)
    throw badInput(`${typed} 只能在电脑上的 DSH 页面里用`, `${typed} works only in DSH's page on the computer.`)
  if (input.length > LONGEST_INPUT)
    throw badInput(`内容太长，最多 ${LONGEST_INPUT} 个字`, `Too long: ${LONGEST_INPUT} characters at most.`)
  if (input && !hint) throw badInput(`${typed} 后面不用写东西`, `${typed} takes nothing after it.`)
}

/** Never rejects. */
export async function runCommand(
  runtime: Runtime,
  command: Command,
  agent: Agent,
  rawInput: string,
  { remote = false } = {},
): Promise<CommandResult> {
  await runtime.home.refresh().catch(warn)
  const t = sayOf(runtime.home.companion)
  try {
    const call = { runtime, agent, input: rawInput.trim(), t, remote }
    check(command, call)
    const text = await reallySaved(runtime, async () => command.run(call), agent.session.id)
    return { kind: 'success', text }
  } catch (error) {
    if (error instanceof InputError) return { kind: 'error', text: t(error.phrase) }
    warn(error)
    return { kind: 'error', text: field(t, '没能完成', 'It could not be done', t(whyOf(error))) }
  }
}

function definition(runtime: Runtime, command: Command): CommandDefinition {
  const t = sayOf(runtime.home.companion)
  return {
    name: PREFIX + command.name,
    description: t(command.description),
    ...(command.hint && { input: { hint: t(command.hint) } }),
    handler({ agent, rawInput }) {
      const result = runCommand(runtime, command, agent, rawInput)
      runtime.track(result)
      return result
    },
  }
}

/** The host keeps the descriptions that it is given, so they are given again when the user's language changes. */
function offerAll(runtime: Runtime, { commands }: HostServices): () => void {
  const language = (): Language => runtime.home.companion.scene().userLanguage
  const register = (command: Command) => runtime.safely(() => commands.register(definition(runtime, command)), null)
  let offered = { language: language(), removers: COMMANDS.map(register) }
  function follow(): void {
    if (language() === offered.language) return
    for (const remove of offered.removers) remove?.()
    offered = { language: language(), removers: COMMANDS.map(register) }
  }
  const timer = setInterval(() => runtime.safely(follow, undefined), LANGUAGE_CHECK).unref()
  return () => clearInterval(timer)
}

export function registerCommands(runtime: Runtime): void {
  const { registerCommands, enableRoleAlias } = runtime.home.settings
  if (!registerCommands) return
  runtime.ctx.inject(['commands'], (scope) => {
    scope.effect(() => offerAll(runtime, scope))
    if (enableRoleAlias) registerAlias(runtime, scope, { ...definition(runtime, role), name: role.name })
  })
}
