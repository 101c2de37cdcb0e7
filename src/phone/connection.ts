/** One linked account at work: it polls into the inbox, empties the outbox and shows her typing, until it is stopped. */

import { SECOND } from '../base/time.js'
import { phrase } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import type { Picture } from '../persona/pictures.js'
import { whyOf } from '../store/disk.js'
import { clip } from '../text/quote.js'
import { admit } from './inbox.js'
import type { Access } from './links.js'
import { isThrottled, markClosed, markRefused, markRejected, markSent, prepareNext, sendable } from './outbox.js'
import { backOff, pause } from './pause.js'
import { type Adapter, type Failure, PlatformError, type Recipient } from './platforms/adapter.js'
import { PLATFORMS, type Platform } from './platforms/index.js'
import { forDesk, passOn, withAlert, withoutTwinOf } from './post.js'
import type { PrivateFile } from './private-file.js'
import { changeLink, type Link, type Queued, type Records, withKnown } from './records.js'
import type { Earlier } from './wording.js'

const TYPING_RENEWED = 4.5 * SECOND
/** How often the typing indicator is updated, and the least time between two empty polls. */
const CHECK_EVERY = SECOND / 4
/** For a send that is under way when the channel stops, and for the goodbye. */
const GRACE = 2 * SECOND
const RECENT_KEPT = 100
const LONGEST_RECENT = 500

/** What a connection needs to know of her and of the app. */
export interface ConnectionHost {
  /** Whether the model is writing a reply that will go to this platform. */
  isWriting(platform: Platform): boolean
  /** How long she takes to type this bubble, in milliseconds. */
  typingTime(text: string): number
  picture(named: NonNullable<Queued['picture']>, platform: Platform): Promise<Picture | undefined>
  /** The remark on a message that was written at this time and held up. */
  late(at: number): string
  menu(): readonly (readonly [string, string])[]
  /** Logs a problem, and gives it in the user's language. */
  report(problem: Phrase): string
}

interface Trouble {
  /** Missing for a fault of ours, such as a full disk. */
  readonly failure?: Failure
  readonly text: Phrase
}

export const faultText = (error: unknown): Phrase =>
  phrase(({ phone }, language) => phone.fault(whyOf(error)[language]))

export const problemText = (platform: Platform, problem: Failure | 'unconfirmed' | 'dropped', code = ''): Phrase =>
  phrase(({ phone }) => {
    const { name, expired } = phone.platforms[platform]
    return problem === 'expired' ? expired : phone.failures[problem === 'refused' ? 'closed' : problem](name, code)
  })

export function troubleOf(platform: Platform, error: unknown): Trouble {
  if (!(error instanceof PlatformError)) return { text: faultText(error) }
  const { failure, code } = error
  return { failure, text: problemText(platform, failure, code) }
}

const recipientOf = ({ owner = '', context }: Link): Recipient => ({ user: owner, context })

export class Connection {
  /** The platform has answered at least once. */
  reached = false
  /** By id, the latest notices and answers to work, which the journal does not have. */
  readonly recent = new Map<string, Earlier>()
  private readonly platform: Platform
  private readonly adapter: Adapter
  private readonly troubles = new Map<'receive' | 'send', Trouble>()
  private readonly stopping = new AbortController()
  /** Aborts `GRACE` after `stopping`. */
  private readonly abandoning = new AbortController()
  private readonly running: Promise<unknown>
  private typingBubble = false
  /** When the indicator was last switched on, while it shows. */
  private typingSince?: number
  private sentAt = Number.NEGATIVE_INFINITY

  constructor(
    readonly access: Access,
    private readonly file: PrivateFile<Records>,
    private readonly host: ConnectionHost,
  ) {
    this.platform = access.platform
    this.adapter = PLATFORMS[access.platform].connect(access)
    this.running = Promise.all([
      this.repeat('receive', () => this.receive()),
      this.repeat('send', () => this.send()),
      this.showTyping(),
    ])
  }

  get trouble(): Trouble | undefined {
    const all = [...this.troubles.values()]
    return all.find(({ failure }) => failure === 'expired') ?? all[0]
  }

  download(media: string): Promise<Buffer> {
    return this.adapter.download(media, this.stopping.signal)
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
    return links[this.platform]?.account === this.access.account ? links[this.platform] : undefined
  }

  /** `then` sees the records with the link changed, and the link as it was. */
  private change(edit: (link: Link) => Link, then = (records: Records, _before: Link) => records): Promise<void> {
    return this.file.update((records) => {
      const before = this.linkIn(records)
      return before ? then(changeLink(records, this.platform, edit), before) : records
    })
  }

  private alert(records: Records, problem: NonNullable<Link['problem']> | 'dropped'): Records {
    return withAlert(records, this.platform, this.host.report(problemText(this.platform, problem)), Date.now())
  }

  /** The user hears of a problem once, when it begins, even if they never open the Phone tab. */
  private async setProblem(problem: Link['problem']): Promise<void> {
    if (this.linkIn(this.file.value)?.problem === problem) return
    await this.change(
      (link) => ({ ...link, problem }),
      (records, before) => (problem && before.problem !== problem ? this.alert(records, problem) : records),
    )
  }

