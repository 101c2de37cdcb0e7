/**
 * The phone's chat in DSH: hands it the inbox, and follows its log. A message leaves the inbox only once it is in the
 * saved log and she has heard it, and the log is read on from a stored place, so a crash at any point loses nothing.
 */
import { randomUUID } from 'node:crypto'
import { SECOND } from '../base/time.js'
import { runTyped } from '../dsh/commands/index.js'
import { isCommandText } from '../dsh/commands/spelling.js'
import { type Agent, type SessionEvent, textMessage } from '../dsh/host.js'
import { PHONE_CHAT_PREFIX } from '../dsh/phone-chat-id.js'
import { reopen, startChat } from '../dsh/reopen.js'
import type { Runtime } from '../dsh/runtime.js'
import { isLost } from '../dsh/turn/lost-reply.js'
import { eventsOf } from '../dsh/versions.js'
import { helpLine } from '../engine/index.js'
import { WORDS, type Words } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { draftsOf } from '../phone/bubbles.js'
import type { PhoneChat } from '../phone/channel.js'
import { START } from '../phone/inbox.js'
import type { PrivateFile } from '../phone/private-file.js'
import type { Received, Records } from '../phone/records.js'
import { cutOffCue, type Logged, lineOf } from './log.js'
import { type ChatEvent, postToPhone, relay, removeFromInbox } from './relay.js'

/** A message that an idle chat has still not logged after this long is handed over again, a few times. */
const HAND_AGAIN_AFTER = 10 * SECOND
const MOST_ATTEMPTS = 3
/** The kinds of cue whose answer the user is counting on. */
const AWAITED = ['reply', 'reminder', 'work']

/** The channel answers these itself. */
const isCommand = ({ text, attachment }: Received): boolean => !attachment && (text === START || isCommandText(text))

/** Tells the app's words from hers. */
const NOTICE_MARK = 'ℹ️ '

export class DshPhoneChat implements PhoneChat {
  private agent?: Agent
  private stopNotices?: () => void
  /** What has happened in the chat and is not yet in the records. */
  private readonly unsaved: ChatEvent[] = []
  /** By key, the messages that were given to the host and are not yet in its log. */
  private readonly handed = new Map<string, { at: number; times: number }>()
  /** What was in the inbox when this process took over. An earlier one may have got part of the way with it. */
  private readonly leftOver: Set<string>
  /** The last cue was a reminder's, so her next words are urgent. */
  private reminding = false
  /** The last problem shown in DSH, which must not be passed on to the phone. */
  private alerted?: string

  constructor(
    private readonly runtime: Runtime,
    private readonly file: PrivateFile<Records>,
    private readonly wake: () => void,
  ) {
    this.leftOver = new Set(file.value.inbox.map(({ key }) => key))
  }

  private get words(): Words['phone'] {
    return WORDS[this.runtime.home.language].phone
  }

  async runRound(): Promise<void> {
    const agent = await this.open()
    if (!agent) return
    await this.save(agent)
    // A command waits for what was written before it, and what follows waits for the command.
    const { inbox } = this.file.value
    const command = inbox.find(isCommand)
    if (command && command === inbox[0]) await this.answer(agent, command)
    else await this.handOver(agent, command ? inbox.slice(0, inbox.indexOf(command)) : inbox)
  }

  /** Call it with every event of every chat. */
  follow(chat: string, event: SessionEvent): void {
    if (chat === this.agent?.session.id) this.read(event)
  }

  /** Shows a problem of the phone's in DSH alone. On the phone it would arrive only once it was over. */
  alert(problem: Phrase): void {
    this.alerted = problem[this.runtime.home.language]
    if (this.agent) void this.runtime.notify(this.agent, this.alerted)
  }

  async close(): Promise<void> {
    this.stopNotices?.()
    const { agent } = this
    this.agent = undefined
    if (agent) await this.save(agent)
  }

  /** The chat begins with the first message, and is resumed from then on. If DSH has lost it, it begins again. */
  private async open(): Promise<Agent | undefined> {
    const { runtime, file } = this
    if (this.agent && runtime.agentOf(this.agent.session.id) === this.agent) return this.agent
    if (!file.value.chat && file.value.inbox.length === 0) return undefined
    const known = file.value.chat
    const resumed = known ? await reopen(runtime, this.takeNotices(known)) : undefined
    // A place in one log means nothing in another, so a chat that has been lost does not pass on its id.
    const id = resumed?.session.id ?? this.takeNotices(PHONE_CHAT_PREFIX + randomUUID())
    const agent = resumed ?? (await startChat(runtime, { id }))
    // Otherwise the next turn would take these from the host's queue, ahead of an earlier one that the crash took out.
    for (const key of this.leftOver) agent.inbox.remove(key)
    if (known && !resumed) await runtime.home.companion.move(known, id)
    const last: Logged | undefined = eventsOf(agent.session).at(-1)
    const end = last?.seq ?? -1
    await file.update((records) => ({
      ...records,
      chat: id,
      readTo: resumed ? Math.min(records.readTo ?? end, end) : -1,
    }))
    this.agent = agent
    for (const event of eventsOf(agent.session)) this.read(event)
    this.reportCutOff(agent)
    return agent
  }

  private takeNotices(chat: string): string {
    this.stopNotices?.()
    this.stopNotices = this.runtime.addChannel(chat, { notice: (text, urgent) => this.sendNotice(text, urgent) })
    return chat
  }

