/** The library's face: the small part of `Companion` that programs may rely on. */
import { InputError, isRecord } from '../base/shape.js'
import type { Composition, Debt, Entry, Feedback, Receipt, Status, Verdict } from '../engine/index.js'
import { helpNotices, play, readSettings, type Settings } from '../engine/index.js'
import { fromSketch, type Sketch } from '../persona/sketch.js'
import { readMessage } from '../text/read/index.js'
import { emitWarning, open } from './assemble.js'
import type { Companion, ObserveOptions } from './writer.js'

/** The memories that `render` is given. */
const RENDER_MEMORIES = 3

/** Finds the words for `chat` in place of the offline voice. `memories` are best first; `mood` runs from -1 to 1. */
export type Render = (
  text: string,
  memories: Entry[],
  mood: number,
) => string | readonly string[] | Promise<string | readonly string[]>

export interface CompanionOptions extends Partial<Settings> {
  /** An id, the path of a persona's file, or a character in a few fields. */
  readonly persona?: string | (Sketch & { readonly render?: Render })
  /** The clock, in epoch milliseconds. */
  readonly now?: () => number
  /** Hears of a bad setting, a recovered file or a failure to save. The default is a process warning. */
  readonly warn?: (message: string) => void
}

export interface MessageOptions {
  /** Replies are owed per chat. */
  readonly chat?: string
  /** The user's time zone. */
  readonly zone?: string
}

/** `offline`: the built-in voice. `custom`: the persona's `render`. `model`: the caller's text, through `replied`. */
export type Voice = 'offline' | 'custom' | 'model'

export interface Character {
  /** Hears a message. It is saved once this resolves. */
  receive(text: string, options?: MessageOptions): Promise<Receipt>
  /** Call at `dueAt`, and give the model the three texts. */
  compose(id: string): Promise<Composition>
  /** Checks what the model wrote, and takes it as said. */
  replied(id: string, text: string): Promise<Verdict>
  /** Everything that she owes, with what she starts herself: a return, or a first text. Compose each when due. */
  owed(): Promise<Debt[]>
  /** A whole turn at once, with no model and no wait. After distress, the last line is the help line. */
  chat(text: string, options?: MessageOptions): Promise<string[]>
  /** `voice` is the one that gave the last reply; before any, the one that `chat` would use. */
  status(): Status & { readonly voice: Voice }
  observe(text: string, options?: ObserveOptions): Promise<Entry>
  /** Best first. */
  recall(query: string, options?: { k?: number }): Entry[]
  /** Picks an act, and gives its name. */
  act(): Promise<string>
  /** Something happened, from -1 (dreadful) to 1 (wonderful). Gives the mood afterwards. */
  feel(event: string, valence: number): Promise<number>
  /** With no `action`, it is about the last one. Gives the chance of each unlocked act afterwards. */
  feedback(kind: Feedback, action?: string): Promise<Record<string, number>>
  /** On to the next growth stage, from 0 to 3, which it gives. */
  grow(): Promise<number>
  /** From -1 (cross) to 1 (glad). */
  readonly mood: number
  close(): Promise<void>
}

export function characterOf(companion: Companion, render?: Render): Character {
  const ownVoice = render ? 'custom' : 'offline'
  let voice: Voice = ownVoice
  const mood = (): number => companion.status().mood

  async function rendered(text: string, say: Render, options?: MessageOptions): Promise<string[]> {
    const memories = companion.recall(text, { k: RENDER_MEMORIES })
    const { id, work } = await companion.receive(text, { ...options, oneShot: true })
    await companion.compose(id)
    // Care is not left to a game's templates.
    const words = companion.needsCare(id) && !work ? companion.speak(id).split('\n') : await say(text, memories, mood())
    const lines = [words].flat().filter((line) => line !== '')
    if (lines.some((line) => typeof line !== 'string')) throw new InputError('render 应返回文字，或文字的列表')
    await companion.said(id, lines.join('\n'))
    return lines
  }

  return {
    receive: (text, { chat, zone } = {}) => companion.receive(text, { chat, zone }),
    compose: (id) => companion.compose(id),
    replied(id, text) {
      voice = 'model'
      return companion.replied(id, text)
    },
    async owed() {
      await companion.refresh()
      await companion.reachOut()
      return companion.owed()
    },
    async chat(text, { chat, zone } = {}) {
      voice = ownVoice
      const lines = await (render ? rendered(text, render, { chat, zone }) : companion.chat(text, { chat, zone }))
      return [...lines, ...helpNotices(readMessage(text).signals, companion.scene())]
    },
    status: () => ({ ...companion.status(), voice }),
    observe: (text, options) => companion.observe(text, options),
    recall: (query, options) => companion.recall(query, options),
    act: () => companion.change(play.act),
    feel: (event, valence) => companion.change((state, scene) => play.feel(state, event, valence, scene)).then(mood),
    feedback: (kind, action) => companion.change((state, scene) => play.feedback(state, kind, action, scene)),
    grow: () => companion.change(play.grow),
    get mood() {
      return mood()
    },
    close: () => companion.close(),
  }
}

/** Without `stateDir` she lives in memory. A bad setting is named to `warn`, and takes its default. */
export async function openCompanion(options: CompanionOptions = {}): Promise<Character> {
  const { persona, now = Date.now, warn = emitWarning, ...config } = options
  if (typeof now !== 'function' || !Number.isFinite(now())) throw new InputError('now 应为一个返回毫秒时间戳的函数')
  // A program has none of DSH's commands, so no notice may point to one.
  const { settings, problems } = readSettings({ ...config, registerCommands: false })
  for (const problem of problems) warn(problem)
  const { render, ...sketch } = typeof persona === 'object' && isRecord(persona) ? persona : { render: undefined }
  if (render !== undefined && typeof render !== 'function') throw new InputError('persona.render 应为一个函数')
  const given = isRecord(persona) ? fromSketch(sketch) : persona
  return characterOf(await open({ settings: () => settings, persona: given, now, warn }), render)
}
