/** Keeps the channel in step with what is linked: a connection for each account and one chat, or nothing at all. */
import { join } from 'node:path'
import { clockText, localTime, SECOND } from '../base/time.js'
import { warn } from '../dsh/notices.js'
import type { Runtime } from '../dsh/runtime.js'
import type { Phrase } from '../language/phrase.js'
import { whyOf } from '../store/disk.js'
import { PhoneChat } from './chat.js'
import { Connection, type Surroundings } from './connection.js'
import { type Access, accesses, adapterFor, followConfig } from './links.js'
import type { Login } from './login.js'
import type { Platform } from './platforms/adapter.js'
import { PollerClaim } from './poller.js'
import { PrivateFile } from './private-file.js'
import { type Records, recordsShape } from './records.js'
import { faultText, late } from './words.js'

/** As on the page. */
const TYPING = { least: 500, perCharacter: 130, most: 3000 }

export class Channel {
  readonly file: PrivateFile<Records>
  /** Another process holds the claim to poll. */
  elsewhere = false
  /** What keeps the last round from its work. */
  fault?: Phrase
  chat?: PhoneChat
  login?: Login
  private readonly claim: PollerClaim
  private readonly connections = new Map<Platform, { access: Access; connection: Connection }>()
  private nudge = new AbortController()

  constructor(readonly runtime: Runtime) {
    const folder = join(runtime.home.stateDir, 'phone')
    this.file = new PrivateFile(join(folder, 'links.json'), recordsShape)
    this.claim = new PollerClaim(join(folder, 'poller.json'))
    runtime.closing.addEventListener('abort', () => this.cancelLogin())
  }

  cancelLogin(): void {
    this.login?.cancel()
    this.login = undefined
  }

  /** Not one that is about to be replaced, whose troubles no longer count. */
  connectionFor(access: Access): Connection | undefined {
    const running = this.connections.get(access.platform)
    return JSON.stringify(running?.access) === JSON.stringify(access) ? running?.connection : undefined
  }

  /** Resolves once the plugin has unloaded and all is put away. Never rejects. */
  async run(): Promise<void> {
    const { closing } = this.runtime
    closing.addEventListener('abort', () => this.nudge.abort())
    while (!closing.aborted) {
      this.nudge = new AbortController()
      const changed = this.file.changed(SECOND, this.nudge.signal)
      const fault = await this.round().then(() => undefined, whyOf)
      if (fault && faultText(fault).zh !== this.fault?.zh) warn(this.runtime.say(faultText(fault)))
      this.fault = fault && faultText(fault)
      await (fault ? this.runtime.pause(SECOND) : changed)
    }
    await this.keepOnly([]).catch(warn)
    await this.claim.release().catch(warn)
  }

  private async round(): Promise<void> {
    const { file, claim } = this
    const { settings } = this.runtime.home
    await file.refresh()
    const wanted = !this.runtime.headless && accesses(file.value, settings).length > 0
    const held = wanted && (await claim.renew())
    this.elsewhere = wanted && !held
    if (!held) {
      await this.keepOnly([])
      return claim.release()
    }
    const inLine = (records: Records): Records => followConfig(records, settings, Date.now())
    if (inLine(file.value) !== file.value) await file.update(inLine)
    this.chat ??= new PhoneChat(this.runtime, file, () => this.nudge.abort())
    await this.keepOnly(accesses(file.value, settings))
    await this.chat.tend()
  }

  private async keepOnly(wanted: readonly Access[]): Promise<void> {
    const kept = wanted.map((access) => this.connectionFor(access))
    const unwanted = [...this.connections].filter(([, { connection }]) => !kept.includes(connection))
    for (const [platform] of unwanted) this.connections.delete(platform)
    await Promise.all(unwanted.map(([, { connection }]) => connection.stop()))
    for (const access of wanted.filter(({ platform }) => !this.connections.has(platform))) {
      const connection = new Connection(access.platform, access.account, adapterFor(access), this.file, this.around)
      this.connections.set(access.platform, { access, connection })
    }
    if (wanted.length > 0) return
    const { chat } = this
    this.chat = undefined
    await chat?.close()
  }

  private readonly around: Surroundings = {
    isWriting: (to) => {
      const { chat, platform, inDsh } = this.file.value
      if (chat === undefined || platform !== to || inDsh) return false
      return this.runtime.safely(() => this.runtime.presence(chat) === 'typing', false)
    },
    typingTime: ({ length }) =>
      this.runtime.home.settings.pace === 'instant'
        ? 0
        : Math.min(TYPING.least + length * TYPING.perCharacter, TYPING.most),
    picture: ({ album, name }) => this.runtime.home.companion.source.picture(album, name),
    late: (at) => {
      const { date, minute } = localTime(at, this.runtime.home.companion.scene().userZone)
      return this.runtime.say(late(`${date.slice(5)} ${clockText(minute)}`))
    },
    alert: (problem) => {
      warn(this.runtime.say(problem))
      this.chat?.alert(problem)
    },
  }
}
