/** The library's public types, which docs/LIBRARY.md describes. Programs rely on them, so only add to them. */
import type {
  AgendaEntry,
  ChangeEntry,
  Composition,
  Debt,
  Entry,
  Feedback,
  Found,
  FoundPage,
  ImportEntry,
  Receipt,
  Reflected,
  Settings,
  Status,
  Verdict,
} from '../engine/index.js'
import type { Sketch } from '../persona/sketch.js'
import type { ObserveOptions, SearchOptions } from './remembering.js'
import type { Model } from './side-calls.js'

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

/** What to show: `notices` first, then `bubbles`. With `work`, the one bubble is markdown. */
export interface Delivery extends Pick<Verdict, 'bubbles' | 'work'> {
  /** From the app, to be shown apart from her words. */
  readonly notices: string[]
  /** The provider refused the messages that this answers: take them out of your history. */
  readonly refused?: boolean
  /** Why the model gave no reply. She tries again only if `deliver` still lists the debt. */
  readonly failure?: string
}

export interface DeliveryOptions {
  readonly chat?: string
  /** Calls the model, and rejects if that fails. `retry` is one more user message, for this call alone. */
  write(composition: Composition, retry: string | undefined, signal: AbortSignal): string | Promise<string>
  /** If it throws, `deliver` rejects, and its next call gives the same object again. It must not await `deliver`. */
  send(delivery: Delivery): unknown
  /** The milliseconds that one `write` may take. The default is 2 minutes, or 10 for a task. */
  readonly timeout?: number
}

/** Turns with a model. `receive` and `deliver` are enough; the others are the steps of `deliver`. */
export interface Turns {
  /** Hears a message. It is saved first; then its reading is awaited. */
  receive(text: string, options?: MessageOptions): Promise<Receipt>
  /** Writes and sends all that is due in a chat, and gives what it is still owed. Call it on a timer. */
  deliver(options: DeliveryOptions): Promise<Debt[]>
  /** Call at `dueAt`, and give the model the three texts. */
  compose(id: string): Promise<Composition>
  /** Checks what the model wrote, and takes it as said. */
  replied(id: string, text: string): Promise<Verdict>
  /** Everything that she owes, with what she starts herself: a return, or a first text. Compose each when due. */
  owed(): Promise<Debt[]>
  /**
   * The model could not be reached. The reply stays in `owed`, due a little later. Gives what to show meanwhile: a
   * reminder's plain line, the help line or a receipt. If `cause` says that the provider refused the content, this gives
   * her answer instead and the reply is no longer owed: take the messages that it answers out of your history.
   */
  failed(id: string, cause?: string): Promise<string[]>
}

export interface Character extends Turns {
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
  /** Lines of past conversations, by their words or their date. `searchPage` also counts them. */
  search(query: string, options?: SearchOptions): Found[]
  searchPage(query: string, options?: SearchOptions): FoundPage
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
  /** The chat histories that `importFile` has brought in, oldest first. */
  imports(): Promise<ImportEntry[]>
  /** Asks for an import's digest, or pauses it. It needs `model`, and `owed` carries it on. */
  digest(id: number, wanted?: boolean): Promise<void>
  /** Destroys its lines, their summaries and the entries that rest on it alone, and gives it with their number. */
  undoImport(id: number): Promise<ImportEntry & { entries: number }>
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
