/** Every sentence of the channel's. */
import { joined, type Phrase } from '../language/phrase.js'
import type { Attachment, Failure, Platform } from './platforms/adapter.js'
import type { LoginEnd } from './platforms/wechat-login.js'

const NAMES: Readonly<Record<Platform, Phrase>> = {
  wechat: { zh: '微信', en: 'WeChat' },
  telegram: { zh: 'Telegram', en: 'Telegram' },
}

/** Stands in the user's message for what she cannot see or hear, so that she does not pretend to. */
export const ATTACHED: Readonly<Record<Attachment, Phrase>> = {
  picture: { zh: '[一张图片]', en: '[a picture]' },
  sticker: { zh: '[一个表情包]', en: '[a sticker]' },
  voice: {
    zh: '[一条语音，没有转成文字，听不到内容]',
    en: '[a voice message with no transcript, which cannot be heard]',
  },
  video: { zh: '[一段视频，看不到内容]', en: '[a video, which cannot be seen]' },
  file: { zh: '[一个文件，看不到内容]', en: '[a file, which cannot be opened]' },
  other: { zh: '[一条这里显示不了的消息]', en: '[a message of a kind that cannot be shown]' },
}

/** Tells the app's words from hers. */
export const NOTICE_MARK = 'ℹ️ '

export const welcome = (name: string): Phrase => ({
  zh: `连好了，在这里就能和${name}聊天。运行 DSH 的电脑要开着。命令：/mianmian-help`,
  en: `Linked. You can talk to ${name} here, as long as the computer that runs DSH is on. Commands: /mianmian-help`,
})

export const late = (when: string): Phrase => ({
  zh: `（${when} 的消息，当时没能发出）`,
  en: `(written ${when}, but could not be sent then)`,
})

export function failureText(platform: Platform, failure: Failure, code: string): Phrase {
  const { zh, en } = NAMES[platform]
  const phrases: Record<Failure, Phrase> = {
    unreachable: {
      zh: `连不上 ${zh}（${code}），请检查网络或代理`,
      en: `${en} cannot be reached (${code}). Check the network or proxy.`,
    },
    throttled: { zh: `${zh} 要求慢一点，稍后会再试`, en: `${en} has asked for a pause.` },
    expired:
      platform === 'wechat'
        ? {
            zh: '微信登录已过期，请到设置的“手机”页重新扫码',
            en: 'The WeChat login has expired. Scan again on the Phone tab in Settings.',
          }
        : {
            zh: 'Telegram 不认这个 token，请从 BotFather 取一个新的，填到设置的“手机”页',
            en: 'Telegram does not accept this token. Get a new one from BotFather for the Phone tab in Settings.',
          },
    contested: {
      zh: '别的程序正在收这个机器人的消息，或者它设了 webhook',
      en: "Another program is taking this bot's messages, or it has a webhook.",
    },
    closed: { zh: `${zh} 暂时不让发消息（${code}）`, en: `${en} takes no messages for now (${code}).` },
    rejected: { zh: `${zh} 拒绝了请求（${code}）`, en: `${en} turned the request down (${code}).` },
  }
  return phrases[failure]
}

const STATES = {
  connecting: { zh: '正在连接', en: 'connecting' },
  connected: { zh: '已连接', en: 'connected' },
  unpaired: { zh: '等你配对', en: 'waiting to be paired' },
  elsewhere: { zh: '由另一个 DSH 收发', en: 'handled by another DSH' },
} as const satisfies Record<string, Phrase>

export const statusLine = (platform: Platform, state: keyof typeof STATES | Phrase): Phrase =>
  joined([NAMES[platform], typeof state === 'string' ? STATES[state] : state], 'colon')

export const faultText = (cause: Phrase): Phrase => ({
  zh: `手机通道出了故障，会自动重试：${cause.zh}`,
  en: `The phone channel has a fault and will try again: ${cause.en}`,
})

export const dropped = (platform: Platform): Phrase => ({
  zh: `有一条消息${NAMES[platform].zh}一直不收，只能在 DSH 的手机会话里看`,
  en: `${NAMES[platform].en} kept turning one message down. It can be read in the phone's chat in DSH.`,
})

export const LOGIN_ENDS: Readonly<Record<LoginEnd, Phrase>> = {
  lapsed: { zh: '二维码过期了，请重新获取', en: 'The QR code has expired. Get a new one.' },
  blocked: { zh: '数字输错太多次，请过一会儿再试', en: 'Too many wrong PINs. Try again later.' },
  bound: {
    zh: '微信说这个账号已经连过了。请先在微信里解除 ClawBot 的连接，再扫码',
    en: 'WeChat says this account is connected already. Disconnect ClawBot in WeChat, then scan again.',
  },
}

export const SAYINGS = {
  notAToken: {
    zh: '这不像机器人的 token。它形如 123456789:AAE…，在 Telegram 里向 @BotFather 发 /newbot 就能拿到',
    en: 'That is not a bot token. One looks like 123456789:AAE…, and @BotFather gives it for /newbot.',
  },
  inConfig: {
    zh: '这一项写在插件的配置里（telegramToken、telegramOwner），请在那里改',
    en: "This is set in the plugin's config (telegramToken, telegramOwner). Change it there.",
  },
  notAPin: { zh: '请填手机上显示的那几位数字', en: 'Type the digits that your phone shows.' },
  noPinAsked: { zh: '现在不需要填数字，请重新扫码', en: 'No PIN is being asked for. Scan again.' },
  notPairing: { zh: '现在没有等着配对的机器人', en: 'No bot is waiting to be paired.' },
  notRunning: { zh: '手机通道没有启动', en: 'The phone channel is not running.' },
  noTools: { zh: '手机会话里不能用工具', en: "The phone's chat has no tools." },
  notTaken: {
    zh: '有一条消息 DSH 没有收下，请再发一次',
    en: 'DSH did not take one of your messages. Please send it again.',
  },
  cutOff: {
    zh: 'DSH 中途退出了，上一条没答完，请再发一次',
    en: 'DSH stopped before the last answer was finished. Please ask again.',
  },
  damaged: {
    zh: '手机连接的记录（phone/links.json）读不了，请重新连接。旧文件会留作 links.json.damaged',
    en: 'The record of phone links (phone/links.json) cannot be read. Link again; the old file is kept as links.json.damaged.',
  },
} as const satisfies Record<string, Phrase>
