/** One linked account at work: it polls into the inbox, empties the outbox and shows her typing, until it is stopped. */

import { SECOND } from '../base/time.js'
import type { Phrase } from '../language/phrase.js'
import type { Picture } from '../persona/pictures.js'
import { whyOf } from '../store/disk.js'
import { admit } from './inbox.js'
import { prepare, refused, rejected, sendable, sent } from './outbox.js'
import { backOff, pause } from './pause.js'
import { type Adapter, type Failure, type Platform, PlatformError, type Recipient } from './platforms/adapter.js'
import type { PrivateFile } from './private-file.js'
import { changeLink, type Link, type Queued, type Records } from './records.js'
import { dropped, failureText, faultText } from './words.js'

const TYPING_RENEWED = 4.5 * SECOND
/** How often her presence is looked at, and the least time between two empty polls. */
const GLIMPSE = SECOND / 4
/** For a send that is under way when the channel stops, and for the goodbye. */
const GRACE = 2 * SECOND

/** What a connection needs to know of her and of the app. */
export interface Surroundings {
  /** Whether the model is writing a reply that will go to this platform. */
  isWriting(platform: Platform): boolean
  /** How long she takes to type this bubble, in milliseconds. */
  typingTime(text: string): number
  picture(named: NonNullable<Queued['picture']>): Promise<Picture | undefined>
  late(at: number): string
  /** For what the user must hear of even if they never open the Phone tab. */
  alert(problem: Phrase): void
}

export interface Trouble {
  /** Missing for a fault of ours, such as a full disk. */
  readonly failure?: Failure
  readonly text: Phrase
}

export const troubleOf = (platform: Platform, error: unknown): Trouble =>
  error instanceof PlatformError
    ? { failure: error.failure, text: failureText(platform, error.failure, error.code) }
    : { text: faultText(whyOf(error)) }

const recipientOf = ({ owner = '', context }: Link): Recipient => ({ user: owner, context })

export class Connection {
  /** The platform has answered at least once. */
  reached = false
  private readonly troubles = new Map<'receive' | 'send', Trouble>()
  private readonly stopping = new AbortController()
  private readonly abandoning = new AbortController()
  private readonly running: Promise<unknown>
  private typingBubble = false
  /** When the indicator was last switched on, while it shows. */
  private typingSince?: number
  private sentAt = Number.NEGATIVE_INFINITY

  constructor(
    private readonly platform: Platform,
    private readonly account: string,
    private readonly adapter: Adapter,
    private readonly file: PrivateFile<Records>,
    private readonly around: Surroundings,
  ) {
    this.running = Promise.all([
      this.keep('receive', () => this.receive()),
      this.keep('send', () => this.send()),
      this.showTyping(),
    ])
  }

  get trouble(): Trouble | undefined {
    const all = [...this.troubles.values()]
    return all.find(({ failure }) => failure === 'expired') ?? all[0]
  }

  /** Never rejects. */
  async stop(): Promise<void> {
    this.stopping.abort()
    const timer = setTimeout(() => this.abandoning.abort(), GRACE)
    await this.running
    if (this.reached) await this.adapter.close?.(this.abandoning.signal).catch(() => {})
    clearTimeout(timer)
  }

  /** Nothing once the user has unlinked, or has linked another bot. */
  private linkIn({ links }: Records): Link | undefined {
    return links[this.platform]?.account === this.account ? links[this.platform] : undefined
  }

  private change(edit: (link: Link) => Link): Promise<void> {
    return this.file.update((records) => (this.linkIn(records) ? changeLink(records, this.platform, edit) : records))
  }

  private async keep(job: 'receive' | 'send', round: () => Promise<void>): Promise<void> {
    const { signal } = this.stopping
    for (let failures = 0; !signal.aborted; ) {
      try {
        await round()
        failures = 0
        this.troubles.delete(job)
      } catch (error) {
        if (signal.aborted) return
        const trouble = troubleOf(this.platform, error)
        if (trouble.failure === 'expired' && this.trouble?.failure !== 'expired') this.around.alert(trouble.text)
        this.troubles.set(job, trouble)
        await pause(backOff(++failures, error), signal)
      }
    }
  }

  private async receive(): Promise<void> {
    const { signal } = this.stopping
    if (!this.reached || this.troubles.get('receive')?.failure === 'unreachable') await this.open()
    const cursor = this.linkIn(this.file.value)?.cursor
    const batch = cursor === undefined ? undefined : await this.adapter.receive(cursor, signal)
    this.reached = true
    if (batch && (batch.cursor !== cursor || batch.messages.length > 0))
      await this.file.update((records) =>
        this.linkIn(records) ? admit(records, this.platform, batch, Date.now()) : records,
      )
    if (!batch || batch.cursor === cursor || batch.messages.length === 0) await pause(GLIMPSE, signal)
  }

  /** Only a request to wait is heeded here. Anything else that is wrong, the poll will show. */
  private async open(): Promise<void> {
    try {
      await this.adapter.open(this.stopping.signal)
      this.reached = true
      this.troubles.delete('receive')
    } catch (error) {
      if (error instanceof PlatformError && error.failure === 'throttled') throw error
    }
  }

  private next(): { link: Link; message: Queued } | undefined {
    const link = this.linkIn(this.file.value)
    const [message] = link?.owner ? sendable(link, this.adapter.limits) : []
    return link && message && { link, message }
  }

  private async send(): Promise<void> {
    const { signal } = this.stopping
    const { limits } = this.adapter
    const coming = this.next()?.message
    if (!coming) return this.file.changed(SECOND, signal)
    const typing = coming.follows && !coming.tried ? this.around.typingTime(coming.text) : 0
    this.typingBubble = typing > 0
    await pause(this.sentAt + Math.max(typing, limits.spacing) - performance.now(), signal)
    this.typingBubble = false
    if (signal.aborted) return
    await this.change((link) => prepare(link, limits, this.around.late))
    const next = this.next()
    if (next?.message.tried) await this.deliver(next.link, next.message)
  }

  private async deliver(before: Link, { id, text, picture: named }: Queued): Promise<void> {
    const picture = named && (await this.around.picture(named))
    try {
      await this.adapter.send(recipientOf(before), { id, text, picture }, this.abandoning.signal)
    } catch (error) {
      const failure = error instanceof PlatformError ? error.failure : undefined
      if (failure !== 'closed' && failure !== 'rejected') throw error
      await this.change((link) => {
        const after = failure === 'closed' ? refused(link, id, before) : rejected(link, id)
        if (after.outbox.length < link.outbox.length) this.around.alert(dropped(this.platform))
        return after
      })
      if (failure === 'rejected') throw error
      return
    } finally {
      this.sentAt = performance.now()
    }
    // A message takes the indicator away.
    this.typingSince = undefined
    await this.change((link) => sent(link, id))
  }

  /** The indicator is a courtesy: it holds up no message, and its failures are not reported. */
  private async showTyping(): Promise<void> {
    const { signal } = this.stopping
    for (; !signal.aborted; await pause(GLIMPSE, signal)) {
      const link = this.linkIn(this.file.value)
      if (!link?.owner || link.closed || this.trouble) continue
      const wanted = this.typingBubble || this.around.isWriting(this.platform)
      const shownFor = this.typingSince === undefined ? undefined : performance.now() - this.typingSince
      if (wanted ? (shownFor ?? TYPING_RENEWED) < TYPING_RENEWED : shownFor === undefined) continue
      this.typingSince = wanted ? performance.now() : undefined
      await this.adapter.typing(recipientOf(link), wanted, signal).catch((error) => pause(backOff(1, error), signal))
    }
  }
}