  private async repeat(job: 'receive' | 'send', round: () => Promise<void>): Promise<void> {
    const { signal } = this.stopping
    for (let failures = 0; !signal.aborted; ) {
      try {
        await round()
        failures = 0
        this.troubles.delete(job)
      } catch (error) {
        if (signal.aborted) return
        const trouble = troubleOf(this.platform, error)
        if (trouble.failure === 'expired') await this.setProblem('expired').catch(() => {})
        else if (!this.trouble) this.host.report(trouble.text)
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
    if (this.linkIn(this.file.value)?.problem === 'expired' && !this.troubles.has('send'))
      await this.setProblem(undefined)
    if (batch && (batch.cursor !== cursor || batch.messages.length > 0))
      await this.file.update((records) =>
        this.linkIn(records) ? admit(records, this.platform, batch, Date.now()) : records,
      )
    if (!batch || batch.cursor === cursor || batch.messages.length === 0) await pause(CHECK_EVERY, signal)
  }

  /** Throws only when throttled. The poll that follows reports any other failure. */
  private async open(): Promise<void> {
    try {
      await this.adapter.open(this.stopping.signal)
      this.reached = true
      this.troubles.delete('receive')
      void this.adapter.setMenu?.(this.host.menu(), this.stopping.signal).catch(() => {})
    } catch (error) {
      if (error instanceof PlatformError && error.failure === 'throttled') throw error
    }
  }

  private next(): { link: Link; message: Queued } | undefined {
    const link = this.linkIn(this.file.value)
    const [message] =
      link?.owner && !isThrottled(link, Date.now()) ? sendable(link, PLATFORMS[this.platform].limits) : []
    return link && message && { link, message }
  }

  private async send(): Promise<void> {
    const { signal } = this.stopping
    const { limits } = PLATFORMS[this.platform]
    const coming = this.next()?.message
    if (!coming) return this.file.changed(SECOND, signal)
    const typing = coming.follows && !coming.tried ? this.host.typingTime(coming.text) : 0
    this.typingBubble = typing > 0
    await pause(this.sentAt + Math.max(typing, limits.spacing) - performance.now(), signal)
    this.typingBubble = false
    if (signal.aborted) return
    await this.change((link) => prepareNext(link, limits, this.host.late))
    const next = this.next()
    if (next?.message.tried) await this.deliver(next.link, next.message)
  }

  private async deliver(before: Link, message: Queued): Promise<void> {
    const { id, text, source } = message
    const picture = message.picture && (await this.host.picture(message.picture, this.platform))
    let sent: string | undefined
    try {
      sent = await this.adapter.send(recipientOf(before), { ...message, picture }, this.abandoning.signal)
    } catch (error) {
      return await this.afterFailure(error, before, message)
    } finally {
      this.sentAt = performance.now()
    }
    // A message takes the indicator away.
    this.typingSince = undefined
    if (sent && !source) this.recent.set(sent, { text: clip(text, LONGEST_RECENT), hers: true })
    for (const old of [...this.recent.keys()].slice(0, -RECENT_KEPT)) this.recent.delete(old)
    await this.change(
      (link) => (sent && source ? withKnown(markSent(link, id), { id: sent, ...source }) : markSent(link, id)),
      // It may have been passed on while it was being sent.
      (records, { outbox }) => {
        const stored = outbox.filter((each) => each.id === id)
        return sent === undefined
          ? passOn(records, this.platform, stored, Date.now())
          : withoutTwinOf(records, stored[0])
      },
    )
    await this.setProblem(sent === undefined ? 'unconfirmed' : undefined)
  }

  /** Rethrows unless the link itself now says when to try again. */
  private async afterFailure(error: unknown, before: Link, message: Queued): Promise<void> {
    const { limits } = PLATFORMS[this.platform]
    const { id } = message
    const marks: Partial<Record<Failure, (link: Link) => Link>> = {
      closed: (link) => markClosed(link, id, before),
      refused: (link) => markRefused(link, id, before, limits, Date.now()),
      rejected: (link) => markRejected(link, id),
    }
    const mark = error instanceof PlatformError && marks[error.failure]
    if (!mark) throw error
    await this.change(mark, (records, { outbox }) => {
      const isDropped = this.linkIn(records)?.outbox.length !== outbox.length
      if (!isDropped) return records
      const shown = forDesk(records, message.urgent ? [] : [message.text], Date.now())
      const stored = outbox.filter((each) => each.id === id)
      return this.alert(passOn(shown, this.platform, stored, Date.now()), 'dropped')
    })
    if (error.failure === 'rejected') throw error
  }

  /** The indicator is a courtesy: it holds up no message, and its failures are not reported. */
  private async showTyping(): Promise<void> {
    const { signal } = this.stopping
    for (; !signal.aborted; await pause(CHECK_EVERY, signal)) {
      const link = this.linkIn(this.file.value)
      if (!link?.owner || link.closed || link.retryAt || this.trouble) continue
      const wanted = this.typingBubble || this.host.isWriting(this.platform)
      const shownFor = this.typingSince === undefined ? undefined : performance.now() - this.typingSince
      if (wanted ? (shownFor ?? TYPING_RENEWED) < TYPING_RENEWED : shownFor === undefined) continue
      this.typingSince = wanted ? performance.now() : undefined
      await this.adapter.typing(recipientOf(link), wanted, signal).catch((error) => pause(backOff(1, error), signal))
    }
  }
}
