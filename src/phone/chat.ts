/**
 * The conversation behind the phone, on her own turn loop. A message leaves the inbox only once she has saved it, and
 * her journal shows what has yet to enter the outbox, so a crash at any point loses neither.
 */
import { randomUUID } from 'node:crypto'
import { causeInWords } from '../companion/causes.js'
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
import { NOTICE_MARK, post, withDeskUpdated } from './post.js'
import type { PrivateFile } from './private-file.js'
import type { Records } from './records.js'
import { Settler, withPlainLines, withSentFirings } from './reminders.js'

export interface ChatHost extends Pick<Hearing, 'home' | 'warn' | 'transcribe' | 'status' | 'recent'> {
  readonly file: PrivateFile<Records>
  download(platform: Platform, media: string): Promise<Buffer>
}

export class PhoneChat {
  private own?: OwnChat
  /** Ends `own`. */
  private ending = new AbortController()
  private readonly closing = new AbortController()
  private isDelivering = false
  private fault?: unknown
  private readonly media: Media
  private readonly intake: Intake
  private readonly settler = new Settler()
  private readonly home: Home

  constructor(private readonly host: ChatHost) {
    this.home = host.home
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
    // While she delivers, a firing that has just been sent may be on its way to the outbox in her own words.
    const goesHere = her.state.outreach.chat === id
    if (!(goesHere && this.isDelivering))
      await file.updateIfChanged((records) => withPlainLines(records, her, goesHere))
    await this.settler.settle(her, id, file.value)
    await file.updateIfChanged((records) => withDeskUpdated(records, her.state.memory.forgotAt ?? 0, Date.now()))
    await this.intake.take(own)
    if (file.value.chat === id && her === this.home.companion) this.startDelivering(own)
    const { fault } = this
    this.fault = undefined
    if (fault) throw fault
  }

  /** What is owed stays owed. */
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
    if (!Object.values(file.value.links).some((link) => link?.owner)) return undefined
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
      earlier: id.slice(PHONE_CHAT_PREFIX.length),
    })
    if (!this.own) await this.recover(own)
    await this.intake.resumeTasks(own)
    this.own = own
    return own
  }

  /** Sends what a crash kept out of the outbox. The help line is better sent twice than never. */
  private async recover({ her, id }: OwnChat): Promise<void> {
    const { file } = this.host
    const scene = her.scene()
    const isUnanswered = chatOf(her.state.chats, id).owed?.kind === 'reply'
    if (isUnanswered && her.status().inCare)
      await file.update((records) => this.withNotices(records, [helpLine(scene)]))
    const lines = readLines(her.state.memory.journal, scene.archive, { after: file.value.sentTo, most: 100 })
    const said = lines.findLast(({ who, chat }) => who === 'her' && chat === id)
    if (!said) return
    const drafts = draftsOf(linesAndCodeBlocks(said.text), said.id)
    await file.update((records) => ({ ...post(records, drafts, false, said.at), sentTo: said.id }))
  }

  private readonly withNotices = (records: Records, notices: readonly string[]): Records => {
    const help = helpLine(this.home.companion.scene())
    const add = (next: Records, text: string): Records =>
      post(next, [{ text: NOTICE_MARK + forPhone(text, this.home) }], text === help, Date.now())
    return notices.reduce(add, records)
  }

  private async send({ her, id }: OwnChat, { bubbles, notices, line, work, failure }: Said): Promise<void> {
    const { language } = this.home
    const scene = her.scene()
    const cause = failure && bubbles.length === 0 && causeInWords(failure)[language]
    const { owed } = chatOf(her.state.chats, id)
    const burst = lastExchange(her.state.memory.journal, scene.archive, id)
    const answers = line && burst.find(({ who }) => who === 'her')?.id === line.id
    if (failure) this.host.warn(causeInWords(failure.split(':')[0])[language])
    await this.host.file.update((before) => {
      if (before.chat !== id) return before
      const { notAnswered, workNotAnswered } = WORDS[language].dsh
      const failed = cause && before.tasks.length > 0
      const why =
        cause && (failed ? workNotAnswered(cause) : owed?.kind === 'reply' && owed.failures === 1 && notAnswered(cause))
      const noticed = this.withNotices(before, why ? [...notices, why] : notices)
      if (bubbles.length === 0) return failed ? { ...noticed, taskFailed: true } : noticed
      const records = her.state.outreach.chat === id ? withSentFirings(noticed, her) : noticed
      const urgent = records !== noticed
      const link = records.platform && records.links[records.platform]
      const drafts = work ? bubbles.map((text) => ({ text })) : draftsOf(bubbles, line?.id)
      const theirs = burst.filter(({ who }) => who === 'user')
      const tied = answers && link && !urgent ? tiedTo(theirs, drafts, link, scene.at) : drafts
      return {
        ...post(records, tied, urgent, scene.at),
        sentTo: line?.id ?? records.sentTo,
        ...(work && { tasks: [] }),
      }
    })
  }
}
