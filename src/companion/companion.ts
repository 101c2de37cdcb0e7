/** All that a host can do with one character and one user. Rarer events go straight to `dispatch`. */

import { HOUR } from '../base/time.js'
import type { AgendaEntry, Author, Change, Composition, Debt, Message, Receipt, Verdict } from '../engine/index.js'
import * as engine from '../engine/index.js'
import type { Language } from '../language/phrase.js'
import { readMessage } from '../text/read/index.js'
import { withoutSecretsInTalk } from '../text/secrets.js'
import type { Analysis } from '../text/signals.js'
import { checkMessage, checkText, knownZone, REFUSALS } from './arguments.js'
import { glance } from './glance.js'
import type { PictureSource } from './pictures.js'
import { Remembering } from './remembering.js'
import type { Untimed } from './writer.js'

const ANSWERED_WITHIN = HOUR

export type ReceiveOptions = Partial<Omit<Message, 'type' | 'at' | 'text' | 'reading'>>

/** What a message will come to, known before anything is saved. */
export interface Preview {
  readonly reading: Analysis
  readonly work: boolean
  readonly caring: boolean
  readonly notices: string[]
  /** What work and care ask of the answer, for a host that must go on without her after a fault. */
  readonly cue: string
}

export class Companion extends Remembering {
  /** By chat, the reading that is under way. */
  private readonly glances = new Map<string, Promise<unknown>>()

  preview(text: string, options: ReceiveOptions = {}): Preview {
    const message = { at: this.parts.now(), ...this.messageOf(text, options) }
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
  async glance(chat: string, pictures?: PictureSource): Promise<engine.Glanced | undefined> {
    while (this.glances.has(chat)) await this.glances.get(chat)?.catch(() => {})
    const reading = glance(this, chat, pictures).finally(() => this.glances.delete(chat))
    this.glances.set(chat, reading)
    return reading
  }

  /** The chats that have lines to be read, each with when a host that can wait should call `glance`. */
  unread(): { chat: string; at: number }[] {
    const { chats, care } = this.state
    const scene = this.scene()
    return chats.flatMap((chat) => {
      const at = engine.readingDueAt(care, chat, scene)
      return at === undefined ? [] : [{ chat: chat.id, at }]
    })
  }

  /** Saves the message, and awaits its reading. Of a task, only a request beside it is read. */
  async receive(text: string, options: ReceiveOptions = {}): Promise<Receipt> {
    const receipt = await this.accept(text, options)
    const chat = options.chat ?? engine.DEFAULT_CHAT
    const isRead = receipt.work
      ? engine.chatOf(this.state.chats, chat).owed?.signals.includes('aside')
      : receipt.action !== 'silent'
    const glanced = isRead && !options.byRule ? await this.glance(chat) : undefined
    return glanced ? { ...receipt, ...glanced, notices: [...glanced.notices, ...receipt.notices] } : receipt
  }

  /** Plans the reply, at its `dueAt`. Asking again gives the same cue. */
  compose(id: string): Promise<Composition> {
    return this.dispatch({ type: 'due', id })
  }

  async replied(id: string, text: string): Promise<Verdict> {
    checkText(text, REFUSALS.theReply)
    return this.dispatch({ type: 'replied', id, text })
  }

  /** What the offline voice says for a composed reply. Pass it to `replied` as a model's text would be. */
  speak(id: string): string {
    const owed = engine.findOwed(this.state.chats, id)?.owed
    return owed ? engine.speak(this.state, owed, this.scene()) : ''
  }

  /** As `replied`, for words that no model wrote: they are not asked for again. */
  sendAsIs(id: string, text: string): Promise<Verdict> {
    return this.dispatch({ type: 'replied', id, text, final: true })
  }

  /** Receives and composes with no wait, for a host that answers each message before it takes the next. */
  async startTurn(text: string, options: ReceiveOptions): Promise<Composition & Pick<Receipt, 'id' | 'notices'>> {
    const { id, notices } = await this.receive(text, { oneShot: true, ...options })
    return { id, notices, ...(await this.compose(id)) }
  }

  /** Sends a composed reply in the offline voice, and gives its bubbles. */
  async answerOffline(id: string): Promise<string[]> {
    return (await this.sendAsIs(id, this.speak(id))).bubbles
  }

  /** A whole turn at once, with no model. */
  async chat(text: string, options: ReceiveOptions = {}): Promise<string[]> {
    return this.answerOffline((await this.startTurn(text, { byRule: true, ...options })).id)
  }

  /** The model could not be reached. The reply is owed again a little later, until it is answered or stopped. */
  failed(id: string, cause?: string): Promise<void> {
    return this.dispatch({ type: 'failed', id, cause })
  }

  /** The user pressed Stop. */
  stop(chat: string): Promise<void> {
    return this.dispatch({ type: 'stop', chat })
  }

  /** A host tool ran in this chat, which makes it work. */
  tool(chat: string, ok?: boolean): Promise<void> {
    return this.dispatch({ type: 'tool', chat, ok })
  }

  /** The chat's history has lost her earlier cues, so the next one must brief the model again. */
  compacted(chat: string): Promise<void> {
    return this.dispatch({ type: 'compacted', chat })
  }

  wake(): Promise<void> {
    return this.dispatch({ type: 'wake' })
  }

  redo(chat: string): Promise<string | undefined> {
    return this.dispatch({ type: 'redo', chat })
  }

  /** Lets her text first if she has a reason, which then shows in `owed`. Cheap when she has none. */
  async reachOut(): Promise<void> {
    if (engine.reach(this.state, this.scene()) !== this.state) await this.dispatch({ type: 'reach' })
  }

  /** Sends what is owed to one chat in another from now on. */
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

  /** What the chat's next message may be the answer to: its last line, and the one before if that is recent. */
  lastWords(chat: string | undefined): string {
    const since = this.scene().at - ANSWERED_WITHIN
    const lines = this.state.memory.journal.tail.filter((line) => line.chat === chat).slice(-2)
    return lines
      .filter((line) => line.at > since || line === lines.at(-1))
      .map(({ text }) => text)
      .join('\n')
  }

  isWork(chat: string): boolean {
    return engine.chatOf(this.state.chats, chat).work
  }

  /** `next`: a message that the chat is about to be answered for, and that she has not heard yet. */
  sections(chat?: string, next?: Pick<Preview, 'work'>): Pick<Composition, 'persona' | 'standing'> {
    const known = chat === undefined ? undefined : engine.chatOf(this.state.chats, chat)
    return engine.sections(this.state, this.scene(), known && next ? { ...known, worked: next.work } : known)
  }

  status(): engine.Status {
    return engine.statusOf(this.state, this.scene())
  }

  private messageOf(typed: string, options: ReceiveOptions): Untimed<Message> {
    const { chat = engine.DEFAULT_CHAT, zone, ...hints } = options
    checkMessage(typed)
    checkText(chat, 'chat')
    const text = withoutSecretsInTalk(this.lastWords(chat), typed)
    const known = zone === this.state.zone ? zone : knownZone(zone)
    return { type: 'message', text, chat, zone: known, reading: readMessage(text), ...hints }
  }
}
