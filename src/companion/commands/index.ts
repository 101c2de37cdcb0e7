/** The commands that need no DSH, and how any host runs one. Their output never reaches the model. */
import { InputError } from '../../base/shape.js'
import { WORDS, type Words } from '../../language/index.js'
import { whyOf } from '../../store/disk.js'
import { quote } from '../../text/quote.js'
import { REFUSALS } from '../arguments.js'
import type { Home } from '../home.js'
import { report } from '../report.js'
import { agenda } from './agenda.js'
import { type Call, type Output, refusal } from './command.js'
import { memory } from './memory.js'
import { profile } from './profile.js'
import { channel, pace, proactive, role } from './settings.js'
import { nearestName, PREFIX } from './spelling.js'

export const COMMON_COMMANDS = { agenda, memory, profile, role, channel, pace, proactive }

/** Above the longest memory and the longest path. */
const LONGEST_INPUT = 5000

export interface CommandResult {
  readonly kind: 'success' | 'error'
  readonly text: string
}

export const hintOf = (name: string, { commands }: Words): string | undefined =>
  (commands.hints as Partial<Record<string, string>>)[name]

/**
 * Runs `work`, and rejects if it made a change that the disk refused. A chat goes on in that case, but whoever asked
 * for the change must not be told that it is kept.
 */
export async function confirmSaved<R>(home: Home, work: () => Promise<R>, chat = ''): Promise<R> {
  const snapshot = (): unknown[] => [home.companion.state, home.overrides, home.tuning, home.isOn(chat)]
  const before = snapshot()
  const result = await work()
  const why = snapshot().some((part, index) => part !== before[index]) && home.unsaved
  if (why) throw new InputError(REFUSALS.onlyInMemory(why))
  return result
}

/** Never rejects. `warn` hears of a fault of ours. */
export async function execute(
  { home, chat, sentAt, warn }: { home: Home; chat: string; sentAt?: number; warn(fault: unknown): void },
  name: string,
  rawInput: string,
  run: (call: Call) => Output | Promise<Output>,
): Promise<CommandResult> {
  await home.refresh().catch(warn)
  const [her, input] = [home.companion, rawInput.trim()]
  const language = her.scene().userLanguage
  const words = WORDS[language]
  const says = words.commands
  try {
    if (input.length > LONGEST_INPUT) throw refusal(says.tooLong(LONGEST_INPUT))
    if (input && !hintOf(name, words)) throw refusal(says.takesNothing(`/${PREFIX}${name}`))
    const call: Call = { home, her, chat, sentAt, by: 'command', input, words, says }
    const output = await confirmSaved(home, async () => run(call), chat)
    return { kind: 'success', text: typeof output === 'string' ? output : report(...output) }
  } catch (error) {
    if (error instanceof InputError) return { kind: 'error', text: error.phrase[language] }
    warn(error)
    return { kind: 'error', text: says.failed(whyOf(error)[language]) }
  }
}

/** `offered`: what each command does, by its name. */
export const helpText = (offered: readonly (readonly [string, string])[], { commands }: Words): string =>
  report(commands.available, ...offered.map(([name, does]) => `/${PREFIX}${name} ${does}`))

export function unknownText(typed: string, name: string, offered: readonly string[], { commands }: Words): string {
  const meant = name && nearestName(name, offered)
  return report(...commands.unknown(quote(typed.trim().split(/\s/)[0] ?? '', 40), meant && `/${PREFIX}${meant}`))
}