  private read(event: Logged): void {
    const line = lineOf(event)
    if (line?.by === 'cue') this.reminding = line.kind === 'reminder'
    if (!line || line.seq <= (this.file.value.readTo ?? -1)) return
    const { seq } = line
    if (line.by === 'user') this.add({ type: 'message', seq, key: line.key })
    if (line.by !== 'her') return
    const work = !this.reminding && this.runtime.home.companion.isWork(this.agent?.session.id ?? '')
    this.add({ type: 'words', seq, drafts: draftsOf(line.text, work), urgent: this.reminding })
  }

  /** Tells the user when a crash has cut off an answer that will not come by itself, such as a task's. */
  private reportCutOff({ session }: Agent): void {
    const { companion } = this.runtime.home
    const cue = cutOffCue(eventsOf(session))
    if (!cue || cue.seq <= (this.file.value.readTo ?? -1) || !AWAITED.includes(cue.kind)) return
    if (companion.owed().some(({ chat }) => chat === session.id)) return
    const said = companion.lastSaid()
    if (said?.chat === session.id && isLost(said, eventsOf(session))) return
    const drafts = [{ text: NOTICE_MARK + this.words.answerCutOff }]
    this.add({ type: 'words', seq: cue.seq, drafts, urgent: false })
  }

  private sendNotice(notice: string, pressing = false): void {
    if (notice === this.alerted) return
    const { companion, stateDir } = this.runtime.home
    const isHelp = notice === helpLine(companion.scene())
    if (isHelp) this.leftOver.clear()
    const urgent = isHelp || pressing
    this.add({ type: 'words', drafts: [{ text: NOTICE_MARK + notice.replaceAll(stateDir, '…') }], urgent })
  }

  private add(event: ChatEvent): void {
    this.unsaved.push(event)
    this.wake()
  }

  private async save(agent: Agent): Promise<void> {
    if (this.unsaved.length === 0) return
    const { runtime, file } = this
    const logged = file.value.inbox.filter(({ key }) => this.isLogged(key))
    const before = this.unsaved.length
    if (logged.length > 0) await runtime.inOrder(runtime.live(agent), async () => {})
    for (const message of logged) if (!this.handed.has(message.key)) await this.hearAgain(agent, message)
    if (logged.some(({ key }) => this.leftOver.delete(key))) this.repeatHelpLine()
    // The notices that those messages brought are saved in the same change that takes them out of the inbox.
    const batch = this.unsaved.filter(({ seq }, index) => index < before || seq === undefined)
    await runtime.ctx.get('sessions')?.flush(agent.session)
    await file.update((records) => batch.reduce((next, event) => relay(next, event, Date.now()), records))
    for (const event of batch) this.unsaved.splice(this.unsaved.indexOf(event), 1)
    for (const { key } of logged) this.handed.delete(key)
  }

  private isLogged(key: string): boolean {
    return this.unsaved.some((event) => event.type === 'message' && event.key === key)
  }

  /** An earlier process logged it. If that one got as far as telling her too, the key makes this a no-op. */
  private async hearAgain(agent: Agent, message: Received): Promise<void> {
    const { runtime } = this
    if (!runtime.isHers(agent)) return
    const options = { chat: agent.session.id, key: message.key, image: message.key.endsWith('.picture') }
    const { notices } = await runtime.home.companion.receive(this.textOf(message), options)
    for (const notice of notices) await runtime.notify(agent, notice)
  }

  /** A crash may have come between her hearing a cry for help and the notice being saved. Twice is better than never. */
  private repeatHelpLine(): void {
    const { companion } = this.runtime.home
    if (companion.status().inCare) this.sendNotice(helpLine(companion.scene()))
  }

  private textOf({ text, attachment }: Received): string {
    const { language } = this.runtime.home.companion.persona
    return [attachment && WORDS[language].phone.attachments[attachment], text].filter(Boolean).join(' ')
  }

  private async handOver(agent: Agent, messages: readonly Received[]): Promise<void> {
    const waiting = messages.filter(({ key }) => !this.isLogged(key))
    const isIdle = agent.status === 'idle'
    // A running turn may have taken what an earlier process left in the host's queue.
    if (!isIdle && waiting.some(({ key }) => this.leftOver.has(key) && !this.handed.has(key))) return
    const due = waiting.filter(({ key }) => {
      const last = this.handed.get(key)
      return !last || (isIdle && performance.now() - last.at > HAND_AGAIN_AFTER)
    })
    // A Stop or a crash leaves messages in that queue, with nothing to start their turn.
    for (const { key } of due) agent.inbox.remove(key)
    const givenUp = due.filter(({ key }) => this.handed.get(key)?.times === MOST_ATTEMPTS)
    for (const message of due.filter((each) => !givenUp.includes(each))) {
      const { key } = message
      this.handed.set(key, { at: performance.now(), times: (this.handed.get(key)?.times ?? 0) + 1 })
      agent.followup(textMessage('user', this.textOf(message), { kind: 'user' }, key))
    }
    for (const message of givenUp) await this.reply(message, this.words.messageNotTaken)
  }

  private async answer(agent: Agent, message: Received): Promise<void> {
    const { runtime } = this
    if (message.text === START) return this.reply(message, this.words.welcome(runtime.home.companion.persona.name))
    const { text } = await runTyped(runtime, agent, message.text, { remote: true })
    return this.reply(message, text)
  }

  private async reply({ key, platform }: Received, text: string): Promise<void> {
    const drafts = [{ text: NOTICE_MARK + text }]
    await this.file.update((records) => postToPhone(removeFromInbox(records, key), platform, drafts, false, Date.now()))
    this.handed.delete(key)
  }
}
