/** The library's face: the small part of `Companion` that programs may rely on. */
import { isRecord } from '../base/shape.js'
import type {
  AgendaEntry,
  ChangeEntry,
  Composition,
  Debt,
  Entry,
  Feedback,
  Receipt,
  Reflected,
  Status,
  Verdict,
} from '../engine/index.js'
import { findOwed, helpLine, play, readSettings, type Settings } from '../engine/index.js'
import { fromSketch, type Sketch } from '../persona/sketch.js'
import { refusesContent } from '../text/provider.js'
import { daysIn, daysShape, reminderShape, reminding } from './agenda.js'
import { checkText, numberOf, refusal } from './arguments.js'
import { emitWarning, open } from './assemble.js'
import { type Companion, DEFAULT_CHAT, type ObserveOptions, type ReceiveOptions } from './companion.js'
import type { Model } from './model.js'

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
  /** Lets her make side calls: the reading of each burst of talk, and the reflection. */
  readonly model?: Model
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

export interface ReminderOptions {
  readonly text: string
  /** Local, as `2027-03-02T21:00`. With a list, the rule repeats each, or each comes once. */
  readonly start: string | readonly string[]
  /** Without one it follows the user's clock. */
  readonly zone?: string
  /** RFC 5545, with `RSCALE=CHINESE` and `X-DAYS=WORK` or `OFF`. Without one it comes once. */
  readonly rrule?: string
  /** The last local date, in place of the rule's `UNTIL`. */
  readonly until?: string
  /** The minutes after which a firing is repeated, three times at most, until the user confirms it. */
  readonly again?: number
}

/** `offline`: the built-in voice. `custom`: the persona's `render`. `model`: the caller's text, through `replied`. */
export type Voice = 'offline' | 'custom' | 'model'

export interface Character {
  /** Hears a message. It is saved first; then its reading is awaited. */
  receive(text: string, options?: MessageOptions): Promise<Receipt>
  /** Call at `dueAt`, and give the model the three texts. */
  compose(id: string): Promise<Composition>
  /** Checks what the model wrote, and takes it as said. */
  replied(id: string, text: string): Promise<Verdict>
  /** Everything that she owes, with what she starts herself: a return, or a first text. Compose each when due. */
  owed(): Promise<Debt[]>
  /**
   * The model could not be reached. The reply stays in `owed`, due a little later. Gives what to show meanwhile:
   * nothing, but for the plain line of a reminder, the help line or a receipt. If `cause` says that the provider refused the content, this gives
   * her answer instead and the reply is no longer owed: take the messages that it answers out of your history.
   */
  failed(id: string, cause?: string): Promise<string[]>
  /** The user no longer wants what the chat is owed. */
  stop(chat?: string): Promise<void>
  /** Ends every wait, so that what is owed is due now. */
  wake(): Promise<void>
  /** Takes back her last reply in the chat, and gives the id to compose it again under, if there was one. */
  redo(chat?: string): Promise<string | undefined>
  /** A whole turn at once, with no model and no wait. After distress, the last line is the help line. */
  chat(text: string, options?: MessageOptions): Promise<string[]>
  /** `voice` is the one that gave the last reply; before any, the one that `chat` would use. */
  status(): Status & { readonly voice: Voice }
  observe(text: string, options?: ObserveOptions): Promise<Entry>
  /** Best first. */
  recall(query: string, options?: { k?: number }): Entry[]
  /** Gives an entry new words. It keeps its id, and its former words still find it. */
  revise(id: string, text: string): Promise<Entry>
  /** What has lately been done to her memory, the agenda and the profile, newest first. */
  changes(): ChangeEntry[]
  /** Takes one of those back, and gives the change that does so. */
  undo(id: string): Promise<ChangeEntry>
  /** Destroys an entry and the lines behind it, in every file, and gives it. */
  forget(id: string): Promise<Entry>
  /** Thinks over what is pending, now. It needs `model`; `owed` also starts it whenever it is due. */
  reflect(): Promise<Reflected>
  /** Reminders, promises, big days and times of quiet, soonest first. What falls due shows in `owed`. */
  agenda(): AgendaEntry[]
  /** Sets a reminder, and gives it. */
  remind(reminder: ReminderOptions): Promise<AgendaEntry>
  /** Leaves out its firings on some local dates, inclusive, or else the next. Gives it, unless none is left. */
  skip(id: string, days?: { from?: string; to?: string }): Promise<AgendaEntry | undefined>
  /** Removes an item of the agenda. `undo` brings it back. */
  cancel(id: string): Promise<void>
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
  /** By chat, the help line or the receipts of a reading that came after `receive`. They go with whatever is shown next. */
  const unshown = new Map<string, string[]>()
  const take = (chat = DEFAULT_CHAT): string[] => unshown.get(chat)?.splice(0) ?? []
  async function glance(chat: string): Promise<void> {
    const notices = (await companion.glance(chat))?.notices ?? []
    if (notices.length > 0) unshown.set(chat, [...take(chat), ...notices])
  }
  const chatOwed = (id: string): string | undefined => findOwed(companion.state.chats, id)?.chat.id
  const mood = (): number => companion.status().mood

