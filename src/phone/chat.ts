/**
 * The conversation behind the phone, on her own turn loop. A message leaves the inbox only once she has saved it, and
 * her journal shows what has yet to enter the outbox, so a crash at any point loses neither.
 */
import { randomUUID } from 'node:crypto'
import { causeInWords } from '../companion/causes.js'
import type { Companion } from '../companion/companion.js'
import type { Home } from '../companion/home.js'
import { OwnChat, type Said } from '../companion/own-chat.js'
import { isPhoneChat, PHONE_CHAT_PREFIX } from '../companion/phone-chat.js'
import { chatOf, helpLine, lastExchange, readLines, replaceChat } from '../engine/index.js'
import { WORDS } from '../language/index.js'
import { linesAndCodeBlocks } from '../text/tidy/render.js'
import { draftsOf, tiedTo } from './bubbles.js'
import { forPhone } from './commands.js'
import { type Hearing, Intake } from './intake.js'
import { Media } from './media.js'
import type { Platform } from './platforms/index.js'
import { NOTICE_MARK, post, withStuckPassedOn } from './post.js'
import type { PrivateFile } from './private-file.js'
import { erased, hasOwner, type Records } from './records.js'
import { Reminders, withSentFirings } from './reminders.js'

export interface ChatHost extends Pick<Hearing, 'home' | 'warn' | 'transcribe' | 'status' | 'recent'> {
  readonly file: PrivateFile<Records>
  download(platform: Platform, media: string): Promise<Buffer>
}

const ownersOf = ({ links }: Records): string =>
  Object.values(links)
    .map((link) => link?.owner)
    .join()

/** Follows the character in use. Her history starts anew after a switch. A journal that has gone back was erased or replaced. */
function withPartner(records: Records, her: Companion): Records {
  const { partner, sentTo = 0 } = records
  const [role, { last }] = [her.persona.id, her.state.memory.journal]
  if (!partner) return { ...records, partner: { role, from: 0 } }
  if (partner.role !== role) return { ...records, partner: { role, from: last + 1 }, sentTo: last }
  return sentTo > last ? withPartner(erased(records), her) : records
}

function withReply(before: Records, { her, id }: OwnChat, { bubbles, line, work }: Said): Records {
  const scene = her.scene()
  if (work)
    return post(
      { ...before, tasks: [] },
      bubbles.map((text) => ({ text })),
      false,
      scene.at,
    )
  const records = withSentFirings(before, her, id)
  const isReminder = records.rung !== before.rung
  const exchange = lastExchange(her.state.memory.journal, scene.archive, id)
  const isAnswer = line !== undefined && exchange.find(({ who }) => who === 'her')?.id === line.id && !isReminder
  const link = records.platform && records.links[records.platform]
  const drafts = draftsOf(bubbles, line?.id)
  const tied =
    isAnswer && link
      ? tiedTo(
          exchange.filter(({ who }) => who === 'user'),
          drafts,
          link,
          scene.at,
        )
      : drafts
  const sentTo = line && records.partner?.role === her.persona.id ? line.id : records.sentTo
  return { ...post(records, tied, isReminder, scene.at), sentTo }
}

export class PhoneChat {
  /** Who was paired when each conversation was opened. */
  private readonly owners = new WeakMap<OwnChat, string>()
  private own?: OwnChat
  /** Ends `own`. */
  private ending = new AbortController()
  private readonly closing = new AbortController()
  private isDelivering = false
  private fault?: unknown
  private readonly media: Media
  private readonly intake: Intake
  private readonly reminders: Reminders
  private readonly home: Home

  constructor(private readonly host: ChatHost) {
    this.home = host.home
    this.reminders = new Reminders(host.file)
    this.media = new Media(host.download, this.closing.signal)
    this.intake = new Intake({
      ...host,
      media: this.media,
      closing: this.closing.signal,
      withNotices: this.withNotices,
    })
  }

  get isWriting(): boolean {
    return this.own?.isWriting ?? false
  }

  /** One round of work, which waits for no model. If it rejects, the next round repeats it. */
  async runRound(): Promise<void> {
    const { file } = this.host
    await this.home.refresh()
    const own = await this.open()
    if (!own) return
    const { her, id } = own
    await this.intake.take(own)
    if (file.value.chat !== id || her !== this.home.companion) return
    // After the inbox: a message brings what is due to this chat, and she must not repeat a plain line there.
    await this.reminders.sendPlainLines(her, id, own.isAtWork ? 'work' : this.isDelivering ? 'delivering' : 'idle')
    await file.updateIfChanged((records) => withStuckPassedOn(records, her.state.memory.forgotAt ?? 0, Date.now()))
    this.startDelivering(own)
    const { fault } = this
    this.fault = undefined
    if (fault) throw fault
  }

