/** English for importing a chat history, and for its digest. */
import { imports as zh } from '../zh/imports.js'

export const imports: typeof zh = {
  // For the model
  product: (id) => (id === 'wechat' ? 'WeChat' : zh.product(id)),
  olderChat: (product, talks) =>
    `This is an older chat that the user has brought from ${product}. What you remember already may be newer, and then it holds: give "over":true to what is plainly out of date. Lines with a name are between the user and somebody else: you were not there, those words are not yours, and they give no us, bond or me. What is true of somebody else is not true of the user; keep what somebody else said only if its lines include the user's answer. Help with work is not worth keeping. Write at most ${talks} talks, for those that matter most.`,
  toSomebody: (them, name) => `${them}to ‘${name}’ `,
  somebody: (name) => `somebody else, ‘${name}’ `,

  // Refusals
  mustChoose: (chats) =>
    `Nothing was imported yet. Choose from this history's conversations (${chats}), and say which side is yours if that is open`,
  noSuchChat: (number, chats) => `there is no conversation ${number}: it has ${chats}`,
  noSuchSpeaker: (name, names) => `nobody in it is called “${name}”. There are: ${names}`,
  notTheirExport: (name) =>
    `somebody else exported this, and “${name}” is the other side in it. Export it from your own account`,
  neverHer: "this is a chat with real people, whose words cannot be the character's",
  tooMuch: (lines, characters) =>
    `one import takes at most ${lines} messages and ${characters} characters. Choose fewer conversations`,
  journalFull: (most) => `at most ${most} messages can be saved, so these do not fit`,
  noRoom: (entries) => `she has ${entries} memories, and the remaining room is left for what you tell her`,
  noSuchImport: (id) => `There is no import with the number ${id}`,

  // The report
  into: (name) => `Chat history for ${name}:`,
  added: (lines, chats, product) => `Messages from ${product}, searchable now: ${lines}. Conversations: ${chats}`,
  known: (lines) => `Messages that were imported before, and not added again: ${lines}`,
  hers: (name, lines) => `Of these, taken as ${name}'s own words: ${lines}`,
  notHers: (name) => `The other side's words are kept under their name, and are not ${name}'s`,
  hushed: (lines) => `Messages that look like a crisis, which are kept but never searched or quoted: ${lines}`,
  skipped: (count) => `Messages with no text, such as pictures and calls, in the whole file: ${count}`,
  cut: (lines, most) => `Messages that were cut after ${most} characters: ${lines}`,
  price: (offPeak, peak) =>
    `Having the model digest them into memories costs about ¥${offPeak} (¥${peak} at peak hours)`,

  // Commands
  onThePage: 'To choose, import it under Data on the settings page, or run mianmian import in a terminal',
  digestOnThePage: 'To digest or undo it, see Data on the settings page',
  lines: (count) => `${count} ${count === 1 ? 'message' : 'messages'}`,
  whichChats: 'Which ones? (such as 1,3-5 or all) ',
  whichSide: (names) => `Which of them is you? (${names}) `,
  nothingYet: 'Nothing was imported.',
  useChats: 'Choose conversations with --chats 1,3-5 or --chats all',
  useMe: (names) => `Say which of them is you with --me <name>: ${names}`,
  badChats: '--chats should be like 1,3-5 or all',
  toDigest: (which) => `To digest: mianmian imports --digest ${which}`,
  toUndo: (which) => `To undo: mianmian imports --undo ${which}`,
  marked:
    'The digest is marked as wanted. This command calls no model: it runs once DSH, or a program with a model, has this character in use',
  oneAction: 'Give a number together with one of --digest, --pause and --undo',
  rest: (percent, offPeak, peak) => `${percent}%; the rest costs about ¥${offPeak}, or ¥${peak} at peak hours`,
  none: 'There is no imported chat history',
  undone: (file, lines, entries) =>
    `Undid ${file}. Messages removed: ${lines}. Memories removed: ${entries}. What has come up in chat since stays, and can be found and forgotten under Memories on the settings page`,
  digest: {
    off: 'not being digested',
    wanted: 'to be digested',
    retrying: 'digest failed, will retry',
    done: 'digested',
  },
  passed: (lines) => `${lines} passed over`,
}
