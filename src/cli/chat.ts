/** A conversation that is typed or piped, a line at a time: with the model, if one is configured, or in the offline voice. */
import { createInterface } from 'node:readline'
import { InputError } from '../base/shape.js'
import { causeInWords } from '../companion/causes.js'
import type { Companion } from '../companion/companion.js'
import { characterOf } from '../companion/library.js'
import { OwnChat } from '../companion/own-chat.js'
import { headline, memoryText, percent, report, statusLines } from '../companion/report.js'
import { feedbackShape, humourOf } from '../engine/index.js'
import type { Words } from '../language/index.js'
import { servicesAt } from './api.js'
import { withCharacter } from './character.js'
import type { Command } from './command.js'
import { readConfig } from './config.js'
import { columns, dim, language, print, printBubbles, printNotices, warn, words } from './terminal.js'

const CHAT = 'terminal'

type CommandName = keyof Words['terminalChat']['commands']

/** The slash may be left out, but not from `help`: on its own that may be a cry for it. */
function commandIn(line: string): { name: CommandName; rest: string } | undefined {
  const { commands, unknownCommand } = words().terminalChat
  const [, slash, word = '', rest = ''] = /^([/／]?)([a-z-]+)(?:\s+(.*))?$/i.exec(line) ?? []
  const name = word.toLowerCase().replace(/^exit$/, 'quit') as CommandName
  const isKnown = Object.hasOwn(commands, name)
  if (slash && !isKnown) throw new InputError(unknownCommand(word))
  const takesArgument = isKnown && commands[name][0] !== ''
  return isKnown && (slash || (name !== 'help' && (takesArgument || !rest))) ? { name, rest } : undefined
}

/** Gives what to print, or nothing to end the conversation. */
async function runCommand(her: Companion, name: CommandName, rest: string): Promise<string | undefined> {
  const { commands, labels, moods, observeWhat, grown } = words().terminalChat
  const { field, aside, series } = words().punctuation
  const chances = (weights: Record<string, number>): string =>
    series(Object.entries(weights).map(([id, chance]) => `${id} ${percent(chance)}`))
  const game = characterOf(her)
  await her.refresh()
  switch (name) {
    case 'act':
      return field(labels.act, await game.act())
    case 'mood':
      return field(labels.mood, moods[humourOf(game.mood) ?? 'even'] + aside(String(game.mood)))
    case 'observe':
      if (!rest) throw new InputError(observeWhat)
      return field(labels.kept, memoryText(await game.observe(rest), her.scene()))
    case 'feedback': {
      const [typed, ...action] = rest.split(/\s+/)
      const kind = feedbackShape.parse(typed || undefined, 'feedback')
      return field(labels.chances, chances(await game.feedback(kind, action.join(' ') || undefined)))
    }
    case 'grow':
      return grown(await game.grow(), chances(game.status().habits.weights))
    case 'snapshot':
      return report(headline(her), ...statusLines(her))
    case 'help':
      return columns(Object.entries(commands).map(([each, [takes, does]]) => [`/${each} ${takes}`, does]))
    case 'quit':
      return undefined
  }
}

async function say(chat: OwnChat, text: string): Promise<void> {
  const { her } = chat
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone
  if (!her.calls.hasModel) {
    const { id, notices } = await her.startTurn(text, { chat: CHAT, zone })
    printNotices(notices)
    return printBubbles(her.persona.name, await her.answerOffline(id))
  }
  printNotices((await chat.accept(text, { zone, oneShot: true })).notices)
  let cause: string | undefined
  await chat.deliver(({ notices, bubbles, failure }) => {
    printNotices(notices)
    printBubbles(her.persona.name, bubbles)
    cause ??= failure
  })
  if (cause) throw new InputError(words().terminalChat.notAnswered(causeInWords(cause)[language()]))
}

/** Says whether to go on. */
async function handleLine(chat: OwnChat, line: string): Promise<boolean> {
  const command = commandIn(line)
  if (!command) return say(chat, line).then(() => true)
  const answer = await runCommand(chat.her, command.name, command.rest)
  if (answer) print(answer)
  return answer !== undefined
}

function banner(her: Companion, folder?: string, model?: string): string {
  const { asleep, voice, saved, notSaved, hint } = words().terminalChat
  const { slot, time } = her.status()
  return `${headline(her)}\n${dim(report(slot === 'sleep' && asleep(time), voice(model) + (folder ? saved(folder) : notSaved), hint))}`
}

/** `folder`: where the conversation is saved, if it is. */
async function converse(her: Companion, folder?: string, model?: string): Promise<undefined> {
  const chat = new OwnChat(her, CHAT)
  const { stdin: input, stdout: output } = process
  const typed = input.isTTY
  if (typed) print(banner(her, folder, model))
  const lines = createInterface({ input, output: typed ? output : undefined, prompt: words().terminalChat.prompt })
  let ended = false
  lines.once('close', () => {
    ended = true
  })
  lines.prompt()
  for await (const line of lines) {
    try {
      if (line.trim() && !(await handleLine(chat, line.trim()))) break
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      warn(error.phrase[language()])
      if (!typed) process.exitCode = 1
    }
    if (!ended) lines.prompt()
  }
  if (typed && ended) print('')
  // A pipe that is still open would keep the process alive after `quit`.
  input.destroy()
  lines.close()
}

export const chat: Command = {
  options: ['persona', 'temporary', 'seed', 'config', 'state-dir'],
  async run(call) {
    const { settings: config, stateDir, endpoint, isChosen } = await readConfig(call)
    const used = isChosen ? endpoint : undefined
    return withCharacter(
      { ...call, stateDir },
      call.options.temporary ? 'forget' : 'keep',
      (her, saved) =>
        converse(her, saved ? stateDir : undefined, her.scene().settings.offline ? undefined : used?.model),
      { config, services: used && servicesAt(used), fixed: { pace: 'instant', ...(!used && { offline: true }) } },
    )
  },
}
