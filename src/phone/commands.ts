/** The commands of the phone, under names that Telegram's menu accepts. The longer ones of DSH work too. */

import { causeInWords } from '../companion/causes.js'
import * as common from '../companion/commands/chat.js'
import { type Call, type Output, refusal } from '../companion/commands/command.js'
import { COMMON_COMMANDS, execute, helpText, unknownText } from '../companion/commands/index.js'
import { nearestName, PREFIX, parseTyped } from '../companion/commands/spelling.js'
import type { Home } from '../companion/home.js'
import { headline, section, statusLines } from '../companion/report.js'
import { WORDS, type Words } from '../language/index.js'
import { fold } from '../text/fold.js'

/** What the commands need of the phone's chat. */
export interface Actions {
  status(): string[]
  startAfresh(): Promise<void>
  /** Says whether there was a task that had failed. */
  retryTask(): Promise<boolean>
}

type PhoneCall = Call & Actions

const failedReply = ({ her, chat }: Call) => her.owed().find((debt) => debt.chat === chat && debt.failures)

function status(call: PhoneCall): Output {
  const { home, her, says } = call
  const failed = failedReply(call)
  return [
    headline(her),
    ...(failed ? says.cannotAnswer(causeInWords(failed.cause)[home.language]) : []),
    ...statusLines(her),
    her.status().quiet && !failed && says.toEndWait,
    ...call.status(),
    ...section(says.problems, home.problems),
  ]
}

async function redo(call: PhoneCall): Promise<Output> {
  const { her, chat, says } = call
  if (await call.retryTask()) return says.retrying
  const hasFailed = failedReply(call)
  if (await her.redo(chat)) return hasFailed ? says.retrying : says.redoing(her.persona.name)
  const isOwed = her.owed().some((debt) => debt.chat === chat && debt.kind === 'reply')
  throw refusal(says.cannotRedo[her.isWork(chat) ? 'work' : isOwed ? 'busy' : 'nothing'])
}

/** In the order of the menu. */
const COMMANDS: Record<string, (call: PhoneCall) => Output | Promise<Output>> = {
  async new({ startAfresh, her, words }) {
    await startAfresh()
    return words.phone.begunAfresh(her.persona.name)
  },
  status,
  wake: async (call) => ((await call.retryTask()) ? call.says.retrying : common.wake(call)),
  redo,
  reset: common.reset,
  ...COMMON_COMMANDS,
  help: ({ words }) => helpText(menuOf(words), words),
}
const NAMES = Object.keys(COMMANDS)

/** Telegram may add the bot's name. A path is no command. */
const SHORT = /^\s*[/／]([a-zａ-ｚ]{2,12})(?:@\w+)?(?![!-~])(.*)$/isu
const LONG_NAME = new RegExp(`/${PREFIX}(?=(?:${NAMES.join('|')})\\b)`, 'g')

/** Each command's name, and what it does. */
export function menuOf({ commands, phone }: Words): [string, string][] {
  const descriptions: Record<string, string> = { ...commands.descriptions, ...phone.commands }
  return NAMES.map((name) => [name, descriptions[name] ?? name])
}

/** The app's words as a phone gets them: with the short names, and without this computer's paths. */
export const forPhone = (text: string, { stateDir }: Home): string =>
  text.replace(LONG_NAME, '/').replaceAll(stateDir, '…')

/** Nothing for a message that merely opens with a slash. A word alone that is close to a command is a typo. */
export function commandIn(text: string): { name: string; input: string; isPrefixRight: boolean } | undefined {
  const [, word = '', input = ''] = SHORT.exec(text) ?? []
  const name = fold(word)
  const isMeant = NAMES.includes(name) || (name && !input.trim() && nearestName(name, NAMES))
  return parseTyped(text) ?? (isMeant ? { name, input, isPrefixRight: true } : undefined)
}

/** Gives the answer. Never rejects. */
export async function runCommand(
  where: Parameters<typeof execute>[0],
  text: string,
  actions: Actions,
): Promise<string> {
  const words = WORDS[where.home.language]
  const { name: typed, input = '', isPrefixRight } = commandIn(text) ?? {}
  const name = typed || 'help'
  if (!where.home.settings.registerCommands) return words.commands.disabled
  const command = isPrefixRight && NAMES.includes(name) && COMMANDS[name]
  if (command) return (await execute(where, name, input, (call) => command({ ...call, ...actions }))).text
  const isLocal = Object.hasOwn(words.commands.descriptions, name) && !NAMES.includes(name)
  return isLocal ? words.commands.onlyLocal(`/${PREFIX}${name}`) : unknownText(text, name, NAMES, words)
}
