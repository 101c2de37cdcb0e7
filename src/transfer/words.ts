/** What is said about what an import or an export did. `fill` puts a value in the place of each `%s`. */
import type { Phrase } from '../language/phrase.js'

export const SAYS = {
  imported: { zh: '已导入：%s', en: 'Imported: %s' },
  leftOut: { zh: '没有导入：', en: 'Left out:' },
  also: { zh: '另外：', en: 'Also:' },
  wouldReplace: { zh: '没有导入，因为会覆盖%s', en: 'nothing was imported, because it would replace %s' },
  replaced: {
    zh: '覆盖了%s。原来的存在 %s，导入它可以恢复',
    en: 'This replaced %s. What was there is saved in %s, and importing that brings it back',
  },
  justUsed: { zh: '没有导入，因为%s刚刚有了新的记录', en: 'it was not imported, because %s has just been talked to' },
  notImported: { zh: '没有导入：%s', en: 'it was not imported: %s' },
  record: { zh: '%s现在的记录（%s 轮，%s 条记忆）', en: "%s's present record (%s turns, %s memories)" },
  files: { zh: '人设文件 %s', en: 'the character files %s' },
  personaOf: { zh: '%s 的人设（记忆和关系还在）', en: 'the character files of %s (memories and bond stay)' },
  unreadable: { zh: '读不了的 %s', en: 'the unreadable %s' },
  definitions: { zh: '已有的情绪定义：%s', en: 'emotions that are already defined: %s' },
  savedAs: { zh: '人设文件：%s', en: 'Character files: %s' },
  savedBeside: {
    zh: '已经有一个 %s 了，它没有动，这个另存为 %s',
    en: 'There is already a %s, which is left alone. This one is %s',
  },
  unchanged: { zh: '和已经导入的完全一样，没有改动', en: 'It is exactly what was imported before, so nothing changed' },
  sameNames: { zh: '和%s自带的重名，改用导入的：%s', en: "These take the place of %s's own: %s" },
  emotionsIn: { zh: '情绪定义：%s', en: 'Emotions are defined in %s' },
  bond: {
    zh: '聊过的 %s 轮，和你的资料、关系、情绪、习惯',
    en: 'Your profile, the bond, emotions and habits, after %s turns',
  },
  journal: { zh: '存下的对话 %s 条', en: 'Saved messages: %s' },
  noJournal: {
    zh: '较早的对话：它们不在存档文件里，要一起带上请用导出的文件',
    en: 'Older conversations: a state file does not hold them, and an export does',
  },
  otherStates: { zh: '别的角色的记录：%s', en: "Other characters' records: %s" },
  reminders: { zh: '提醒：%s', en: 'Reminders: %s' },
  remindersWait: {
    zh: '文件里的提醒要等用上%s之后才会来',
    en: "The file's reminders will come only once %s is the character in use",
  },
  stateOnly: {
    zh: '这里没有这个角色的人设，只恢复了状态',
    en: "This character's files are not here, so only its state is restored",
  },
  settings: { zh: '设置', en: 'Settings' },
  calendar: { zh: '日历', en: 'The calendar' },
  settingsKept: { zh: '这里已经另有设置的，没有改：%s', en: 'These are already set otherwise here, and stay so: %s' },
  tooMuchToExport: {
    zh: '记录超过了 %s MB，一个文件装不下。请关掉程序后直接复制数据文件夹',
    en: 'The records are over %s MB, too much for one file. Stop the program and copy the data folder instead',
  },
  exportStays: { zh: '没能清理导出的文件 %s（%s）', en: 'The export %s could not be cleaned (%s)' },
} as const satisfies Record<string, Phrase>
