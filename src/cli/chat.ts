/** A conversation in the offline voice, typed or piped, a line at a time. */
import { createInterface } from 'node:readline'
import { InputError } from '../base/shape.js'
import type { Companion } from '../companion/companion.js'
import { type Character, characterOf } from '../companion/library.js'
import { aside, field, headline, memoryText, percent, report, statusLines } from '../companion/report.js'
import { feedbackShape, humourOf } from '../engine/index.js'
import type { Phrase } from '../language/phrase.js'
import { withCharacter } from './character.js'
import { type Command, print, warn } from './command.js'
import { columns } from './help.js'
import { t } from './language.js'
import { dim, printBubbles, printNotices } from './terminal.js'

const CHAT = 'terminal'
const MOODS = {
  glad: { zh: '高兴', en: 'glad' },
  cross: { zh: '不痛快', en: 'cross' },
  even: { zh: '平常', en: 'even' },
}

interface Verb {
  readonly help: Phrase
  /** What follows it. Without this, nothing may. */
  readonly takes?: Phrase
  /** Gives what to print, or nothing to end the conversation. */
  run(game: Character, rest: string, her: Companion): string | undefined | Promise<string>
}

const chances = (weights: Record<string, number>): string =>
  Object.entries(weights)
    .map(([id, chance]) => `${id} ${percent(chance)}`)
    .join(t('，', ', '))

const VERBS: Record<string, Verb> = {
  act: {
    help: { zh: '做一个小动作', en: 'Do some small thing' },
    run: async (game) => field(t, '动作', 'Act', await game.act()),
  },
  mood: {
    help: { zh: '看心情，从 -1 到 1', en: 'Show the mood, from -1 to 1' },
    run: ({ mood }) => field(t, '心情', 'Mood', t(MOODS[humourOf(mood) ?? 'even']) + aside(t, String(mood))),
  },
  observe: {
    help: { zh: '记住一件事', en: 'Remember something' },
    takes: { zh: '<内容>', en: '<text>' },
    async run(game, text, her) {
      if (!text)
        throw new InputError(
          t('要记住什么？例如 /observe 我不吃香菜', 'Remember what? For example: /observe I hate celery'),
        )
      return field(t, '记住了', 'Kept', memoryText(await game.observe(text), her.scene()))
    },
  },
  feedback: {
    help: { zh: '回应一个动作，默认是上一个', en: 'React to an act, by default the last one' },
    takes: { zh: '<praise|hug|poke|scold> [动作]', en: '<praise|hug|poke|scold> [act]' },
    async run(game, rest) {
      const [kind, ...action] = rest.split(/\s+/)
      const weights = await game.feedback(
        feedbackShape.parse(kind || undefined, 'feedback'),
        action.join(' ') || undefined,
      )
      return field(t, '各动作的机会', 'Chance of each act', chances(weights))
    },
  },
  grow: {
    help: { zh: '进入下一个成长阶段，解锁新动作', en: 'Go on to the next stage, which unlocks new acts' },
    async run(game) {
      const stage = await game.grow()
      const acts = chances(game.status().habits.weights)
      return t(`成长阶段：${stage}（最高 3）。动作：${acts}`, `Stage: ${stage} of 3. Acts: ${acts}`)
    },
  },
  snapshot: {
    help: { zh: '看完整的状态', en: 'Show the whole status' },
    run: (_game, _rest, her) => report(headline(her), ...statusLines(her)),
  },
  help: {
    help: { zh: '看这些命令', en: 'Show these commands' },
    run: () =>
      columns(Object.entries(VERBS).map(([name, { takes, help }]) => [`/${name} ${takes ? t(takes) : ''}`, t(help)])),
  },
  quit: { help: { zh: '结束，Ctrl+D 也行', en: 'End, as does Ctrl+D' }, run: () => undefined },
}

/** The slash may be left out, but not from `help`: on its own that may be a cry for it. */
function verbIn(line: string): { verb: Verb; rest: string } | undefined {
  const [, slash, word = '', rest = ''] = /^([/／]?)([a-z-]+)(?:\s+(.*))?$/i.exec(line) ?? []
  const name = word.toLowerCase().replace(/^exit$/, 'quit')
  const verb = Object.hasOwn(VERBS, name) && (slash || name !== 'help') ? VERBS[name] : undefined
  if (verb && (slash || verb.takes || !rest)) return { verb, rest }
  if (slash)
    throw new InputError(t(`没有 /${word} 这个命令，/help 看有哪些`, `There is no /${word}. /help lists the commands.`))
  return undefined
}

async function say(her: Companion, text: string): Promise<void> {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone
  const { id, notices } = await her.receive(text, { chat: CHAT, oneShot: true, zone })
  printNotices(notices)
  await her.compose(id)
  printBubbles(her.persona.name, (await her.sendAsIs(id, her.speak(id))).bubbles)
}

/** Says whether to go on. */
async function take(her: Companion, line: string): Promise<boolean> {
  const asked = verbIn(line)
  if (!asked) return say(her, line).then(() => true)
  await her.refresh()
  const answer = await asked.verb.run(characterOf(her), asked.rest, her)
  if (answer) print(answer)
  return answer !== undefined
}

function banner(her: Companion, where: string): string {
  const { slot, time } = her.status()
  const night =
    slot === 'sleep' && t(`那边现在是 ${time}，多发两句就醒了。`, `It is ${time} there. A few messages will wake them.`)
  const voice = t(`离线台词，不调用模型。${where}。`, `Stock lines, with no model. ${where}.`)
  return `${headline(her)}\n${dim(report(night, voice, t('/help 看命令，/quit 结束。', '/help lists the commands, and /quit ends.')))}`
}

async function converse(her: Companion, where: string): Promise<undefined> {
  const { stdin: input, stdout: output } = process
  const typed = input.isTTY
  if (typed) print(banner(her, where))
  const lines = createInterface({ input, output: typed ? output : undefined, prompt: t('你：', 'You: ') })
  let ended = false
  lines.once('close', () => {
    ended = true
  })
  lines.prompt()
  for await (const line of lines) {
    try {
      if (line.trim() && !(await take(her, line.trim()))) break
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      warn(t(error.phrase))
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
  summary: { zh: '在终端里聊天，用离线台词，不需要模型', en: 'Chat in the terminal, in stock lines and with no model' },
  options: ['persona', 'temporary', 'seed', 'state-dir'],
  run: (call) =>
    withCharacter(
      call,
      call.options.temporary ? 'forget' : 'keep',
      (her, saved) =>
        converse(
          her,
          saved ? t(`存档在 ${call.stateDir}`, `Saved in ${call.stateDir}`) : t('这次不存档', 'Nothing is saved'),
        ),
      { pace: 'instant', offline: true },
    ),
}
