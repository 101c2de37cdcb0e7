/** Registers and runs the slash commands. Their output is shown in the chat and never reaches the model. */
import { SECOND } from '../../base/time.js'
import { type Call, type Output, refusal } from '../../companion/commands/command.js'
import {
  COMMON_COMMANDS,
  type CommandResult,
  execute,
  helpText,
  hintOf,
  unknownText,
} from '../../companion/commands/index.js'
import { PREFIX, parseTyped } from '../../companion/commands/spelling.js'
import { wordsOf } from '../../companion/report.js'
import { WORDS, type Words } from '../../language/index.js'
import { DEFAULT_LANGUAGE } from '../../language/phrase.js'
import { safely, warn } from '../faults.js'
import type { Agent, CommandDefinition, HostServices } from '../host.js'
import type { Runtime } from '../runtime.js'
import { registerAlias } from './alias.js'
import type { HostCall } from './call.js'
import * as chat from './chat.js'
import { erase, exportCommand, importCommand } from './data.js'
import { tune } from './tune.js'

type Name = keyof Words['commands']['descriptions']

/** By what follows `/mianmian-`. */
const COMMANDS: Record<Name, (call: HostCall) => Output | Promise<Output>> = {
  ...COMMON_COMMANDS,
  ...chat,
  tune,
  import: importCommand,
  export: exportCommand,
  erase,
}
/** In the order of the help. */
export const COMMAND_NAMES = Object.keys(WORDS[DEFAULT_LANGUAGE].commands.descriptions) as Name[]

/** These touch files or erase, so they are only for someone at this computer. */
const LOCAL: readonly Name[] = ['tune', 'import', 'export', 'erase']
const LANGUAGE_CHECK = 3 * SECOND

/** Never rejects. */
export async function runCommand(
  runtime: Runtime,
  name: Name,
  agent: Agent,
  rawInput: string,
  remote = false,
): Promise<CommandResult> {
  function run(call: Call): Output | Promise<Output> {
    if (remote && LOCAL.includes(name)) throw refusal(call.says.onlyLocal(`/${PREFIX}${name}`))
    return COMMANDS[name]({ ...call, runtime, agent, remote })
  }
  const result = await execute({ home: runtime.home, chat: agent.session.id, warn }, name, rawInput, run)
  // A command may have made a reply due.
  runtime.wakeLoops()
  return result
}

/**
 * Runs a command that arrived as a message: from a bridge, or under a name that the host did not know.
 * `remote`: the writer may not be at this computer. Never rejects.
 */
export async function runTyped(
  runtime: Runtime,
  agent: Agent,
  text: string,
  { remote = false } = {},
): Promise<CommandResult> {
  const words = wordsOf(runtime.her)
  const says = words.commands
  if (!runtime.home.settings.registerCommands) return { kind: 'error', text: says.disabled }
  const { name = '', input = '', isPrefixRight } = parseTyped(text) ?? {}
  const known = COMMAND_NAMES.find((each) => each === name)
  if (known && isPrefixRight) return runCommand(runtime, known, agent, input, remote)

  const offered = COMMAND_NAMES.filter((each) => !(remote && LOCAL.includes(each)))
  const menu = offered.map((each) => [each, says.descriptions[each]] as const)
  if ((name === '' || name === 'help') && !input.trim()) return { kind: 'success', text: helpText(menu, words) }
  return { kind: 'error', text: unknownText(text, name, offered, words) }
}

function definition(runtime: Runtime, name: Name): CommandDefinition {
  const words = wordsOf(runtime.her)
  const hint = hintOf(name, words)
  return {
    name: PREFIX + name,
    description: words.commands.descriptions[name],
    ...(hint && { input: { hint } }),
    handler({ agent, rawInput }) {
      const result = runCommand(runtime, name, agent, rawInput)
      runtime.track(result)
      return result
    },
  }
}

/** The host keeps the descriptions that it is given, so this registers again whenever the user's language changes. */
function keepRegistered(runtime: Runtime, { commands }: HostServices): () => void {
  const register = (name: Name) => safely(() => commands.register(definition(runtime, name)))
  let words = wordsOf(runtime.her)
  let removers = COMMAND_NAMES.map(register)
  function followLanguage(): void {
    if (words === wordsOf(runtime.her)) return
    for (const remove of removers) remove?.()
    words = wordsOf(runtime.her)
    removers = COMMAND_NAMES.map(register)
  }
  const timer = setInterval(() => safely(followLanguage), LANGUAGE_CHECK).unref()
  return () => clearInterval(timer)
}

export function registerCommands(runtime: Runtime): void {
  const { registerCommands, enableRoleAlias } = runtime.home.settings
  if (!registerCommands) return
  runtime.ctx.inject(['commands'], (scope) => {
    scope.effect(() => keepRegistered(runtime, scope))
    if (enableRoleAlias) registerAlias(runtime, scope, { ...definition(runtime, 'role'), name: 'role' })
  })
}
