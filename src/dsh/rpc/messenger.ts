/** What the messenger shows besides the host's log: unread marks, a card's greeting, and the help line. */
import { join } from 'node:path'
import { memoOn } from '../../base/memo.js'
import { queue } from '../../base/queue.js'
import { type Infer, integer, list, object, orElse, text } from '../../base/shape.js'
import { HOUR, SECOND } from '../../base/time.js'
import { instantShape } from '../../base/time-shapes.js'
import { isPhoneChat } from '../../companion/phone-chat.js'
import { expand, helpLine } from '../../engine/index.js'
import { WORDS } from '../../language/index.js'
import { anyLanguage } from '../../language/patterns.js'
import { decode, ifThere, MEGABYTE, parseJson, readBytes, writeAtomically } from '../../store/disk.js'
import { clip } from '../../text/quote.js'
import { warn } from '../faults.js'
import { isHuman } from '../host.js'
import type { Runtime } from '../runtime.js'

const CHATS_KEPT = { unread: 20, greeted: 200 }
const PREVIEW_LENGTH = 60
/** By then a due reminder has found its chat or another, on any host that lets the plugin open one. */
const STRANDED_AFTER = 15 * SECOND
const HELP_STAYS_FOR = 12 * HOUR
const USER_ADDRESSED = anyLanguage(({ commands }) => commands.userAddressed)

export const chatId = text(200, 1)

/** `messenger.json`, which outlasts a restart. It holds no words, as a copy there would outlive forgetting. */
const notesShape = object({
  /** Her messages in chats that no tab has had in view since, oldest first. `count` is in bubbles. */
  unread: orElse(list(object({ chat: chatId, count: integer(1), at: instantShape })), []),
  /** The chats that opened with a character's greeting. */
  greeted: orElse(list(object({ chat: chatId, persona: text(200) })), []),
})
type Notes = Infer<typeof notesShape>

class Messenger {
  private notes = notesShape.parse({})
  /** The start of the last bubble, for each unread mark made since the plugin loaded. */
  private readonly previews = new WeakMap<object, string>()
  /** Kept apart from her state, as the line must show also when that cannot be saved. */
  private lastHelp?: { chat: string; at: number }
  private readonly inOrder = queue()
  private readonly file: string

  constructor(private readonly runtime: Runtime) {
    this.file = join(runtime.home.stateDir, 'messenger.json')
    this.enqueue(async () => {
      const bytes = await ifThere(readBytes(this.file, MEGABYTE))
      if (bytes) this.notes = notesShape.parse(parseJson(decode(bytes)))
    })
  }

  watch(): void {
    const { runtime } = this
    runtime.onSaid.add((chat, bubbles) => this.markUnread(chat, bubbles))
    runtime.announcer.listeners.add((chat, text) => {
      if (text === helpLine(runtime.her.scene())) this.lastHelp = { chat, at: Date.now() }
    })
    runtime.ctx.on('agent/inbox/claimed', ({ agent, message }) => {
      const { persona, state } = runtime.her
      const chat = agent.session.id
      if (!persona.greeting || state.turn > 0 || !isHuman(message)) return
      if (!runtime.isHers(agent) || !runtime.audience.isShowing(chat)) return
      void this.change(({ greeted }) => {
        const others = greeted.filter((note) => note.persona !== persona.id)
        return { greeted: [...others, { chat, persona: persona.id }].slice(-CHATS_KEPT.greeted) }
      })
    })
  }

  /** The marks, oldest first, and then each due reminder that has no open chat to come in. */
  async unread(): Promise<(Notes['unread'][number] & { readonly text: string })[]> {
    await this.enqueue(async () => {})
    const { runtime } = this
    const her = runtime.her
    const stranded = her.owed().flatMap(({ id, chat, dueAt: at }) => {
      const line =
        Date.now() - at >= STRANDED_AFTER && !runtime.agentOf(chat) && !isPhoneChat(chat) && her.plainLine(id)
      return line ? [{ chat, count: 1, text: clip(line.replaceAll('\n', ' '), PREVIEW_LENGTH), at }] : []
    })
    // An archived chat cannot be opened.
    const marks = this.notes.unread.filter(({ chat }) => !runtime.isArchived(chat))
    return [...marks.map((mark) => ({ ...mark, text: this.previews.get(mark) ?? '' })), ...stranded]
  }

  /** With `at`, only the mark of that time is cleared: it stays if she has written again since. */
  markRead(chat: string, at?: number): Promise<void> {
    return this.change(({ unread }) => ({
      unread: unread.filter((mark) => !(mark.chat === chat && (at === undefined || mark.at === at))),
    }))
  }

  /** The greeting's bubbles: in every chat until the user has said something, and from then on in that chat alone. */
  greeting(chat: string): string[] | null {
    const her = this.runtime.her
    const { id, greeting, language } = her.persona
    const openedHere = this.notes.greeted.some((note) => note.chat === chat && note.persona === id)
    if (!greeting || !(openedHere || her.state.turn === 0)) return null
    const { name } = her.state.profile
    // With no name known, “Late again, {{user}}.” must not become “Late again, you.”
    const template = name ? greeting : greeting.replace(USER_ADDRESSED, '')
    const text = expand(template, her.scene(), name ?? WORDS[language].reports.you)
    return text.split('\n').filter(Boolean)
  }

  /** Whether to show the help line. `at` differs each time that it is given, so one that was dismissed comes back. */
  help(chat: string, inCare: boolean): { readonly at: number } | null {
    const isRecent = this.lastHelp?.chat === chat && Date.now() - this.lastHelp.at < HELP_STAYS_FOR
    return isRecent || inCare ? { at: this.lastHelp?.at ?? 0 } : null
  }

  private markUnread(chat: string, bubbles: readonly string[]): void {
    const last = bubbles.at(-1)
    if (last === undefined || this.runtime.headless) return
    void this.change(({ unread }) => {
      const count = bubbles.length + (unread.find((mark) => mark.chat === chat)?.count ?? 0)
      const newest = { chat, count, at: Date.now() }
      this.previews.set(newest, clip(last, PREVIEW_LENGTH))
      return { unread: [...unread.filter((mark) => mark.chat !== chat), newest].slice(-CHATS_KEPT.unread) }
    })
  }

  /** Resolves once `notes` has the change, which is before it is on disk. */
  private change(edit: (notes: Notes) => Partial<Notes>): Promise<void> {
    return this.enqueue(async () => {
      const notes = { ...this.notes, ...edit(this.notes) }
      if (JSON.stringify(notes) === JSON.stringify(this.notes)) return
      this.notes = notes
      this.enqueue(() => writeAtomically(this.file, JSON.stringify(this.notes)))
    })
  }

  /** Never rejects: nothing here is worth failing a request for. */
  private enqueue(job: () => Promise<void>): Promise<void> {
    const done = this.inOrder(job).catch(warn)
    this.runtime.track(done)
    return done
  }
}

export const messengerOf = memoOn((runtime: Runtime) => new Messenger(runtime))
