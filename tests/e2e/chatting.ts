/** What the tests of the plugin share. She is one person across a file's tests, so each starts on a day of its own. */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { DAY, SECOND } from '../../src/base/time.js'
import { scratch, startRig, until } from '../support/rig.mjs'

export type Rig = Awaited<ReturnType<typeof startRig>>
export type Chat = Awaited<ReturnType<Rig['open']>>
export interface Body {
  messages: { role: string; content: string }[]
  tools?: { function: { name: string } }[]
  thinking?: { type: string }
}

export const START = '2027-01-12T20:00+08:00'
export const CUE = /〔[a-z]\d /
/** Longer than any wait of `pace: natural` for someone who is there. */
export const HER_DELAY = 30 * SECOND

/** The guard refuses a line that she has just said, so the model's stock answers all differ. */
export function freshLines(): () => string {
  let next = 0x4e00
  return () => String.fromCodePoint(...Array.from({ length: 6 }, () => (next += 7)))
}

export const rigWith = (config: object, options: object = {}): Promise<Rig> =>
  startRig({ now: START, fallback: freshLines(), config: { seed: 7, ...config }, ...options })

/** The patch row that loads another plugin beside her, from its source. */
export function pluginRow(id: string, source: string): object {
  const file = join(scratch(), `${id}.mjs`)
  writeFileSync(file, source)
  return { insert: [{ id, name: pathToFileURL(file).href }] }
}

/** A plugin that kills the host, once, when these words of hers have been saved and are on their way to its log. */
export const crashingOn = (words: string): object =>
  pluginRow(
    'crashing',
    `import { existsSync, writeFileSync } from 'node:fs'
    const done = ${JSON.stringify(join(scratch(), 'crashed'))}
    export function apply(ctx) {
      ctx.on('llm/stream', async function* ({ purpose }, next) {
        for await (const chunk of next()) {
          if (!purpose && chunk.text?.includes(${JSON.stringify(words)}) && !existsSync(done)) {
            writeFileSync(done, '')
            process.kill(process.pid, 'SIGKILL')
          }
          yield chunk
        }
      }, { prepend: true })
    }`,
  )

export const viewOf = (rig: Rig, chat?: Chat) => rig.rpc('chat.view', { chat: chat?.id }, '/mianmian')

/** Moves on to `time` on her clock, the day after tomorrow, and opens a chat. */
export async function newDay(rig: Rig, time = '20:00', preset?: string): Promise<Chat> {
  rig.model.clear()
  const date = new Date(rig.now() + 2 * DAY).toLocaleDateString('sv', { timeZone: 'Asia/Shanghai' })
  await rig.setClock(`${date}T${time}+08:00`)
  return rig.open({ preset })
}

export async function texts(chat: Chat, role: 'user' | 'context'): Promise<string[]> {
  const lines: { role: string; text: string }[] = await chat.transcript()
  return lines.filter((line) => line.role === role).map(({ text }) => text)
}

export async function notices(chat: Chat): Promise<string[]> {
  const events: { type: string; data: { text: string } }[] = await chat.events()
  return events.filter(({ type }) => type === 'command/done').map(({ data }) => data.text)
}

export const stateOf = (rig: Rig) => JSON.parse(readFileSync(join(rig.stateDir, 'state.json'), 'utf8'))

export const owedTo = (rig: Rig, chat: Chat) => stateOf(rig).chats.find(({ id }: Chat) => id === chat.id)?.owed

/** Sends, and resolves once she has heard it and the chat shows it. */
export async function write(rig: Rig, chat: Chat, text: string, options?: object): Promise<void> {
  const { turn } = stateOf(rig)
  await chat.send(text, options)
  await until(async () => stateOf(rig).turn > turn && (await texts(chat, 'user')).includes(text), `“${text}” to show`)
}

export const replies = (chat: Chat, count: number): Promise<string[]> =>
  until(async () => {
    const all = await chat.replies()
    return all.length >= count && !(await chat.running()) && all
  }, `${count} replies`)

/** A whole turn, with her wait skipped. */
export async function exchange(rig: Rig, chat: Chat, text: string, answer?: unknown): Promise<string> {
  const known = (await chat.replies()).length
  if (answer) rig.model.reply(answer)
  await write(rig, chat, text)
  await rig.advanceClock(HER_DELAY)
  return (await replies(chat, known + 1))[known] ?? ''
}

/** Long enough for the plugin to have polled several times, for showing that nothing happens. */
export const aWhile = (): Promise<void> => sleep(1.6 * SECOND)

/** A recent host adds a changed prompt to the chat, where it replaces the first. */
export const systemOf = (body: Body): string => body.messages.findLast(({ role }) => role === 'system')?.content ?? ''
export const lastOf = (body: Body): string => body.messages.findLast(({ role }) => role !== 'system')?.content ?? ''
export const contents = (body: Body): string[] => body.messages.map(({ content }) => content)

/** A model's answer that stays open until it is let go. */
export function heldOpen(answer: object): { answer: object; finish: () => void } {
  let finish = (): void => {}
  const hold = new Promise<void>((resolve) => {
    finish = resolve
  })
  return { answer: { ...answer, hold }, finish }
}