  async function rendered(text: string, say: Render, options: ReceiveOptions): Promise<string[]> {
    const memories = companion.recall(text, { k: RENDER_MEMORIES })
    const { id, work } = await companion.accept(text, { ...options, oneShot: true, byRule: true })
    await companion.compose(id)
    // Care is not left to a game's templates.
    const words = companion.needsCare(id) && !work ? companion.speak(id).split('\n') : await say(text, memories, mood())
    const lines = [words].flat().filter((line) => line !== '')
    if (lines.some((line) => typeof line !== 'string')) throw refusal('render', 'lines')
    await companion.sendAsIs(id, lines.join('\n'))
    return lines
  }

  return {
    async receive(text, { chat, zone } = {}) {
      const receipt = await companion.receive(text, { chat, zone })
      return { ...receipt, notices: [...take(chat), ...receipt.notices] }
    },
    async compose(id) {
      const chat = companion.owed().find((debt) => debt.id === id && debt.kind === 'reply')?.chat
      if (chat !== undefined) await glance(chat)
      return companion.compose(id)
    },
    async replied(id, text) {
      voice = 'model'
      const chat = chatOwed(id)
      const verdict = await companion.replied(id, text)
      const notices = [...(verdict.retry || !chat ? [] : take(chat)), ...(verdict.notices ?? [])]
      return notices.length > 0 ? { ...verdict, notices } : verdict
    },
    async owed() {
      await companion.refresh()
      void companion.reflectIfDue()
      await companion.reachOut()
      for (const { chat } of companion.unread()) await glance(chat)
      return companion.owed()
    },
    async failed(id, cause) {
      const line = companion.plainLine(id)
      const waiting = take(chatOwed(id) ?? '')
      if (line) return [...(await companion.sendAsIs(id, line)).bubbles, ...waiting]
      if (refusesContent(String(cause)) && companion.owed().some((debt) => debt.id === id && debt.kind === 'reply')) {
        const { bubbles, notices = [] } = await companion.refused(id)
        return [...bubbles, ...waiting, ...notices]
      }
      await companion.failed(id, cause === undefined ? cause : String(cause))
      return waiting
    },
    stop: (chat = DEFAULT_CHAT) => companion.stop(chat),
    wake: () => companion.wake(),
    redo: (chat = DEFAULT_CHAT) => companion.redo(chat),
    async chat(text, { chat, zone } = {}) {
      voice = ownVoice
      const { reading, notices } = companion.read(text, { chat, zone })
      const options = { chat, zone, reading }
      const lines = await (render ? rendered(text, render, options) : companion.chat(text, options))
      return [...lines, ...notices.filter((notice) => notice === helpLine(companion.scene()))]
    },
    status: () => ({ ...companion.status(), voice }),
    observe: (text, options) => companion.observe(text, options),
    recall: (query, options) => companion.recall(query, options),
    async revise(id, text) {
      checkText(text, 'text')
      return companion.revise(id, { text })
    },
    changes: () => companion.changes(),
    undo: (id) => companion.undo(id),
    forget: (id) => companion.forget(id),
    reflect: () => companion.reflect(),
    agenda: () => companion.agenda(),
    async remind(reminder) {
      return (await companion.changeAgenda(reminding(reminderShape.parse(reminder)), 'library')).entry as AgendaEntry
    },
    async skip(id, days = {}) {
      const change = { op: 'skip', id: numberOf(id), days: daysIn(daysShape.parse(days)) } as const
      return (await companion.changeAgenda(change, 'library')).entry
    },
    async cancel(id) {
      await companion.changeAgenda({ op: 'cancel', id: numberOf(id) }, 'library')
    },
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
  const { persona, model, now = Date.now, warn = emitWarning, ...config } = options
  if (typeof now !== 'function' || !Number.isFinite(now())) throw refusal('now', 'clock')
  if (model !== undefined && typeof model !== 'function') throw refusal('model', 'function')
  // A program has none of DSH's commands, so no notice may point to one.
  const { settings, problems } = readSettings({ ...config, registerCommands: false })
  for (const problem of problems) warn(problem)
  const { render, ...sketch } = typeof persona === 'object' && isRecord(persona) ? persona : { render: undefined }
  if (render !== undefined && typeof render !== 'function') throw refusal('persona.render', 'function')
  const given = isRecord(persona) ? fromSketch(sketch) : persona
  return characterOf(await open({ settings: () => settings, persona: given, model, now, warn }), render)
}
