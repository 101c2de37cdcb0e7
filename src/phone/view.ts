/** The state of each link, as the Phone tab and `/mianmian-status` show it. Nothing here may hold a token. */
import type { Phrase } from '../base/language.js'
import type { Channel } from './channel.js'
import { accessTo, adapterFor } from './links.js'
import type { LoginStep } from './login.js'
import { sendable } from './outbox.js'
import { isOpen } from './pairing.js'
import { PLATFORMS, type Platform } from './platforms/adapter.js'
import { qrCode } from './qr/index.js'
import type { Link } from './records.js'
import { SAYINGS, statusLine } from './words.js'

export interface LinkView {
  /** `elsewhere`: another DSH with the same data folder is the one that polls. */
  readonly state: 'connecting' | 'connected' | 'retrying' | 'expired' | 'elsewhere'
  readonly problem?: Phrase
  /** The bot's user name. */
  readonly name?: string
  /** Which of its token and its owner the config gives. */
  readonly configured: { readonly token: boolean; readonly owner: boolean }
  readonly paired: boolean
  /** While there is a code that can still be used. `qr` opens the bot with the code filled in. */
  readonly pairing?: { readonly code: string; readonly qr?: readonly string[] }
  readonly written: boolean
  /** Messages that wait until the user writes. */
  readonly held: number
}

export interface PhoneView {
  readonly wechat?: LinkView
  readonly telegram?: LinkView
  readonly login?: LoginStep
  readonly problem?: Phrase
  readonly proactive: boolean
}

function pairingOf({ pairing, name }: Link): LinkView['pairing'] {
  if (!isOpen(pairing, Date.now())) return undefined
  return { code: pairing.code, qr: name ? qrCode(`https://t.me/${name}?start=${pairing.code}`) : undefined }
}

function linkView(channel: Channel, platform: Platform): LinkView | undefined {
  const { settings } = channel.runtime.home
  const access = accessTo(platform, channel.file.value, settings)
  if (!access) return undefined
  const stored = channel.file.value.links[platform]
  const link = stored?.account === access.account ? stored : undefined
  const { trouble, reached } = channel.connectionFor(access) ?? {}
  const troubled = trouble && (trouble.failure === 'expired' ? 'expired' : 'retrying')
  const inConfig = (value: string | undefined): boolean => platform === 'telegram' && value !== undefined
  return {
    state: channel.elsewhere ? 'elsewhere' : (troubled ?? (reached ? 'connected' : 'connecting')),
    problem: trouble?.text,
    name: link?.name,
    configured: { token: inConfig(settings.telegramToken), owner: inConfig(settings.telegramOwner) },
    paired: link?.owner !== undefined || inConfig(settings.telegramOwner),
    pairing: link && pairingOf(link),
    written: link?.wroteAt !== undefined,
    held: link ? link.outbox.length - sendable(link, adapterFor(access).limits).length : 0,
  }
}

export function phoneView(channel: Channel): PhoneView {
  const { runtime, login } = channel
  return {
    wechat: linkView(channel, 'wechat'),
    telegram: linkView(channel, 'telegram'),
    login: login?.shown.step === 'done' ? undefined : login?.shown,
    problem: channel.file.damaged ? SAYINGS.damaged : channel.fault,
    proactive: runtime.home.settings.proactive,
  }
}

/** One for each linked account. */
export function statusLines(channel: Channel): string[] {
  const view = phoneView(channel)
  return PLATFORMS.flatMap((platform) => {
    const link = view[platform]
    if (!link) return []
    const state = link.state === 'connected' || link.state === 'elsewhere' ? link.state : 'connecting'
    return channel.runtime.say(statusLine(platform, link.problem ?? view.problem ?? (link.paired ? state : 'unpaired')))
  })
}
