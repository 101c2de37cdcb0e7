/** Registers and runs the slash commands. Their output is shown in the chat and never reaches the model. */
import { InputError } from '../../base/shape.js'
import { SECOND } from '../../base/time.js'
import { report, wordsOf } from '../../companion/report.js'
import { WORDS, type Words } from '../../language/index.js'
import { DEFAULT_LANGUAGE } from '../../language/phrase.js'
import { whyOf } from '../../store/disk.js'
import { quote } from '../../text/quote.js'
import { safely, warn } from '../faults.js'
import type { Agent, CommandDefinition, CommandResult, HostServices } from '../host.js'
import type { Runtime } from '../runtime.js'
import { agenda } from './agenda.js'
import { registerAlias } from './alias.js'
import * as chat from './chat.js'
import { type Call, type Output, refusal } from './command.js'
import { erase, exportCommand, importCommand } from './data.js'
import { confirmSaved } from './effects.js'
import { memory } from './memory.js'
import { profile } from './profile.js'
import * as settings from './settings.js'
import { nearestName, PREFIX, parseTyped } from './spelling.js'

type Name = keyof Words['commands']['descriptions']

/** By what follows `/mianmian-`. */
const COMMANDS: Record<Name, (call: Call) => Output | Promise<Output>> = {
  ...chat,
  ...settings,
  memory,
  agenda,
  profile,
  import: importCommand,
  export: exportCommand,
  erase,
}
/** In the order of the help. */
export const COMMAND_NAMES = Object.keys(WORDS[DEFAULT_LANGUAGE].commands.descriptions) as Name[]

/** These touch files or erase, so they are only for someone at this computer. */
const LOCAL: readonly Name[] = ['tune', 'import', 'export', 'erase']
/** Above the longest memory and the longest path. */
const LONGEST_INPUT = 5000
const LANGUAGE_CHECK = 3 * SECOND

const hintOf = (name: Name, { commands }: Words): string | undefined =>
  (commands.hints as Partial<Record<Name, string>>)[name]

/** Never rejects. */
export async function runCommand(
  runtime: Runtime,
  name: Name,
  agent: Agent,
  rawInput: string,
  remote = false,
): Promise<CommandResult> {
  const { home } = runtime
  await home.refresh().catch(warn)
  const [her, input] = [runtime.her, rawInput.trim()]
  const language = her.scene().userLanguage
  const words = WORDS[language]
  const says = words.commands
  try {
    if (remote && LOCAL.includes(name)) throw refusal(says.onlyLocal(`/${PREFIX}${name}`))
    if (input.length > LONGEST_INPUT) throw refusal(says.tooLong(LONGEST_INPUT))
    if (input && !hintOf(name, words)) throw refusal(says.takesNothing(`/${PREFIX}${name}`))
    const call: Call = { runtime, home, her, by: 'command', agent, input, words, says, remote }
    const output = await confirmSaved(runtime, async () => COMMANDS[name](call), agent.session.id)
    return { kind: 'success', text: typeof output === 'string' ? output : report(...output) }
  } catch (error) {
    if (error instanceof InputError) return { kind: 'error', text: error.phrase[language] }
    warn(error)
    return { kind: 'error', text: says.failed(whyOf(error)[language]) }
  }
}

/**
 * Runs a command that arrived as a message: from a bridge or the phone, or under a name that the host did not know.
 * `remote`: the writer may not be at this computer. Never rejects.
 */
export async function runTyped(
  runtime: Runtime,
  agent: Agent,
  text: string,
  { remote = false } = {},
): Promise<CommandResult> {
  const says = wordsOf(runtime.her).commands
  if (!runtime.home.settings.registerCommands) return { kind: 'error', text: says.disabled }
  const { name = '', input = '', isPrefixRight } = parseTyped(text) ?? {}
  const known = COMMAND_NAMES.find((each) => each === name)
  if (known && isPrefixRight) return runCommand(runtime, known, agent, input, remote)

  const offered = COMMAND_NAMES.filter((each) => !(remote && LOCAL.includes(each)))
  if ((name === '' || name === 'help') && !input.trim()) {
    const lines = offered.map((each) => `/${PREFIX}${each} ${says.descriptions[each]}`)
    return { kind: 'success', text: report(says.available, ...lines) }
  }
  const meant = name && nearestName(name, offered)
  const typed = quote(text.trim().split(/\s/)[0] ?? '', 40)
  return { kind: 'error', text: report(...says.unknown(typed, meant && `/${PREFIX}${meant}`)) }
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