  /** Stops any reply that is being written. It stays owed, for whichever process runs the phone next. */
  close(): void {
    this.closing.abort()
    this.ending.abort()
  }

  private startDelivering(own: OwnChat): void {
    if (this.isDelivering || this.closing.signal.aborted) return
    this.isDelivering = true
    const delivered = own
      .deliver((said) => this.send(own, said))
      .catch((fault) => {
        this.fault = fault
      })
    void delivered.then(() => {
      this.isDelivering = false
    })
  }

  /** Nothing until somebody has paired. */
  private async open(): Promise<OwnChat | undefined> {
    const { file } = this.host
    const her = this.home.companion
    if (!hasOwner(file.value)) return undefined
    await file.updateIfChanged((records) => withPartner(records, her))
    const stored = file.value.chat
    const id = stored && isPhoneChat(stored) ? stored : PHONE_CHAT_PREFIX + (stored ?? randomUUID())
    if (id !== stored) {
      // Release 1.1 named a chat of DSH's, which goes on under the new id.
      if (stored && !her.state.chats.some((chat) => chat.id === id))
        await her.amend((state, scene) => replaceChat(state, stored, id, true, scene))
      await file.update((records) => ({
        ...withSentFirings(records, her),
        chat: id,
        sentTo: her.state.memory.journal.last,
      }))
    }
    const { chats, outreach } = her.state
    const inUse = [outreach.chat ?? '', ...chats.flatMap((chat) => (chat.owed || chat.unread ? chat.id : []))]
    for (const old of new Set(inUse.filter((chat) => isPhoneChat(chat) && chat !== id)))
      await her.amend((state, scene) => replaceChat(state, old, id, false, scene))
    if (this.own?.her === her && this.own.id === id) return this.own

    this.ending.abort()
    this.ending = new AbortController()
    const pictures = (name: string) => this.media.picture(name, file.value)
    const own = new OwnChat(her, id, {
      pictures,
      signal: this.ending.signal,
      from: file.value.partner?.from,
      earlier: id.slice(PHONE_CHAT_PREFIX.length),
    })
    this.owners.set(own, ownersOf(file.value))
    if (!this.own) await this.recover(own)
    if (!file.value.taskFailed) await own.resume(file.value.tasks)
    this.own = own
    return own
  }

  /** Sends what a crash kept out of the outbox. The help line is better sent twice than never. */
  private async recover(own: OwnChat): Promise<void> {
    const { her, id } = own
    const scene = her.scene()
    const isUnanswered = chatOf(her.state.chats, id).owed?.kind === 'reply'
    const notices = isUnanswered && her.status().inCare ? [helpLine(scene)] : []
    const lines = readLines(her.state.memory.journal, scene.archive, { after: this.host.file.value.sentTo, most: 100 })
    const line = lines.findLast(({ who, chat }) => who === 'her' && chat === id)
    if (line || notices.length > 0)
      await this.send(own, { bubbles: linesAndCodeBlocks(line?.text ?? ''), notices, line })
  }

  private readonly withNotices = (records: Records, notices: readonly string[]): Records => {
    const help = helpLine(this.home.companion.scene())
    const add = (next: Records, text: string): Records =>
      post(next, [{ text: NOTICE_MARK + forPhone(text, this.home) }], text === help, Date.now())
    return notices.reduce(add, records)
  }

  private async send(own: OwnChat, said: Said): Promise<void> {
    const { bubbles, failure } = said
    // The rest of a cause is the provider's, and may quote the request.
    if (failure) this.host.warn(causeInWords(said.refused ? 'content' : failure.split(':')[0])[this.home.language])
    await this.host.file.update((before) => {
      // After the conversation has ended, the help line must still arrive, and nothing else may reach another owner.
      const isOver = before.chat !== own.id
      const notices = said.notices.filter(
        (notice) => !isOver || notice === helpLine(own.her.scene()) || ownersOf(before) === this.owners.get(own),
      )
      const records = this.withNotices(before, notices)
      if (isOver) return records
      return bubbles.length > 0
        ? withReply(records, own, said)
        : failure
          ? this.withFailure(records, own, said)
          : records
    })
  }

  /** A reply is tried again by itself, so only its first failure is told. A task waits for the user. */
  private withFailure(records: Records, { her, id }: OwnChat, { failure, refused }: Said): Records {
    const { language } = this.home
    const { notAnswered, workNotAnswered, taskWithheld } = WORDS[language].dsh
    const cause = causeInWords(failure)[language]
    const { owed } = chatOf(her.state.chats, id)
    if (refused) return this.withNotices({ ...records, tasks: [] }, [taskWithheld])
    if (records.tasks.length > 0) return this.withNotices({ ...records, taskFailed: true }, [workNotAnswered(cause)])
    return this.withNotices(records, owed?.kind === 'reply' && owed.failures === 1 ? [notAnswered(cause)] : [])
  }
}
