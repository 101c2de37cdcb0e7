/** All that a host can do with one character and one user. */

import type {
  AgendaEntry,
  Author,
  Change,
  Composition,
  Debt,
  Glanced,
  Message,
  Receipt,
  Status,
  Verdict,
  Withheld,
} from '../engine/index.js'
import * as engine from '../engine/index.js'
import { DEFAULT_CHAT } from '../engine/index.js'
import type { Language } from '../language/phrase.js'
import { readMessage } from '../text/read/index.js'
import { withoutSecrets } from '../text/secrets.js'
import type { Reading } from '../text/signals.js'
import { checkMessage, checkText, knownZone } from './arguments.js'
import { Reader } from './glance.js'
import { Remembering } from './remembering.js'
import type { Untimed } from './writer.js'

export type { ObserveOptions } from './remembering.js'
export type { CompanionParts } from './writer.js'

export { DEFAULT_CHAT }

export type ReceiveOptions = Partial<Omit<Message, 'type' | 'at' | 'text'>>

/** What a message will come to, known before anything is saved. */
export interface Preview {
  /** Pass it to `receive`, so that the message is read once. */
  readonly reading: Reading
  readonly work: boolean
  readonly caring: boolean
  readonly notices: string[]
  /** What work and care ask of the answer, for a host that must go on without her after a fault. */
  readonly cue: string
}

export class Companion extends Remembering {
  private readonly reader = new Reader(this)

  read(text: string, options: ReceiveOptions = {}): Preview {
    const message = { ...this.messageOf(text, options), at: this.parts.now() }
    const scene = this.scene()
    const { work, caring, notices, care, reading: heard } = engine.triage(this.state, message, scene)
    const cue = engine.bareCue({ ...this.state, care }, { signals: heard.signals, work }, scene)
    return { reading: message.reading, work, caring, notices, cue }
  }

  /** Saves the message. A host that must not wait calls this, and `glance` afterwards. */
  async accept(text: string, options: ReceiveOptions = {}): Promise<Receipt> {
    return this.dispatch(this.messageOf(text, options))
  }

  /** Has the model read the chat's new lines, if it has any. Await it before `compose`, and show its notices. */
  glance(chat: string): Promise<Glanced | undefined> {
    return this.reader.read(chat)
  }

  needsGlance(chat: string): boolean {
    return this.reader.isNeeded(chat)
  }

  /** The chats that have lines to be read, each with when a host that can wait should call `glance`. */
  unread(): { chat: string; at: number }[] {
    const { chats, care } = this.state
    const scene = this.scene()
    return chats.flatMap((chat) => {
      const at = engine.glanceDueAt(care, chat, scene)
      return at === undefined ? [] : [{ chat: chat.id, at }]
    })
  }

  /** For a message that is held up before she can hear it. */
  seesDanger(text: string, chat: string): Promise<boolean> {
    return this.reader.seesDanger(readMessage(withoutSecrets(text)), chat)
  }

  async receive(text: string, options: ReceiveOptions = {}): Promise<Receipt> {
    const receipt = await this.accept(text, options)
    const chat = options.chat ?? DEFAULT_CHAT
    const isRead = receipt.work
      ? engine.chatOf(this.state.chats, chat).owed?.signals.includes('aside')
      : receipt.action !== 'silent'
    const glanced = isRead ? await this.glance(chat) : undefined
    return glanced ? { ...receipt, ...glanced, notices: [...glanced.notices, ...receipt.notices] } : receipt
  }

  /** Plans the reply, at its `dueAt`. Asking again gives the same cue. */
  compose(id: string): Promise<Composition> {
    return this.dispatch({ type: 'due', id })
  }

  async replied(id: string, text: string): Promise<Verdict> {
    checkText(text, { zh: '回复', en: 'The reply' })
    return this.dispatch({ type: 'replied', id, text })
  }

  /** What the offline voice says for a composed reply. Pass it to `replied` as a model's text would be. */
  speak(id: string): string {
    const owed = engine.findOwed(this.state.chats, id)?.owed
    return owed ? engine.speak(this.state, owed, this.scene()) : ''
  }

  /** Whether care asks something of a reply that is owed. */
  needsCare(id: string): boolean {
    const owed = engine.findOwed(this.state.chats, id)?.owed
    return owed !== undefined && engine.isSerious(this.state, owed, this.scene())
  }

  /** As `replied`, for words that no model wrote: they are not asked for again. */
  sendAsIs(id: string, text: string): Promise<Verdict> {
    return this.dispatch({ type: 'replied', id, text, final: true })
  }

