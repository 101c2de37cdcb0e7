/** What a user does to link, pair and unlink a phone. */
import { InputError } from '../base/shape.js'
import { phrase } from '../language/index.js'
import type { Channel } from './channel.js'
import { troubleOf } from './connection.js'
import { addLink, removeLink } from './links.js'
import { newPairing } from './pairing.js'
import { PLATFORMS, type Platform } from './platforms/index.js'
import { botIdOf, telegram, tokenIn } from './platforms/telegram.js'
import { changeLink } from './records.js'
import { WeChatLogin } from './wechat-login.js'

const SET_IN_CONFIG = phrase(({ phone }) => phone.setInConfig)

/** Replaces any login that is under way. */
export function startWeChatLogin(channel: Channel): WeChatLogin {
  channel.cancelLogin()
  channel.login = new WeChatLogin(channel.host.home.settings.wechatUrl, (result) =>
    channel.file.update((records) => addLink(records, 'wechat', result, Date.now())),
  )
  return channel.login
}

export function givePin({ login }: Channel, pin: string): void {
  if (!login) throw new InputError(phrase(({ phone }) => phone.noPinAsked))
  login.givePin(pin)
}

/** The token is stored only once Telegram has accepted it. */
export async function linkTelegram({ host, file }: Channel, pasted: string): Promise<void> {
  const { telegramToken, telegramOwner: owner, telegramUrl } = host.home.settings
  const token = tokenIn(pasted)
  if (telegramToken) throw new InputError(SET_IN_CONFIG)
  if (!token) throw new InputError(phrase(({ phone }) => phone.notAToken))
  const name = await telegram
    .connect({ token, url: telegramUrl })
    .open(host.closing)
    .catch((error) => Promise.reject(new InputError(troubleOf('telegram', error).text)))
  await file.update((records) =>
    addLink(records, 'telegram', { account: botIdOf(token), token, name, owner }, Date.now()),
  )
}

export const renewPairingCode = ({ file }: Channel): Promise<void> =>
  file.update((records) => {
    const link = records.links.telegram
    if (!link || link.owner) throw new InputError(phrase(({ phone }) => phone.notPairing))
    return changeLink(records, 'telegram', () => ({ ...link, pairing: newPairing(Date.now()) }))
  })

/** A bot that the config names stays, and waits to be paired again. */
export async function unlink(channel: Channel, platform: Platform): Promise<void> {
  const { token, owner } = PLATFORMS[platform].configured(channel.host.home.settings)
  if (token && owner) throw new InputError(SET_IN_CONFIG)
  if (platform === 'wechat') channel.cancelLogin()
  const { chat } = channel.file.value
  await channel.file.update((records) => removeLink(records, platform, Date.now()))
  const her = channel.host.home.companion
  const isOwed = her.owed().some((debt) => debt.chat === chat && debt.kind === 'reply')
  if (chat && isOwed && !channel.file.value.chat) await her.stop(chat)
}
