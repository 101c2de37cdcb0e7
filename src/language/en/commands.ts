/** English for the slash commands. A list is a report, a line to an item. */
import type { commands as zh } from '../zh/commands.js'
import { punctuation } from './punctuation.js'

export const commands: typeof zh = {
  descriptions: {
    status: 'What the character is doing, why it is quiet, and the settings',
    reset: 'Bring the character back to itself; nothing is deleted',
    on: 'Switch the character on in this chat',
    off: 'Switch back to the ordinary assistant in this chat',
    wake: 'End the wait: what is unanswered is answered now',
    redo: 'Have the last reply said again, and take back what it noted',
    role: 'List or switch characters; each has its own memory',
    channel: 'How replies come: words, photos, stickers or voice',
    pace: 'How soon replies come: natural, real or instant',
    proactive: 'Let the character text first when there is a reason',
    tune: "Change the character's emotions and their rules by chatting",
    memory: 'List, search, add, pin or forget memories, or undo a change',
    agenda: 'List, add, skip, pause or remove reminders',
    profile: 'Your name, gender and birthday, and how you met',
    import: 'Import a chat history, a character card, an old save, emotion definitions or an export',
    export: 'Save every character, memory and setting in one file',
    erase: 'Erase all that this character has of you, once you confirm',
  },
  hints: {
    role: '[id]',
    channel: 'text | image | emoji | voice',
    pace: 'natural | real | instant',
    proactive: 'on | off',
    tune: 'on | off',
    memory: 'list [page] | search words | add text | pin number | unpin number | forget number | changes | undo number',
    agenda: '[add time text | skip number days | remove number]',
    profile: 'name Sam | gender male | birthday 03-02 | met at college | clear name',
    import: 'path [overwrite]',
    erase: '[confirm]',
  },

  // Any command
  available: 'Commands',
  disabled: 'Commands are switched off (registerCommands).',
  unknown: (typed, meant) => [
    `There is no command ${typed}. Nothing was sent.`,
    meant && `Did you mean: ${meant}`,
    'All commands: /mianmian-help',
  ],
  onlyLocal: (command) => `${command} works only in DSH's page on the computer.`,
  tooLong: (most) => `Too long: ${most} characters at most.`,
  takesNothing: (command) => `${command} takes nothing after it.`,
  unknownChoice: (typed, choices) =>
    `${typed === false ? 'A word is missing' : `“${typed}” is not known`}. Use one of: ${choices.map(({ key }) => key).join(', ')}`,
  failed: (why) => punctuation.field('It could not be done', why),
  note: 'Note',

  // status
  absent: (name) => `${name} is not in this chat`,
  whyAbsent: {
    subagent: 'subagents and side chats are left alone',
    outOfScope: 'scope is preset, so start a chat on the 绵绵 preset',
    off: 'switched off; /mianmian-on switches it on',
  },
  working: (name) => `${name} · working with you`,
  problemCount: (count) => `; problems: ${count}`,
  thisChat: (doing) => `This chat: ${doing}`,
  chatIs: {
    idle: 'talk',
    waiting: 'talk, with a reply owed',
    typing: 'talk, typing',
    work: 'work, with no wait and no limit on length; /mianmian-reset goes back to talk',
  },
  cannotAnswer: (why) => [`Cannot answer: ${why}`, 'To retry now: /mianmian-wake'],
  toEndWait: 'To end the wait: /mianmian-wake',
  tuningIsOn: 'Tuning: on, with three more tools a turn; /mianmian-tune off ends it',
  dataFolder: (path) => `Data: ${path}`,
  problems: 'Problems:',

  // reset, on, off, wake, redo
  reset: (name, wasWork) => [
    `${name} will be back in character from the next reply`,
    wasWork && 'This chat: back from work to talk',
    'Memories and bond: all kept',
  ],
  switchedOn: (name, wasOn) => `On: ${name} is ${wasOn ? 'still' : 'back'} in this chat`,
  switchedOff: (droppedReply) => [
    'Off: this chat has the ordinary assistant again',
    droppedReply && 'Unanswered messages: will not be answered',
    'Other chats and memories: unchanged',
    'To switch on again: /mianmian-on',
  ],
  retrying: 'Trying again',
  before: (why) => `Before: ${why}`,
  hereAlready: (name) => `${name} is here already`,
  woken: (name, willAnswer) => `${name} is back${willAnswer ? ' and will answer now' : ''}`,
  redoing: (name) => [`${name} will say it again`, 'The last reply: stays in the log; what it noted is taken back'],
  cannotRedo: {
    plain: 'This needs delivery: live, and it is plain.',
    work: 'Not during work: just say what is wrong.',
    busy: 'A reply is on its way. /mianmian-wake ends the wait.',
    nothing: 'Nothing to redo: only the latest reply can be, in its own chat.',
  },

  // role, channel, pace, proactive, tune
  roles: (current, count) => `${current} is in use, of ${count} characters`,
  inUse: 'in use',
  toSwitch: 'To switch: /mianmian-role <id>',
  inUseAlready: (name, id) => `${name} (${id}) is in use already`,
  switched: (to, from) => [
    `Switched to ${to.name} (${to.id})`,
    to.description && `About: ${to.description}`,
    `${from.name}: keeps every memory; /mianmian-role ${from.id} switches back`,
  ],
  startNewChat: 'Next: start a new chat, as the model still sees the log of this one',
  settings: { channel: 'The channel', pace: 'The pace' },
  settingIs: (setting, value, isNew) => `${setting} is ${isNew ? 'now ' : ''}${value}`,
  plainHasNoPace: 'Note: delivery is plain, which never waits at any pace',
  proactiveOff: [
    'Texting first is off',
    'Reminders that you ask for: still come',
    'To switch on: /mianmian-proactive on',
  ],
  proactiveOn: (now, quietHours) => [
    'Texting first is on',
    `Now: ${now}`,
    'When: around your big days, to finish a story, or on a special day',
    `Limits: three a day, none during ${quietHours}, and none after three go unanswered`,
    'Cost: one model call for each',
    'To switch off: /mianmian-proactive off',
  ],
  emotion: (name, key, level) => `${name} (${key}) ${level}`,
  emotions: (all) => `Emotions: ${all || 'none yet'}`,
  tuningOff: (emotions) => [
    'Tuning is off',
    emotions,
    'What you changed: stays in force',
    'To switch on: /mianmian-tune on',
  ],
  tuningOn: (emotions, file, offline, takenTools) => [
    'Tuning is on: just say what to change',
    'What it is: each emotion runs from 0 to 100, moves with your words, and shows from 30',
    emotions,
    'You might say:',
    '- Add an emotion called smug that rises 20 on praise and fades slowly',
    '- Worry about me whenever I mention overtime',
    '- Draw a few emotion rules from what we just said',
    'Applies: from the next turn',
    `Definitions: ${file} in the data folder, which you can also edit`,
    offline && 'Note: the offline voice is on, and tuning needs a model',
    takenTools.length > 0 && `Note: another plugin has taken the name ${takenTools.join(', ')}`,
    'Cost: three more tools a turn until /mianmian-tune off',
  ],

  // memory
  memoryUsage:
    'Usage: /mianmian-memory search <words> | add <text> | pin, unpin or forget <number> | changes | undo <number>',
  memories: (name, count, page, pages) =>
    count > 0
      ? `Memories of ${name}: ${count}${punctuation.aside(pages > 1 && `page ${page} of ${pages}`)}`
      : `${name} has no memories yet`,
  nextPage: (page) => `Next page: /mianmian-memory list ${page}`,
  badPage: (pages, typed) => `The page should be from 1 to ${pages}, not “${typed}”.`,
  tooManyPins: (ids) => `Note: too much is pinned, so ${ids} come up only when touched on`,
  needs: {
    search: 'Search for what? For example: /mianmian-memory search celery',
    add: 'Remember what? For example: /mianmian-memory add I hate celery',
    memory: "Give a memory's number, which /mianmian-memory shows.",
    change: "Give a change's number, which /mianmian-memory changes shows.",
  },
  found: (query, count) => `Memories about “${query}”: ${count}`,
  foundMany: (query, shown) => `The best ${shown} of many memories about “${query}”`,
  inConversations: 'In past conversations:',
  linesFound: (count, alike, page, pages) =>
    `${alike ? 'No exact match. Similar lines' : 'Lines in all'}: ${count}${pages > 1 ? ` (page ${page} of ${pages})` : ''}`,
  moreLines: (query, page) => `Next page: /mianmian-memory search ${query} page ${page}`,
  did: { add: 'Kept', pin: 'Pinned', unpin: 'Unpinned', forget: 'Forgotten', remove: 'Removed' },
  count: (count) => `${count}`,
  toPin: (id) => `To pin it: /mianmian-memory pin ${id}`,
  tooManyNumbers: (most) => `${most} numbers at most.`,
  noMemorySays: (typed) => `No memory says “${typed}”. Use a number from /mianmian-memory.`,
  manyMemoriesSay: (count, typed) => `${count} memories say “${typed}”. Use a number.`,
  linesForgotten: (count) =>
    `Note: its lines in her journal (${count}) and its copies are gone; DSH's own chat log stays`,
  theseStay: 'These stay:',
  recentChanges: 'Recent changes',
  noChanges: 'No changes yet',
  undone: 'undone',
  toUndo: 'To undo one: /mianmian-memory undo <number>',

  // agenda
  agenda: (name, items) => [
    items.length > 0 ? `On the agenda of ${name}: ${items.length}` : 'Nothing is on the agenda',
    ...items,
    'To add one: say so in the chat, or /mianmian-agenda add tomorrow at 3pm pay the rent',
    items.length > 0 && 'To remove one: /mianmian-agenda remove <number>. There are also skip, done, pause and resume',
  ],
  badReminder:
    'Nothing was added. Give a time and a subject, as in add every day at 9pm pills, or add 2027-03-02 21:00 FREQ=WEEKLY;BYDAY=MO,TH study',
  badDay: (typed) => `“${typed}” is not a day. For example: tomorrow, or 2027-03-04 to 2027-03-10`,
  whichItem: (verb) => `Which one? For example: /mianmian-agenda ${verb} 3`,
  noItemSays: (typed) => `Nothing on the agenda says “${typed}”.`,
  manyItemsSay: (count, typed) => `${count} items say “${typed}”. Use a number.`,
  oneDayAtATime: 'done confirms one day at a time.',

  // profile
  profile: (name) => `What ${name} knows of you`,
  profileUsage: 'Usage: /mianmian-profile name Sam | gender male | birthday 03-02 | met at college | clear name',
  needsValue: (label, key) => `${label} needs a value. To clear it: /mianmian-profile clear ${key}`,
  givenTwice: (_label, key) => `${key} is given twice.`,
  profileSet: (labels, cleared) => `${cleared ? 'Cleared' : 'Updated'}: ${labels.join(', ')}`,

  // import, export, erase
  whichFile: 'Which file? For example: /mianmian-import ~/Downloads/card.png',
  toOverwrite: (path) => `To overwrite: /mianmian-import ${path} overwrite`,
  toSwitchTo: (id) => `To switch: /mianmian-role ${id}`,
  exported: (path) => [
    'Everything is exported',
    `File: ${path}`,
    'Holds: every character and picture, memories, conversations and settings; no phone login, and unencrypted',
    "To restore or move: /mianmian-import and this file's path",
  ],
  notErased: "Left alone: other characters, persona files, settings, and DSH's own chat logs",
  remindersStay: 'Your reminders stay. /mianmian-agenda remove cancels one',
  eraseWarning: (name, memories, turns, exports, kept) => [
    `Nothing is erased yet. Confirm that ${name} is to forget everything`,
    'Deleted for good:',
    `- ${memories} memories, your profile, plans and big days, the saved conversations, and the bond and habits of ${turns} turns`,
    `- the backups in the data folder${exports > 0 ? `, and the exports there (${exports})` : ''}`,
    ...kept,
    'To keep a copy: /mianmian-export, then move the file out of the data folder',
    'To confirm: /mianmian-erase confirm',
  ],
  notConfirmed: 'Nothing was erased. To erase, type /mianmian-erase confirm',
  erased: (name, kept) => [
    `Erased. ${name} no longer knows you`,
    'Deleted: memories, profile, conversations and bond, with backups and exports',
    ...kept,
    'Next: start a new chat, as the model still sees the log of an old one',
  ],
}