  /** A whole turn at once, with no wait, in the offline voice. */
  async chat(text: string, options: ReceiveOptions = {}): Promise<string[]> {
    const { id } = await this.accept(text, { ...options, oneShot: true, byRule: true })
    await this.compose(id)
    return (await this.sendAsIs(id, this.speak(id))).bubbles
  }

  /** The model could not be reached. The reply is owed again a little later, until it is answered or stopped. */
  failed(id: string, cause?: string): Promise<void> {
    return this.dispatch({ type: 'failed', id, cause })
  }

  /** The provider refuses the messages that this reply answers. Gives what she says without the model. */
  refused(id: string): Promise<Verdict> {
    return this.dispatch({ type: 'refused', id })
  }

  withhold(pieces: Omit<Withheld, 'type' | 'at'>): Promise<void> {
    return this.dispatch({ type: 'withheld', ...pieces })
  }

  /** The model failed on a task that the host was answering in its own turn. */
  workFailed(chat: string, cause: string): Promise<void> {
    return this.dispatch({ type: 'workFailed', chat, cause })
  }

  /** The cause of that failure, until the user writes again, stops it or retries. */
  failedWork(chat: string): string | undefined {
    return engine.chatOf(this.state.chats, chat).failedWork
  }

  /** Clears the failure, and gives the cue with which the model is asked again. */
  async retryWork(chat: string): Promise<string> {
    await this.dispatch({ type: 'workFailed', chat })
    return engine.bareCue(this.state, { signals: [], work: true }, this.scene())
  }

  /** The user pressed Stop. */
  stop(chat: string): Promise<void> {
    return this.dispatch({ type: 'stop', chat })
  }

  /** A host tool ran in this chat, which makes it work. */
  tool(chat: string, ok?: boolean): Promise<void> {
    return this.dispatch({ type: 'tool', chat, ok })
  }

  compacted(chat: string): Promise<void> {
    return this.dispatch({ type: 'compacted', chat })
  }

  wake(): Promise<void> {
    return this.dispatch({ type: 'wake' })
  }

  anchor(chat?: string): Promise<void> {
    return this.dispatch({ type: 'anchor', chat })
  }

  redo(chat: string): Promise<string | undefined> {
    return this.dispatch({ type: 'redo', chat })
  }

  /** Lets her text first if she has a reason, which then shows in `owed`. Cheap when she has none. */
  async reachOut(): Promise<void> {
    if (engine.reach(this.state, this.scene()) !== this.state) await this.dispatch({ type: 'reach' })
  }

  /** See `moveChat`. */
  move(from: string, to: string): Promise<void> {
    return this.change((state) => engine.moveChat(state, from, to))
  }

  /** The language that the user's page shows. */
  async setLanguage(language: Language): Promise<void> {
    if (language !== this.state.language) await this.amend((state) => ({ ...state, language }))
  }

  owed(): Debt[] {
    return engine.debts(this.state, this.scene())
  }

  /** What goes out, through `sendAsIs`, if the model fails on a debt that carries a reminder. */
  plainLine(id: string): string | undefined {
    return engine.plainLine(this.state, id, this.scene())
  }

  /** Soonest first. */
  agenda(): AgendaEntry[] {
    return engine.agendaOf(this.state, this.scene())
  }

  /** `entry` is the item as it now stands, if it does. The receipt says what was stored, or that there was nothing to change. */
  async changeAgenda(change: Change, by: Author): Promise<{ entry?: AgendaEntry; receipt: string }> {
    const [record] = await this.submit([change], by)
    const id = String('id' in change ? change.id : record?.after.items?.[0]?.id)
    const receipt = engine.receiptOf(this.state, record ?? { id: 0, why: 'none' }, this.scene()) ?? ''
    return { entry: this.agenda().find((item) => item.id === id), receipt }
  }

  isWork(chat: string): boolean {
    return engine.chatOf(this.state.chats, chat).work
  }

  /** `next`: a message that the chat is about to be answered for, and that she has not heard yet. */
  sections(chat?: string, next?: Pick<Preview, 'work'>): Pick<Composition, 'persona' | 'standing'> {
    const known = chat === undefined ? undefined : engine.chatOf(this.state.chats, chat)
    return engine.sections(this.state, this.scene(), known && next ? { ...known, worked: next.work } : known)
  }

  status(): Status {
    return engine.statusOf(this.state, this.scene())
  }

  private messageOf(typed: string, { chat = DEFAULT_CHAT, zone, reading, ...hints }: ReceiveOptions): Untimed<Message> {
    checkMessage(typed)
    const text = withoutSecrets(typed)
    checkText(chat, 'chat')
    const known = zone === this.state.zone ? zone : knownZone(zone)
    return { type: 'message', text, chat, zone: known, reading: reading ?? readMessage(text), ...hints }
  }
}
