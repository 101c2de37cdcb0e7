/** The Phone tab. */
import type * as zh from '../../zh/browser/phone.js'

export const phone: typeof zh.phone = {
  intro:
    'Talk to the same character, with the same memory, on your phone. The computer that runs DSH must stay on, unless a server runs mianmian serve. Messages pass through WeChat or Telegram. Neither link has been tried on a real account yet.',
  proactiveHint: 'To be texted first, send /proactive on from your phone.',
  states: {
    connecting: 'Connecting…',
    connected: 'Connected',
    unpaired: 'Waiting to be paired',
    retrying: 'In trouble, and trying again',
    expired: 'Login expired',
    elsewhere: 'Handled by another DSH, or by mianmian serve',
  },
  writeFirst: 'Send the first message from your phone to begin.',
  held: (held) => `Waiting until you write from your phone: ${held}.`,
  checking: 'Checking…',
  unlink: 'Unlink…',
  unlinkQuestion:
    'This deletes the login saved on this computer and any unsent messages. Memories and past conversations stay.',
  unlinkYes: 'Unlink',

  wechat: 'WeChat (preview)',
  wechatHint:
    "Through WeChat's official bot channel, where the contact is called ClawBot. WeChat allows about ten messages in the day after your last one, so several may arrive as one.",
  scan: 'Link by QR code',
  scanAgain: 'Scan again',
  steps: {
    fetching: 'Getting a QR code…',
    scan: 'Scan this with WeChat. Whoever scans it becomes the one owner.',
    checking: 'Scanned. Confirm on your phone…',
  },
  loginQr: 'WeChat login QR code',
  pin: 'The digits that your phone shows',
  sendPin: 'Confirm',
  wrongPin: 'Those digits did not match. Try again.',

  telegramHint:
    'In Telegram, send /newbot to @BotFather to make a bot of your own, and paste the token that it gives you.',
  token: 'Bot token',
  sendToken: 'Link',
  tokenInConfig: 'The token comes from telegramToken in the config. Change or remove it there.',
  sendCode: 'Within ten minutes, send your bot this code in Telegram',
  orScan: ", or scan with your phone's camera:",
  noScan: ':',
  pairingQr: 'Telegram pairing QR code',
  codeExpired: 'The pairing code has expired, or was guessed wrong too often.',
  newCode: 'Get a new code',
}
