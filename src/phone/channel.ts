/** Keeps the channel in step with what is linked: a connection for each account and one chat, or nothing at all. */
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { clockText, localTime, SECOND } from '../base/time.js'
import type { Home } from '../companion/home.js'
import { WORDS } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { PhoneChat } from './chat.js'
import { menuOf } from './commands.js'
import { Connection, type ConnectionHost, faultText } from './connection.js'
import { type Access, accesses, followConfig } from './links.js'
import type { Transcribe } from './media.js'
import { pause } from './pause.js'
import type { Platform } from './platforms/index.js'
import { PLATFORMS } from './platforms/index.js'
import { PollingClaim } from './polling-claim.js'
import { PrivateFile } from './private-file.js'
import { erased, hasOwner, type Records, recordsShape, withoutPasswords } from './records.js'
import { shippedSticker } from './stickers.js'
import { statusLines } from './view.js'
import type { WeChatLogin } from './wechat-login.js'

/** What the channel needs of the program that runs it. */
interface PhoneHost {
  readonly home: Home
  readonly closing: AbortSignal
  /** A run that answers one task and exits must leave the phone's messages alone. Asked anew in every round. */
  isOneShot(): boolean
  readonly transcribe?: Transcribe
  warn(problem: unknown): void
}

/** How long a bubble takes to type, in milliseconds. It is about the same as in the browser. */
const TYPING = { least: 500, perCharacter: 130, most: 3000 }

export class Channel {
  readonly file: PrivateFile<Records>
  /** Another process holds the claim to poll. */
  elsewhere = false
  /** Why the last round failed. */
  fault?: Phrase
  login?: WeChatLogin
  private chat?: PhoneChat
  private readonly claim: PollingClaim
  private readonly connections = new Set<Connection>()

  constructor(readonly host: PhoneHost) {
    const folder = join(host.home.stateDir, 'phone')
    this.file = new PrivateFile(join(folder, 'links.json'), recordsShape, (records) =>
      withoutPasswords(records, host.home.companion.lastWords(records.chat)),
    )
    this.claim = new PollingClaim(join(folder, 'poller.json'))
    host.closing.addEventListener('abort', () => this.cancelLogin())
  }

  /** Some account has an owner, whichever process polls it. */
  get isPaired(): boolean {
    const { value } = this.file
    if (this.elsewhere) return hasOwner(value)
    return accesses(value, this.host.home.settings).some(({ platform }) => value.links[platform]?.owner)
  }

  /** Erases what the records hold of the talk, whether or not any process polls. */
  async erase(): Promise<void> {
    await this.file.refresh()
    if (hasOwner(this.file.value)) await this.file.update(erased)
  }

  /** Before `run`, for pairing: enters the config's bot, unless that would replace one which another process polls. */
  async prepare(): Promise<void> {
    await this.claim.renew(0)
    this.elsewhere = this.claim.heldElsewhere
    const { settings } = this.host.home
    const isNew = accesses(this.file.value, settings).some(({ platform }) => !this.file.value.links[platform])
    if (isNew || !this.elsewhere) await this.followConfig()
  }

  cancelLogin(): void {
    this.login?.cancel()
    this.login = undefined
  }

  /** Undefined while the running connection still has other credentials. */
  connectionFor(access: Access): Connection | undefined {
    return [...this.connections].find((connection) => isDeepStrictEqual(connection.access, access))
  }

  /** Resolves once the host is closing and every connection has stopped. Never rejects. */
  async run(): Promise<void> {
    const { closing, home, warn } = this.host
    closing.addEventListener('abort', () => this.chat?.close())
    while (!closing.aborted) {
      const changed = this.file.changed(SECOND, closing)
      const fault = await this.round().then(() => undefined, faultText)
      if (fault && !isDeepStrictEqual(fault, this.fault)) warn(fault[home.language])
      this.fault = fault
      await (fault ? pause(SECOND, closing) : changed)
    }
    await this.keepOnly([]).catch(warn)
    await this.claim.release().catch(warn)
  }

  private async round(): Promise<void> {
    const { file, claim } = this
    const { settings } = this.host.home
    await file.refresh()
    const links = this.host.isOneShot() ? 0 : accesses(file.value, settings).length
    const held = (links > 0 || hasOwner(file.value)) && (await claim.renew(links)) && links > 0
    this.elsewhere = (links > 0 || hasOwner(file.value)) && claim.heldElsewhere
    if (!held) {
      await this.keepOnly([])
      return claim.release()
    }
    await this.followConfig()
    await this.keepOnly(accesses(file.value, settings))
    this.chat ??= new PhoneChat({
      ...this.host,
      file,
      status: () => statusLines(this),
      recent: (platform, id) => this.connectionTo(platform)?.recent.get(id),
      download: (platform, media) =>
        this.connectionTo(platform)?.download(media) ?? Promise.reject(new Error('unlinked')),
    })
    await this.chat.runRound()
  }

  private followConfig(): Promise<void> {
    return this.file.updateIfChanged((records) => followConfig(records, this.host.home.settings, Date.now()))
  }

  private connectionTo(platform: Platform): Connection | undefined {
    return [...this.connections].find(({ access }) => access.platform === platform)
  }

  private async keepOnly(wanted: readonly Access[]): Promise<void> {
    const kept = wanted.map((access) => this.connectionFor(access))
    const unwanted = [...this.connections].filter((connection) => !kept.includes(connection))
    for (const connection of unwanted) this.connections.delete(connection)
    await Promise.all(unwanted.map((connection) => connection.stop()))
    for (const access of wanted.filter((each) => !this.connectionFor(each)))
      this.connections.add(new Connection(access, this.file, this.connectionHost))
    if (wanted.length > 0) return
    this.chat?.close()
    this.chat = undefined
  }

  private readonly connectionHost: ConnectionHost = {
    isWriting: (to) => this.file.value.platform === to && this.chat?.isWriting === true,
    typingTime: ({ length }) =>
      this.host.home.settings.pace === 'instant'
        ? 0
        : Math.min(TYPING.least + length * TYPING.perCharacter, TYPING.most),
    picture: async ({ album, name }, platform) => {
      const own = await this.host.home.companion.source.picture(album, name)
      return own ?? (album === 'stickers' ? shippedSticker(name, PLATFORMS[platform].stickers) : undefined)
    },
    menu: () => (this.host.home.settings.registerCommands ? menuOf(WORDS[this.host.home.language]) : []),
    late: (at) => {
      const { date, minute } = localTime(at, this.host.home.companion.scene().userZone)
      return WORDS[this.host.home.language].phone.sentLate(`${date.slice(5)} ${clockText(minute)}`)
    },
    report: (problem) => {
      this.host.warn(problem[this.host.home.language])
      return problem[this.host.home.language]
    },
  }
}
