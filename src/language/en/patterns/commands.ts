/** What people type after a slash command, in lower-case English. */
import type * as zh from '../../zh/patterns/commands.js'

export const choices: typeof zh.choices = {
  memory: {
    list: ['ls', 'show', 'page'],
    search: ['find'],
    add: ['remember'],
    pin: [],
    unpin: [],
    forget: ['delete', 'remove', 'rm', 'del'],
    changes: [],
    undo: [],
  },
  agenda: {
    list: ['ls', 'show'],
    add: ['remind', 'new'],
    skip: [],
    done: ['confirm'],
    pause: [],
    resume: ['unpause', 'unskip'],
    remove: ['cancel', 'delete', 'forget', 'rm', 'del'],
  },
  profile: { show: [], set: [], clear: ['unset', 'remove'] },
  profileField: { name: ['nickname'], gender: ['sex'], met: [], birthday: ['birth'] },
  gender: { male: ['man', 'm'], female: ['woman', 'f'], other: ['nonbinary'] },
  channel: { text: [], image: ['photo', 'picture'], emoji: ['sticker'], voice: ['audio'] },
  pace: { natural: [], real: [], instant: [] },
  switch: { on: ['true', 'yes', '1'], off: ['false', 'no', '0'] },
  erase: { confirm: [] },
}

export const commands: typeof zh.commands = {
  unspacedName: null,
  pageNumber: /^\d+$/,
  laterPage: /\s+[Pp]age\s*\d{1,6}$/,
  betweenDays: /\s*(?:\bto\b|\s-\s)\s*|(?<=\d{4}-\d\d?-\d\d?)\s+(?=\d{4})/i,
  remindMe: /^me\b/i,
  overwrite: /^--overwrite\s+|\s(?:--)?overwrite$/i,
  userAddressed: /, ?\{\{user\}\}(?=[.!?,。！？，…]|$)|^\{\{user\}\}, ?/gim,
}
