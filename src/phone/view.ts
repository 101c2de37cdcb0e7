/** The state of the links, for the Phone tab and for `/mianmian-status`. */

import type { Home } from '../companion/home.js'
import { phrase, WORDS } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { type Connection, problemText } from './connection.js'
import { type Access, accesses } from './links.js'
import { sendable } from './outbox.js'
import { isOpen } from './pairing.js'
import { PLATFORM_NAMES, PLATFORMS, type Platform } from './platforms/index.js'
import type { PrivateFile } from './private-file.js'
import { qrCode } from './qr/index.js'
import type { Link, Records } from './records.js'
import type { WeChatLogin } from './wechat-login.js'

/** What the view needs of the channel. */
interface Channel {
  readonly host: { readonly home: Home }
  readonly file: PrivateFile<Records>
  readonly elsewhere: boolean
  readonly fault?: Phrase
  readonly login?: WeChatLogin
  connectionFor(access: Access): Connection | undefined
}

export type PhoneView = ReturnType<typeof phoneView>

/** `elsewhere`: another process with the same data folder is the one that polls. */
type LinkState = 'connecting' | 'connected' | 'retrying' | 'expired' | 'elsewhere'

/** While there is a code that can still be used. `qr` opens the bot with the code filled in. */
function pairingOf({ pairing, name }: Link) {
  if (!isOpen(pairing, Date.now())) return undefined
  return { code: pairing.code, qr: name ? qrCode(`https://t.me/${name}?start=${pairing.code}`) : undefined }
}

function linkView(channel: Channel, platform: Platform) {
  const { settings } = channel.host.home
  const access = accesses(channel.file.value, settings).find((each) => each.platform === platform)
  if (!access) return undefined
  const stored = channel.file.value.links[platform]
  const link = stored?.account === access.account ? stored : undefined
  const { trouble, reached } = channel.connectionFor(access) ?? {}
  const troubled = trouble && (trouble.failure === 'expired' ? 'expired' : 'retrying')
  const { token, owner } = PLATFORMS[platform].configured(settings)
  const usual = channel.elsewhere ? 'elsewhere' : (troubled ?? (reached ? 'connected' : 'connecting'))
  const state: LinkState = link?.problem === 'expired' ? 'expired' : usual
  const problem = link?.problem ?? (link?.retryAt && 'throttled')
  return {
    state,
    problem: trouble?.text ?? (problem ? problemText(platform, problem) : undefined),
    /** The bot's user name. */
    name: link?.name,
    /** Which of its token and its owner the config gives. */
    configured: { token: token !== undefined, owner: owner !== undefined },
    paired: (link?.owner ?? owner) !== undefined,
    pairing: link && pairingOf(link),
    written: link?.wroteAt !== undefined,
    /** Messages that wait until the user writes. */
    held: link ? link.outbox.length - sendable(link, PLATFORMS[platform].limits).length : 0,
  }
}

export function phoneView(channel: Channel) {
  const { host, login } = channel
  return {
    wechat: linkView(channel, 'wechat'),
    telegram: linkView(channel, 'telegram'),
    login: login?.shown.step === 'done' ? undefined : login?.shown,
    problem: channel.file.damaged ? phrase(({ phone }) => phone.recordsDamaged) : channel.fault,
    proactive: host.home.settings.proactive,
  }
}

/** One for each linked account. */
export function statusLines(channel: Channel): string[] {
  const view = phoneView(channel)
  const { language } = channel.host.home
  const { platforms, states, status } = WORDS[language].phone
  return PLATFORM_NAMES.flatMap((platform) => {
    const link = view[platform]
    if (!link) return []
    const state = link.state === 'connected' || link.state === 'elsewhere' ? link.state : 'connecting'
    const problem = (link.problem ?? view.problem)?.[language]
    return status(platforms[platform].name, problem ?? states[link.paired ? state : 'unpaired'])
  })
}
