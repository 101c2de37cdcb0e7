/** The messenger. */
import type * as zh from '../../zh/browser/chat.js'

export const chat: typeof zh.chat = {
  previews: { sticker: '[Sticker]', photo: '[Photo]', voice: '[Voice]', code: '[Code]' },
  unread: (name, count) => `${name}: ${count} unread`,
  notify: 'Notify me of new messages',
  notifyBlocked: 'The browser blocks notifications from this site',
  attach: 'Attach a picture',
  send: 'Send message',
  working: 'Working…',
  dismissHelp: 'Put away',
  photo: 'Photo',
  closePhoto: 'Close',
  playVoice: 'Play the voice message',
  noVoice: 'This device has no voice for this language',
  voiceFailed: 'This could not be played. Press to try again',
  invitation: (name) => `Say hello to ${name}, as you would text a friend.`,
  invitationAgain: (name) => `Say hello. ${name} remembers you from your other chats.`,

  online: 'Online',
  offline: 'Offline: DSH cannot be reached',
  typing: 'Typing…',
  asleep: () => 'Asleep',
  read: 'Read',
  stopped: 'Reply stopped',
  noReply: (cause) => `No reply yet: ${cause.replace(/[。.]$/, '')}`,
  nextTry: (time) => `. Next try at ${time}`,
  wake: 'Wake',
  callBack: 'Call back',
  nudge: 'Nudge',
  retry: 'Retry',
  neverMind: 'Never mind',
}
