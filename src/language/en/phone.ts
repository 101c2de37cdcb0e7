/** English for the phone channel. */
import type { phone as zh } from '../zh/phone.js'

export const phone: typeof zh = {
  platforms: {
    wechat: {
      name: 'WeChat',
      expired:
        'The WeChat login has expired. Scan again on the Phone tab in Settings, or run mianmian serve --link wechat.',
    },
    telegram: {
      name: 'Telegram',
      expired:
        'Telegram does not accept this token. Get a new one from BotFather for the Phone tab in Settings, or for mianmian serve --link telegram.',
    },
  },
  attachments: {
    picture: '[a picture, which could not be opened]',
    sticker: '[a sticker]',
    voice: '[a voice message with no transcript, which cannot be heard]',
    video: '[a video, which cannot be seen]',
    file: '[a file, which cannot be opened]',
    other: '[a message of a kind that cannot be shown]',
  },
  forwarded: (author) => `[forwarded${author && `, written by ${author}`}]`,
  edited: '[edited an earlier message, which used to say]',
  quoted: {
    hers: '[quoting you]',
    theirs: '[quoting themselves]',
    either: '[quoting]',
    unknown: '[quoting an older message, which cannot be shown]',
  },
  commands: { new: 'Start a fresh conversation; memories and reminders stay', help: 'List these commands' },
  begunAfresh: (name) =>
    `A fresh conversation has begun. The last one is no longer sent to the model. What ${name} remembers stays, and so do your reminders.`,
  failures: {
    unreachable: (platform, code) => `${platform} cannot be reached (${code}). Check the network or proxy.`,
    throttled: (platform) => `${platform} has asked for a pause.`,
    contested: () => "Another program is taking this bot's messages, or it has a webhook.",
    closed: (platform, code) => `${platform} takes no messages for now (${code}).`,
    unconfirmed: (platform) =>
      `${platform} accepts her messages without confirming them, so they may not reach your phone. That limit is on your account, and a new scan does not lift it. Telegram is not affected.`,
    dropped: (platform) => `${platform} kept turning one message down, and it is not tried again.`,
    rejected: (platform, code) => `${platform} turned the request down (${code}).`,
  },
  loginFailures: {
    lapsed: 'The QR code has expired. Get a new one.',
    blocked: 'Too many wrong PINs. Try again later.',
    bound: 'WeChat says this account is connected already. Disconnect ClawBot in WeChat, then scan again.',
  },
  states: {
    connecting: 'connecting',
    connected: 'connected',
    unpaired: 'waiting to be paired',
    elsewhere: 'handled by another process',
  },
  status: (platform, state) => `${platform}: ${state}`,
  welcome: (name) => `Linked. You can talk to ${name} here, as long as the computer is on. Commands: /help`,
  sentLate: (when) => `(written ${when}, but could not be sent then)`,
  fault: (cause) => `The phone channel has a fault and will try again: ${cause}`,
  notAToken: 'That is not a bot token. One looks like 123456789:AAE…, and @BotFather gives it for /newbot.',
  setInConfig: "This is set in the plugin's config (telegramToken, telegramOwner). Change it there.",
  notAPin: 'Type the digits that your phone shows.',
  noPinAsked: 'No PIN is being asked for. Scan again.',
  notPairing: 'No bot is waiting to be paired.',
  notRunning: 'The phone channel is not running.',
  recordsDamaged:
    'The record of phone links (phone/links.json) cannot be read. Link again; the old file is kept as links.json.damaged.',
}
